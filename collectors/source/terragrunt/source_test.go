package terragrunt

import (
	"path/filepath"
	"testing"
)

// FuzzAddress holds that every source is either a remote address or an absolute path.
func FuzzAddress(f *testing.F) {
	for _, seed := range []string{"../m//sub", "git::git@github.com:a/b.git//m?ref=v1", "github.com/a/b/m", "tfr:///a/b/google?version=1", "file://x"} {
		f.Add(seed)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, source string) {
		a := parseAddress(dir, source)
		if a.local != filepath.IsAbs(a.base) {
			t.Errorf("%q gives %+v", source, a)
		}
	})
}
