// Package stacks reads Terraform Stacks into root modules, one for each deployment.
package stacks

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const checkCure = "correct the file; `terraform stacks validate` gives the details"

// labelCounts gives the number of labels of each block that is read.
var labelCounts = map[string]int{
	"component": 1, "stack": 1, "variable": 1, "output": 1, "locals": 0, "provider": 2, "provider.config": 0,
	"required_providers": 0, "removed": 0, "deployment": 1,
	"store": 2, "identity_token": 1, "upstream_input": 1, "publish_output": 1, "deployment_group": 1, "deployment_auto_approve": 1, "orchestrate": 2,
}

func kind(name string) string {
	for _, syntax := range []string{".hcl", ".json"} {
		if stem, ok := strings.CutSuffix(name, syntax); ok && !strings.HasPrefix(name, ".") {
			return filepath.Ext(stem)
		}
	}
	return ""
}

// IsComponents reports whether a file of this name declares components.
func IsComponents(name string) bool { return kind(name) == ".tfcomponent" || kind(name) == ".tfstack" }

// IsDeployments reports whether a file of this name declares deployments.
func IsDeployments(name string) bool { return kind(name) == ".tfdeploy" }

// Parse parses a file of either kind.
func Parse(name string, content []byte) (*config.Block, error) {
	return config.ParseOther(name, content, labelCounts)
}

// Read returns a root for each deployment of the Stack in disk.Dir. If it has none, one root stands for
// the components with their defaults.
func Read(ctx context.Context, disk funcs.Disk, components *config.Module, deployments []config.Source) []*deploy.Root {
	r := &reader{locals: map[string]*config.Attribute{}, known: map[*config.Attribute]*cty.Value{}}
	r.Evaluator = expr.New(ctx, disk, func(gap model.Gap) { r.gaps = append(r.gaps, gap) })
	var roots []*deploy.Root
	for _, block := range r.gather(deployments) {
		root := &deploy.Root{Dir: disk.Dir, Environment: block.Labels[0], Declared: block, Disk: disk}
		if destroy := block.Attribute("destroy"); deploy.Is(r.value(destroy), true) {
			name := disk.Tree.Name(disk.Dir) + " (" + root.Environment + ")"
			root.LeftOut = []model.Omission{{Kind: model.OmitRoot, Name: name, Detail: "its deployment is to be destroyed: " + expr.Position(destroy.Range)}}
		} else {
			root.Module, root.Overrides = components, r.inputs(block)
		}
		roots = append(roots, root)
	}
	if len(roots) == 0 {
		roots = []*deploy.Root{{Dir: disk.Dir, Module: components, Disk: disk}}
		if r.unread != "" {
			roots[0].Overrides = []deploy.Values{{Object: values.Unknown("it may be set in " + r.unread + ", which was not read")}}
		}
	}
	roots[0].Gaps = r.gaps
	return roots
}

// reader evaluates the deployment files of one Stack.
type reader struct {
	*expr.Evaluator
	locals map[string]*config.Attribute
	// known holds the attributes that have been evaluated, and nil for those in progress.
	known  map[*config.Attribute]*cty.Value
	gaps   []model.Gap
	unread string
}

func (r *reader) report(where hcl.Range, reason, cure string) {
	r.gaps = append(r.gaps, config.GapAt(where, reason, cure))
}

// gather notes the locals, and returns the deployment blocks.
func (r *reader) gather(sources []config.Source) []*config.Block {
	var deployments []*config.Block
	for _, source := range sources {
		if source.Err != nil {
			r.gaps, r.unread = append(r.gaps, config.FileGap(source.Name, source.Err)), source.Name
			continue
		}
		for _, block := range source.Top.Blocks {
			sameName := func(other *config.Block) bool { return slices.Equal(other.Labels, block.Labels) }
			switch labels, known := labelCounts[block.Type]; {
			case !known || labels != len(block.Labels) || block.Type == "deployment" && slices.ContainsFunc(deployments, sameName):
				r.report(block.Header, fmt.Sprintf("the %s block at %s is not valid, or is declared twice", block.Type, expr.Position(block.Header)), checkCure)
			case block.Type == "deployment":
				deployments = append(deployments, block)
			case block.Type == "locals":
				for _, local := range block.Attributes {
					r.locals[local.Name] = local
				}
			}
		}
	}
	return deployments
}

func (r *reader) inputs(deployment *config.Block) []deploy.Values {
	written := deployment.Attribute("inputs")
	if written == nil {
		return nil
	}
	return []deploy.Values{{Object: r.value(written), Trace: func(path []string) deploy.Trail { return r.trace(written, path) }}}
}

// trace follows a path into objects that are written out, and through references to locals.
func (r *reader) trace(written *config.Attribute, path []string) deploy.Trail {
	const maxLines = 8
	var trail deploy.Trail
	for written != nil && len(trail.Lines) < maxLines {
		for len(path) > 0 && written.Member(path[0]) != nil {
			written, path = written.Member(path[0]), path[1:]
		}
		trail = deploy.Trail{Lines: append(trail.Lines, written), Rest: path}
		reference, ok := written.Expr.(*hclsyntax.ScopeTraversalExpr)
		if !ok || len(written.Names()) != len(reference.Traversal) || len(reference.Traversal) < 2 || written.Names()[0] != "local" {
			break
		}
		names := written.Names()
		written, path = r.locals[names[1]], slices.Concat(names[2:], path)
	}
	return trail
}

// value evaluates an attribute, once. One that is not set is null.
func (r *reader) value(written *config.Attribute) (value cty.Value) {
	if written == nil {
		return cty.NullVal(cty.DynamicPseudoType)
	}
	known, started := r.known[written]
	if known != nil {
		return *known
	}
	if started {
		return r.Cycle(written.Name, written.Range)
	}
	// cty panics on values that it does not expect, and its text may quote a secret.
	defer func() {
		if recover() != nil {
			reason := "the scanner failed on " + expr.Position(written.Range)
			r.report(written.Range, reason, "report the fault if `terraform stacks validate` accepts it")
			value = values.Unknown(reason)
		}
		r.known[written] = &value
	}()
	r.known[written] = nil
	return r.Eval(written.Expr, expr.NewScope(r))
}

// Resolve implements expr.Namespace. Stores, identity tokens and other Stacks' outputs are unknown.
func (r *reader) Resolve(reference hcl.Traversal) (expr.Referent, hcl.Traversal) {
	names := config.Names(reference)
	if len(names) > 1 && names[0] == "local" && r.locals[names[1]] != nil {
		return expr.Fixed(r.value(r.locals[names[1]])), reference[2:]
	}
	return expr.Fixed(values.Unknown(strings.Join(names, ".") + " is known only when the deployment runs")), nil
}
