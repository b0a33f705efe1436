# METADATA
# title: Workloads cannot rewrite IAM, destroy data or switch off logging
# description: >-
#   A flaw in a workload gives an attacker its identity. The rule reads the roles that the identity
#   holds on projects, folders and the organization, and judges them by their permissions. Being able to
#   act as every service account counts as rewriting IAM. A VM or node whose access scopes only read and
#   report passes.
# related_resources: [https://cloud.google.com/iam/docs/best-practices-service-accounts]
# custom:
#   severity: medium
#   concerns: [privilege]
#   fix: >-
#     Set the workload's service_account (service_account_email on a function) to an account of its own, with narrow
#     roles on just the resources that it uses.
#   types: [compute.googleapis.com/Instance, compute.googleapis.com/InstanceTemplate, container.googleapis.com/Cluster, container.googleapis.com/NodePool]
#   fields: accounts
#   baselines: [owasp]
#   controls: {owasp_2025: [A01], owasp_2021: [A01]}
package rules.iam.workload_privilege

import data.lib.roles
import data.lib.vm

deny contains _finding(field.path, held) if {
	some field in input.fields
	some held in _held(object.get(field, "value", field.otherwise))
}

deny contains _finding(vm.path("serviceAccounts"), held) if {
	startswith(input.type, "compute.")
	some account in vm.settings.serviceAccounts
	_acts(account.scopes)
	some held in _held(object.get(account, "email", "default"))
}

deny contains _finding("data.config.serviceAccount", held) if {
	input.type == "container.googleapis.com/NodePool"
	some held in _held_by_nodes(input.data.config)
}

deny contains _finding(sprintf("data.nodePools.%d.config.serviceAccount", [i]), held) if {
	some i, pool in input.data.nodePools
	some held in _held_by_nodes(pool.config)
}

deny contains _finding("data.autoscaling.autoprovisioningNodePoolDefaults.serviceAccount", held) if {
	some held in _held_by_nodes(input.data.autoscaling.autoprovisioningNodePoolDefaults)
}

_held(account) := access.held(account, input.scope, {"kinds": ["any"], "permissions": _dangerous}, time.now_ns())

_held_by_nodes(nodes) := _held(object.get(nodes, "serviceAccount", "default")) if _acts(nodes.oauthScopes)

_finding(path, held) := {"path": path, "key": _key(held), "message": sprintf("its account holds %s on %s", [held.role, held.scope])} if {
	held.in_force
}

_key(held) := held.role if {
	startswith(held.scope, "projects/")
} else := concat(": ", [held.role, held.scope])

_acts(scopes) if {
	some scope in scopes
	not regex.match(`(read[_.-]?only|logging\.write|monitoring(\.write)?|servicecontrol|trace\.append|userinfo\.email)$`, scope)
}

_dangerous := array.concat(roles.escalation, [
	# Rewriting IAM
	"*.setIamPolicy", "bigquery.datasets.update",
	# Switching off logs
	"logging.buckets.delete", "logging.buckets.update", "logging.exclusions.create", "logging.exclusions.update",
	"logging.logs.delete", "logging.sinks.create", "logging.sinks.delete", "logging.sinks.update",
	# Destroying data
	"alloydb.backups.delete", "alloydb.clusters.delete", "bigquery.datasets.delete", "bigquery.tables.delete",
	"bigtable.backups.delete", "bigtable.instances.delete", "bigtable.tables.delete", "cloudkms.cryptoKeyVersions.destroy",
	"cloudsql.backupRuns.delete", "cloudsql.databases.delete", "cloudsql.instances.delete", "compute.disks.delete",
	"compute.snapshots.delete", "datastore.backups.delete", "datastore.databases.delete", "file.backups.delete",
	"file.instances.delete", "resourcemanager.projects.delete", "secretmanager.secrets.delete", "secretmanager.versions.destroy",
	"spanner.backups.delete", "spanner.databases.drop", "spanner.instances.delete", "storage.buckets.delete", "storage.objects.delete",
])
