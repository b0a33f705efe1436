package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// unsavedAmong returns the paths of the replaced files that are not on disk yet.
func unsavedAmong(replaced map[string][]byte) []string {
	var paths []string
	for path := range replaced {
		_, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			paths = append(paths, path)
		}
	}
	return paths
}

// unsavedIn returns those that a walk from top would come to, if they were saved.
func (l *loader) unsavedIn(top string, skip func(path string) bool) []string {
	return slices.DeleteFunc(slices.Clone(l.unsaved), func(path string) bool {
		_, err := os.Stat(filepath.Dir(path))
		if err != nil || !repo.Holds(top, path) {
			return true
		}
		step := top
		return slices.ContainsFunc(strings.Split(repo.Relative(top, path), "/"), func(name string) bool {
			step = filepath.Join(step, name)
			return HoldsCopies(name) || skip(step)
		})
	})
}

// withUnsaved adds the unsaved files of a folder to the sorted names of its others.
func (l *loader) withUnsaved(dir string, names []string) []string {
	for _, path := range l.unsaved {
		if filepath.Dir(path) == dir {
			names = append(names, filepath.Base(path))
			slices.Sort(names)
		}
	}
	return names
}
