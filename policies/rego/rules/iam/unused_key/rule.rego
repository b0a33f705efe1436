# METADATA
# title: Service account keys are in use
# description: >-
#   A key that nothing has used for months is a way in that nobody would miss if it were stolen.
#   A live audit reads the last authentication from Policy Analyzer; an export does not hold it.
# related_resources: [https://cloud.google.com/policy-intelligence/docs/activity-analyzer-service-account-authentication]
# custom:
#   severity: low
#   fix: Disable the key, and delete it once nothing has missed it.
#   types: [iam.googleapis.com/ServiceAccountKey]
#   only: inventory
#   baselines: [owasp]
#   controls: {owasp_2025: [A07], owasp_2021: [A07]}
#   peers: [iam_sa_user_managed_key_unused]
#   params:
#     max_days: {stricter: less, default: 90, description: The number of days without an authentication that fails.}
package rules.iam.unused_key

import data.lib.age
import data.lib.usage

applies if usage.key_works

deny contains usage.finding if {
	not _young
	usage.idle
}

unknown contains usage.unsettled if {
	not _young
	not usage.idle
}

_young if age.days(input.data.validAfterTime) < input.params.max_days
