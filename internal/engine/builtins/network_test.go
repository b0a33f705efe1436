package builtins

import (
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// callWithUnknowns calls a function on a JSON list of arguments in which "?" is an unknown, and
// "…" one that stands for another stack.
func callWithUnknowns(t *testing.T, f func([]*model.Value) (*model.Value, error), arguments string) *model.Value {
	t.Helper()
	args, err := model.ParseJSON([]byte(arguments))
	if err != nil {
		t.Fatal(err)
	}
	args.Has(func(v *model.Value) bool {
		if cause, ok := map[string]model.Cause{"?": model.Undecided, "…": model.Unseen}[v.Str()]; ok {
			*v = *model.Unknown(cause, "it is hidden")
		}
		return false
	})
	result, err := f(args.Items)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRangesOpen(t *testing.T) {
	for list, want := range map[string]string{
		`["0.0.0.0/1", "?"]`: "true", `["10.0.0.0/8", "⟨nat⟩/32", "⟨nat⟩"]`: "false", `[]`: "false",
		`["10.0.0.0/8", "?"]`: "", `"?"`: "", `["⟨nat⟩/0"]`: "", `["everyone"]`: "",
	} {
		if got := callWithUnknowns(t, rangesOpen, "["+list+"]"); got.Str() != want {
			t.Errorf("%s: got %v, want %q", list, got, want)
		}
	}
}

func TestAFirewallsUnknownMattersOnlyIfItCould(t *testing.T) {
	const (
		ssh, web = `"allowed":[{"IPProtocol":"tcp","ports":["22"]}]`, `"allowed":[{"IPProtocol":"tcp","ports":["443"]}]`
		deny     = `"denied":[{"IPProtocol":"all"}]`
	)
	for _, test := range []struct{ rule, other, want string }{
		{`"sourceRanges":"?",` + web, ``, ""},
		{`"sourceRanges":"?",` + ssh, ``, "unknown"},
		{`"sourceRanges":["?","::/0"],"network":"?","priority":"?","targetTags":"?",` + ssh, ``, "open"},
		{`"sourceTags":"?",` + ssh, ``, "unknown"},
		{`"disabled":"?",` + ssh, ``, "unknown"},
		{`"allowed":[{"IPProtocol":"udp","ports":"?"}]`, ``, ""},
		{`"allowed":[{"IPProtocol":"tcp","ports":["22","?"]}]`, ``, "open"},
		{`"allowed":"?"`, ``, "unknown"},
		{`"sourceRanges":["::/0"],` + ssh, deny, "open"},
		{`"allowed":"?","targetTags":"?"`, deny, ""},
		{ssh, `"priority":"?",` + deny, "unknown"},
		{ssh, `"priority":5,"sourceRanges":["10.0.0.0/8"],"targetTags":"?",` + deny, "open"},
		{`"targetTags":["web"],` + ssh, `"targetTags":"?",` + deny, "unknown"},
		{`"action":"allow","match":{"srcAddressGroups":["partners"],"layer4Configs":[{"ipProtocol":"tcp"}]}`, ``, "unknown"},
	} {
		var got []string
		for _, item := range callWithUnknowns(t, firewallExposure, `[[{`+test.rule+`},"…"],[{`+test.other+`}],{"ports":["tcp:22"]}]`).Items {
			got = append(got, map[bool]string{true: "open", false: "unknown"}[!item.IsUnknown()])
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s after %s: got %q, want %q", test.rule, test.other, got, test.want)
		}
	}
}

func TestArmorNamesWhatIsUnknown(t *testing.T) {
	const block = `{"priority":9,"action":"deny(403)","match":{"expr":{"expression":"evaluatePreconfiguredWaf('sqli-stable')"}}}`
	for _, test := range []struct{ other, path, elsewhere string }{
		{`"…"`, "data.rules", "true"},
		{`"?"`, "data.rules", "false"},
		{`"…",{"priority":1,"action":"allow","match":{"config":{"srcIpRanges":"?"}}}`, "", "false"},
		{`{"priority":1,"action":"allow","match":{"expr":{"expression":"?"}}}`, "data.rules.1.match.expr.expression", "false"},
	} {
		gap := callWithUnknowns(t, armorGaps, `[{"rules":[`+block+`,`+test.other+`]},["sqli"]]`).Get("0")
		finding := gap.Get("finding")
		if gap.Get("verdict").Str() != "unknown" || !strings.HasSuffix(finding.Get("message").Str(), ": it is hidden") ||
			test.path != "" && finding.Get("path").Str() != test.path || finding.Get("elsewhere").Str() != test.elsewhere {
			t.Errorf("%s: got %v", test.other, gap)
		}
	}
}
