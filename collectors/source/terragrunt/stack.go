package terragrunt

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/fetch"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// checkoutTime is how far apart the times of files may be that were written together.
const checkoutTime = 5 * time.Second

var errNotDownloaded = errors.New("its source has not been downloaded")

// stack is a terragrunt.stack.hcl. Its units lie where `terragrunt stack generate` would put them.
type stack struct {
	*session
	file *file
	// from is the block of another stack file that declares it, or nil.
	from   *named
	units  []*unit
	stacks []*stack
}

func (r *Reader) stackAt(dir string) *stack {
	if r.stacks[dir] == nil {
		r.readStack(dir, nil, 0)
	}
	return r.stacks[dir]
}

func (r *Reader) readStack(dir string, from *named, depth int) *stack {
	s := &stack{session: r.newSession(dir), from: from}
	r.stacks[dir] = s
	s.expand(depth)
	return s
}

func (s *stack) expand(depth int) {
	defer s.guard()
	s.file = s.open(filepath.Join(s.dir, stackFile))
	if s.from != nil {
		s.file.given = new(s.from.setting("values"))
	}
	s.file.readIncludes()
	for _, part := range s.file.merged() {
		// A file that a stack includes only adds blocks to it.
		part.stack, part.given = s, s.file.given
		if part != s.file {
			part.path, part.locals = s.file.path, s.file.locals
		}
	}
	for _, block := range s.file.all("", "unit") {
		if dir, ok := s.place(block, unitFile, depth); ok {
			u := &unit{session: s.newSession(dir), from: &block}
			s.Reader.units[dir], s.units = u, append(s.units, u)
		}
	}
	for _, block := range s.file.all("", "stack") {
		if dir, ok := s.place(block, stackFile, depth); ok {
			s.stacks = append(s.stacks, s.readStack(dir, &block, depth+1))
		}
	}
}

// all appends the stack and those within it.
func (s *stack) all(list []*stack) []*stack {
	list = append(list, s)
	for _, inner := range s.stacks {
		list = inner.all(list)
	}
	return list
}

// target returns the folder that a unit or stack block is generated in.
func (s *stack) target(block named) (string, bool) {
	path, known := block.file.need(block.Block, "path")
	if deploy.Is(block.setting("no_dot_terragrunt_stack").value(), true) {
		return filepath.Join(s.dir, path), known
	}
	return filepath.Join(s.dir, StackDir, path), known
}

// place returns the folder of a unit or stack block, after noting where its files come from. It returns
// false for one that is switched off, or after reporting a gap.
func (s *stack) place(block named, wanted string, depth int) (string, bool) {
	if deploy.Is(block.setting("enabled").value(), false) {
		return "", false
	}
	fail := func(problem, cure string) (string, bool) {
		reason := fmt.Sprintf("the %s %q at %s was not read: %s", block.Type, label(block.Block), expr.Position(block.Header), problem)
		s.report(config.GapAt(block.Header, reason, cure))
		return "", false
	}
	for _, inner := range block.Blocks {
		if inner.Type != "autoinclude" || block.Type != "unit" {
			return fail("its "+inner.Type+" block is not followed", "scan the plans of its units")
		}
	}
	s.generated++
	if depth >= maxDepth || s.generated > maxGenerated {
		return fail(fmt.Sprintf("stacks pass the limit of %d levels or %d units", maxDepth, maxGenerated), "make sure that no stack holds itself")
	}
	dir, known := s.target(block)
	if !known {
		return "", false
	}
	if taken := s.Reader.units[dir]; taken != nil && taken.from != nil || dir == s.dir {
		return fail("its path is taken", "give it a path of its own")
	}
	source, known := deploy.Text(block.setting("source").value())
	if known {
		base := s.dir
		if deploy.Is(block.setting("update_source_with_cas").value(), true) {
			base = filepath.Dir(s.disk("").Real(s.file.path))
		}
		if a := parseAddress(base, source); a.local {
			original := s.disk("").Real(filepath.Join(a.base, a.folder))
			if !s.exists(filepath.Join(original, wanted)) && !s.exists(filepath.Join(original, wanted+".json")) {
				return fail("its source is not a folder of the repository with a "+wanted, "correct its source")
			}
			s.copies[dir] = original
			return dir, true
		}
	}
	var fetched deploy.Root
	gap, err := model.Gap{Cure: "run `terragrunt stack generate`"}, errNotDownloaded
	if known {
		err = s.Fetched(&fetched, fetch.Module{Source: source}, &gap)
	}
	switch {
	case err == nil && !s.mayExist(filepath.Join(fetched.Disk.Dir, wanted)):
		return fail("its source has no "+wanted, "correct its source")
	case err == nil:
		s.copies[dir] = fetched.Disk.Dir
	case !s.exists(filepath.Join(dir, wanted)):
		return fail(err.Error(), gap.Cure)
	case s.changedSince(dir):
		return fail("the stack has changed since it was generated", "run `terragrunt stack generate`, or `scan source --get`")
	}
	return dir, true
}

// changedSince reports whether a file that the stack has read is newer than all in a generated folder.
// Terragrunt keeps no record of the version that it copied there.
func (s *stack) changedSince(dir string) bool {
	modified := func(path string) time.Time {
		info, err := s.stat(path)
		if err != nil {
			return time.Time{}
		}
		return info.ModTime()
	}
	names, _, _ := s.Folder(dir)
	for path := range s.opened {
		edited := modified(path).Add(-checkoutTime)
		if !slices.ContainsFunc(names, func(name string) bool { return name != CacheDir && modified(filepath.Join(dir, name)).After(edited) }) {
			return true
		}
	}
	return false
}

// paths is what unit and stack refer to in a stack file.
func (s *stack) paths(kind string) lazy {
	all := lazy{}
	for _, block := range s.file.all("", kind) {
		path := func() cty.Value {
			if dir, known := s.target(block); known {
				return pathValue(dir)
			}
			return values.Unknown("the path of " + kind + "." + label(block.Block) + " is not known")
		}
		all[label(block.Block)] = func() expr.Referent { return lazy{"path": fixed(path)} }
	}
	return all
}

// autoInclude returns an autoinclude block as a file that is merged over a unit's. Its names and functions
// are those of the stack file, but its dependencies are the unit's.
func (f *file) autoInclude(block *config.Block, unit *file) *file {
	auto := unit.newFile(f.path, block)
	auto.stack, auto.locals, auto.given, auto.unit = f.stack, f.locals, f.given, unit
	return auto
}
