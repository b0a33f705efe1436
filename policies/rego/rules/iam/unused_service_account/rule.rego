# METADATA
# title: Enabled service accounts are in use
# description: >-
#   An account that nothing uses keeps its roles, and nobody notices when someone starts to act as it.
#   A live audit reads the last authentication from Policy Analyzer; an export does not hold it.
# related_resources: [https://cloud.google.com/policy-intelligence/docs/activity-analyzer-service-account-authentication]
# custom:
#   severity: low
#   fix: Disable the account, and delete it once nothing has missed it.
#   types: [iam.googleapis.com/ServiceAccount]
#   only: inventory
#   baselines: [owasp]
#   controls: {owasp_2025: [A07], owasp_2021: [A07]}
#   peers: [iam_service_account_unused]
#   params:
#     max_days: {stricter: less, default: 90, description: The number of days without an authentication that fails.}
package rules.iam.unused_service_account

import data.lib.usage

applies if not input.data.disabled

deny contains usage.finding if usage.idle

unknown contains usage.unsettled if not usage.idle
