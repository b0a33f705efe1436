# METADATA
# title: Internal TLS proxies have an SSL policy
# description: >-
#   A proxy with no SSL policy takes Google's default, which accepts TLS 1.0 and weak cipher suites. This
#   judges the proxies that only internal forwarding rules use, and tls.default_policy judges the others.
# related_resources: [https://cloud.google.com/load-balancing/docs/use-ssl-policies]
# custom:
#   severity: low
#   fix: >-
#     Set ssl_policy on the proxy to an SSL policy with min_tls_version = "TLS_1_2" and profile = "MODERN". A
#     regional proxy takes a google_compute_region_ssl_policy.
#   types: [compute.googleapis.com/TargetHttpsProxy]
#   baselines: [cis]
#   controls: {cis: ["3.11"]}
package rules.tls.internal_policy

import data.lib.backend

applies if backend.internal_proxy

deny contains {"path": "data.sslPolicy", "message": "it has no SSL policy, so it accepts TLS 1.0"} if {
	not input.data.sslPolicy
}
