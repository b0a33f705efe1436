package files

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// sampleFolders hold what shows or tests a configuration, and is not deployed.
var sampleFolders = []string{"example", "examples", "sample", "samples", "tests", "fixture", "fixtures", "testdata", "docs", "templates"}

// InSamples reports whether a relative path leads through one of the sampleFolders.
func InSamples(name string) bool {
	return slices.ContainsFunc(Segments(name), func(segment string) bool { return slices.Contains(sampleFolders, segment) })
}

// Segments returns the names in a path, in lower case.
func Segments(name string) []string {
	return strings.Split(strings.ToLower(path.Clean(filepath.ToSlash(name))), "/")
}
