package firewall

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/netrange"
)

// Match is the traffic that a rule takes.
type Match struct {
	// Peers are the far end: the sources of ingress, or the destinations of egress.
	Peers netrange.Set
	Ports Ports
}

// Exposed returns the ports on which allow still matches the open internet after the earlier
// matches, and the open ranges that reach any of them.
func Exposed(allow Match, earlier []Match) Match {
	var exposed Match
	for _, piece := range Remaining([]Match{{Peers: allow.Peers.Open(), Ports: allow.Ports}}, earlier) {
		piece.Peers = piece.Peers.Open()
		if !piece.empty() {
			exposed = Match{Peers: netrange.NewSet(slices.Concat(exposed.Peers, piece.Peers)...), Ports: exposed.Ports.Union(piece.Ports)}
		}
	}
	return exposed
}

// Remaining returns what the earlier matches leave of some traffic. Each piece is some ports, with the peers that are left for just those.
func Remaining(pieces, earlier []Match) []Match {
	for _, taken := range earlier {
		var next []Match
		for _, piece := range pieces {
			next = append(next,
				Match{Peers: piece.Peers, Ports: piece.Ports.Without(taken.Ports)},
				Match{Peers: piece.Peers.Without(taken.Peers), Ports: piece.Ports.Within(taken.Ports)})
		}
		pieces = slices.DeleteFunc(next, Match.empty)
	}
	return pieces
}

func (m Match) empty() bool { return len(m.Peers) == 0 || m.Ports.Empty() }
