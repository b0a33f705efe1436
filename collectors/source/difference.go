package source

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/reconcile"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// pair is an instance of a plan with the instance in the source that has its address, if there is one.
type pair struct {
	planned *terraform.Instance
	written *instance
	// differences are the paths at which the plan cannot have come from the source.
	differences [][]string
}

// compare finds the differences. They alone do not show that the source belongs to another plan, since the
// provider may drop a default or respell a value in ways that are not modelled.
func (p *pair) compare(before *terraform.Instance) {
	i, planned := p.written, p.planned.Attributes
	if p.planned.Provider == nil || !p.planned.Provider.Google || !i.result.Attributes.Is(model.KindObject) {
		return
	}
	var prior *model.Value
	written := i.result.Attributes
	if before != nil {
		prior, written = before.Attributes, i.withoutIgnored()
	}
	p.differences = i.body.value.edited(planned, nil)
	for _, path := range p.differences {
		written = reconcile.WithUnknownAt(written, path)
	}
	for {
		path := reconcile.Difference(planned, written, prior, i.schema, i.frame.root.tree.Dir)
		if path == nil {
			return
		}
		p.differences, written = append(p.differences, path), reconcile.WithUnknownAt(written, path)
	}
}

// agreed returns the source's attributes without those in which it differs from the plan.
func (p *pair) agreed() *model.Value {
	written := p.written.result.Attributes
	for _, path := range p.differences {
		written = reconcile.WithUnknownAt(written, path)
	}
	return written
}

// describe names each difference, without any value.
func (p *pair) describe() []string {
	var names []string
	for _, path := range p.differences {
		attribute := slices.DeleteFunc(slices.Clone(path), model.IsNumber)
		names = append(names, strings.Join(attribute, ".")+" of "+p.planned.Address)
	}
	return slices.Compact(names)
}

// edited returns the paths, outside any dynamic block, of the values that are not known until apply and that
// only one of the plan and the source sets. To follow the source there would judge a change that is not planned.
func (b *body) edited(planned *model.Value, above []string) [][]string {
	if !planned.Is(model.KindObject) {
		return nil
	}
	var paths [][]string
	for i, name := range planned.Keys {
		value, written, nested := planned.Items[i], b.value.Get(name), b.block.Block(name)
		switch {
		case nested != nil && nested.Dynamic() || written.IsUnknown():
		case value.IsUnknown():
			added := value.Cause == model.Omitted && !reconcile.IsZero(written)
			removed := value.Sources != nil && nested == nil && b.block.Attribute(name) == nil
			if added || removed {
				paths = append(paths, slices.Concat(above, []string{name}))
			}
		case nested != nil && len(written.Elements()) == 1:
			first := []string{name, "0"}
			inner, _ := b.descend(first)
			paths = append(paths, inner.edited(value.Get("0"), slices.Concat(above, first))...)
		}
	}
	return paths
}

// withoutIgnored returns the attributes with an unknown for each one that ignore_changes names, wholly or in part.
func (i *instance) withoutIgnored() *model.Value {
	written, ignored := i.result.Attributes, model.Unknown(model.Undecided, "its changes are ignored")
	setting := i.block.Block("lifecycle").Attribute("ignore_changes")
	if setting == nil {
		return written
	}
	list, ok := setting.Expr.(*hclsyntax.TupleConsExpr)
	if !ok {
		return ignored
	}
	for _, entry := range list.Exprs {
		names := config.Names(config.Traversal(entry))
		if len(names) == 0 {
			return ignored
		}
		written = written.With(names[0], ignored)
	}
	return written
}

// otherResources returns a clause about a resource that only one of the plan and the source has, or "".
func (r *root) otherResources(pairs []*pair) string {
	otherGaps := slices.ContainsFunc(r.stack.Gaps, func(gap model.Gap) bool { return !strings.HasPrefix(gap.Scope, "module.") })
	for _, p := range pairs {
		if p.written == nil && !p.planned.DataSource && !otherGaps && r.unloadedAbove(p.planned.Address) == nil {
			return "the plan has " + p.planned.Address + ", and the source does not"
		}
	}
	for _, inst := range r.instances {
		found := inst.result
		if !found.DataSource && found.ExistenceUnknown == nil && r.plan.instance(found.Address) == nil && r.plan.before[found.Address] == nil {
			return "the source has " + found.Address + ", and the plan does not"
		}
	}
	return ""
}

// otherProvider returns a clause about a provider that the source gives another project or place, or "".
func otherProvider(pairs []*pair) string {
	for _, p := range pairs {
		if p.planned.Provider == nil {
			continue
		}
		for name, setting := range settingsOf(p.planned.Provider) {
			literal := p.written.provider.block.Attribute(name).Text()
			if literal != "" && (*setting).Is(model.KindString) && (*setting).Text != literal {
				return fmt.Sprintf("the provider's %s for %s is not the same in the plan as in the source", name, p.planned.Address)
			}
		}
	}
	return ""
}

// otherValues returns a clause if most of the resources that have the attribute differ in it, or "".
func otherValues(pairs []*pair, attribute string) string {
	var differing []string
	compared := 0
	for _, p := range pairs {
		if p.planned.Attributes.Get(attribute).Str() == "" || p.written.result.Attributes.Get(attribute).Str() == "" {
			continue
		}
		compared++
		if slices.ContainsFunc(p.differences, func(path []string) bool { return slices.Equal(path, []string{attribute}) }) {
			differing = append(differing, p.planned.Address)
		}
	}
	if 2*len(differing) <= compared {
		return ""
	}
	return fmt.Sprintf("most resources have another %s in the plan than in the source, such as %s", attribute, differing[0])
}
