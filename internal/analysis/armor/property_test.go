package armor

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type request struct {
	ip           netip.Addr
	listed       bool
	path, method string
	header, xss  bool
	// sqli is the lowest sensitivity that catches the request, or 5.
	sqli int
}

// predicate is an expression and, independently, its meaning.
type predicate struct {
	text  string
	holds func(request) bool
}

var sampleRanges = []string{"0.0.0.0/0", "0.0.0.0/1", "::/0", "192.0.2.0/24", "192.0.2.0/25", "192.0.2.128/25"}

// everyRequest has one request of each kind that the sample predicates can tell apart.
func everyRequest() []request {
	var all []request
	for i, ip := range []string{"192.0.2.1", "192.0.2.200", "1.1.1.1", "200.1.1.1", "2001:db8::1"} {
		for _, path := range []string{"/a", "/ax", "/a/b", "/z"} {
			for _, method := range []string{"GET", "POST", "PUT"} {
				for _, sqli := range []int{1, 3, 5} {
					for bits := range 4 {
						all = append(all, request{netip.MustParseAddr(ip), i < 2, path, method, bits&1 != 0, bits&2 != 0, sqli})
					}
				}
			}
		}
	}
	return all
}

func randomPredicate(rnd *rand.Rand, depth int) predicate {
	if depth > 0 && rnd.IntN(3) > 0 {
		a, b := randomPredicate(rnd, depth-1), randomPredicate(rnd, depth-1)
		return []predicate{
			{"(" + a.text + " && " + b.text + ")", func(r request) bool { return a.holds(r) && b.holds(r) }},
			{"(" + a.text + " || " + b.text + ")", func(r request) bool { return a.holds(r) || b.holds(r) }},
			{"!(" + a.text + ")", func(r request) bool { return !a.holds(r) }},
		}[rnd.IntN(3)]
	}
	cidr := netip.MustParsePrefix(sampleRanges[rnd.IntN(len(sampleRanges))])
	atoms := []predicate{
		{"inIpRange(origin.ip, '" + cidr.String() + "')", func(r request) bool { return cidr.Contains(r.ip) }},
		{"request.path.startsWith('/a')", func(r request) bool { return strings.HasPrefix(r.path, "/a") }},
		{"request.path.startsWith('/a/')", func(r request) bool { return strings.HasPrefix(r.path, "/a/") }},
		{"request.path == '/a'", func(r request) bool { return r.path == "/a" }},
		{"request.method == 'GET'", func(r request) bool { return r.method == "GET" }},
		{"request.method != 'POST'", func(r request) bool { return r.method != "POST" }},
		{"has(request.headers['a'])", func(r request) bool { return r.header }},
		{call("xss-stable"), func(r request) bool { return r.xss }},
		{call("sqli-stable"), func(r request) bool { return r.sqli <= 4 }},
		{call("sqli-stable", "{'sensitivity': 1}"), func(r request) bool { return r.sqli <= 1 }},
	}
	return atoms[rnd.IntN(len(atoms))]
}

// randomPolicy returns rules in order of priority, and the meaning of each match.
func randomPolicy(rnd *rand.Rand, size int) (Policy, []func(request) bool) {
	var (
		p       Policy
		matches []func(request) bool
	)
	for i := range size {
		r := Rule{
			Priority: int64(10 * i),
			Action:   []string{deny, deny, "redirect", "allow", "throttle"}[rnd.IntN(5)],
			Preview:  rnd.IntN(8) == 0,
		}
		match := randomPredicate(rnd, 3)
		if rnd.IntN(4) == 0 {
			r.SrcIPRanges = []string{sampleRanges[rnd.IntN(len(sampleRanges))], sampleRanges[rnd.IntN(len(sampleRanges))]}
			a, b := netip.MustParsePrefix(r.SrcIPRanges[0]), netip.MustParsePrefix(r.SrcIPRanges[1])
			match.holds = func(r request) bool { return a.Contains(r.ip) || b.Contains(r.ip) }
		} else {
			r.Expression = match.text
		}
		p.Rules, matches = append(p.Rules, r), append(matches, match.holds)
	}
	p.Rules = append(p.Rules, ranges(DefaultPriority, []string{deny, "allow"}[rnd.IntN(2)], "*"))
	return p, append(matches, func(request) bool { return true })
}

