// Package terragrunt reads Terragrunt's units and stacks into root modules. It runs nothing.
//
// A file is evaluated afresh for each unit that uses it, since its functions answer for that unit, and
// only as far as something refers to it.
package terragrunt

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/fetch"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// The folders that Terragrunt fills.
const (
	CacheDir = ".terragrunt-cache"
	StackDir = ".terragrunt-stack"
)

const (
	unitFile        = "terragrunt.hcl"
	stackFile       = "terragrunt.stack.hcl"
	valuesFile      = "terragrunt.values.hcl"
	autoIncludeFile = "terragrunt.autoinclude.hcl"
)

const (
	// maxDepth bounds files that read files, and stacks within stacks.
	maxDepth = 32
	// maxChain bounds the units that wait for each other's outputs.
	maxChain = 500
	// maxGenerated bounds the units and stacks that stack files declare.
	maxGenerated = 10_000
)

// IsFile reports whether a file of this name declares a unit or a stack.
func IsFile(name string) bool {
	return name == unitFile || name == unitFile+".json" || name == stackFile
}

// Host is what a Reader needs of the scan around it.
type Host struct {
	Tree *files.Tree
	// Named are the folders that the user named.
	Named []string
	// Getenv looks into the environment. It is nil where that is not known, as for a plan.
	Getenv func(name string) (string, bool)
	// Folder lists the files in a folder, and parses those that make up its module.
	Folder func(dir string) (names []string, sources []config.Source, err error)
	// Parse reads a file. It parses each only once.
	Parse func(path string, parse func(string, []byte) (*config.Block, error)) config.Source
	// Fetched gives a root the module that was fetched for a source. If there is none, it gives the gap its cure.
	Fetched func(*deploy.Root, fetch.Module, *model.Gap) error
	// Outputs evaluates a root, and returns the object of its outputs.
	Outputs func(*deploy.Root) cty.Value
}

// Reader reads the units of one repository. It is not safe for concurrent use.
type Reader struct {
	Host
	ctx context.Context //nolint:containedctx // A reader lasts for one scan, and is called back by the evaluator.
	// units and stacks are by folder.
	units  map[string]*unit
	stacks map[string]*stack
	// copies maps the folder of each unit or stack that a stack file declares to the one that it is copied from.
	copies map[string]string
	// present holds the paths that have been looked for, since most units look for the same ones.
	present          map[string]bool
	generated, chain int
}

// NewReader returns a reader that gives up when ctx ends.
func NewReader(ctx context.Context, host Host) *Reader {
	return &Reader{Host: host, ctx: ctx, units: map[string]*unit{}, stacks: map[string]*stack{}, copies: map[string]string{}, present: map[string]bool{}}
}

// Parse parses a file of Terragrunt's.
func Parse(name string, content []byte) (*config.Block, error) {
	return config.ParseOther(name, content, labelCounts)
}

// Read returns the roots that files declare, and the folders whose Terraform those roots use. A
// stack that could not be read whole is a root with gaps alone.
func (r *Reader) Read(paths []string) (roots []*deploy.Root, used []string) {
	units, stacks := r.find(paths)
	parents := map[string]bool{}
	for _, u := range units {
		for _, included := range u.config().includes {
			if dir := filepath.Dir(included.file.path); dir != u.dir && repo.Holds(dir, u.dir) {
				parents[included.file.path] = true
			}
		}
	}
	for _, u := range units {
		if parents[u.config().path] && !u.holdsModule() {
			continue
		}
		root := u.root()
		if len(root.Gaps) > 0 && u.config().awaitsValues() {
			roots = append(roots, u.leftOut(awaitingValues))
			continue
		}
		if u.isEmpty() {
			continue
		}
		used = append(used, u.dir, root.Disk.Dir)
		roots = append(roots, u.unlessExcluded(root))
	}
	for _, s := range stacks {
		var gaps []model.Gap
		for _, inner := range s.all(nil) {
			gaps = append(gaps, inner.gaps...)
		}
		if len(gaps) > 0 && s.file.awaitsValues() {
			roots = append(roots, s.leftOut(awaitingValues))
		} else if len(gaps) > 0 {
			roots = append(roots, &deploy.Root{Dir: s.dir, Gaps: gaps})
		}
	}
	r.noteReads()
	return roots, slices.AppendSeq(used, maps.Values(r.copies))
}

