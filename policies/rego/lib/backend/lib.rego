# METADATA
# description: What kind of load balancer a backend service or forwarding rule belongs to.
package lib.backend

# METADATA
# description: Whether the backend service being judged speaks HTTP in any version. That of a passthrough load balancer never does.
serves_http if {
	object.get(input.data, "protocol", "HTTP") in {"HTTP", "HTTPS", "HTTP2", "H2C"}
	not _passthrough
}

_passthrough if input.data.loadBalancingScheme in {"INTERNAL", "EXTERNAL_PASSTHROUGH"}

# The classic Application Load Balancer shares this scheme, and its backend services are global.
_passthrough if {
	input.data.loadBalancingScheme == "EXTERNAL"
	input.location != "global"
}

# METADATA
# description: Whether a resource belongs to an external load balancer.
external(resource) if object.get(resource.data, "loadBalancingScheme", "EXTERNAL") in {"EXTERNAL", "EXTERNAL_MANAGED"}

# METADATA
# scope: document
# description: Findings for a backend service that logs no requests.
unlogged contains {"path": "data.logConfig.enable", "message": "request logging is off, and should be on"} if {
	not input.data.logConfig.enable
}

unlogged contains {"path": "data.logConfig.sampleRate", "message": "its sample rate is 0, so no request is logged"} if {
	input.data.logConfig.sampleRate == 0
	input.data.logConfig.enable
}

_forwarding_rule := "compute.googleapis.com/ForwardingRule"

# METADATA
# description: Whether the proxy being judged has forwarding rules, and only internal ones.
internal_proxy if {
	# Where a project has no internal forwarding rule, it does not matter which one leads here.
	count([1 | some other in estate.shown(estate.list(_forwarding_rule, input.scope)); not external(other)]) > 0
	rules := estate.shown(estate.referring(_forwarding_rule, "data.target", input.name))
	count(rules) > 0
	every rule in rules {
		not external(rule)
	}
}
