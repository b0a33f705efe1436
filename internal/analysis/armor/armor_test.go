package armor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const deny = "deny(403)"

func expr(priority int64, action, expression string) Rule {
	return Rule{Priority: priority, Action: action, Expression: expression}
}

func ranges(priority int64, action string, cidrs ...string) Rule {
	return Rule{Priority: priority, Action: action, SrcIPRanges: cidrs}
}

func call(set string, options ...string) string {
	return "evaluatePreconfiguredWaf(" + strings.Join(append([]string{"'" + set + "'"}, options...), ", ") + ")"
}

func previewed(r Rule) Rule {
	r.Preview = true
	return r
}

// hide makes a field unknown and drops its value.
func hide(r Rule, field Field) Rule {
	r.Unknown = append(slices.Clone(r.Unknown), field)
	switch field {
	case FieldPriority:
		r.Priority = 0
	case FieldAction:
		r.Action = ""
	case FieldPreview:
		r.Preview = false
	case FieldExpression:
		r.Expression = ""
	default:
		r.SrcIPRanges = nil
	}
	return r
}

func policy(rules ...Rule) Policy { return Policy{Rules: rules} }

func at(verdict Verdict, index int, field Field, reason string) Answer {
	return Answer{Verdict: verdict, Reason: reason, Rule: &index, Field: field}
}

