package source

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// frame is one instance of a module. As an expr.Referent it is the module's outputs.
type frame struct {
	root   *root
	folder *folder
	// call made the frame, and repeat is its place in the call's count or for_each. The root module has neither.
	call *call
	repeat
	// prefix begins the address of everything in the frame: module.a["x"].module.b.
	prefix string
	names  *expr.Scope

	locals map[*config.Attribute]*lazy[cty.Value]
	// named holds variables and outputs.
	named     map[*config.Block]*lazy[cty.Value]
	groups    map[*config.Block]*lazy[*group]
	providers map[providerName]*lazy[*provider]
}

func newFrame(r *root, module *folder, c *call) *frame {
	f := &frame{root: r, folder: module, call: c}
	f.names = expr.NewScope(f)
	r.moduleDirs[module.dir] = true
	return f
}

// eval evaluates an expression that is written in this frame's module.
func (f *frame) eval(e hclsyntax.Expression, scope *expr.Scope) cty.Value {
	if file := f.folder.UnreadOverride; file != "" {
		return values.Unknown(overriddenBy(file))
	}
	return f.root.Eval(e, scope)
}

func overriddenBy(file string) string { return file + " may override it, and was not read" }

// Resolve implements expr.Namespace.
func (f *frame) Resolve(reference hcl.Traversal) (expr.Referent, hcl.Traversal) {
	length := 2
	if first := reference.RootName(); first == "data" || first == "resource" || first == "ephemeral" {
		length = 3
	}
	names := leadingNames(reference, length)
	if len(names) == length {
		if referent := f.lookUp(names); referent != nil {
			return referent, reference[length:]
		}
	}
	reason := fmt.Sprintf("%s%s is not declared", f.prefix, strings.Join(names, "."))
	if f.folder.Unread != "" {
		reason += ", unless in " + f.folder.Unread + ", which was not read"
	}
	return expr.Fixed(values.Unknown(reason)), nil
}

// leadingNames returns up to length names of a reference, in which var["x"] is var.x.
func leadingNames(reference hcl.Traversal, length int) []string {
	names := make([]string, 0, length)
	for _, step := range reference[:min(length, len(reference))] {
		names = append(names, stepName(step))
	}
	return names
}

// namesIn returns all the names of a reference.
func namesIn(reference hcl.Traversal) []string { return leadingNames(reference, len(reference)) }

func stepName(step hcl.Traverser) string {
	switch step := step.(type) {
	case hcl.TraverseRoot:
		return step.Name
	case hcl.TraverseAttr:
		return step.Name
	case hcl.TraverseIndex:
		key, _ := values.Text(step.Key)
		return key
	default:
		return ""
	}
}

func (f *frame) lookUp(names []string) expr.Referent {
	switch names[0] {
	case "var":
		if variable := f.folder.Variables[names[1]]; variable != nil {
			return expr.Fixed(f.variable(variable))
		}
	case "local":
		if local := f.folder.Locals[names[1]]; local != nil {
			return expr.Fixed(f.local(local))
		}
	case "path", "terraform", "tofu":
		return f.builtIn(names[0] + "." + names[1])
	case "ephemeral":
		return expr.Fixed(values.Unknown(strings.Join(names, ".") + " is known only when Terraform runs").Mark(values.Sensitive))
	case "output", "provider":
	case "resource":
		return f.lookUp(names[1:])
	default:
		if block := f.folder.Blocks[strings.Join(names, ".")]; block != nil && block.Type != "variable" {
			return f.group(block)
		}
	}
	return nil
}

func (f *frame) builtIn(name string) expr.Referent {
	rootDir := f.root.top.folder.dir
	switch name {
	case "path.root":
		return expr.Fixed(cty.StringVal("."))
	case "path.cwd":
		return expr.Fixed(cty.StringVal(filepath.ToSlash(rootDir)))
	case "path.module":
		return expr.Fixed(cty.StringVal(repo.Relative(rootDir, f.folder.dir)))
	case "terraform.workspace", "tofu.workspace":
		return expr.Fixed(f.root.workspace(name))
	default:
		return expr.Fixed(values.Unknown(name + " is known only when Terraform runs"))
	}
}

// workspace returns the workspace that is selected. A plan does not say which it was made in.
func (r *root) workspace(name string) cty.Value {
	tool := r.deployment.tool
	if tool != nil && tool.Workspace != nil {
		return *tool.Workspace
	}
	if r.forOutputs && r.deployment.environment == "" {
		// Only the state of that workspace is matched with such a root, whichever is selected now.
		return cty.StringVal("default")
	}
	workspace := r.environment["TF_WORKSPACE"]
	if r.forOutputs {
		workspace = ""
	}
	// What was last selected says nothing of the workspace that each of a root's environments is applied in.
	if workspace == "" && tool == nil && r.deployment.environment == "" {
		text, _ := config.Decode(r.dataFile(r.top.folder.dir, "environment"))
		workspace = strings.TrimSpace(string(text))
	}
	if workspace == "" || r.plan != nil {
		return values.Unknown(name + " has no value (TF_WORKSPACE is not set)")
	}
	return cty.StringVal(workspace)
}

func (f *frame) local(local *config.Attribute) cty.Value {
	value, ok := cell(&f.locals, local).get(func() cty.Value { return f.eval(local.Expr, f.names) })
	if !ok {
		return f.root.Cycle("local."+local.Name, local.Range)
	}
	return value
}

func (f *frame) output(block *config.Block) cty.Value {
	value, ok := cell(&f.named, block).get(func() cty.Value {
		written := block.Attribute("value")
		if written == nil {
			return values.Unknown(fmt.Sprintf("the output at %s has no value", expr.Position(block.Header)))
		}
		value := f.eval(written.Expr, f.names)
		if declared := block.Attribute("type"); declared != nil {
			want, defaults := config.Type(config.Unquoted(declared.Expr))
			value = f.root.conform(value, want, defaults, block)
		}
		if block.Attribute("sensitive").Text() == "true" {
			return value.Mark(values.Sensitive)
		}
		return value
	})
	if !ok {
		return f.root.Cycle(block.Name(), block.Header)
	}
	return value
}

// Part implements expr.Referent.
func (f *frame) Part(name string) expr.Referent {
	if block := f.folder.Blocks["output."+name]; block != nil {
		return expr.Fixed(f.output(block))
	}
	return nil
}

// Value implements expr.Referent.
func (f *frame) Value() cty.Value {
	outputs := make(map[string]cty.Value, len(f.folder.Outputs))
	for _, name := range f.folder.Outputs {
		outputs[name] = f.Part(name).Value()
	}
	if file := f.folder.Unread; file != "" {
		outputs[values.Rest] = values.Unknown("the output may be in " + file + ", which was not read")
	}
	if f.call == nil {
		return f.root.Weigh(cty.ObjectVal(outputs), f.root.deployment.tool.Declared)
	}
	return f.root.Weigh(cty.ObjectVal(outputs), f.call.block)
}

// previousAddress returns the oldest address that moved blocks give an instance of this frame, or "".
// The moves of a module apply to addresses relative to it, so they are undone from the inside out.
func (f *frame) previousAddress(relative string) string {
	moved := false
	for ; ; f = f.call.caller {
		older := f.folder.Undo(relative)
		relative, moved = older, moved || older != relative
		if f.call == nil {
			break
		}
		relative = strings.TrimPrefix(f.prefix, f.call.caller.prefix) + relative
	}
	if !moved {
		return ""
	}
	return relative
}

func (f *frame) caller() *frame {
	if f.call == nil {
		return nil
	}
	return f.call.caller
}