// Dirs returns the folders of the units that files declare.
func (r *Reader) Dirs(paths []string) []string {
	units, _ := r.find(paths)
	dirs := make([]string, len(units))
	for i, u := range units {
		dirs[i] = u.dir
	}
	return dirs
}

// Unit returns the root of the unit in a folder, or nil if there is none.
func (r *Reader) Unit(dir string) *deploy.Root {
	if u := r.unitAt(dir); u != nil {
		return u.root()
	}
	return nil
}

// find returns the units and the outermost stacks that files declare, without those that are only there to be copied.
func (r *Reader) find(paths []string) (units []*unit, stacks []*stack) {
	var tops []*stack
	for _, path := range paths {
		if filepath.Base(path) == stackFile {
			tops = append(tops, r.stackAt(filepath.Dir(path)))
		}
	}
	originals := map[string]bool{}
	for _, original := range r.copies {
		originals[original] = true
	}
	found := map[string]*unit{}
	for _, top := range tops {
		within := top.all(nil)
		// One that holds itself is kept, so that the cycle is reported.
		holdsItself := slices.ContainsFunc(within, func(s *stack) bool { return r.copies[s.dir] == top.dir })
		if originals[top.dir] && !holdsItself || r.stacks[top.dir] != top || top.from != nil {
			continue
		}
		stacks = append(stacks, top)
		for _, s := range within {
			for _, u := range s.units {
				found[u.dir] = u
			}
		}
	}
	for _, path := range paths {
		if dir := filepath.Dir(path); filepath.Base(path) != stackFile && !originals[dir] {
			found[dir] = r.plainUnit(dir)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(found)) {
		units = append(units, found[dir])
	}
	return units, stacks
}

func (r *Reader) plainUnit(dir string) *unit {
	if r.units[dir] == nil {
		r.units[dir] = &unit{session: r.newSession(dir)}
	}
	return r.units[dir]
}

// unitAt returns the unit in a folder, which need not be among those that are scanned, or nil.
func (r *Reader) unitAt(dir string) *unit {
	above, _, generated := strings.Cut(dir, string(filepath.Separator)+StackDir+string(filepath.Separator))
	if generated && r.exists(filepath.Join(above, stackFile)) {
		r.stackAt(above)
	}
	if r.units[dir] == nil && !r.exists(r.configIn(dir)) {
		return nil
	}
	return r.plainUnit(dir)
}

func (r *Reader) disk(dir string) funcs.Disk {
	return funcs.Disk{Tree: r.Tree, Dir: dir, Copies: r.copies}
}

func (r *Reader) stat(path string) (fs.FileInfo, error) { return r.Tree.Stat(r.disk("").Real(path)) }

// exists reports whether the repository has something at a path, even if it cannot be read.
func (r *Reader) exists(path string) bool { return repo.Holds(r.Tree.Dir, path) && r.mayExist(path) }

// mayExist is exists, but also true for a path outside the repository, which cannot be looked at.
func (r *Reader) mayExist(path string) bool {
	path = r.disk("").Real(path)
	if _, looked := r.present[path]; !looked {
		_, err := r.Tree.Stat(path)
		r.present[path] = !errors.Is(err, fs.ErrNotExist)
	}
	return r.present[path]
}

// configIn returns the path of the unit's file in a folder.
func (r *Reader) configIn(dir string) string {
	path := filepath.Join(dir, unitFile)
	if r.exists(path + ".json") {
		return path + ".json"
	}
	return path
}
