caution: Whoever relies on the grant is cut off.
commands:
  - name: //cloudresourcemanager.googleapis.com/projects/{project}
    path: iam.bindings.*.members
    run: gcloud projects remove-iam-policy-binding {project} --member={member} --role={iam.bindings.*.role} --all
  - name: //cloudresourcemanager.googleapis.com/folders/{folder}
    path: iam.bindings.*.members
    run: gcloud resource-manager folders remove-iam-policy-binding {folder} --member={member} --role={iam.bindings.*.role} --all
  - name: //cloudresourcemanager.googleapis.com/organizations/{organization}
    path: iam.bindings.*.members
    run: gcloud organizations remove-iam-policy-binding {organization} --member={member} --role={iam.bindings.*.role} --all
