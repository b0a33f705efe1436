# METADATA
# title: Snapshots are not kept too long
# description: An old snapshot keeps data, and credentials, long after they were removed from the disk.
# related_resources: [https://cloud.google.com/compute/docs/disks/manage-snapshots]
# custom:
#   severity: low
#   fix: Delete the snapshot, and set retention_policy.max_retention_days on the schedule that made it.
#   types: [compute.googleapis.com/Snapshot]
#   peers: [compute_snapshot_not_outdated]
#   only: inventory
#   params:
#     max_days: {stricter: less, default: 90, description: The greatest age that passes.}
package rules.compute.old_snapshot

import data.lib.age

deny contains {
	"path": "data.creationTimestamp",
	"message": sprintf("it is %d days old, and should be kept for %v at most", [days, input.params.max_days]),
} if {
	days := floor(age.days(input.data.creationTimestamp))
	days > input.params.max_days
}

unknown contains "it does not say when it was made" if not input.data.creationTimestamp
