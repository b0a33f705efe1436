// Package skip matches folders and files with the patterns of --skip.
package skip

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// maxSkippedNames is how many of the paths that a pattern left out are named.
const maxSkippedNames = 5

// Set holds the patterns of --skip, with what each has matched. Only the walk changes them.
type Set struct {
	patterns []*pattern
	// root is the repository's, and bases are the folders from which a pattern with a slash is read.
	root  string
	bases []string
	// Paths are the folders and files that were left out.
	Paths map[string]bool
}

type pattern struct {
	given, glob string
	// anywhere is set for a bare name, which matches at any depth.
	anywhere bool
	matched  []string
}

// New checks the patterns. root is the repository, and scanned are the folders that the user named.
func New(patterns []string, root string, scanned []string) (*Set, error) {
	s := &Set{root: root, bases: append([]string{root}, scanned...), Paths: map[string]bool{}}
	// Settings may lie in any folder from the working one up.
	for dir := repo.Resolve("."); dir != root && repo.Holds(root, dir); dir = filepath.Dir(dir) {
		s.bases = append(s.bases, dir)
	}
	for _, given := range patterns {
		glob := filepath.ToSlash(given)
		if filepath.IsAbs(given) && repo.Holds(root, repo.Resolve(given)) {
			glob = "/" + filepath.ToSlash(strings.TrimPrefix(repo.Resolve(given), root))
		}
		if strings.TrimSpace(glob) == "" || !doublestar.ValidatePattern(glob) {
			return nil, fmt.Errorf("--skip %q is not a pattern; give a name such as examples, or a path such as 'test/**/fixtures'", given)
		}
		anywhere := !strings.Contains(strings.TrimRight(glob, "/"), "/")
		s.patterns = append(s.patterns, &pattern{given: given, glob: strings.TrimPrefix(path.Clean(glob), "/"), anywhere: anywhere})
	}
	return s, nil
}

// Match reports whether a folder or file is to be left out, and records it.
func (s *Set) Match(target string) bool {
	if s.Paths[target] {
		return true
	}
	for _, p := range s.patterns {
		if s.fits(p, target) {
			p.matched = append(p.matched, repo.Relative(s.root, target))
			s.Paths[target] = true
		}
	}
	return s.Paths[target]
}

// Fits is Match, and records nothing.
func (s *Set) Fits(target string) bool {
	return slices.ContainsFunc(s.patterns, func(p *pattern) bool { return s.fits(p, target) })
}

func (s *Set) fits(p *pattern, target string) bool {
	if p.anywhere {
		return doublestar.MatchUnvalidated(p.glob, filepath.Base(target))
	}
	return slices.ContainsFunc(s.bases, func(base string) bool {
		name := repo.Relative(base, target)
		// A wildcard must not stand for the way out of the base.
		return strings.HasPrefix(name, "../") == strings.HasPrefix(p.glob, "../") && doublestar.MatchUnvalidated(p.glob, name)
	})
}

// OfFile returns the omission of a file that a pattern named, given its name in the repository.
func (s *Set) OfFile(name string) (model.Omission, bool) {
	if len(s.Paths) > 0 && s.Paths[filepath.Join(s.root, name)] {
		for _, p := range s.patterns {
			if s.fits(p, filepath.Join(s.root, name)) {
				return p.omission(), true
			}
		}
	}
	return model.Omission{}, false
}

// Omissions says what each pattern left out.
func (s *Set) Omissions() []model.Omission {
	var omissions []model.Omission
	for _, p := range s.patterns {
		omissions = append(omissions, p.omission())
	}
	return omissions
}

func (p *pattern) omission() model.Omission {
	return model.Omission{Kind: model.OmitSkip, Name: p.given, Detail: model.JoinSome(p.matched, maxSkippedNames), Unmatched: len(p.matched) == 0}
}
