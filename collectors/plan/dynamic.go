package plan

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A plan leaves dynamic blocks out of its configuration. So where the provider computes an attribute or a block,
// one that a dynamic block makes from an unknown looks just like one that nobody set. But the plan does list
// every attribute that anything refers to, which shows whether there is an unknown that it could come from.

// hiddenUses is what the dynamic blocks of one module instance may be using.
type hiddenUses struct {
	// inputs are the unknowns, here or in the modules below, that a dynamic block may use. Two are enough,
	// since only an instance's own are of no use to it.
	inputs []model.Reference
	// unmentioned is an unknown here that something refers to, though the configuration shows nothing that does.
	unmentioned model.Reference
	// usesUnknown is set once a dynamic block here is seen to use an unknown, which accounts for unmentioned.
	usesUnknown bool
	// omittedBlocks are the blocks here that the provider computes, and that the configuration does not show.
	omittedBlocks []omittedBlock
}

type omittedBlock struct {
	owner *instance
	value *model.Value
}

// noteInputs records in their scopes the unknowns that dynamic blocks may use. An attribute of a Google
// resource does not count if the configuration shows a use for it.
func (b *builder) noteInputs(instances map[string][]*instance) {
	for _, relevant := range b.doc.Relevant {
		path := make([]string, len(relevant.Attribute))
		for i, step := range relevant.Attribute {
			path[i] = scalarText(step)
		}
		candidates := instances[relevant.Resource]
		at := slices.IndexFunc(candidates, func(n *instance) bool { return n.Attributes.Get(path...).HasUnknown() })
		if at < 0 {
			continue
		}
		n := candidates[at]
		input := model.Reference{Address: n.Address, Attribute: strings.Join(path[:min(len(path), 1)], "")}
		mentioned := b.mentions(n.scope.module, n.resource, input.Attribute)
		if mentioned && n.Provider.Google && !n.DataSource {
			continue
		}
		if !mentioned {
			n.scope.unmentioned = input
		}
		for s := n.scope; s != nil; s = s.parent {
			if len(s.inputs) == 0 || len(s.inputs) == 1 && s.inputs[0].Address != input.Address {
				s.inputs = append(s.inputs, input)
			}
		}
	}
}

// hiddenInput names an unknown that a dynamic block of the instance may use, or returns "".
func (t *tracer) hiddenInput(n *instance) string {
	for s := n.scope; s != nil; s = s.parent {
		for _, input := range s.inputs {
			if input.Address != n.Address {
				return nameOf(input)
			}
		}
		if len(t.unknownArguments(s)) == 0 {
			break
		}
	}
	return ""
}

// unknownArguments returns the variables of a module instance that may hold an unknown, sorted.
func (t *tracer) unknownArguments(s *scope) []string {
	if s.call == nil || s.module == nil {
		return nil
	}
	if s.unknownArguments == nil {
		s.unknownArguments = []string{}
		for _, name := range slices.Sorted(maps.Keys(s.module.Variables)) {
			if !t.variable(s, name, nil).settled() {
				s.unknownArguments = append(s.unknownArguments, name)
			}
		}
	}
	return s.unknownArguments
}

// reopenBlocks makes the omitted blocks of a module instance unknown if something in it uses an unknown, and
// nothing shows what: that leaves the for_each of a dynamic block.
func (t *tracer) reopenBlocks(s *scope) {
	if len(s.omittedBlocks) == 0 || s.usesUnknown || t.mentions(s.module, "local", "") {
		return
	}
	name := nameOf(s.unmentioned)
	for _, variable := range t.unknownArguments(s) {
		if len(t.variable(s, variable, nil).references) > 0 && !t.mentions(s.module, "var."+variable, "") {
			name = cmp.Or(name, "var."+variable)
		}
	}
	if name == "" {
		return
	}
	for _, block := range s.omittedBlocks {
		if block.owner.Address != s.unmentioned.Address {
			block.value.Cause = model.Undecided
			block.value.Text = fmt.Sprintf("it may be a dynamic block whose for_each comes from %s, which a plan does not show; pass --source", name)
		}
	}
}

// mentions reports whether the configuration of a module shows a reference to the attribute of something, such
// as a resource block. Where either names no attribute, any will do.
func (in *input) mentions(m *module, address, attribute string) bool {
	if m == nil {
		return false
	}
	if m.mentioned == nil {
		m.mentioned = map[string][]string{}
		for _, resource := range m.Resources {
			m.noteBody(in.body(resource.Expressions))
			m.note(in.expression(resource.ForEach))
			m.note(in.expression(resource.Count))
		}
		for _, call := range m.Calls {
			if call != nil {
				m.noteBody(in.body(call.Expressions))
				m.note(in.expression(call.ForEach))
				m.note(in.expression(call.Count))
			}
		}
		for _, output := range m.Outputs {
			m.note(in.expression(output.Expression))
		}
	}
	return slices.ContainsFunc(m.mentioned[address], func(name string) bool { return name == attribute || name == "" || attribute == "" })
}

func (m *module) noteBody(b body) {
	for _, expr := range b {
		m.note(expr)
	}
}

func (m *module) note(expr *expression) {
	if expr == nil {
		return
	}
	for _, block := range expr.blocks {
		m.noteBody(block)
	}
	for _, ref := range expr.references {
		address, attribute := ref.split()
		if !slices.Contains(m.mentioned[address], attribute) {
			m.mentioned[address] = append(m.mentioned[address], attribute)
		}
	}
}
