# METADATA
# title: App Engine applications are behind Identity-Aware Proxy
# description: Without the proxy, an internal application is open to anyone who finds its address.
# related_resources: [https://cloud.google.com/iap/docs/enabling-app-engine]
# custom:
#   severity: low
#   fix: Add an iap block with enabled = true, or list the project in the parameter public_projects.
#   types: [appengine.googleapis.com/Application]
#   controls: {owasp_2025: [A07], owasp_2021: [A07]}
#   params:
#     public_projects: {stricter: less, default: [], description: The ids of the projects whose application is meant to be public.}
package rules.appengine.iap

applies if {
	not trim_prefix(input.scope, "projects/") in input.params.public_projects
	not _disabled
}

deny contains {"path": "data.iap.enabled", "message": "Identity-Aware Proxy is off, and the application is not listed as public"} if {
	not input.data.iap.enabled
}

_disabled if input.data.servingStatus in {"USER_DISABLED", "SYSTEM_DISABLED"}
