# METADATA
# title: Only approved APIs are enabled
# description: >-
#   Each enabled API is a way to keep or move data that someone has to govern. The rule gives nothing until
#   one of its lists is set.
# related_resources: [https://cloud.google.com/service-usage/docs/enable-disable]
# custom:
#   severity: low
#   fix: Remove the google_project_service and disable the API, or change the rule's lists.
#   types: [serviceusage.googleapis.com/Service]
#   controls: {owasp_2025: [A02], owasp_2021: [A05]}
#   peers: [gemini_api_disabled]
#   params:
#     allowed: {default: [], description: "If not empty, the only APIs that may be enabled, such as storage.googleapis.com."}
#     denied: {stricter: more, default: [], description: "APIs that must not be enabled, such as generativelanguage.googleapis.com."}
package rules.org.allowed_services

applies if {
	count(input.params.allowed) + count(input.params.denied) > 0
	object.get(input.data, "state", "ENABLED") != "DISABLED"
}

deny contains {"path": "data.name", "message": sprintf("%s is enabled, and is on the denied list", [_service])} if {
	_on(input.params.denied)
}

deny contains {"path": "data.name", "message": sprintf("%s is enabled, and is not on the allowed list", [_service])} if {
	count(input.params.allowed) > 0
	not _on(input.params.allowed)
}

_service := names.last(input.data.name)

_on(list) if {
	some listed in list
	trim_suffix(lower(listed), ".googleapis.com") == trim_suffix(_service, ".googleapis.com")
}