func TestBlocked(t *testing.T) {
	sqli := call("sqli-v33-stable")
	block := expr(1000, deny, sqli)
	closed := ranges(DefaultPriority, deny, "*")
	blockedAt := func(index int) Answer { return at(Yes, index, FieldExpression, "rule 1000 blocks sqli") }
	listedOnly := Answer{Verdict: Yes, Reason: "no request from the open internet is let in"}
	early := func(field Field, what string) Answer {
		return at(No, 0, field, "rule 100 "+what+" before sqli is tested at 1000")
	}
	spares := func(what string) Answer {
		return at(No, 0, FieldExpression, "rule 1000 does not block sqli for "+what)
	}
	const office = "inIpRange(origin.ip, '203.0.113.0/26')"
	claimed := []Rule{expr(100, "allow", "inIpRange(origin.user_ip, '203.0.113.0/26')"), block}

	tests := map[string]struct {
		policy Policy
		want   Answer
	}{
		"no rules":           {policy(), Answer{Verdict: No, Reason: "no rule tests sqli"}},
		"denied":             {policy(block), blockedAt(0)},
		"redirected":         {policy(expr(1000, "redirect", sqli)), blockedAt(0)},
		"one of several":     {policy(expr(1000, "deny", call("xss-stable")+"\n|| "+sqli+"\n")), blockedAt(0)},
		"preview":            {policy(previewed(block)), at(No, 0, FieldPreview, "sqli is only in preview, at 1000")},
		"throttled":          {policy(expr(1000, "throttle", sqli)), at(No, 0, FieldAction, "rule 1000 tests sqli, but its action throttle does not block")},
		"supplement":         {policy(expr(1000, deny, call("json-sqli-canary"))), Answer{Verdict: No, Reason: "no rule tests sqli"}},
		"allow after":        {policy(ranges(10000, "allow", "*"), block), blockedAt(1)},
		"allow in preview":   {policy(previewed(ranges(100, "allow", "*")), block), blockedAt(1)},
		"allow everything":   {policy(ranges(100, "allow", "*"), block), early(FieldSrcIPRanges, "allows every request")},
		"throttle first":     {policy(ranges(100, "throttle", "*"), block), early(FieldSrcIPRanges, "lets in, up to its rate limit, every request")},
		"goto_next first":    {policy(expr(100, "goto_next", "true"), block), early(FieldExpression, "passes on every request")},
		"allow a path":       {policy(expr(100, "allow", "request.path.startsWith('/api')"), block), early(FieldExpression, "allows any path under /api")},
		"allow a suffix":     {policy(expr(100, "allow", "request.path.endsWith('.css')"), block), early(FieldExpression, "allows any path that ends with .css")},
		"allow a region":     {policy(expr(100, "allow", "'[US,AU]'.contains(origin.region_code)"), block), early(FieldExpression, "allows the regions US, AU")},
		"allow a secret":     {policy(expr(100, "allow", "request.headers['x-key'] == 'hunter2'"), block), early(FieldExpression, "allows requests that pass a test on the header x-key")},
		"allow IPv4":         {policy(ranges(100, "allow", "0.0.0.0/1", "128.0.0.0/1"), block), early(FieldSrcIPRanges, "allows any address in 0.0.0.0/1 or 128.0.0.0/1")},
		"allow a /15 of v6":  {policy(ranges(100, "allow", "2000::/15"), block), early(FieldSrcIPRanges, "allows any address in 2000::/15")},
		"allow a split /7":   {policy(ranges(100, "allow", "2.0.0.0/8", "3.0.0.0/8"), block), early(FieldSrcIPRanges, "allows any address in 2.0.0.0/8 or 3.0.0.0/8")},
		"allow a list":       {policy(ranges(100, "allow", "10.0.0.0/8", "2001::/16", "192.0.2.7"), block), blockedAt(1)},
		"list and path":      {policy(expr(100, "allow", office+" && request.path == '/edit'"), block), blockedAt(1)},
		"list or path":       {policy(expr(100, "allow", office+" || request.path == '/edit'"), block), early(FieldExpression, "allows the path /edit")},
		"list spared":        {policy(expr(1000, deny, "!"+office+" && origin.ip != '192.0.2.1' && "+sqli)), blockedAt(0)},
		"list only":          {policy(ranges(100, "allow", "192.0.2.8/29"), closed), listedOnly},
		"deny of the rest":   {policy(expr(100, deny, "!"+office)), listedOnly},
		"IPv6 left open":     {policy(ranges(100, deny, "0.0.0.0/0")), Answer{Verdict: No, Reason: "no rule tests sqli"}},
		"reserved addresses": {policy(ranges(100, "allow", "⟨a.b⟩/32", "⟨a.c⟩", "⟨a.d⟩/64"), expr(200, "allow", `inIpRange(origin.ip, "⟨a.b["x"]⟩/32") || origin.ip == '⟨a.e⟩'`), closed), listedOnly},
		"reserved, but wide": {policy(ranges(100, "allow", "⟨a.b⟩/4"), block), early(FieldSrcIPRanges, "allows a reserved range with any address in 0.0.0.0/0")},
		"user_ip, no header": {Policy{Rules: claimed}, blockedAt(1)},
		"user_ip forged":     {Policy{Rules: claimed, UserIPRequestHeaders: []string{"X-Forwarded-For"}}, early(FieldExpression, "allows any client that claims an address in 203.0.113.0/26")},

		"narrowed":        {policy(expr(1000, deny, "request.path.startsWith('/api/') && "+sqli)), spares("any path outside /api/")},
		"path spared":     {policy(expr(1000, deny, sqli+" && !request.path.matches('^/drafts')")), spares("any path under /drafts")},
		"brackets":        {policy(expr(1000, deny, "request.method == 'POST' && (request.path.endsWith('.bak') || "+sqli+")")), spares("any method but POST")},
		"two sets":        {policy(expr(1000, deny, sqli+" && "+call("xss-stable"))), spares("requests that do not match xss")},
		"negated":         {policy(expr(1000, deny, "!"+sqli)), at(No, 0, FieldExpression, "rule 1000 negates its test of sqli")},
		"precedence":      {policy(expr(1000, deny, "request.path.endsWith('.bak') && request.method == 'GET' || "+sqli)), blockedAt(0)},
		"both halves":     {policy(expr(1000, deny, `request.method=="GET" && `+sqli), expr(1001, deny, "'GET' != request.method && "+sqli)), blockedAt(0)},
		"both scores":     {policy(expr(1000, deny, "token.a.score < 0.5 && "+sqli), expr(1001, deny, "token.a.score >= 0.5 && "+sqli)), blockedAt(0)},
		"all that enters": {policy(expr(1000, deny, "request.path.startsWith('/v2') && "+sqli), expr(2000, "allow", "request.path.startsWith('/v2/a')"), closed), blockedAt(0)},

		"unknown deny":       {policy(hide(ranges(100, deny), FieldSrcIPRanges), block), blockedAt(1)},
		"unknown late allow": {policy(hide(expr(2000, "allow", ""), FieldExpression), block), blockedAt(1)},
		"unknown allow only": {policy(hide(ranges(100, "allow"), FieldSrcIPRanges)), Answer{Verdict: No, Reason: "no rule tests sqli"}},
		"unknown priority":   {policy(hide(block, FieldPriority)), at(Yes, 0, FieldExpression, "a rule of unknown priority blocks sqli")},
		"unknown order":      {policy(ranges(5, "throttle", "*"), hide(block, FieldPriority)), at(Unknown, 1, FieldPriority, "the priority of a rule is not known before apply")},
		"shared priority":    {policy(ranges(1000, "allow", "*"), block), at(Unknown, 1, FieldPriority, "the priority of rule 1000 is shared with another rule")},
		"unknown ranges":     {policy(hide(ranges(100, "allow"), FieldSrcIPRanges), block), at(Unknown, 0, FieldSrcIPRanges, "the match of rule 100 is not known before apply")},
		"unknown preview":    {policy(hide(block, FieldPreview)), at(Unknown, 0, FieldPreview, "the preview setting of rule 1000 is not known before apply")},
		"unknown action":     {policy(hide(block, FieldAction)), at(Unknown, 0, FieldAction, "the action of rule 1000 is not known before apply")},
		"bad range":          {policy(ranges(100, "allow", "10.0.0.0/33"), block), at(Unknown, 0, FieldSrcIPRanges, "the match of rule 100 has an address range that cannot be read")},
		"syntax error":       {policy(expr(1000, deny, "true &&\n  || 'hunter2'")), at(Unknown, 0, FieldExpression, "the match of rule 1000 cannot be parsed at line 2, column 3")},
		"too deep":           {policy(expr(1000, deny, strings.Repeat("f(", 99)+strings.Repeat(")", 99))), at(Unknown, 0, FieldExpression, "the match of rule 1000 cannot be parsed, or nests deeper than 64 levels")},
		"too long":           {policy(expr(1000, deny, strings.Repeat("!", 1<<15)+"true")), at(Unknown, 0, FieldExpression, "the match of rule 1000 is longer than 16384 bytes")},
		"more rules":         {Policy{Rules: []Rule{block}, MoreRules: true}, Answer{Verdict: Unknown, Field: FieldRules, Reason: "some rules of the policy are not known before apply"}},
		"unknown headers": {Policy{Rules: claimed, UserIPRequestHeadersUnknown: true}, Answer{
			Verdict: Unknown, Field: FieldUserIPRequestHeaders,
			Reason: "whether a client can set origin.user_ip through a header is not known before apply",
		}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, Analyze(tt.policy).Blocked["sqli"]); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestTuning(t *testing.T) {
	const (
		first    = "'owasp-crs-v030001-id044228-cve'"
		both     = first + ", 'owasp-crs-v030001-id144228-cve'"
		rfiOne   = "'owasp-crs-v030301-id931100-rfi', 'owasp-crs-v030301-id931110-rfi'"
		rfiLevel = rfiOne + ", 'owasp-crs-v030301-id931120-rfi'"
	)
	tests := []struct {
		category, expression string
		want                 Verdict
	}{
		{"xss", call("xss-canary"), Yes},
		{"xss", call("xss-v422-canary", `{"sensitivity": 1}`), Yes},
		{"xss", call("xss-v33-stable", "{'sensitivity': 0}"), No},
		{"xss", call("xss-v33-stabel"), No},
		{"xss", call("xss-v99-stable"), Unknown},
		{"xss", call("⟨name⟩"), Unknown},
		{"xss", call("xss-v33-stable", "{'sensitivity': 5}"), Unknown},
		{"xss", call("xss-v33-stable", "{'sensitivty': 0}"), Unknown},
		{"xss", "evaluatePreconfiguredExpr('xss-stable')", Yes},
		{"xss", "evaluatePreconfiguredExpr('sourceiplist-fastly')", No},
		{"nodejs", call("nodejs-v33-stable"), Yes},
		{"nodejs", call("generic-v422-stable"), Yes},
		{"rfi", call("rfi-v33-stable", "{'sensitivity': 0, 'opt_in_rule_ids': ["+rfiOne+"]}"), No},
		{"rfi", call("rfi-v33-stable", "{'sensitivity': 0, 'opt_in_rule_ids': ["+rfiLevel+"]}"), Yes},
		{"rfi", call("rfi-v33-stable", "{'sensitivity': 1, 'opt_out_rule_ids': ["+rfiOne+"]}"), Yes},
		{"rfi", call("rfi-v33-stable", "{'sensitivity': 1, 'opt_out_rule_ids': ["+rfiLevel+"]}"), No},
		{"rfi", call("rfi-v33-stable", "{'sensitivity': 2, 'opt_out_rule_ids': ["+rfiLevel+"]}"), Yes},
		{"methodenforcement", "evaluatePreconfiguredExpr('methodenforcement-stable', ['owasp-crs-v030001-id911100-methodenforcement'])", No},
		{log4j, call("cve-canary", "{'opt_out_rule_ids': ["+first+"]}"), Yes},
		{log4j, call("cve-canary", "{'opt_out_rule_ids': ["+both+"]}"), No},
		{log4j, call("cve-canary", "{'sensitivity': 0, 'opt_in_rule_ids': ["+both+"]}"), Yes},
		{log4j, call("cve-canary", "{'sensitivity': 0, 'opt_in_rule_ids': ["+first+"]}"), No},
		{log4j, call("cve-canary", "{'sensitivity': 0, 'opt_in_rule_ids': ['google-mrs-v202512-id000001-rce']}"), No},
	}
	for _, tt := range tests {
		if got := Analyze(policy(expr(1, deny, tt.expression))).Blocked[tt.category]; got.Verdict != tt.want {
			t.Errorf("%s: got %+v, want %s", tt.expression, got, tt.want)
		}
	}
}

func TestSignaturesFitTheirMask(t *testing.T) {
	for _, set := range &crsSets {
		for _, version := range []string{"", "-v33", "-v422"} {
			_, signatures := lookUpSet(set.name + version + "-stable")
			ids := map[string]bool{}
			for _, s := range signatures {
				ids[s.id] = true
			}
			if len(ids) != len(signatures) || len(ids) > 64 {
				t.Errorf("%s%s has %d signatures, %d distinct", set.name, version, len(signatures), len(ids))
			}
		}
	}
}

func TestShadowed(t *testing.T) {
	sqli := func(priority int64, sensitivity int) Rule {
		return expr(priority, deny, call("sqli-v33-stable", fmt.Sprintf("{'sensitivity': %d}", sensitivity)))
	}
	excluding := sqli(1, 4)
	excluding.Exclusions = true
	packets := func(priority int64, from string, ports ...string) Rule {
		return Rule{Priority: priority, Action: "deny", NetworkMatch: map[string][]string{"srcIpRanges": {from}, "destPorts": ports}}
	}
	second := func(by ...int64) []Shadow {
		takers := "rule 1 takes"
		if len(by) == 2 {
			takers = "rules 1 and 2 take"
		}
		reason := "rule 9 is never reached: " + takers + " every request that it matches"
		return []Shadow{{Answer: at(Yes, len(by), FieldPriority, reason), Index: len(by)}}
	}
	none := []Shadow{}
	unknownRanges := func(priority int64) Rule { return hide(ranges(priority, deny), FieldSrcIPRanges) }

	tests := map[string]struct {
		policy Policy
		want   []Shadow
	}{
		"inside":            {policy(ranges(1, deny, "198.51.100.0/24"), ranges(9, "allow", "198.51.100.64/26")), second(1)},
		"narrow first":      {policy(ranges(1, "allow", "198.51.100.64/26"), ranges(9, deny, "198.51.100.0/24")), none},
		"two halves":        {policy(ranges(1, "allow", "203.0.113.0/25"), ranges(2, "allow", "203.0.113.128/25"), ranges(9, deny, "203.0.113.0/24")), second(1, 2)},
		"one address left":  {policy(ranges(1, "allow", "203.0.113.0/24"), ranges(9, "allow", "203.0.113.7", "192.0.2.7")), none},
		"other family":      {policy(ranges(1, deny, "0.0.0.0/0"), ranges(9, "allow", "::/128")), none},
		"both families":     {policy(ranges(1, "allow", "0.0.0.0/0", "::/0"), sqli(9, 1)), second(1)},
		"only the default":  {policy(ranges(1, "throttle", "*"), ranges(DefaultPriority, "allow", "*")), none},
		"behind a preview":  {policy(previewed(ranges(1, "allow", "*")), sqli(9, 1)), none},
		"hidden preview":    {policy(ranges(1, "goto_next", "*"), previewed(sqli(9, 1))), second(1)},
		"in an expression":  {policy(ranges(1, "allow", "192.0.2.0/24"), expr(9, deny, "inIpRange(origin.ip, '192.0.2.128/25') && request.path == '/a'")), second(1)},
		"spelt differently": {policy(expr(1, deny, "has(request.headers['a'])"), expr(9, deny, `( has( request.headers["a"] ) )`)), second(1)},
		"another constant":  {policy(expr(1, deny, "origin.region_code != 'DE'"), expr(9, deny, "origin.region_code == 'FR'")), second(1)},
		"lower sensitivity": {policy(sqli(1, 4), sqli(9, 1)), second(1)},
		"more sensitive":    {policy(sqli(1, 1), sqli(9, 4)), none},
		"field exclusions":  {policy(excluding, sqli(9, 4)), none},
		"same packets":      {policy(packets(1, "10.0.0.0/8", "22"), packets(9, "10.0.0.0/8", "22")), second(1)},
		"fewer packets":     {policy(packets(1, "10.0.0.0/8"), packets(9, "10.1.0.0/16", "22")), second(1)},
		"other packets":     {policy(packets(1, "10.0.0.0/8", "22"), packets(9, "10.0.0.0/8", "22", "80")), none},
		"same reserved":     {policy(ranges(1, "allow", "⟨a⟩/32"), ranges(9, deny, "⟨a⟩/32")), second(1)},
		"other reserved":    {policy(ranges(1, "allow", "⟨a⟩/32"), ranges(9, deny, "⟨b⟩/32")), none},
		"unknown first":     {policy(hide(expr(1, deny, ""), FieldExpression)), none},
		"unknown after WAF": {policy(sqli(1, 1), unknownRanges(9)), none},
		"unknown, hidden":   {policy(ranges(1, deny, "*"), unknownRanges(9)), second(1)},
		"unknown before": {policy(unknownRanges(1), sqli(9, 1)), []Shadow{{
			Answer: at(Unknown, 0, FieldSrcIPRanges, "the match of rule 1 is not known before apply"), Index: 1,
		}}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, Analyze(tt.policy).Shadowed); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestRateLimited(t *testing.T) {
	throttle, closed := ranges(200, "throttle", "*"), ranges(DefaultPriority, deny, "*")
	unreached := at(No, 0, FieldSrcIPRanges, "no request from the open internet reaches the rate limit at 200")
	tests := map[string]struct {
		policy Policy
		want   Answer
	}{
		"none":         {policy(), Answer{Verdict: No, Reason: "no rule limits the rate of requests"}},
		"one path":     {policy(expr(200, "rate_based_ban", "request.path == '/login' && request.method == 'POST'")), at(Yes, 0, FieldAction, "rule 200 limits the rate of the path /login with the method POST")},
		"preview":      {policy(previewed(throttle)), at(No, 0, FieldPreview, "the rate limit is only in preview, at 200")},
		"out of reach": {policy(throttle, ranges(100, "allow", "*")), unreached},
		"a list":       {policy(ranges(200, "throttle", "192.0.2.1")), unreached},
		"closed":       {policy(closed), Answer{Verdict: Yes, Reason: "no request from the open internet is let in"}},
		"either way":   {policy(hide(throttle, FieldSrcIPRanges), closed), Answer{Verdict: Yes, Reason: "only rate rules let the open internet in"}},
		"may be open":  {policy(hide(ranges(1, "allow"), FieldSrcIPRanges), closed), at(Unknown, 0, FieldSrcIPRanges, "the match of rule 1 is not known before apply")},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, Analyze(tt.policy).RateLimited); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// Ten pigeons do not fit nine holes, so this policy is closed, but no solver of this kind can show it quickly.
func TestGivesUpOnAHardPolicy(t *testing.T) {
	if diff := cmp.Diff(tooTangled(), Analyze(pigeonholes(9)).Open); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := Analyze(pigeonholes(3)).Open; got.Verdict != No {
		t.Errorf("with three holes: got %+v, want no", got)
	}
	if diff := cmp.Diff(tooLarge(), Analyze(Policy{Rules: make([]Rule, maxRules+1)})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func pigeonholes(holes int) Policy {
	var p Policy
	add := func(expression string) { p.Rules = append(p.Rules, expr(int64(len(p.Rules)), deny, expression)) }
	in := func(pigeon, hole int) string { return fmt.Sprintf("has(request.headers['%d-%d'])", pigeon, hole) }
	for pigeon := range holes + 1 {
		var nowhere []string
		for hole := range holes {
			nowhere = append(nowhere, "!"+in(pigeon, hole))
			for other := range pigeon {
				add(in(pigeon, hole) + " && " + in(other, hole))
			}
		}
		add(strings.Join(nowhere, " && "))
	}
	return p
}
