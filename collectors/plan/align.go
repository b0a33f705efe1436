package plan

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// maxPairs bounds the comparisons between the entries of one list of blocks and their configuration.
const maxPairs = 1 << 20

// origin is where in the configuration a planned block may have been written.
type origin struct {
	bodies []body
	// dynamic is set where it may come from a dynamic block instead, and lost where there were too
	// many blocks to compare.
	dynamic, lost bool
}

func (o origin) exact() bool { return len(o.bodies) == 1 && !o.dynamic && !o.lost }

func (o origin) expressions(name string) []*expression {
	var written []*expression
	for _, b := range o.bodies {
		if expr := b[name]; expr != nil {
			written = append(written, expr)
		}
	}
	return written
}

// align finds the origin of each entry in a list of blocks. Their order differs from the
// configuration's in a set, and where dynamic blocks add entries.
func align(entries []*model.Value, attribute *schema.Attribute, written []*expression, parent origin) []origin {
	var bodies []body
	for _, expr := range written {
		bodies = append(bodies, expr.blocks...)
	}
	origins := make([]origin, len(entries))
	ordered := len(entries) == 1 || attribute != nil && attribute.Type == schema.List
	switch {
	case parent.exact() && ordered && len(bodies) == len(entries):
		for i := range origins {
			origins[i].bodies = bodies[i : i+1]
		}
	case parent.lost || len(entries)*len(bodies) > maxPairs:
		for i := range origins {
			origins[i].lost = true
		}
	case parent.exact():
		match(entries, bodies, origins)
	default:
		// The parent is itself not certain, so each entry may be any of these blocks or none.
		for i := range origins {
			origins[i] = origin{bodies: bodies, dynamic: true}
		}
	}
	return origins
}

// match pairs entries with the bodies whose constants they have.
func match(entries []*model.Value, bodies []body, origins []origin) {
	candidates := make([][]int, len(bodies))
	taken := make([]bool, len(entries))
	for j, b := range bodies {
		for i, entry := range entries {
			if b.fits(entry) {
				candidates[j] = append(candidates[j], i)
			}
		}
		if len(candidates[j]) == 1 {
			i := candidates[j][0]
			origins[i].bodies, taken[i] = append(origins[i].bodies, b), true
		}
	}
	for j, b := range bodies {
		for _, i := range candidates[j] {
			if !taken[i] {
				origins[i].bodies = append(origins[i].bodies, b)
			}
		}
		if len(candidates[j]) > 0 {
			continue
		}
		// The provider rewrote one of its constants, so it may be any entry that is left.
		for i := range entries {
			if !taken[i] {
				origins[i].bodies = append(origins[i].bodies, b)
			}
		}
	}
	for i := range origins {
		origins[i].dynamic = !taken[i] && (len(entries) > len(bodies) || len(origins[i].bodies) == 0)
	}
}

// fits reports whether a planned block has every plain constant of the body.
func (b body) fits(entry *model.Value) bool {
	for name, expr := range b {
		planned := entry.Get(name)
		switch {
		case planned.IsUnknown():
		case expr.constant && expr.value.Str() != "":
			if !strings.EqualFold(expr.value.Text, planned.Str()) {
				return false
			}
		case len(expr.blocks) > 0 && planned.Is(model.KindList):
			if len(planned.Items) == 0 || len(expr.blocks) == 1 && len(planned.Items) == 1 && !expr.blocks[0].fits(planned.Items[0]) {
				return false
			}
		}
	}
	return true
}
