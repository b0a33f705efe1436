package firewall

import (
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// FuzzParseRule holds that a rule never surely allows more than it may.
func FuzzParseRule(f *testing.F) {
	f.Add([]byte(`{"sourceRanges":["0.0.0.0/1","?"],"allowed":[{"IPProtocol":"tcp","ports":["22","?"]}],"targetTags":["a"]}`))
	f.Add([]byte(`{"action":"allow","priority":"?","match":{"srcRegionCodes":["DE"],"layer4Configs":[{"ipProtocol":"all"}]}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		value, err := model.ParseJSON(text)
		if err != nil {
			return
		}
		allowed := parseRule(value.Rewrite(unknownIfAsked), "INGRESS").allowedPeers()
		if len(allowed.least.Peers.Without(allowed.most.Peers)) > 0 || !allowed.least.Ports.Without(allowed.most.Ports).Empty() {
			t.Errorf("%s allows at least %v, and at most %v", text, allowed.least, allowed.most)
		}
	})
}
