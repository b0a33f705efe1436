package source

import (
	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// noteCall records a module block for the rules about calls. Those within a download cannot be edited.
func (f *frame) noteCall(block *config.Block) {
	if _, skipped := f.root.skips.OfFile(block.File.Name); skipped || f.foreign() {
		return
	}
	c := &call{caller: f, block: block}
	noted := &terraform.Call{Address: c.name(), Source: c.settingValue("source"), Version: c.settingValue("version"), Locator: callLocator{block}}
	f.root.stack.AddCall(noted)
}

func (c *call) settingValue(name string) *model.Value {
	text, literal, sensitive := c.setting(name)
	switch {
	case sensitive:
		return model.Unknown(model.Undecided, "the module's "+name+" is sensitive")
	case text == "" && (!literal || name == "source"):
		return model.Unknown(model.Undecided, "the module's "+name+" is not known")
	default:
		return model.String(text)
	}
}

// callLocator finds a call's version or source. It shows no text, since a source may hold a credential.
type callLocator struct{ block *config.Block }

// Locate implements model.Locator.
func (l callLocator) Locate(path []string) []model.Place {
	name := "source"
	if len(path) > 0 && path[0] == "version" {
		name = "version"
	}
	written := l.block.Attribute(name)
	if written == nil || len(path) == 0 {
		return []model.Place{headerPlace(l.block, "")}
	}
	place, _, _ := placeOf(written.File, written.Range, "")
	return []model.Place{place}
}

// locateCalls gives a plan's calls their lines in the source.
func (r *root) locateCalls(plan *terraform.Stack) {
	for address, planned := range plan.Calls {
		if written := r.stack.Calls[address]; written != nil {
			planned.Locator = written.Locator
		}
	}
}
