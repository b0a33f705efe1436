# METADATA
# title: Keys cannot be destroyed by a slip
# description: >-
#   When Terraform destroys a key it schedules every version for destruction, and all that they protect is
#   lost with them. The wait before destruction is the only time in which that can be undone.
# related_resources: [https://cloud.google.com/kms/docs/destroy-restore]
# custom:
#   severity: medium
#   fix: >-
#     Set deletion_policy = "PREVENT" on the key, or prevent_destroy in its lifecycle block, and leave
#     destroy_scheduled_duration at its default of 30 days.
#   types: [cloudkms.googleapis.com/CryptoKey]
#   peers: [CKV_GCP_82]
#   params:
#     min_days: {stricter: more, default: 7, description: The shortest wait before a version is destroyed that passes.}
package rules.keys.destroy_protection

import data.lib.text

deny contains {
	"path": "data.destroyScheduledDuration",
	"message": sprintf("its versions are destroyed after %v hours, and should wait %v days or more", [floor(days * 24), input.params.min_days]),
} if {
	days := text.days(input.data.destroyScheduledDuration)
	days < input.params.min_days
}

deny contains {
	"path": "data.deletionPolicy",
	"message": "Terraform may destroy it: deletion_policy is not PREVENT or ABANDON, and prevent_destroy is not set",
} if {
	input.lifecycle
	not _guarded
}

unknown contains {
	"path": "data.deletionPolicy",
	"message": "deletion_policy is not PREVENT or ABANDON, and only the source shows prevent_destroy; pass --source",
} if {
	input.terraform_type
	not input.lifecycle
	not _guarded
}

_guarded if input.data.deletionPolicy in {"PREVENT", "ABANDON"}

_guarded if input.lifecycle.prevent_destroy == true
