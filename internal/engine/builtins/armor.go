package builtins

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/armor"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// armorCoverage is armor.coverage(policy).
func armorCoverage(args []*model.Value) (*model.Value, error) {
	words := map[armor.Verdict]string{armor.Yes: "blocked", armor.No: "open", armor.Unknown: "unknown"}
	coverage := model.Fields{}
	for category, answer := range readArmorPolicy(args[0]).Blocked {
		coverage[category] = model.String(words[answer.Verdict])
	}
	return model.Object(coverage), nil
}

// armorGap is a question whose answer is not yes.
type armorGap struct {
	armor.Answer

	key string
}

// armorGaps is armor.gaps(policy, questions).
func armorGaps(args []*model.Value) (*model.Value, error) {
	p := readArmorPolicy(args[0])
	var gaps []armorGap
	for _, question := range args[1].Texts() {
		gaps = append(gaps, p.ask(question)...)
	}
	gaps = slices.DeleteFunc(gaps, func(gap armorGap) bool { return gap.Verdict == armor.Yes })
	findings := make([]*model.Value, len(gaps))
	for i, gap := range gaps {
		message := sharedReason(gap, gaps)
		unknown, elsewhere := p.unknownBehind(gap.Answer)
		if gap.Verdict == armor.Unknown && unknown != nil {
			message += ": " + unknown.Text
		}
		findings[i] = model.Object(model.Fields{"verdict": model.String(string(gap.Verdict)), "finding": model.Object(model.Fields{
			"key": model.String(gap.key), "path": model.String(p.path(gap.Answer)), "message": model.String(message),
			"elsewhere": model.Bool(gap.Verdict == armor.Unknown && elsewhere),
		})})
	}
	return model.List(findings...), nil
}

func (p *armorPolicy) ask(question string) []armorGap {
	switch question {
	case "rate_limited":
		return []armorGap{{Answer: p.RateLimited}}
	case "waf":
		return []armorGap{{Answer: p.WAF}}
	case "reachable":
		var gaps []armorGap
		for _, shadow := range p.Shadowed {
			if shadow.Verdict == armor.Yes {
				shadow.Verdict = armor.No
			}
			gaps = append(gaps, armorGap{shadow.Answer, "rule " + strconv.FormatInt(p.Rules[shadow.Index].Priority, 10)})
		}
		if len(gaps) == 0 && p.AnyShadowed.Verdict == armor.Unknown {
			return []armorGap{{Answer: p.AnyShadowed}}
		}
		return gaps
	}
	answer, ok := p.Blocked[question]
	if !ok {
		answer = armor.Answer{Verdict: armor.Unknown, Reason: "there is no attack category " + question}
	}
	return []armorGap{{answer, question}}
}

// sharedReason words a gap's reason so that it names every category which is open in the same way.
// Their findings then have one message between them.
func sharedReason(gap armorGap, all []armorGap) string {
	before, after, _ := splitReason(gap)
	var categories, places []string
	for _, other := range all {
		if b, a, place := splitReason(other); b == before && a == after && other.Verdict == gap.Verdict && b != other.Reason {
			categories = append(categories, other.key)
			if place != "" && !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	if len(categories) < 2 {
		return gap.Reason
	}
	if rest, singular := strings.CutPrefix(after, " is "); singular {
		after = " are " + rest
	}
	if len(places) > 3 {
		// Priorities are whole numbers, so the shorter is the smaller.
		slices.SortFunc(places, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
		places = []string{places[0] + " to " + places[len(places)-1]}
	}
	return before + model.JoinWords(categories) + after + model.JoinWords(places)
}

// splitReason cuts a reason around its category. If the reason goes on to say what that category "is"
// and ends in a rule's priority, that is cut off too.
func splitReason(gap armorGap) (before, after, place string) {
	at := strings.LastIndex(" "+gap.Reason+" ", " "+gap.key+" ")
	if at < 0 || gap.key == "" {
		return gap.Reason, "", ""
	}
	before, after = gap.Reason[:at], gap.Reason[at+len(gap.key):]
	if end := strings.LastIndex(after, " at "); end >= 0 && strings.HasPrefix(after, " is ") {
		return before, after[:end+len(" at ")], after[end+len(" at "):]
	}
	return before, after, ""
}