func verdictOf(yes bool) Verdict {
	if yes {
		return Yes
	}
	return No
}

func verdicts(p Policy) map[string]Verdict {
	a := Analyze(p)
	got := map[string]Verdict{
		"sqli": a.Blocked["sqli"].Verdict, "xss": a.Blocked["xss"].Verdict, "rfi": a.Blocked["rfi"].Verdict,
		"open": a.Open.Verdict, "rate limited": a.RateLimited.Verdict,
		"any shadowed": a.AnyShadowed.Verdict, "waf": a.WAF.Verdict,
	}
	for i := range p.Rules {
		got[fmt.Sprint("shadowed ", i)] = No
	}
	for _, s := range a.Shadowed {
		got[fmt.Sprint("shadowed ", s.Index)] = s.Verdict
	}
	return got
}

func bruteForce(p Policy, matches []func(request) bool, requests []request) map[string]Verdict {
	var open, sqli, xss, rate, anyShadowed, waf bool
	reached, matched := make([]bool, len(p.Rules)), make([]bool, len(p.Rules))
	furthest := 0
	for _, q := range requests {
		taker := -1
		for i, r := range p.Rules {
			if !matches[i](q) {
				continue
			}
			matched[i] = true
			reached[i] = reached[i] || taker < 0
			if taker < 0 && !r.Preview {
				taker = i
			}
		}
		furthest = max(furthest, taker)
		if action := p.Rules[taker].Action; !q.listed && (action == "allow" || action == "throttle") {
			open, sqli, xss, rate = true, sqli || q.sqli == 1, xss || q.xss, rate || action == "throttle"
		}
	}
	want := map[string]Verdict{}
	for i, r := range p.Rules {
		shadowed := r.Priority != DefaultPriority && (matched[i] && !reached[i] || i > furthest)
		want[fmt.Sprint("shadowed ", i)] = verdictOf(shadowed)
		anyShadowed = anyShadowed || shadowed
		waf = waf || !r.Preview && (r.Action == deny || r.Action == "redirect") && strings.Contains(r.Expression, "Waf")
	}
	maps.Copy(want, map[string]Verdict{
		"sqli": verdictOf(!sqli), "xss": verdictOf(!xss), "rfi": verdictOf(!open),
		"open": verdictOf(open), "rate limited": verdictOf(rate || !open),
		"any shadowed": verdictOf(anyShadowed), "waf": verdictOf(waf),
	})
	return want
}

func TestAgreesWithBruteForce(t *testing.T) {
	rnd, requests := rand.New(rand.NewPCG(1, 1)), everyRequest()
	for range 1500 {
		p, matches := randomPolicy(rnd, 1+rnd.IntN(8))
		if diff := cmp.Diff(bruteForce(p, matches, requests), verdicts(p)); diff != "" {
			t.Fatalf("%+v (-want +got):\n%s", p, diff)
		}
	}
}

func TestHidingAFieldNeverFlipsAnAnswer(t *testing.T) {
	rnd := rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		known, _ := randomPolicy(rnd, 1+rnd.IntN(6))
		want := verdicts(known)
		p := Policy{Rules: slices.Clone(known.Rules)}
		for range 4 {
			hideSomething(rnd, &p)
			for question, got := range verdicts(p) {
				if got != Unknown && got != want[question] {
					t.Fatalf("%s is %s for %+v, but %s for %+v", question, want[question], known, got, p)
				}
			}
			// Every unknown must be traced to a value that is missing.
			a := Analyze(p)
			for _, answer := range []Answer{a.Blocked["sqli"], a.Open, a.RateLimited, a.WAF, a.AnyShadowed} {
				blamed := answer.Rule != nil && slices.Contains(p.Rules[*answer.Rule].Unknown, answer.Field)
				if answer.Verdict == Unknown && !blamed && (!p.MoreRules || answer == tooTangled()) {
					t.Fatalf("%+v blames nothing in %+v", answer, p)
				}
			}
		}
	}
}

