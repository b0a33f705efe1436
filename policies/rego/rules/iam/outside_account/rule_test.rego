package rules.iam.outside_account_test

import data.rules.iam.outside_account

_project := {"scope": "projects/demo", "iam": {"bindings": [{"role": "roles/browser", "members": [
	"user:ana@example.com",
	"group:ops@eu.example.com",
	"user:ana@notexample.com",
	"domain:example.net",
	"user:example-ana@gmail.com",
	"serviceAccount:app@other.iam.gserviceaccount.com",
]}]}}

test_people_of_other_domains_fail_with_any_role if {
	found := outside_account.deny with input as object.union(_project, {"params": {"domains": ["example.com"]}})
		with estate.lineage as []
	{f.key | some f in found} == {"user:ana@notexample.com roles/browser", "domain:example.net roles/browser"}
}

test_without_a_known_domain_each_is_unknown if {
	project := object.union(_project, {"params": {"domains": []}})
	outside_account.deny == set() with input as project with estate.lineage as []
	count(outside_account.unknown) == 4 with input as project with estate.lineage as []
}
