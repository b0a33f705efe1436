# METADATA
# title: No banned role is granted
# description: Some roles are ruled out by house policy, whoever would hold them.
# related_resources: [https://cloud.google.com/iam/docs/choose-predefined-roles]
# custom:
#   severity: medium
#   fix: In the grant, set role to one that is not on the list.
#   types:
#     - "*"
#     - cloudresourcemanager.googleapis.com/Project
#     - cloudresourcemanager.googleapis.com/Folder
#     - cloudresourcemanager.googleapis.com/Organization
#     - bigquery.googleapis.com/Dataset
#     - storage.googleapis.com/Bucket
#   subject: grant
#   controls: {owasp_2025: [A01], owasp_2021: [A01]}
#   params:
#     roles: {stricter: more, type: list, description: The roles that may not be granted. A * stands for any text.}
package rules.iam.banned_roles

import data.lib.grant

deny contains grant.finding(held, ", which is banned") if some held in grant.anywhere({"kinds": ["any"], "roles": input.params.roles})
