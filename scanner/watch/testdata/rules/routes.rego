# METADATA
# title: No project holds a workload that can read data
# description: It asks for the routes of resources other than the one that it judges.
# custom:
#   severity: low
#   fix: Remove the grant.
#   types: [cloudresourcemanager.googleapis.com/Project]
package rules.own.routes

deny contains {"key": service.name, "message": route.words} if {
	some service in estate.list("run.googleapis.com/Service", input.scope)
	route := access.route(service.name, {"powers": ["read", "become"]}, time.now_ns())
	route.found == "yes"
}
