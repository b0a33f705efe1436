# METADATA
# title: Cloud Run services behind a load balancer answer only through it
# description: >-
#   A service that also answers on its run.app URL can be reached around the load balancer, and so
#   around Cloud Armor. The rule judges the services that a serverless network endpoint group in the
#   input leads to.
# related_resources: [https://cloud.google.com/run/docs/securing/ingress]
# custom:
#   severity: medium
#   fix: Set ingress to INGRESS_TRAFFIC_INTERNAL_LOAD_BALANCER, or set default_uri_disabled.
#   types: [run.googleapis.com/Service]
#   baselines: [owasp]
#   controls: {owasp_2025: [A01], owasp_2021: [A01]}
package rules.run.ingress

import data.lib.cloudrun

applies if _balanced

deny contains {
	"path": "data.metadata.annotations",
	"message": "its ingress is all, so it can be reached around its load balancer; it should be internal-and-cloud-load-balancing",
} if {
	not _closed
}

_closed if cloudrun.limits_ingress

_closed if lower(cloudrun.annotations["run.googleapis.com/default-url-disabled"]) == "true"

_balanced if {
	some group in estate.shown(estate.referring(_group, "data.cloudRun.service", names.last(input.name)))
	group.scope == estate.canonical(input.scope)
	group.location == input.location
}

# A URL mask takes the service's name from the request, so it leads to every service in its region.
_balanced if {
	some group in estate.shown(estate.referring(_group, "scope if data.cloudRun.urlMask", input.scope))
	contains(group.data.cloudRun.urlMask, "<service>")
	group.location == input.location
}

_group := "compute.googleapis.com/NetworkEndpointGroup"
