package rules.armor.waf_coverage_test

import data.rules.armor.waf_coverage

_findings(resource) := found if {
	found := waf_coverage.deny with input as {"params": {"required": ["sqli", "xss"]}, "data": resource}
}

_rule(priority, action, expression) := {
	"priority": priority,
	"action": action,
	"match": {"expr": {"expression": expression}},
}

_sqli := "evaluatePreconfiguredWaf('sqli-v33-stable')"

_xss := "evaluatePreconfiguredWaf('xss-v422-canary')"

test_categories_open_for_one_reason_share_a_message if {
	rules := [
		_rule(100, "allow", "request.path.startsWith('/api')"),
		_rule(1000, "deny(403)", _sqli),
		_rule(1001, "deny(403)", _xss),
	]
	_findings({"rules": rules}) == {{
		"key": category,
		"path": "data.rules.0.match.expr.expression",
		"message": "rule 100 allows any path under /api before sqli and xss are tested at 1000 and 1001",
		"elsewhere": false,
	} |
		some category in ["sqli", "xss"]
	}
}

test_an_allow_for_listed_addresses_is_no_hole if {
	office := _rule(100, "allow", "inIpRange(origin.ip, '203.0.113.0/24')")
	_findings({"rules": [office, _rule(1000, "deny(403)", _sqli), _rule(1001, "deny(403)", _xss)]}) == set()
}

test_an_expression_that_cannot_be_parsed_is_unknown if {
	policy := {"params": {"required": ["sqli"]}, "data": {"rules": [_rule(1, "deny(403)", "request.path ==")]}}
	waf_coverage.deny == set() with input as policy
	some finding in waf_coverage.unknown with input as policy
	contains(finding.message, "cannot be parsed at line 1, column 16")
}

test_the_evidence_has_every_category if {
	evidence := waf_coverage.evidence with input as _blocks_sqli
	[evidence.coverage.sqli, evidence.coverage.xss, evidence.coverage.log4j] == ["blocked", "open", "open"]
	evidence.required == ["sqli"]
}

test_what_an_inherited_policy_lets_in_is_open if {
	above := {"level": "folders/1", "data": {"rules": [_rule(1, "allow", "request.path.startsWith('/api')")]}}
	waf_coverage.evidence.coverage.sqli == "open" with input as _blocks_sqli with data.lib.waf.inherited as [above]
}

_blocks_sqli := {"params": {"required": ["sqli"]}, "data": {"rules": [_rule(1000, "deny(403)", _sqli)]}}
