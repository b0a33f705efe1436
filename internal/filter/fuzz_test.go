package filter

import (
	"strings"
	"testing"
)

// FuzzFilter holds that a pattern which Check takes is well formed, and excludes the container that it names.
func FuzzFilter(f *testing.F) {
	f.Add("projects/example.com:app-*")
	f.Add("folders/12")
	f.Fuzz(func(t *testing.T, text string) {
		filters := Filters{Exclude: []string{text}}
		if filters.Check() == nil && filters.Keeps([]Container{{Name: strings.ReplaceAll(text, "*", "7")}}) {
			t.Errorf("%q excludes nothing", text)
		}
	})
}
