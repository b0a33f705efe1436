# METADATA
# title: Networks have an endpoint for Google's APIs
# description: >-
#   A Private Service Connect endpoint gives Google's APIs an address inside the network, so that firewalls
#   and routes can treat that traffic apart from the internet.
# related_resources: [https://cloud.google.com/vpc/docs/configure-private-service-connect-apis]
# custom:
#   severity: low
#   fix: Add a google_compute_global_forwarding_rule on the network with target = "all-apis" or "vpc-sc".
#   types: [compute.googleapis.com/Network]
#   baselines: [cis]
#   controls: {cis: ["3.9"]}
package rules.network.private_service_connect

deny contains "it has no Private Service Connect endpoint for Google's APIs" if not _has_endpoint

_has_endpoint if {
	some rule in estate.referring("compute.googleapis.com/ForwardingRule", "data.network", input.name)
	rule.data.target in {"all-apis", "vpc-sc"}
}
