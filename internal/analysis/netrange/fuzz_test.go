package netrange

import (
	"slices"
	"testing"
)

// FuzzParse holds that taking one range from another leaves what, with it, makes up the same addresses.
func FuzzParse(f *testing.F) {
	f.Add("10.1.2.3/8", "10.0.0.1")
	f.Add("::/0", " 2600::/16")
	f.Add("::ffff:1.2.3.4", "fe80::1%eth0")
	f.Fuzz(func(t *testing.T, first, second string) {
		a, isFirst := Parse(first)
		b, isSecond := Parse(second)
		if !isFirst || !isSecond {
			return
		}
		rest := NewSet(a).Without(NewSet(b))
		if slices.ContainsFunc(rest, b.Overlaps) || !slices.Equal(NewSet(append(rest, b)...), NewSet(a, b)) {
			t.Errorf("%v without %v is not %v", a, b, rest)
		}
	})
}
