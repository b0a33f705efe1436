package rules.network.flow_log_detail_test

import data.rules.network.flow_log_detail

_full := {"enable": true, "flowSampling": 1, "metadata": "INCLUDE_ALL_METADATA"}

_paths(own, configs) := {finding.path | some finding in found} if {
	subnet := {"name": "subnets/a", "scope": "projects/demo", "data": {"network": "networks/main", "logConfig": own}}
	listed := [{"data": config} | some config in configs]
	found := flow_log_detail.deny with input as subnet with estate.lineage as ["projects/demo"] with estate.list as listed
}

test_each_shortfall_is_a_fault if {
	_paths(_full, []) == set()
	_paths(object.union(_full, {"aggregationInterval": "INTERVAL_1_MIN"}), []) == {"data.logConfig.aggregationInterval"}
	_paths(object.union(_full, {"filterExpr": "connection.dest_port == 22"}), []) == {"data.logConfig.filterExpr"}
}

test_the_defaults_of_a_subnet_fall_short if {
	_paths({"enable": true}, []) == {"data.logConfig.flowSampling", "data.logConfig.metadata"}
}

test_a_configuration_counts_if_it_keeps_everything if {
	_paths({"enable": true}, [{"subnet": "subnets/a"}]) == set()
	_paths({}, [{"subnet": "subnets/a", "flowSampling": 0.1}]) == {"data.logConfig"}
}
