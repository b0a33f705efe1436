# METADATA
# title: Backends behind IAP accept only Google's proxies
# description: >-
#   IAP checks only the traffic that passes through it, so any other source goes round it. This judges allow
#   rules that admit the range of IAP or of Google's load balancers, or that target one of the given tags.
# related_resources: [https://cloud.google.com/iap/docs/load-balancer-howto]
# custom:
#   severity: low
#   fix: Keep only 35.235.240.0/20, 130.211.0.0/22 and 35.191.0.0/16 in source_ranges.
#   types: [compute.googleapis.com/Firewall]
#   baselines: [cis]
#   controls: {owasp_2025: [A01], owasp_2021: [A01], cis: ["3.12"]}
#   params:
#     target_tags: {stricter: more, default: [], description: Network tags of machines that must be reached through IAP only.}
package rules.network.iap_sources

import data.lib.text

_google := ["35.235.240.0/20", "130.211.0.0/22", "35.191.0.0/16", "2600:2d00:1:7::/64", "2600:2d00:1:b029::/64"]

applies if {
	object.get(input.data, "direction", "INGRESS") == "INGRESS"
	not input.data.denied[0]
	not input.data.disabled
	_behind_iap
}

_behind_iap if {
	some range in input.data.sourceRanges
	range in _google
}

_behind_iap if {
	some tag in input.params.target_tags
	tag in input.data.targetTags
}

deny contains {
	"path": "data.sourceRanges",
	"key": range,
	"message": sprintf("it also admits %s, which goes round IAP", [text.listed(others)]),
} if {
	others := ranges.outside(_sources, _google)
	some range in others
}

_sources := input.data.sourceRanges if count(input.data.sourceRanges) > 0

_sources := ["0.0.0.0/0"] if {
	not input.data.sourceRanges[0]
	not input.data.sourceTags[0]
	not input.data.sourceServiceAccounts[0]
}
