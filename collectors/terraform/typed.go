package terraform

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// typedInstance is an instance, with what is known of its type.
type typedInstance struct {
	*Instance
	graph   *graph
	mapping *mapping
	schema  *schema.Attribute
	facts   schema.Facts
	role    model.Role

	name   *model.Value
	naming bool
}

// noMapping is the mapping of a type that has none.
var noMapping = &mapping{}

func withType(instance *Instance, g *graph) *typedInstance {
	n := &typedInstance{Instance: instance, graph: g, mapping: cmp.Or(mappings()[instance.Type], noMapping)}
	n.schema = schema.Resource(cmp.Or(n.mapping.like, instance.Type))
	if instance.DataSource {
		n.role = model.Context
	} else {
		n.facts = schema.FactsOf(cmp.Or(n.mapping.like, instance.Type))
	}
	return n
}

// written returns an attribute as the input has it, or nil if it is unset or empty.
func (n *typedInstance) written(value *model.Value) *model.Value {
	switch {
	case value == nil:
		return nil
	case value.Kind == model.KindUnknown && value.Cause == model.Omitted && n.DataSource:
		return model.Unknown(model.Undecided, n.Address+" is only read at apply")
	case value.Kind == model.KindUnknown && value.Cause == model.Omitted,
		value.Kind == model.KindString && value.Text == "",
		value.Kind == model.KindList && len(value.Items) == 0:
		return nil
	default:
		return value
	}
}

// attribute returns a top-level attribute, or what it falls back on.
func (n *typedInstance) attribute(name string) *model.Value {
	value := n.written(n.Attributes.Get(name))
	if value == nil {
		value = n.fallback(name, n.schema.Get(name), n.mapping.fields[name])
	}
	if placesName(name) {
		value = n.sameAsReferred(name, value)
	}
	return value
}

// sameAsReferred settles a project or place that is copied from a resource which leaves it to its provider.
func (n *typedInstance) sameAsReferred(name string, value *model.Value) *model.Value {
	first := n.graph.copiedFrom(value)
	target, attribute := n.graph.only(first)
	switch {
	case target == nil && name == "project" && value.IsUnknown():
		return cmp.Or(lastSegmentOf(n.chosen(first, []string{"google_project"})), value)
	case target == nil || target == n || target.naming:
		return value
	case name == "project" && target.mapping.asset == model.TypeProject:
		return lastSegmentOf(target.relativeName())
	case attribute == name && !target.DataSource && target.written(target.Attributes.Get(name)) == nil:
		return cmp.Or(target.attribute(name), value)
	default:
		return value
	}
}

func lastSegmentOf(name *model.Value) *model.Value {
	return changed(name, func(name *model.Value) *model.Value { return model.String(model.LastSegment(name.Text)) })
}

// fallback returns the value of an attribute that is omitted.
func (n *typedInstance) fallback(path string, described *schema.Attribute, f field) *model.Value {
	settings := f.provider
	if path == "project" || (path == "region" || path == "zone") && n.placedBy(path) {
		settings = append(slices.Clip(settings), path)
	}
	switch {
	case n.DataSource && len(settings) == 0:
		return nil
	case described != nil && described.Default != "" && described.Type == schema.Bool:
		return model.Bool(described.Default == "true")
	case described != nil && described.Default != "" && described.Type == schema.Number:
		return model.Number(described.Default)
	case described != nil && described.Default != "":
		return model.String(described.Default)
	case f.fallback != nil || len(settings) == 0:
		return f.fallback
	}
	for _, setting := range settings {
		if value := n.Provider.setting(setting); value != nil {
			return value
		}
	}
	if path == "project" {
		// Whichever project the environment names, it is the same for all.
		return model.String(model.Placeholder("the provider's project"))
	}
	return model.Unknown(model.Undecided, fmt.Sprintf("neither the resource nor its provider sets one; pass --%s", settings[0]))
}

func (p *Provider) setting(name string) *model.Value {
	switch {
	case p == nil:
		return nil
	case name == "project":
		return p.Project
	case name == "zone":
		return p.Zone
	case p.Region != nil || !p.Zone.Is(model.KindString):
		return cmp.Or(p.Region, p.Zone)
	}
	region := *p.Zone
	region.Text = regionOfPlace(region.Text)
	return &region
}

// relativeName predicts the name that the resource will have.
func (n *typedInstance) relativeName() *model.Value {
	if n.name != nil {
		return n.name
	}
	if n.naming || n.mapping.name == "" {
		return model.String(model.Placeholder(n.Address))
	}
	n.naming = true
	n.name = n.Attributes.Get(n.mapping.nameFrom)
	if !strings.Contains(n.name.Str(), "/") {
		n.name = n.expand(n.mapping.name)
	}
	n.naming = false
	return n.name
}

// expand fills a template from the instance's attributes.
func (n *typedInstance) expand(template string) *model.Value {
	return expand(template, func(name string) *model.Value {
		switch name {
		case ".":
			return n.relativeName()
		case "#":
			return model.String(model.Placeholder(n.Address))
		default:
			return n.segment(name)
		}
	})
}

// segment returns an attribute as part of a name.
func (n *typedInstance) segment(name string) *model.Value {
	value := n.attribute(name)
	if types := n.mapping.fields[name].link; types != nil && value != nil {
		value = n.link(value, types, false)
	}
	switch {
	case value.Str() == "":
		return model.String(model.Placeholder(n.Address + "." + name))
	case placesName(name):
		plain := *value
		plain.Text = strings.ToLower(model.LastSegment(value.Text))
		if model.HasPlaceholder(value.Text) {
			plain.Text = model.LastSegment(value.Text)
		}
		return &plain
	default:
		return value
	}
}

// expand replaces each {NAME} in a template. The result is sensitive if any part is.
func expand(template string, lookUp func(name string) *model.Value) *model.Value {
	expanded := model.String("")
	for {
		before, rest, found := strings.Cut(template, "{")
		expanded.Text += before
		if !found {
			return expanded
		}
		var name string
		name, template, _ = strings.Cut(rest, "}")
		value := lookUp(name)
		expanded.Text += value.Text
		expanded.Sensitive = expanded.Sensitive || value.Sensitive
	}
}

// exists reports whether the values come from state, where what is absent is really off and not left to a default.
func (n *typedInstance) exists() bool {
	id := n.Attributes.Get("id")
	return id.Str() != "" && !model.HasPlaceholder(id.Str())
}
