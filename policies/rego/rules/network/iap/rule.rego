# METADATA
# title: External backends that are not public use IAP
# description: >-
#   Identity-Aware Proxy turns away anyone who has not signed in before a request reaches the application.
#   List the backends that are meant for everyone in the parameter public.
# related_resources: [https://cloud.google.com/iap/docs/enabling-compute-howto]
# custom:
#   severity: low
#   fix: Add an iap block with enabled = true, or list the backend service in the parameter public.
#   types: [compute.googleapis.com/BackendService]
#   controls: {owasp_2025: [A07], owasp_2021: [A07]}
#   params:
#     public: {stricter: less, default: [], description: Names of backend services that are meant for everyone; * matches any text.}
package rules.network.iap

import data.lib.backend

applies if {
	backend.external(input)
	backend.serves_http
}

deny contains {"path": "data.iap.enabled", "message": "IAP is off, and it is not listed as public"} if not _settled

_settled if input.data.iap.enabled

_settled if {
	some pattern in input.params.public
	glob.match(pattern, null, input.data.name)
}
