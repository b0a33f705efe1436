# METADATA
# title: A project has few buckets and few accounts
# description: It looks up other resources in several ways.
# custom:
#   severity: low
#   fix: Have fewer.
#   types: [storage.googleapis.com/Bucket, cloudresourcemanager.googleapis.com/Project]
package rules.own.neighbours

deny contains {"key": "buckets", "message": sprintf("it lies beside %v", [places])} if {
	places := {bucket.data.location | some bucket in estate.list("storage.googleapis.com/Bucket", input.scope)}
	count(places) > 1
}

deny contains {"key": "above", "message": sprintf("%s has %d grants", [scope, count(folder.iam.bindings)])} if {
	some scope in estate.lineage(input.scope)
	folder := estate.get("cloudresourcemanager.googleapis.com/Folder", scope)
	count(folder.iam.bindings) > 0
}
