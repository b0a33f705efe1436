package source

import (
	"errors"
	"fmt"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/fetch"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

var (
	errNoSource  = errors.New("its source is missing or not known")
	errNoVersion = errors.New("its version is not known")
	errRecursion = errors.New("it calls itself, directly or through other modules")
)

// call is a module block in one frame.
type call struct {
	caller *frame
	block  *config.Block
	// place is where the module is among the downloads, and module its address if that is not a path.
	place  installed
	module fetch.Module
	// foreign is set for a module that the repository does not hold, and for all that it calls.
	foreign bool
}

func (f *frame) foreign() bool { return f.call != nil && f.call.foreign }

// expandCall makes a frame for each instance of a module block.
func (f *frame) expandCall(block *config.Block) *group {
	c := &call{caller: f, block: block, foreign: f.foreign()}
	g, repeats := f.expand(block)
	if len(repeats) == 0 {
		return g
	}
	module, err := c.load()
	if err != nil {
		f.root.unloaded = append(f.root.unloaded, c)
		if errors.Is(err, errNotDownloaded) && c.module.OfAnotherCloud() {
			f.root.stack.Unchecked = append(f.root.stack.Unchecked, "module "+c.module.String())
		} else {
			f.root.report(c.gap(err))
		}
		return unknownGroup(values.Unknown(f.prefix + block.Name() + " was not read"))
	}
	for _, r := range repeats {
		child := newFrame(f.root, module, c)
		child.repeat, child.prefix = r, f.prefix+block.Name()+r.suffix+"."
		if child.uncertain == nil {
			child.uncertain = f.uncertain
		}
		g.add(r, child)
	}
	return g
}

func (c *call) load() (*folder, error) {
	r := c.caller.root
	source, literal, sensitive := c.setting("source")
	c.place = c.caller.place().below(c.block.Labels[0])
	var module *folder
	switch {
	case source == "":
		return nil, errNoSource
	case isLocal(source):
		module = r.beside(c.caller.folder, c.block, source)
		c.foreign = c.foreign || !repo.Holds(r.tree.Dir, module.dir)
	default:
		version, known, hidden := c.setting("version")
		if version == "" && !known && c.place.manifest[c.place.key].Dir == "" {
			return nil, errNoVersion
		}
		c.module, c.foreign = fetch.Module{Source: source, Version: version, Sensitive: sensitive || hidden}, true
		var err error
		module, c.place, err = r.remote(c.place, c.module)
		if err != nil {
			return nil, err
		}
	}
	for above := c.caller; above != nil; above = above.caller() {
		if above.folder == module {
			return nil, errRecursion
		}
	}
	if !literal {
		r.computedSources = append(r.computedSources, module)
	}
	return module, module.err
}

// setting returns the source or version of the call, which newer versions of Terraform let variables give.
func (c *call) setting(name string) (text string, literal, sensitive bool) {
	written := c.block.Attribute(name)
	if written == nil || written.Text() != "" {
		return written.Text(), true, false
	}
	evaluated := c.caller.eval(written.Expr, c.caller.names)
	if value, own, err := values.Scalar(evaluated, cty.String); err == nil && value.IsKnown() {
		return value.AsString(), false, own.Sensitive
	}
	return "", evaluated.IsNull(), false
}

// place returns where the frame's module is among the downloads.
func (f *frame) place() installed {
	if f.call != nil {
		return f.call.place
	}
	if f.root.downloads == nil {
		f.root.downloads = f.root.readDownloads()
	}
	return installed{manifest: f.root.downloads}
}

// name is the call's address without any keys.
func (c *call) name() string { return c.caller.nameOf(c.block) }

// nameOf returns the address of one of the frame's blocks, without any keys.
func (f *frame) nameOf(block *config.Block) string {
	if f.call == nil {
		return block.Name()
	}
	return f.call.name() + "." + block.Name()
}

// gap describes a module that could not be read.
func (c *call) gap(err error) model.Gap {
	gap := model.Gap{
		Scope: c.name(), File: c.block.File.Name, Line: c.block.Header.Start.Line, Cure: "correct its source, or leave its root out with --skip",
		Reason: fmt.Sprintf("%s at %s was not read: %v", c.name(), expr.Position(c.block.Header), err),
	}
	if errors.Is(err, errLinkOutside) {
		gap.Cure = "move the module into the repository, or give its real path as the source"
	}
	describeMissing(&gap, c.module, err)
	return gap
}
