// Package deploy is the plain data through which the readers of Terragrunt and of Terraform Stacks hand
// root modules to package source.
package deploy

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Root is a module as a tool deploys it. Its paths are absolute.
type Root struct {
	// Dir is the folder that names the root.
	Dir, Environment string
	// Declared is where the tool is told to deploy it.
	Declared *config.Block
	// Call is the module's source, where the tool takes one as a module block does.
	Call *terraform.Call
	// Module is nil if there is nothing to evaluate. Then Gaps or LeftOut say why.
	Module *config.Module
	// Disk.Dir is the module's folder.
	Disk funcs.Disk
	// Cache is the folder of downloads that holds the module, if one does.
	Cache string
	// InitDirs are the folders in which the modules that it calls may have been downloaded.
	InitDirs []string
	// Inputs give way to the environment's variables, and Overrides do not. Later ones win.
	Inputs, Overrides []Values
	// Workspace, if set, is the workspace that the tool selects.
	Workspace *cty.Value
	// State is a unit's remote_state, with its backend and config. It is null if there is none.
	State cty.Value
	// Defaults are the provider's settings that the tool puts into the environment.
	Defaults terraform.Defaults
	Gaps     []model.Gap
	LeftOut  []model.Omission
	// Unchecked names its module, if that is for another cloud and was not downloaded.
	Unchecked []string
	// Reads are files that the tool reads for it, and Needs the roots whose outputs it takes. Traced is set if those are all.
	Reads  []string
	Needs  []*Root
	Traced bool
}

// Values give values to a root's variables. They are a File of values, or else an Object.
type Values struct {
	File *config.Source
	// Object may be unknown, or have a values.Rest.
	Object cty.Value
	// AsText is set where Terraform gets each value as text, as it does from the environment.
	AsText bool
	// Trace returns the lines that supply the value at a path, which begins with a variable's name. It is
	// safe for concurrent use.
	Trace func(path []string) Trail
}

// Trail is the lines that supply a value, from the one that hands it over to the one that first gives it.
type Trail struct {
	Lines []*config.Attribute
	// Rest is what remains of the path within the last line's value.
	Rest []string
}

// Member returns what an object of values holds for a name, or false if it certainly holds nothing.
func Member(object cty.Value, name string) (cty.Value, bool) {
	member, err := values.Index(object, cty.StringVal(name))
	return member, err == nil
}

// Text returns the text of a known primitive value that may be printed, or false.
func Text(value cty.Value) (string, bool) {
	text, known := values.Text(value)
	if !known || value.HasMark(values.Sensitive) || model.HasPlaceholder(text) {
		return "", false
	}
	return text, true
}

// Is reports whether a value is known to be that boolean.
func Is(value cty.Value, want bool) bool {
	got, _, err := values.Scalar(value, cty.Bool)
	return err == nil && got.IsKnown() && got.True() == want
}

// Why returns a clause that says why a value is not the plain text or object that is needed.
func Why(value cty.Value) string {
	var seen values.Survey
	if seen.Add(value) == nil && seen.Why.Reason != "" {
		return seen.Why.Reason
	}
	return "its value is sensitive, known only at apply, or of the wrong type"
}
