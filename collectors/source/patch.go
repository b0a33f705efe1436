package source

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// Patch is a change to the text of a file.
type Patch struct {
	File *config.File
	Site
	// Blocks and then Keys lead from the site to the value, through what is not yet written. In a block the
	// first key is an attribute.
	Blocks, Keys []string
	Value        *model.Value
	// Append is set where Value is one more element of a list or, if there are no Keys in a block, one more block.
	Append bool
}

// Site is a span of a file's text, and what is done there.
type Site struct {
	Kind SiteKind
	// Start and End are offsets in the File's Text. For what has brackets, they are those of the two brackets.
	Start, End int
	// Last is the end of the last item of an object or list, or zero.
	Last int
}

// SiteKind says what a Site is.
type SiteKind uint8

// An expression is replaced, and an attribute or block removed. The others are added to.
const (
	Expression SiteKind = iota
	Removed
	InBlock
	InObject
	InList
)

// Patcher finds the places of changes in one Tree.
type Patcher struct {
	dir string
	// checked holds what was found out about each file and module.
	checked sync.Map
}

// Patcher returns a Patcher for the tree.
func (t *Tree) Patcher() *Patcher { return &Patcher{dir: t.Dir} }

// Patches finds where a change is to be written: in the resource, or in whatever supplies the value. It goes by
// the text, so only a new scan shows whether the patches do what is wanted. It is not safe for concurrent use.
func (t *Patcher) Patches(change terraform.Change) ([]Patch, error) {
	i, fromSource := change.Owner.Locator.(*instance)
	if !fromSource || i.result.Address != change.Owner.Address {
		return nil, errors.New("the resource is not declared in this source")
	}
	p := &patchSearch{patcher: t, Change: change}
	b, rest := i.body.value.descend(change.Attribute)
	switch {
	case len(rest) == 0:
		return nil, errors.New("a remedy cannot replace a whole block")
	case change.Value == nil:
		return p.remove(i.frame, b.block, rest)
	}
	patch, err := p.inBody(i.frame, b, rest)
	if err == nil && b.block.Attribute(rest[0]) == nil && !p.Append {
		err = i.result.Provider.MayLack(rest[0])
	}
	return []Patch{patch}, err
}

// patchSearch follows one change through variables, locals and arguments, to the text that is to be edited.
type patchSearch struct {
	terraform.Change
	patcher   *Patcher
	evaluator *expr.Evaluator
	visits    int
}

func (p *patchSearch) inBody(f *frame, b *body, rest []string) (Patch, error) {
	written, nested := b.block.Attribute(rest[0]), dynamicIn(b.block, rest[0])
	switch {
	case written != nil:
		return p.inExpression(f, b.scope, written.File, written.Expr, rest[1:])
	case nested != nil && p.Append && len(rest) == 1:
		// The list that the block is made from is the better place, and in a downloaded module the only one.
		patch, err := p.inDynamic(f, b.scope, nested)
		if err == nil || p.patcher.editable(f, b.block.File) != nil {
			return patch, err
		}
	case nested != nil:
		return Patch{}, decidedBy(nested)
	}
	patch := Patch{File: b.block.File, Site: Site{Kind: InBlock, Start: b.block.Open, End: b.block.Close}, Value: p.Value, Append: p.Append}
	for len(rest) > 2 && model.IsNumber(rest[1]) {
		patch.Blocks, rest = append(patch.Blocks, rest[0]), rest[2:]
	}
	if p.Append {
		patch.Blocks = append(patch.Blocks, rest...)
	} else {
		patch.Keys = rest
	}
	return patch, p.patcher.mayAddTo(f, patch.File)
}

func dynamicIn(block *config.Block, name string) *config.Block {
	at := slices.IndexFunc(block.Blocks, func(nested *config.Block) bool { return nested.Dynamic() && nested.Makes() == name })
	if at < 0 {
		return nil
	}
	return block.Blocks[at]
}

