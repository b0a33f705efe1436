package firewall

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// TestTheIndexOfDeniesLosesNone compares the index with a search of every deny rule.
// unknownIfAsked makes an unknown of "?".
func unknownIfAsked(v *model.Value) *model.Value {
	if v.Str() == "?" {
		return model.Unknown(model.Undecided, "it is hidden")
	}
	return v
}

func TestTheIndexOfDeniesLosesNone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	rule := func(action string) string {
		return `{` + pick(`"network":"a",`, `"network":"a",`, `"network":"b",`, `"network":"?",`, ``) +
			pick(``, `"targetTags":["x"],`, `"targetTags":["y","x"],`, `"targetTags":["y","?"],`, `"targetServiceAccounts":["s"],`, `"targetTags":"?",`) +
			`"priority":` + pick("1", "2", `"?"`) + `,"` + action + `":[{"IPProtocol":"tcp","ports":["` + pick("22", "20-30", "80") + `"]}]}`
	}
	closed := 0
	for range 2000 {
		arguments := `[` + rule("allowed") + `,` + rule("denied") + `,` + rule("denied") + `]`
		parsed, err := model.ParseJSON([]byte(arguments))
		if err != nil {
			t.Fatal(err)
		}
		args := parsed.Rewrite(unknownIfAsked).Items
		allow, indexed := parseRule(args[0], "INGRESS"), indexStoppers(args[1:], "INGRESS")
		plain := stoppers{all: indexed.all, byTarget: map[target][]*parsedRule{{}: indexed.all}}
		got, _, gotUnknown := allow.exposure(allow.allowed.most.Ports, indexed)
		want, _, wantUnknown := allow.exposure(allow.allowed.most.Ports, plain)
		if !slices.Equal(got.Ports.Names(), want.Ports.Names()) || (gotUnknown == nil) != (wantUnknown == nil) {
			t.Errorf("%s: got %v, %v; want %v, %v", arguments, got, gotUnknown, want, wantUnknown)
		}
		if got.Ports.Empty() && gotUnknown == nil {
			closed++
		}
	}
	if closed == 0 {
		t.Error("no deny rule closed anything")
	}
}