func hideSomething(rnd *rand.Rand, p *Policy) {
	r := &p.Rules[rnd.IntN(len(p.Rules))]
	switch choice := rnd.IntN(12); {
	case choice < 6:
		*r = hide(*r, []Field{FieldPriority, FieldAction, FieldPreview}[choice%3])
	case choice == 6 && len(p.Rules) > 1:
		p.Rules, p.MoreRules = p.Rules[:len(p.Rules)-1], true
	case r.Expression != "":
		*r = hide(*r, FieldExpression)
	case len(r.SrcIPRanges) > 0:
		rest := r.SrcIPRanges[1:]
		*r = hide(*r, FieldSrcIPRanges)
		r.SrcIPRanges = rest
	}
}

func FuzzAnalyze(f *testing.F) {
	rnd := rand.New(rand.NewPCG(3, 3))
	for range 10 {
		f.Add(randomPredicate(rnd, 3).text, "10.0.0.0/8")
	}
	f.Add("evaluatePreconfiguredExpr('cve-canary', ['a']) || '[A,BE]'.contains(origin.region_code)", "⟨a⟩/32")
	f.Add(`origin.user_ip == "⟨a["b"]⟩" && request.path.matches(R"^/a.*") && 1 <= size(request.query)`, "::/0")
	f.Add("request.params.exists(k, k == 'a') ? f({1: 2}) : [", "ffff::/16")
	f.Fuzz(func(t *testing.T, expression, cidr string) {
		// Whatever the text, a deny cannot open a hole, and a rule behind "*" is hidden.
		a := Analyze(policy(
			expr(1, deny, expression), ranges(2, deny, cidr), expr(3, deny, call("xss-stable")),
			ranges(4, "allow", "*"), expr(5, "allow", expression),
		))
		if a.Blocked["xss"].Verdict == No || a.AnyShadowed.Verdict == No {
			t.Errorf("got %+v", a)
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	typical := policy(ranges(DefaultPriority, "allow", "*"), ranges(5000, "throttle", "*"))
	for i, category := range categories[:10] {
		typical.Rules = append(typical.Rules, expr(int64(1000+i), deny, call(category+"-v33-stable", "{'sensitivity': 1}")))
	}
	random, _ := randomPolicy(rand.New(rand.NewPCG(4, 4)), 200)
	var lists, paths Policy
	for i := range 200 {
		list := ranges(int64(i), "allow")
		for j := range 10 {
			list.SrcIPRanges = append(list.SrcIPRanges, fmt.Sprintf("10.%d.%d.0/24", i, 2*j))
		}
		lists.Rules = append(lists.Rules, list)
		paths.Rules = append(paths.Rules, expr(int64(i), deny, fmt.Sprintf(
			"request.path.startsWith('/%d/') && has(request.headers['%d']) || origin.asn == %d && request.query.contains('%d')", i%50, i%7, i, i%11)))
	}
	for _, bench := range []struct {
		name   string
		policy Policy
	}{{"typical", typical}, {"200 lists", lists}, {"200 paths", paths}, {"200 random", random}, {"too tangled", pigeonholes(9)}} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			var a Analysis
			for b.Loop() {
				a = Analyze(bench.policy)
			}
			unknown := 0
			for _, s := range a.Shadowed {
				if s.Verdict == Unknown {
					unknown++
				}
			}
			b.ReportMetric(float64(unknown), "undecided-rules")
		})
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		parse("request.path.startsWith('/api/') && " + call("sqli-v33-stable", "{'sensitivity': 1}"))
	}
}
