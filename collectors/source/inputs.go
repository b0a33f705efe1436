package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// input is a value that Terragrunt or a Stack's deployment gives to a variable.
type input struct {
	from  *deploy.Values
	value cty.Value
}

// supplyInputs takes values from a tool, in their order.
func (r *root) supplyInputs(all []deploy.Values) {
	for i := range all {
		from := &all[i]
		if from.File != nil {
			r.supplyFile(*from.File)
			continue
		}
		for name := range r.top.folder.Variables {
			if value, given := deploy.Member(from.Object, name); given {
				r.supplies[name] = supply{input: &input{from, value}}
			}
		}
	}
}

// fromInput returns what Terraform makes of an input. Terragrunt hands over text as it is and all else as
// JSON, and Terraform parses that unless the variable has a primitive type or none.
func (f *frame) fromInput(v *config.Variable, given *input) cty.Value {
	bare, own := values.Split(given.value)
	switch {
	case !given.from.AsText || !bare.IsKnown() || bare.IsNull():
		return given.value
	case bare.Type() == cty.String && !v.Plain && !values.HasPlaceholder(bare):
		return own.Pass(f.fromText(v, supply{origin: "its input", text: bare.AsString()}))
	case bare.Type() == cty.String || !v.Plain:
		return given.value
	}
	encode, _ := funcs.Lookup("jsonencode")
	text, err := encode.Call(funcs.Disk{}, []cty.Value{given.value})
	if err != nil {
		return values.Unknown("the input for " + v.Name() + " cannot be written as JSON")
	}
	return text
}

// componentInput returns the value that a Stack gives to a variable of this frame, or nil.
func (f *frame) componentInput(name string) *cty.Value {
	written := f.call.block.Attribute("inputs")
	if written == nil {
		return nil
	}
	inputs, ok := cell(&f.locals, written).get(func() cty.Value { return f.call.caller.eval(written.Expr, f.scope) })
	if !ok {
		return new(f.root.Cycle("the inputs of "+f.call.block.Name(), written.Range))
	}
	if value, given := deploy.Member(inputs, name); given {
		return &value
	}
	return nil
}

// argument returns the line of the frame's call that gives a variable its value, or nil.
func (f *frame) argument(name string) *config.Attribute {
	if f.call.block.Type == "module" {
		return f.call.block.Attribute(name)
	}
	written := f.call.block.Attribute("inputs")
	if member := written.Member(name); member != nil || f.locals[written] == nil {
		return member
	}
	if _, given := deploy.Member(f.locals[written].value, name); given {
		return written
	}
	return nil
}

// addInput adds the lines of a tool's files that supply a variable.
func (t *trail) addInput(v *config.Variable, given *input, path []string, exact bool) {
	var traced deploy.Trail
	if given.from.Trace != nil {
		traced = given.from.Trace(append([]string{v.Labels[0]}, path...))
	}
	// Only a text that stands in the lines is known to be written in the repository.
	t.outside = true
	t.secret = t.secret || slices.ContainsFunc(traced.Lines, func(line *config.Attribute) bool { return namesSecret([]string{line.Name}) })
	for i, line := range traced.Lines {
		at, label := spotOf(line), line.Name+" comes from here"
		if i == len(traced.Lines)-1 {
			at = at.narrow(traced.Rest)
		}
		if i == 0 {
			label = v.Name() + " is set here"
		}
		t.seek(at)
		place := t.place(at, label)
		if !exact || len(at.path) > 0 && !isReference(at.value) {
			place.Snippet = ""
		}
		if i == 0 && t.input == nil {
			t.input = &place
		}
		if !t.hasLine(place) && (t.input == &place || len(t.steps) < maxSteps) {
			t.steps = append(t.steps, step{Place: place})
		}
	}
}

func sameLine(a, b model.Place) bool { return a.File == b.File && a.Line == b.Line }

// inUnit puts first the line at which a tool hands over the value, or else adds where it deploys the
// module. It leaves out the places in a module that is not the repository's.
func (r *root) inUnit(places []model.Place, input *model.Place) []model.Place {
	tool := r.deployment.tool
	if tool == nil || tool.Declared == nil {
		return places
	}
	places[0].Label = cmp.Or(places[0].Label, "used here")
	if input != nil {
		places = slices.Insert(slices.DeleteFunc(places, func(place model.Place) bool { return sameLine(place, *input) }), 0, *input)
	} else {
		places = append(places, headerPlace(tool.Declared, "deployed here"))
	}
	places = slices.DeleteFunc(places, func(place model.Place) bool {
		return strings.HasPrefix(place.File, "../") || tool.Cache != "" && strings.HasPrefix(place.File, r.tree.Name(tool.Cache)+"/")
	})
	if len(places) == 0 {
		places = []model.Place{headerPlace(tool.Declared, "")}
	}
	places[0].Label = ""
	return places
}
