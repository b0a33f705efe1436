- expect: fail
  name: //cloudresourcemanager.googleapis.com/folders/31
  command: gcloud resource-manager folders remove-iam-policy-binding 31 --member=user:ben@example.net --role=roles/browser --all
  type: cloudresourcemanager.googleapis.com/Folder
  iamPolicy: {bindings: [{role: roles/browser, members: ["user:ben@example.net"]}]}
- expect: pass
  name: //cloudresourcemanager.googleapis.com/folders/32
  type: cloudresourcemanager.googleapis.com/Folder
  iamPolicy: {bindings: [{role: roles/browser, members: ["group:platform@example.com"]}]}
