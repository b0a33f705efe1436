package builtins

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/armor"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// armorPolicy is a policy's rules in the shape of the API, and what they do.
type armorPolicy struct {
	armor.Policy
	*armor.Analysis

	// places holds the index in the API's list of each of the policy's Rules.
	places []int
	// unknowns are the unknown values that were met.
	unknowns map[armorField]*model.Value
}

// armorField is a field of the rule at an index, or of the policy itself.
type armorField struct {
	rule  int
	field armor.Field
}

const ofPolicy = -1

// armorParts are what is read of a policy. Values never change, so the same ones mean the same policy.
type armorParts struct {
	rules, headers *model.Value
	onlyAllows     bool
}

// recentPolicies saves reading a policy again for each rule. A worker puts all of its rules to one
// policy before it takes the next, so a few entries are enough.
var recentPolicies = memo.Cache[armorParts, *armorPolicy]{Limit: 64}

// readArmorPolicy reads a policy in the shape of the API.
func readArmorPolicy(v *model.Value) *armorPolicy {
	parts := armorParts{v.Get("rules"), v.Get("advancedOptionsConfig", "userIpRequestHeaders"), v.Get("only_allows").True()}
	return recentPolicies.Get(parts, armorParts.read)
}

func (parts armorParts) read() *armorPolicy {
	p := &armorPolicy{unknowns: map[armorField]*model.Value{}}
	for i, item := range parts.rules.Members() {
		if !item.IsUnknown() {
			p.Rules, p.places = append(p.Rules, p.readRule(item)), append(p.places, i)
			continue
		}
		more := armorField{ofPolicy, armor.FieldRules}
		p.MoreRules, p.unknowns[more] = true, model.Graver(p.unknowns[more], item)
	}
	p.UserIPRequestHeaders = knownTexts(parts.headers)
	if unknown := parts.headers.GravestUnknown(); unknown != nil {
		p.UserIPRequestHeadersUnknown, p.unknowns[armorField{ofPolicy, armor.FieldUserIPRequestHeaders}] = true, unknown
	}
	if parts.onlyAllows {
		p.Rules = onlyAllows(p.Rules)
	}
	p.Analysis = recentAnalyses.Get(fmt.Sprintf("%#v", p.Policy), func(string) *armor.Analysis { return new(armor.Analyze(p.Policy)) })
	return p
}

// onlyAllows makes a hierarchical policy deny what it hands on, so that only what it allows is let in.
func onlyAllows(rules []armor.Rule) []armor.Rule {
	if !slices.ContainsFunc(rules, func(rule armor.Rule) bool { return rule.Priority == armor.DefaultPriority }) {
		rules = append(rules, armor.Rule{Priority: armor.DefaultPriority, Action: "goto_next"})
	}
	for i := range rules {
		if rules[i].Action == "goto_next" {
			rules[i].Action = "deny"
		}
	}
	return rules
}

func (p *armorPolicy) readRule(v *model.Value) armor.Rule {
	var rule armor.Rule
	read := func(field armor.Field, path ...string) *model.Value {
		value := v.Get(path...)
		if unknown := value.GravestUnknown(); unknown != nil {
			rule.Unknown, p.unknowns[armorField{len(p.Rules), field}] = append(rule.Unknown, field), unknown
		}
		return value
	}
	rule.Priority, _ = strconv.ParseInt(read(armor.FieldPriority, "priority").Str(), 10, 64)
	rule.Action = read(armor.FieldAction, "action").Str()
	rule.Preview = read(armor.FieldPreview, "preview").True()
	rule.Expression = read(armor.FieldExpression, "match", "expr", "expression").Str()
	rule.SrcIPRanges = knownTexts(read(armor.FieldSrcIPRanges, "match", "config", "srcIpRanges"))
	if match := read(armor.FieldNetworkMatch, "networkMatch"); match.Is(model.KindObject) {
		rule.NetworkMatch = map[string][]string{}
		for i, field := range match.Keys {
			for _, value := range match.Items[i].Elements() {
				// A packet must match every user-defined field, so each is a field of its own.
				if value.Is(model.KindObject) {
					rule.NetworkMatch[field+" "+value.Get("name").Str()] = value.Get("values").Texts()
				} else {
					rule.NetworkMatch[field] = append(rule.NetworkMatch[field], value.Text)
				}
			}
		}
	}
	rule.Exclusions = len(v.Get("preconfiguredWafConfig", "exclusions").Members()) > 0
	return rule
}

func knownTexts(list *model.Value) []string {
	return slices.DeleteFunc(list.Texts(), func(text string) bool { return text == "" })
}

// path returns where in the resource an answer points.
func (p *armorPolicy) path(answer armor.Answer) string {
	switch {
	case answer.Field == armor.FieldUserIPRequestHeaders:
		return "data.advancedOptionsConfig.userIpRequestHeaders"
	case answer.Rule == nil || *answer.Rule < 0 || *answer.Rule >= len(p.places):
		return "data.rules"
	}
	return "data.rules." + strconv.Itoa(p.places[*answer.Rule]) + armorFieldPaths[answer.Field]
}

var armorFieldPaths = map[armor.Field]string{
	armor.FieldExpression: ".match.expr.expression", armor.FieldSrcIPRanges: ".match.config.srcIpRanges", armor.FieldNetworkMatch: ".networkMatch",
	armor.FieldPriority: ".priority", armor.FieldAction: ".action", armor.FieldPreview: ".preview",
}

// unknownBehind returns the unknown value behind an answer, and whether all that is missing lies in another stack.
func (p *armorPolicy) unknownBehind(answer armor.Answer) (unknown *model.Value, elsewhere bool) {
	unknown = p.unknowns[armorField{*cmp.Or(answer.Rule, new(ofPolicy)), answer.Field}]
	if unknown == nil {
		return nil, false
	}
	for _, other := range p.unknowns {
		if other.Cause != model.Unseen {
			return unknown, false
		}
	}
	return unknown, true
}

// recentAnalyses saves analyzing the many policies that have the same rules.
var recentAnalyses = memo.Cache[string, *armor.Analysis]{Limit: 256}
