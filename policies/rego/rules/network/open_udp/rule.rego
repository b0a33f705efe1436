# METADATA
# title: The internet reaches no UDP range or amplifier
# description: >-
#   DNS, NTP, SNMP, memcached and their like answer a small forged request with a large reply, which makes a
#   machine part of a flood. A range of ports exposes services that nobody chose to.
# related_resources: [https://cloud.google.com/firewall/docs/firewalls#protocols_and_ports]
# custom:
#   severity: medium
#   concerns: [exposure]
#   fix: >-
#     List single UDP ports, or narrow source_ranges. Put a range that is meant to be open, as for media, in
#     the parameter allowed.
#   types: [compute.googleapis.com/Firewall, compute.googleapis.com/FirewallPolicy]
#   baselines: [owasp]
#   controls: {owasp_2025: [A02], owasp_2021: [A05]}
#   params:
#     allowed: {stricter: less, default: [], description: "UDP ports that may be open, such as udp:10000-20000."}
package rules.network.open_udp

import data.lib.exposure

deny contains finding if {
	_may_be_risky
	some open in exposure.found(_query)
	some finding in exposure.findings(open, [port | some port in open.ports; exposure.risky_udp(port)])
}

_query := {"ports": ["udp"], "except": input.params.allowed}

_may_be_risky if {
	some ports in exposure.possible(_query)
	exposure.risky_udp(ports)
}
