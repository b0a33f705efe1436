package terragrunt

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// labelCounts gives the blocks that are known, with the number of their labels.
var labelCounts = map[string]int{
	"terraform": 0, "terraform.extra_arguments": 1, "terraform.before_hook": 1, "terraform.after_hook": 1,
	"locals": 0, "include": 1, "dependency": 1, "dependencies": 0,
	"generate": 1, "remote_state": 0, "feature": 1, "exclude": 0, "errors": 0, "engine": 0, "catalog": 0, "unit": 1, "stack": 1,
}

const checkCure = "correct the file; `terragrunt hcl validate` gives the details"

// session is the evaluation of one unit or stack, with all the files that it reads.
type session struct {
	*Reader
	*expr.Evaluator
	dir  string
	gaps []model.Gap
	// read holds the files of read_terragrunt_config by path, and depth counts those in progress.
	read  map[string]*file
	depth int
	// opened holds every file that it has read, and needs the folders whose outputs it has.
	opened map[string][]byte
	needs  map[string]bool
}

func (r *Reader) newSession(dir string) *session {
	s := &session{Reader: r, dir: dir, read: map[string]*file{}, opened: map[string][]byte{}, needs: map[string]bool{}}
	s.Evaluator = expr.New(r.ctx, s.disk(dir), s.report)
	return s
}

func (s *session) report(gap model.Gap) {
	if !slices.Contains(s.gaps, gap) {
		s.gaps = append(s.gaps, gap)
	}
}

// guard turns a panic into a gap. cty panics on values that it does not expect, and its text may quote a secret.
func (s *session) guard() {
	if recover() != nil {
		name := s.Tree.Name(s.dir)
		s.report(model.Gap{Scope: name, Reason: "the scanner failed on the Terragrunt files of " + name, Cure: "report the fault if `terragrunt hcl validate` accepts them"})
	}
}

// file is a file as one session sees it.
type file struct {
	*session
	// path is where Terragrunt would find the file, which may be in a copy that a stack makes.
	path string
	// top is empty if the file could not be read. Then unread says why.
	top    *config.Block
	unread string
	// child is the file that includes this one, or else the file itself. The path functions answer for it.
	child    *file
	includes []include
	// auto, if set, is merged over the file.
	auto *file
	// stack is set in a stack file, and in the autoinclude blocks that it holds.
	stack *stack
	// unit is set in an autoinclude block: the file that it is merged over.
	unit *file
	// given is the attribute that a stack gives as the file's values, if it gives any.
	given *setting

	scope  *expr.Scope
	locals map[string]*config.Attribute
	// known holds the attributes that have been evaluated, and nil for those in progress.
	known map[*config.Attribute]*cty.Value
	// results holds the file that each call of read_terragrunt_config has read.
	results map[*hclsyntax.FunctionCallExpr]*file
	whole   *cty.Value
}

// setting is an attribute in a file. The zero value is one that is not set.
type setting struct {
	*config.Attribute
	file *file
}

func (f *file) setting(block *config.Block, name string) setting {
	return setting{block.Attribute(name), f}
}

func (s setting) set() bool { return s.Attribute != nil }

// value evaluates the attribute, once. One that is not set is null.
func (s setting) value() cty.Value {
	if !s.set() {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	f := s.file
	value, started := f.known[s.Attribute]
	switch {
	case !started:
		f.known[s.Attribute] = nil
		value = new(f.eval(s.Expr))
		f.known[s.Attribute] = value
	case value == nil:
		return f.Cycle(s.Name, s.Range)
	}
	return *value
}

func (s setting) gap(reason, cure string) {
	s.file.report(config.GapAt(s.Range, reason, cure))
}

// text returns the value of a setting without which something cannot be read, or reports a gap.
func (s setting) text(what string) (string, bool) {
	text, known := deploy.Text(s.value())
	if !known {
		s.gap(fmt.Sprintf("%s at %s is not known: %s", what, expr.Position(s.Range), deploy.Why(s.value())), "give it a value that the files show, or scan the plan")
	}
	return text, known
}

// need is text for an attribute that a block must have.
func (f *file) need(block *config.Block, name string) (string, bool) {
	if block.Attribute(name) == nil {
		f.invalid(block, "the block has no "+name)
		return "", false
	}
	return f.setting(block, name).text(fmt.Sprintf("the %s of the %s", name, block.Type))
}

func (f *file) eval(e hclsyntax.Expression) cty.Value {
	return f.EvalOn(f.disk(filepath.Dir(f.path)), e, f.scope)
}

func (f *file) invalid(block *config.Block, problem string) {
	f.report(config.GapAt(block.Header, expr.Position(block.Header)+" was not understood: "+problem, checkCure))
}

// open parses a file. If that fails, it reports a gap.
func (s *session) open(path string) *file {
	source := s.Parse(s.disk("").Real(path), Parse)
	if source.Err == nil {
		return s.newFile(path, source.Top)
	}
	gap := config.FileGap(source.Name, source.Err)
	switch {
	case !repo.Holds(s.Tree.Dir, path):
		gap.Reason, gap.Cure = source.Name+" was not read: it lies outside the repository", "move it into the repository"
	case errors.Is(source.Err, fs.ErrNotExist):
		gap.Cure = "add the file, or correct the path that names it"
	case gap.Line > 0:
		gap.Cure = checkCure
	}
	s.report(gap)
	return s.unreadFile(path, source.Name+" was not read")
}

func (s *session) unreadFile(path, reason string) *file {
	f := s.newFile(path, &config.Block{File: &config.File{Name: s.Tree.Name(path)}})
	f.unread = reason
	return f
}

func (s *session) newFile(path string, top *config.Block) *file {
	f := &file{
		session: s, path: path, top: top, locals: map[string]*config.Attribute{},
		known: map[*config.Attribute]*cty.Value{}, results: map[*hclsyntax.FunctionCallExpr]*file{},
	}
	f.child, f.scope = f, expr.NewScope(f)
	for _, block := range top.Blocks {
		switch labels, known := labelCounts[block.Type]; {
		case !known:
			f.invalid(block, fmt.Sprintf("%q is not a kind of block that is known", block.Type))
		case len(block.Labels) != labels && block.Type != "include":
			f.invalid(block, fmt.Sprintf("a %s block takes %d labels", block.Type, labels))
		case block.Type == "locals":
			for _, local := range block.Attributes {
				f.locals[local.Name] = local
			}
		}
	}
	return f
}

// blocks returns the blocks of a type.
func blocks(body *config.Block, kind string) []*config.Block {
	var found []*config.Block
	for _, block := range body.Blocks {
		if block.Type == kind {
			found = append(found, block)
		}
	}
	return found
}

func label(block *config.Block) string {
	if len(block.Labels) == 0 {
		return ""
	}
	return block.Labels[0]
}
