package firewall

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/spans"
)

const (
	// Port 0 cannot be listened on, so 1-65535 is every port.
	firstPort, lastPort = 1, 65535
	perProtocol         = lastPort + 1
)

// protocols are the ones that have ports, by name and number.
var protocols = [...]struct{ name, number string }{{"tcp", "6"}, {"udp", "17"}, {"sctp", "132"}}

// Ports is a set of TCP, UDP and SCTP ports. The zero value is empty.
type Ports struct {
	// spans lie on a line that holds each protocol in turn.
	spans spans.Set
}

// ParsePorts returns the ports that a rule's protocol and port list match. With no list, that is all
// of the protocol's. A protocol that has no ports, such as ICMP, matches none.
func ParsePorts(protocol string, list ...string) (Ports, bool) {
	if len(list) == 0 {
		list = []string{"1-65535"}
	}
	var sets []spans.Set
	for _, text := range list {
		from, to, _ := strings.Cut(text, "-")
		lo, errLo := strconv.ParseUint(strings.TrimSpace(from), 10, 16)
		hi, errHi := strconv.ParseUint(strings.TrimSpace(cmp.Or(to, from)), 10, 16)
		if errLo != nil || errHi != nil || hi < lo {
			return Ports{}, false
		}
		for i, p := range protocols {
			if hi >= firstPort && (strings.EqualFold(protocol, "all") || strings.EqualFold(protocol, p.name) || protocol == p.number) {
				first := int32(i) * perProtocol
				sets = append(sets, spans.Set{{Start: first + max(int32(lo), firstPort), End: first + int32(hi) + 1}})
			}
		}
	}
	return Ports{spans.Union(sets...)}, true
}

// Union returns the ports that are in either set.
func (p Ports) Union(other Ports) Ports { return Ports{spans.Union(p.spans, other.spans)} }

// Without returns the ports that are not in other.
func (p Ports) Without(other Ports) Ports { return Ports{p.spans.Without(other.spans)} }

// Within returns the ports that are also in other.
func (p Ports) Within(other Ports) Ports { return p.Without(p.Without(other)) }

// Overlaps reports whether the sets have a port in common.
func (p Ports) Overlaps(other Ports) bool {
	return slices.ContainsFunc(p.spans, func(a spans.Span) bool {
		return slices.ContainsFunc(other.spans, func(b spans.Span) bool { return a.Start < b.End && b.Start < a.End })
	})
}

// Empty reports whether the set has no port.
func (p Ports) Empty() bool { return len(p.spans) == 0 }

// Width returns the most ports that the set has of one protocol.
func (p Ports) Width() int {
	var counts [len(protocols)]int
	for _, s := range p.spans {
		counts[s.Start/perProtocol] += int(s.End - s.Start)
	}
	return slices.Max(counts[:])
}

// Names returns each run of ports as gcloud writes it: "tcp:22", "udp:1-65535".
func (p Ports) Names() []string {
	names := make([]string, len(p.spans))
	for i, s := range p.spans {
		names[i] = protocols[s.Start/perProtocol].name + ":" + strconv.Itoa(int(s.Start)%perProtocol)
		if s.End-s.Start > 1 {
			names[i] += "-" + strconv.Itoa(int(s.End-1)%perProtocol)
		}
	}
	return names
}
