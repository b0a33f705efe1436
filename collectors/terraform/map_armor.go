package terraform

import (
	"maps"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var (
	globalArmorPolicy       = []string{"google_compute_security_policy"}
	regionalArmorPolicy     = []string{"google_compute_region_security_policy"}
	hierarchicalArmorPolicy = []string{"google_compute_organization_security_policy"}
)

func armorMappings() map[string]*mapping {
	const asset = "compute.googleapis.com/SecurityPolicy"
	backend := field{fallback: model.String("CLOUD_ARMOR")}
	rule := func(parent string, policy []string) *mapping {
		return &mapping{
			part:   &part{parent: parent, into: "rules", key: "priority"},
			fields: armorRuleFields("", fields{parent: {to: "-", link: policy}}),
		}
	}
	return map[string]*mapping{
		"google_compute_security_policy": {
			asset: asset, name: inGlobal + "securityPolicies/{name}",
			fields: armorRuleFields("rule.", fields{
				"type": backend,
				"rule": {to: "rules"},
				"adaptive_protection_config.layer_7_ddos_defense_config": {to: "layer7DdosDefenseConfig"},
			}),
		},
		"google_compute_region_security_policy": {
			asset: asset, name: inRegion + "securityPolicies/{name}",
			fields: armorRuleFields("rules.", fields{"type": backend}),
		},
		"google_compute_organization_security_policy": {
			asset: asset, name: "locations/global/securityPolicies/{#}", nameFrom: "id",
			fields:  fields{"type": backend, "parent": {link: container}},
			predict: map[string]string{"policy_id": "{#}"},
			finish:  scopeFromParent,
		},
		"google_compute_security_policy_rule":              rule("security_policy", globalArmorPolicy),
		"google_compute_region_security_policy_rule":       rule("security_policy", regionalArmorPolicy),
		"google_compute_organization_security_policy_rule": rule("policy_id", hierarchicalArmorPolicy),
		"google_compute_organization_security_policy_association": {
			part: &part{parent: "policy_id", into: "associations"},
			fields: fields{
				"policy_id":         {to: "-", link: hierarchicalArmorPolicy},
				"attachment_id":     {link: container},
				"excluded_folders":  {link: []string{"google_folder"}},
				"excluded_projects": {link: []string{"google_project"}},
			},
		},
	}
}

// armorRuleFields adds to own the fields of a rule that lies at the prefix.
func armorRuleFields(prefix string, own fields) fields {
	exclusion := prefix + "preconfigured_waf_config.exclusion"
	all := fields{exclusion: {to: "exclusions"}}
	for block, list := range map[string]string{
		".request_header": "requestHeadersToExclude", ".request_cookie": "requestCookiesToExclude",
		".request_uri": "requestUrisToExclude", ".request_query_param": "requestQueryParamsToExclude",
	} {
		all[exclusion+block] = field{to: list}
		all[exclusion+block+".operator"], all[exclusion+block+".value"] = field{to: "op"}, field{to: "val"}
	}
	maps.Copy(all, own)
	return all
}

// scopeFromParent places a hierarchical policy, whose name does not say where it lies.
func scopeFromParent(c *conversion) {
	parent := c.get("parent")
	c.resource.Scope = model.ScopeOf(parent.Str())
	c.resource.Sensitive = c.resource.Sensitive || parent.HasSensitive()
}