// remove takes out an attribute, or all the blocks of one type.
func (p *patchSearch) remove(f *frame, block *config.Block, rest []string) ([]Patch, error) {
	name := rest[0]
	if dynamic := dynamicIn(block, name); dynamic != nil {
		return nil, decidedBy(dynamic)
	}
	var patches []Patch
	if written := block.Attribute(name); written != nil {
		patches = append(patches, Patch{File: written.File, Site: Site{Kind: Removed, Start: written.Range.Start.Byte, End: written.Range.End.Byte}})
	}
	for _, nested := range block.Blocks {
		if nested.Type == name {
			patches = append(patches, Patch{File: nested.File, Site: Site{Kind: Removed, Start: nested.Header.Start.Byte, End: nested.Close + 1}})
		}
	}
	if len(patches) == 0 || len(rest) > 1 {
		return nil, fmt.Errorf("%s is not an attribute or block that is written out", model.FaultAt(strings.Join(p.Attribute, ".")))
	}
	if err := p.patcher.mayAddTo(f, patches[0].File); err != nil {
		return nil, err
	}
	// No scan evaluates outputs or provisioners, and Terraform refuses an index into blocks that are gone.
	if file := p.patcher.referrer(f.folder, name); file != "" {
		return nil, fmt.Errorf("%s refers to %s, which would be gone", file, name)
	}
	return patches, nil
}

// referrer names a file of a module that may refer to an element of an attribute of that name, or returns "".
func (t *Patcher) referrer(module *folder, attribute string) string {
	type key struct {
		module    *folder
		attribute string
	}
	return memo.Once(&t.checked, key{module, attribute}, func() string {
		reference := regexp.MustCompile(`\.` + regexp.QuoteMeta(attribute) + `(\[|\.\d)`)
		for _, source := range module.sources {
			if source.Err == nil && reference.Match(source.Top.File.Text) {
				return source.Name
			}
		}
		return ""
	})
}

// mayAddTo is editable, for more than the change of one value.
func (t *Patcher) mayAddTo(f *frame, file *config.File) error {
	err := t.editable(f, file)
	if err == nil && strings.HasSuffix(file.Name, ".json") {
		return fmt.Errorf("%s is JSON, in which only values that are already there are changed", file.Name)
	}
	return err
}

var errDownloaded = errors.New("it is set in a downloaded module, which takes no argument for it")

// editable says why a file of a frame is not the user's to edit, if it is not.
func (t *Patcher) editable(f *frame, file *config.File) error {
	tool := f.root.deployment.tool
	if f.foreign() || tool != nil && tool.Cache != "" && repo.Holds(tool.Cache, filepath.Join(t.dir, file.Name)) {
		return errDownloaded
	}
	return memo.Once(&t.checked, file, func() error {
		path := t.Path(file)
		owner, inRepository := repo.Find(path)
		switch {
		case !repo.Holds(t.dir, path), inRepository && !repo.Holds(owner, t.dir):
			return fmt.Errorf("%s lies outside the repository", file.Name)
		case slices.ContainsFunc(files.Segments(strings.TrimPrefix(path, t.dir)), HoldsCopies):
			return errDownloaded
		case file.Maker != nil, strings.HasSuffix(file.Name, ".tf.json"), strings.HasSuffix(file.Name, ".tofu.json"), saysGenerated(file.Text):
			return fmt.Errorf("%s is generated, so change what generates it", file.Name)
		default:
			return nil
		}
	})
}

// Path returns where a file really lies.
func (t *Patcher) Path(file *config.File) string {
	return repo.Resolve(filepath.Join(t.dir, filepath.FromSlash(file.Name)))
}

var (
	openingComments = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\s+|(?:#|//)[^\n]*|(?s:/\*.*?\*/))*`) })
	generatedMark   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)do not (edit|modify)|auto-? ?generated|automatically generated|@generated|code generated|generated (by|from|file|code)\b`)
	})
)

// saysGenerated reports whether the comments that open a file say that a program wrote it.
func saysGenerated(text []byte) bool { return generatedMark().Match(openingComments().Find(text)) }

func decidedBy(dynamic *config.Block) error {
	return fmt.Errorf("the dynamic block at %s decides whether there is a %s block", expr.Position(dynamic.Header), dynamic.Makes())
}

func workedOut(where hcl.Range) error {
	return fmt.Errorf("the value is worked out by the expression at %s", expr.Position(where))
}
