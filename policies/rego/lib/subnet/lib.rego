# METADATA
# description: What a subnet is for, and what logs its flows.
package lib.subnet

# METADATA
# description: Whether the subnet being judged holds workloads, and is not set aside for proxies, NAT or a service.
for_workloads if object.get(input.data, "purpose", "PRIVATE") in {"PRIVATE", "PRIVATE_RFC_1918"}

# METADATA
# scope: document
# description: Whether anything logs the flows of the subnet being judged.
logs_flows if {
	input.data.logConfig.enable
	_samples(input.data.logConfig)
}

# The API's older field, which logConfig overrides.
logs_flows if {
	not input.data.logConfig
	input.data.enableFlowLogs
}

logs_flows if {
	some config in flow_log_configs
	_samples(config)
}

# METADATA
# description: The VPC Flow Logs configurations that the input shows to be in force for the subnet being judged.
flow_log_configs := [config.data |
	some level in estate.shown(estate.lineage(input.scope))
	some config in estate.shown(estate.list("networkmanagement.googleapis.com/VpcFlowLogsConfig", level))
	_includes(config.data, level)
	object.get(config.data, "state", "ENABLED") == "ENABLED"
]

_includes(_, level) if startswith(level, "organizations/")

_includes(config, _) if {
	network := estate.canonical(config.network)
	network == estate.canonical(input.data.network)
}

_includes(config, _) if {
	name := estate.canonical(config.subnet)
	name == estate.canonical(input.name)
}

_samples(config) if {
	object.get(config, "flowSampling", 1) != 0
	object.get(config, "filterExpr", "true") != "false"
}
