package waive

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/peer"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// mostRemarkLines is how much of the comment above a suppression becomes its reason.
const mostRemarkLines = 10

// Suppression is one check that a comment, or an entry of an ignore file, switches off for another scanner.
type Suppression struct {
	// File is relative to the repository's root.
	File string
	Line int
	// Check is the check's name, as it is written.
	Check string
	// Why says why it did not become a waiver, or not for all that it names.
	Why string

	tool            peer.Tool
	reason, expires string
	// block is the top-level block that a comment is about, and oneOfSeveral the repeated block within it, if any.
	block, oneOfSeveral *hclsyntax.Block
	// paths narrow an entry of an ignore file.
	paths []string
}

// FindSuppressions reads the comments in the files that a scan of dir read, and the ignore files beside and above them.
func FindSuppressions(dir string, scanned []string) ([]*Suppression, error) {
	root := repo.Root(dir)
	names := map[string]bool{}
	for _, file := range scanned {
		name := repo.Relative(root, file)
		// What a downloaded module suppresses is its author's choice, and not this repository's.
		if !repo.Holds(root, file) || slices.ContainsFunc(strings.Split(name, "/"), source.HoldsCopies) {
			continue
		}
		if config.IsFile(path.Base(name)) && path.Ext(name) != ".json" {
			names[name] = true
		}
		for name != "." {
			name = path.Dir(name)
			for _, ignoreFile := range ignoreFiles {
				names[path.Join(name, ignoreFile)] = true
			}
		}
	}
	var all []*Suppression
	for _, name := range slices.Sorted(maps.Keys(names)) {
		found, err := readSuppressions(root, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, found...)
	}
	return all, nil
}

func readSuppressions(root, name string) ([]*Suppression, error) {
	file := repo.Resolve(filepath.Join(root, name))
	if !repo.Holds(root, file) {
		return nil, errors.New("it is a link that leads out of the repository")
	}
	text, err := textfile.ReadFile(file, files.MaxSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case slices.Contains(ignoreFiles, path.Base(name)):
		return readIgnoreFile(name, text)
	case marker.Match(text):
		found, err := readComments(name, text)
		if err != nil {
			// The scan has a gap for this file, and the others can still be converted.
			found = []*Suppression{{File: name, Line: 1, Check: "its comments", Why: "the file was not read: " + err.Error()}}
		}
		return found, nil
	default:
		return nil, nil
	}
}

// covers reports whether the suppression is about the finding's resource. whole is false if it is about only
// a part of it, such as one grant of several.
func (s *Suppression) covers(f finding) (covered, whole bool) {
	if s.block == nil {
		return slices.ContainsFunc(f.declared, s.ignoresFile), true
	}
	within := func(block *hclsyntax.Block) func(model.Place) bool {
		return func(p model.Place) bool { return p.File == s.File && spans(block, p.Line) }
	}
	switch {
	case s.oneOfSeveral != nil:
		return slices.ContainsFunc(f.Places, within(s.oneOfSeveral)), false
	case slices.ContainsFunc(f.declared, within(s.block)):
		return true, true
	default:
		return (s.block.Type == "resource" || s.block.Type == "data") && slices.ContainsFunc(f.Places, within(s.block)), false
	}
}

func (s *Suppression) ignoresFile(p model.Place) bool {
	name, beneath := strings.CutPrefix(p.File, strings.TrimSuffix(s.File, path.Base(s.File)))
	fits := func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, name) }
	return beneath && (len(s.paths) == 0 || slices.ContainsFunc(s.paths, fits))
}
