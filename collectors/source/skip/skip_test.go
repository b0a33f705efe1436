package skip

import (
	"path/filepath"
	"testing"
)

// FuzzPattern holds that a pattern is refused, or else that whatever it leaves out is named.
func FuzzPattern(f *testing.F) {
	f.Add("examples", "a/examples")
	f.Add("test/**/fixtures/", "test/a/fixtures")
	f.Add("[a", "a")
	root := f.TempDir()
	f.Fuzz(func(t *testing.T, pattern, name string) {
		set, err := New([]string{pattern}, root, []string{filepath.Join(root, "a")})
		if err == nil && set.Match(filepath.Join(root, name)) == set.Omissions()[0].Unmatched {
			t.Errorf("%q and %q give %+v", pattern, name, set.Omissions())
		}
	})
}
