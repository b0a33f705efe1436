package engine

import (
	"maps"
	"slices"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
)

// TestSkippedStagesChangeNothing holds that a scan, which skips some of the compiler's stages for the built-in rules, runs the same Rego.
func TestSkippedStagesChangeNothing(t *testing.T) {
	rules, err := catalog.Load()
	if err != nil {
		t.Fatal(err)
	}
	var files []*catalog.Source
	for _, rule := range rules.Rules() {
		files = append(files, rule.Source)
	}
	whole, quick, parsed := newCompiler(), newCompiler().WithSkipStages(checksOnly...), &parsedFiles{}
	if err := compileWithLibraries(rules, parsed, whole, files); err != nil {
		t.Fatal(err)
	}
	if err := compileWithLibraries(rules, parsed, quick, files); err != nil {
		t.Fatal(err)
	}
	for _, path := range slices.Sorted(maps.Keys(whole.Modules)) {
		for i, want := range whole.Modules[path].Rules {
			if got := quick.Modules[path].Rules[i]; got.String() != want.String() {
				t.Errorf("%s:%d: write each expression after those that bind its variables\nwant %v\n got %v", path, want.Location.Row, want, got)
			}
		}
	}
}
