package source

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

// skips are the patterns of --skip, with what each has matched. Only the walk changes them.
type skips struct {
	patterns []*skip
	// root is the repository's, and bases are the folders from which a pattern with a slash is read.
	root  string
	bases []string
	// paths are the folders and files that were left out.
	paths map[string]bool
}

type skip struct {
	given, glob string
	// anywhere is set for a bare name, which matches at any depth.
	anywhere bool
	matched  []string
}

func newSkips(patterns []string, root string, scanned []string) (*skips, error) {
	s := &skips{root: root, bases: append([]string{root}, scanned...), paths: map[string]bool{}}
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
		s.patterns = append(s.patterns, &skip{given: given, glob: strings.TrimPrefix(path.Clean(glob), "/"), anywhere: anywhere})
	}
	return s, nil
}

// match reports whether a folder or file is to be left out, and records it.
func (s *skips) match(target string) bool {
	if s.paths[target] {
		return true
	}
	for _, pattern := range s.patterns {
		if s.fits(pattern, target) {
			pattern.matched = append(pattern.matched, repo.Relative(s.root, target))
			s.paths[target] = true
		}
	}
	return s.paths[target]
}

func (s *skips) fits(pattern *skip, target string) bool {
	if pattern.anywhere {
		return doublestar.MatchUnvalidated(pattern.glob, filepath.Base(target))
	}
	return slices.ContainsFunc(s.bases, func(base string) bool {
		name := repo.Relative(base, target)
		// A wildcard must not stand for the way out of the base.
		return strings.HasPrefix(name, "../") == strings.HasPrefix(pattern.glob, "../") && doublestar.MatchUnvalidated(pattern.glob, name)
	})
}

// ofFile returns the omission of a file that a pattern named, given its name in the repository.
func (s *skips) ofFile(name string) (model.Omission, bool) {
	if len(s.paths) > 0 && s.paths[filepath.Join(s.root, name)] {
		for _, pattern := range s.patterns {
			if s.fits(pattern, filepath.Join(s.root, name)) {
				return pattern.omission(), true
			}
		}
	}
	return model.Omission{}, false
}

func (s *skips) omissions() []model.Omission {
	var omissions []model.Omission
	for _, pattern := range s.patterns {
		omissions = append(omissions, pattern.omission())
	}
	return omissions
}

func (p *skip) omission() model.Omission {
	return model.Omission{Kind: model.OmitSkip, Name: p.given, Detail: model.JoinSome(p.matched, maxSkippedNames), Unmatched: len(p.matched) == 0}
}
