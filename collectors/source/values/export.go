package values

import (
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Export returns a value of one root module as another may use it. Its placeholders and the reasons of
// its unknowns name the root, since an address means something only within it.
func Export(v cty.Value, root string) cty.Value {
	v, own := Split(v)
	own.Why.Original = nil
	const in, of = " (in the root ", "of the root "
	if own.Why.Reason != "" && !strings.Contains(own.Why.Reason, in) {
		own.Why.Reason += in + root + ")"
	}
	t := v.Type()
	switch {
	case HasPlaceholder(v):
		pieces := strings.SplitAfter(v.AsString(), closing)
		for i, piece := range pieces {
			start := strings.LastIndex(piece, opening)
			if start >= 0 && strings.HasSuffix(piece, closing) && !strings.Contains(piece[start:], of) {
				pieces[i] = strings.TrimSuffix(piece, closing) + " " + of + strings.ReplaceAll(root, "/", "%2F") + closing
			}
		}
		v = cty.StringVal(strings.Join(pieces, ""))
	case !IsCollection(v):
	case t.IsObjectType() || t.IsMapType():
		members := v.AsValueMap()
		for name, member := range members {
			members[name] = Export(member, root)
		}
		v = cty.ObjectVal(members)
	default:
		own.Unordered = Unordered(own.Restore(v))
		elements := v.AsValueSlice()
		for i, element := range elements {
			elements[i] = Export(element, root)
		}
		v = cty.TupleVal(elements)
	}
	if typed, err := Convert(v, t); err == nil && t.IsCollectionType() {
		v = typed
	}
	return own.Restore(v)
}
