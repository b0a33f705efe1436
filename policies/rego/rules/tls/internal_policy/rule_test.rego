package rules.tls.internal_policy_test

import data.rules.tls.internal_policy

_applies(schemes) if {
	rules := [{"data": {"loadBalancingScheme": scheme}} | some scheme in schemes]
	internal_policy.applies with input as {"name": "proxy", "scope": "projects/demo", "data": {}}
		with estate.list as rules
		with estate.referring as rules
}

test_an_internal_proxy_is_judged if _applies(["INTERNAL_MANAGED"])

test_any_other_is_left_to_the_rule_for_external_ones if {
	not _applies(["INTERNAL_MANAGED", "EXTERNAL_MANAGED"])
	not _applies([])
}
