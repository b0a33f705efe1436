# METADATA
# title: Access levels admit only narrow address ranges
# description: >-
#   A wide range holds other people's networks too, and lets their requests through whatever the level
#   guards. A negated condition admits every address that it does not list, unless another condition that must
#   also hold narrows them.
# related_resources: [https://cloud.google.com/access-context-manager/docs/access-level-attributes]
# custom:
#   severity: medium
#   fix: List only your own ranges in ip_subnetworks.
#   types: [identity.accesscontextmanager.googleapis.com/AccessLevel]
#   baselines: [sovereign]
#   controls: {owasp_2025: [A01], owasp_2021: [A01], gdpr: ["32"]}
#   params:
#     ipv4_prefix: {stricter: more, default: 16, description: The shortest IPv4 prefix that passes.}
#     ipv6_prefix: {stricter: more, default: 32, description: The shortest IPv6 prefix that passes.}
package rules.perimeter.access_ranges

deny contains {
	"path": sprintf("data.basic.conditions.%d.ipSubnetworks.%d", [i, j]),
	"key": range,
	"message": sprintf("it admits %s, which is wider than /%v", [range, _shortest(range)]),
} if {
	some i, condition in input.data.basic.conditions
	some j, range in condition.ipSubnetworks
	not condition.negate
	[_, prefix] := split(range, "/")
	regex.match(`^\d+$`, prefix)
	to_number(prefix) < _shortest(range)
}

deny contains {
	"path": sprintf("data.basic.conditions.%d.negate", [i]),
	"message": sprintf("it admits every address outside %s", [concat(", ", condition.ipSubnetworks)]),
} if {
	some i, condition in input.data.basic.conditions
	condition.negate
	count(condition.ipSubnetworks) > 0
	not _narrowed
}

_narrowed if {
	not input.data.basic.combiningFunction == "OR"
	some condition in input.data.basic.conditions
	not condition.negate
	_names_sources(condition)
}

_names_sources(condition) if condition.ipSubnetworks[0]

_names_sources(condition) if condition.vpcNetworkSources[0]

unknown contains {"path": "data.custom", "message": "its custom expression tests addresses, and is not evaluated"} if {
	contains(input.data.custom.expr.expression, "origin.ip")
}

_shortest(range) := input.params.ipv6_prefix if {
	contains(range, ":")
} else := input.params.ipv4_prefix
