package terragrunt

import (
	"bytes"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// knownAttributes are those that may stand at the top of a unit's file.
var knownAttributes = []string{
	"inputs", "generate", "remote_state", "download_dir", "skip", "prevent_destroy", "terraform_binary", "terraform_version_constraint",
	"terragrunt_version_constraint", "iam_role", "iam_assume_role_duration", "iam_assume_role_session_name", "iam_web_identity_token",
	"retryable_errors", "retry_max_attempts", "retry_sleep_interval_sec",
}

// unit is a folder in which Terragrunt runs Terraform.
type unit struct {
	*session
	// from is the block of a stack file that declares it, or nil.
	from *named
	file *file
	// result is nil until the unit has been read, and reading is set meanwhile.
	result  *deploy.Root
	reading bool
	exports *cty.Value
}

// config returns the unit's file, with its includes read.
func (u *unit) config() *file {
	if u.file == nil {
		u.file = u.open(u.configIn(u.dir))
		u.addIncludes()
	}
	return u.file
}

func (u *unit) addIncludes() {
	defer u.guard()
	f := u.file
	if u.from != nil {
		f.given = new(u.from.setting("values"))
	}
	f.readIncludes()
	if path := filepath.Join(u.dir, autoIncludeFile); u.from != nil && u.from.Block.Block("autoinclude") != nil {
		f.auto = u.from.file.autoInclude(u.from.Block.Block("autoinclude"), f)
	} else if u.from == nil && u.exists(path) {
		f.auto = u.open(path)
	}
}

// root reads the unit, once.
func (u *unit) root() *deploy.Root {
	if u.result == nil {
		root := &deploy.Root{Dir: u.dir}
		u.reading = true
		u.fill(root)
		root.Gaps = u.gaps
		u.result, u.reading = root, false
	}
	return u.result
}

func (u *unit) fill(root *deploy.Root) {
	defer u.guard()
	f := u.config()
	root.Declared = u.declaration()
	for _, part := range f.merged() {
		for _, attribute := range part.top.Attributes {
			if !slices.Contains(knownAttributes, attribute.Name) {
				setting{attribute, part}.gap(fmt.Sprintf("%s was not understood: %q is not an attribute that is known", expr.Position(attribute.Range), attribute.Name), checkCure)
			}
		}
	}
	if f.unread != "" || !u.locate(root) {
		return
	}
	work := u.assemble(root)
	if work == nil {
		return
	}
	u.checkHooks(root)
	root.State = f.remoteState().Value()
	inputs := deploy.Values{Object: f.inputs(), AsText: true, Trace: f.traceInput}
	root.Inputs = []deploy.Values{inputs}
	environment, arguments := u.extraArguments(root)
	// Terragrunt passes null inputs in a file of values that sorts before the other automatic ones.
	nulls := members(inputs.Object)
	maps.DeleteFunc(nulls, func(_ string, input cty.Value) bool { return !input.IsNull() })
	first, automatic := work.valueFiles()
	root.Overrides = slices.Concat(environment, first, []deploy.Values{{Object: cty.ObjectVal(nulls), Trace: f.traceInput}}, automatic, arguments)
	root.Module = work.module()
	if root.Module.Unread == "" && f.missing() != "" {
		root.Module.Unread = "a file that " + f.top.File.Name + " includes"
	}
}

// declaration returns the place to edit when no input is at fault: where inputs are, or would be added.
func (u *unit) declaration() *config.Block {
	if u.from != nil {
		return u.from.Block
	}
	top := u.config().top
	if inputs := top.Attribute("inputs"); inputs != nil {
		start := inputs.Range.Start
		length := len(inputs.Name)
		if bytes.HasPrefix(top.File.Text[start.Byte+length:], []byte(" =")) {
			length += len(" =")
		}
		end := hcl.Pos{Line: start.Line, Column: start.Column + length, Byte: start.Byte + length}
		return &config.Block{File: top.File, Header: hcl.Range{Filename: top.File.Name, Start: start, End: end}}
	}
	if len(top.Blocks) > 0 {
		return top.Blocks[0]
	}
	return &config.Block{File: top.File, Header: hcl.Range{Filename: top.File.Name, Start: hcl.InitialPos, End: hcl.InitialPos}}
}

// holdsModule reports whether a file that others include is also a unit that can be run.
func (u *unit) holdsModule() bool {
	root := u.root()
	_, sources, _ := u.Folder(root.Disk.Dir)
	return root.Module != nil && len(sources) > 0
}

// isEmpty reports whether the unit was read whole, and has neither a module nor a resource that it generates.
func (u *unit) isEmpty() bool {
	root := u.root()
	return root.Module != nil && len(root.Gaps)+len(root.Module.Gaps)+len(root.Module.Resources)+len(root.Module.Calls) == 0 && !u.holdsModule()
}

// outputs returns the unit's outputs as another unit may use them.
func (u *unit) outputs() cty.Value {
	name := u.Tree.Name(u.dir)
	switch {
	case u.exports != nil:
		return *u.exports
	case u.reading:
		return values.Unknown("the outputs of " + name + " are needed for its own inputs")
	case u.chain >= maxChain:
		return values.Unknown(fmt.Sprintf("%s is at the end of a chain of dependencies longer than the limit of %d", name, maxChain))
	}
	u.chain++
	root := u.root()
	u.chain--
	u.exports = new(values.Unknown("the outputs of " + name + " are not known, since its module was not read"))
	if root.Module != nil {
		outputs := members(u.Outputs(root))
		// State keeps no output that is null.
		maps.DeleteFunc(outputs, func(_ string, output cty.Value) bool { return output.IsNull() })
		u.exports = new(values.Export(cty.ObjectVal(outputs), name))
	}
	return *u.exports
}

// unlessExcluded returns the root, or the record that Terragrunt does not apply it. As in Terragrunt, an
// exclude block does not hold for a unit that is named by itself, unless it says no_run.
func (u *unit) unlessExcluded(root *deploy.Root) *deploy.Root {
	defer u.guard()
	f := u.config()
	why := f.last("", "", "skip")
	if !deploy.Is(why.value(), true) {
		excludes := f.all("", "exclude")
		if len(excludes) == 0 || slices.Contains(u.Named, u.dir) && !deploy.Is(excludes[0].setting("no_run").value(), true) {
			return root
		}
		why = excludes[0].setting("if")
		if !deploy.Is(why.value(), true) || !holds(excludes[0].setting("actions").value(), "all", "all_except_output", "apply") {
			return root
		}
	}
	return u.leftOut("Terragrunt does not apply it: " + expr.Position(why.Range))
}

func (s *session) leftOut(why string) *deploy.Root {
	return &deploy.Root{Dir: s.dir, LeftOut: []model.Omission{{Kind: model.OmitRoot, Name: s.Tree.Name(s.dir), Detail: why}}}
}

// holds reports whether a list is known to hold one of the words.
func holds(list cty.Value, words ...string) bool {
	return slices.ContainsFunc(elements(list), func(element cty.Value) bool {
		text, _ := deploy.Text(element)
		return slices.Contains(words, strings.ToLower(text))
	})
}

// elements returns those of a list. One unknown stands for those of a list that is not known.
func elements(list cty.Value) []cty.Value {
	bare, own := values.Split(list)
	switch {
	case bare.IsNull():
		return nil
	case !values.IsSequence(bare) || values.Unordered(list):
		return []cty.Value{values.Unknown(deploy.Why(list))}
	}
	all := bare.AsValueSlice()
	for i, element := range all {
		all[i] = own.Pass(element)
	}
	return all
}
