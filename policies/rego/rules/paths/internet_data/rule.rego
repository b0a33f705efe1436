# METADATA
# title: What the internet reaches reads only the sensitive data that it was given
# description: >-
#   A public workload should reach sensitive data only through a grant on that very store or key, to its
#   own account. The rule fails on any other way to read or decrypt: a role on a project or above, a
#   project's teams, or an account that it can become.
# related_resources: [https://cloud.google.com/iam/docs/best-practices-service-accounts]
# custom:
#   severity: high
#   fix: >-
#     In a grant on the route, set role to a narrower one, or remove the grant.
#     If the workload needs the data, grant its own account a role on that store or key alone.
#   concerns: [exposure, sensitivity]
#   types:
#     - run.googleapis.com/Service
#     - cloudfunctions.googleapis.com/Function
#     - cloudfunctions.googleapis.com/CloudFunction
#     - compute.googleapis.com/Instance
#     - iam.googleapis.com/WorkloadIdentityPoolProvider
#   baselines: [owasp]
#   controls: {owasp_2025: [A01], owasp_2021: [A01]}
#   params:
#     sensitive:
#       stricter: more
#       description: The labels that make a store or key sensitive, on it, its dataset or instance, or its project. Each is KEY=VALUE, or KEY for any value.
#       default:
#         - data-classification=confidential
#         - data-classification=restricted
#         - data-classification=pii
#         - data-classification=pci
#         - classification=confidential
#         - classification=restricted
#         - classification=pii
#         - classification=pci
#         - sensitivity=confidential
#         - sensitivity=restricted
#         - sensitivity=pii
#         - sensitivity=pci
#     own_issuers: {default: [], description: "The addresses of issuers that sign tokens only for you, as in iam.federation_condition."}
package rules.paths.internet_data

import data.lib.route

applies if _answer

deny contains route.finding(_answer) if _answer.found == "yes"

unknown contains route.undecided(_answer) if _answer.found == "unknown"

_answer := route.from_entry({"from_internet": true, "powers": ["read", "decrypt"], "labels": input.params.sensitive, "except_direct": true})
