# METADATA
# title: Flow logs keep every entry in full detail
# description: >-
#   Sampling, a filter, a long interval or missing metadata may each drop the very flow that an investigation
#   looks for. One setting of the subnet, its network or the organization must keep everything. A subnet that
#   logs nothing is left to network.flow_logs.
# related_resources: [https://cloud.google.com/vpc/docs/flow-logs]
# custom:
#   severity: low
#   fix: >-
#     In log_config, set flow_sampling = 1, aggregation_interval = "INTERVAL_5_SEC" and metadata =
#     "INCLUDE_ALL_METADATA", and remove filter_expr.
#   types: [compute.googleapis.com/Subnetwork]
#   baselines: [cis]
#   controls: {cis: ["3.10"]}
package rules.network.flow_log_detail

import data.lib.subnet

applies if {
	subnet.for_workloads
	subnet.logs_flows
}

deny contains {"path": concat("", ["data.logConfig.", field]), "message": message} if {
	not _covered
	input.data.logConfig.enable
	some field, message in _shortfalls(input.data.logConfig, _subnet_defaults)
}

deny contains {"path": "data.logConfig", "message": "none of the settings that log its flows keeps every entry in full detail"} if {
	not _covered
	not input.data.logConfig.enable
}

_covered if {
	some config in subnet.flow_log_configs
	count(_shortfalls(config, _config_defaults)) == 0
}

# The defaults of a subnet's own setting and of a VPC Flow Logs configuration differ.
_subnet_defaults := {"flowSampling": 0.5, "metadata": "EXCLUDE_ALL_METADATA"}

_config_defaults := {"flowSampling": 1, "metadata": "INCLUDE_ALL_METADATA"}

_shortfalls(config, defaults) := object.union_n([
	{"flowSampling": sprintf("flow logs keep %v of the entries, and should keep all", [share]) |
		share := object.get(config, "flowSampling", defaults.flowSampling)
		share < 1
	},
	{"aggregationInterval": "flow logs are gathered over more than 5 seconds" |
		object.get(config, "aggregationInterval", "INTERVAL_5_SEC") != "INTERVAL_5_SEC"
	},
	{"metadata": "flow logs leave out metadata" | object.get(config, "metadata", defaults.metadata) != "INCLUDE_ALL_METADATA"},
	{"filterExpr": "flow logs are filtered" | not object.get(config, "filterExpr", "") in {"", "true"}},
])
