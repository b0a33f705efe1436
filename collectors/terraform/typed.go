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

// Predict returns what a top-level attribute that the configuration does not set will be: a
// default, a predicted name, nil for null, or an unknown.
func Predict(instance *Instance, attribute string) *model.Value {
	n := withType(instance, nil)
	if predicted := n.predict(attribute); predicted != nil {
		return predicted
	}
	described := n.schema.Get(attribute)
	if !n.DataSource && described != nil {
		value := n.attribute(attribute)
		// The mapping's own fallbacks are Google's defaults, which Terraform does not learn before the apply.
		if value != nil && value != n.mapping.fields[attribute].fallback && !described.Block || !described.Computed {
			return value
		}
	}
	pending := model.Unknown(model.Undecided, fmt.Sprintf("%s.%s is only known after apply", n.Address, attribute))
	// Partial, since the expression that uses it may mix it with anything else.
	pending.Sources = &model.Sources{References: []model.Reference{{Address: n.Address, Attribute: attribute}}, Partial: true}
	return pending
}

// StandIn returns the placeholder for an attribute that is not known and that names the instance, such as a
// project's id with a random suffix, or nil for any other. What refers to it can then still find the instance.
func StandIn(instance *Instance, attribute string) *model.Value {
	n := withType(instance, nil)
	if n.DataSource || !strings.HasSuffix(n.mapping.name, "{"+attribute+"}") || n.mapping.fields[attribute].link != nil || placesName(attribute) {
		return nil
	}
	return n.segment(attribute)
}

// placesName reports whether an attribute says where a resource is, rather than which one it is.
func placesName(attribute string) bool {
	return attribute == "project" || attribute == "region" || attribute == "zone" || attribute == "location"
}

// ProviderSetting returns the provider's setting (project, region or zone) that an omitted attribute
// takes, or "" if it takes none.
func ProviderSetting(instance *Instance, attribute string) string {
	n := withType(instance, nil)
	value := n.fallback(attribute, n.schema.Get(attribute), n.mapping.fields[attribute])
	for _, name := range []string{"project", "region", "zone"} {
		if value != nil && value == n.Provider.setting(name) {
			return name
		}
	}
	return ""
}

// predict returns the stand-in for an attribute that names or identifies the instance, or nil.
func (n *typedInstance) predict(attribute string) *model.Value {
	if template, ok := n.mapping.predict[attribute]; ok {
		return n.expand(template)
	}
	generated := model.Placeholder(n.Address + "." + attribute)
	switch {
	case !n.google():
		return nil
	case attribute == "id" && n.mapping.name != "":
		return n.relativeName()
	case attribute == "id" && n.facts.Name != "":
		return n.derivedID()
	case attribute == "self_link" && model.Service(n.mapping.asset) == "compute":
		return n.expand("https://www.googleapis.com/compute/v1/{.}")
	case attribute == "writer_identity", attribute == "member" && n.DataSource && strings.Contains(n.Type, "service_account"):
		return model.String("serviceAccount:" + generated)
	case attribute == "project" && n.DataSource:
		return n.attribute(attribute)
	case slices.Contains([]string{"email", "email_address", "unique_id", "number", "kms_service_account_id", "logging_service_account_id"}, attribute),
		slices.Contains([]string{"id", "self_link"}, attribute) && !n.DataSource:
		return model.String(generated)
	default:
		return nil
	}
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

// placedBy reports whether the resource's place is the given attribute.
func (n *typedInstance) placedBy(attribute string) bool {
	if n.mapping == noMapping {
		return n.placeAttribute() == attribute
	}
	return n.mapping.location == attribute || strings.Contains(n.mapping.name, "{"+attribute+"}")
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

// scope returns the container that holds the resource, or "" if that is not known.
func (n *typedInstance) scope() *model.Value {
	scope := *n.relativeName()
	scope.Text = model.ScopeOf(scope.Text)
	if scope.Text == "" && (n.schema == nil || n.schema.Get("project") != nil) {
		scope = *n.expand("projects/{project}")
	}
	// A container's own placeholder is its name. One that stands for an attribute is a gap in our knowledge.
	if n.mapping.asset != model.TypeProject && strings.Contains(scope.Text, strings.TrimSuffix(model.Placeholder(n.Address+"."), "⟩")) {
		scope.Text = ""
	}
	return &scope
}

// placeAttribute returns the attribute that says where the resource is, if one does.
func (n *typedInstance) placeAttribute() string {
	if n.mapping != noMapping {
		for _, collection := range []string{"/locations/{", "/zones/{", "/regions/{"} {
			if _, rest, found := strings.Cut(n.mapping.name, collection); found && n.mapping.location == "" {
				attribute, _, _ := strings.Cut(rest, "}")
				return attribute
			}
		}
		return n.mapping.location
	}
	candidates := []string{"location", "location_id", "region", "zone"}
	for _, name := range candidates {
		if n.written(n.Attributes.Get(name)) != nil {
			return name
		}
	}
	for _, name := range candidates[2:] {
		if described := n.schema.Get(name); described != nil && described.Settable {
			return name
		}
	}
	return ""
}

// location returns where the resource is addressed, and the attribute that says so.
func (n *typedInstance) location() (*model.Value, string) {
	location, attribute := n.ownLocation()
	if location == nil && n.mapping.name == "" && n.facts.Name != "" {
		return n.derivedLocation()
	}
	return location, attribute
}

// ownLocation is location by the instance's attributes and its mapping.
func (n *typedInstance) ownLocation() (*model.Value, string) {
	if attribute := n.placeAttribute(); attribute != "" {
		value := n.attribute(attribute)
		if value.Is(model.KindString) {
			return n.segment(attribute).Lower(), attribute
		}
		if value == nil && n.DataSource {
			value = model.Unknown(model.Unseen, n.Address+" is not read before the apply")
		}
		if value == nil || value.IsUnknown() {
			return value, attribute
		}
	}
	return locationIn(n.relativeName(), strings.HasPrefix(n.mapping.name, "{")), ""
}

// locationIn returns the location in a relative name, which may start with that of a parent.
func locationIn(name *model.Value, underParent bool) *model.Value {
	segments := strings.Split(name.Text, "/")
	at := slices.IndexFunc(segments, func(s string) bool { return s == "locations" || s == "zones" || s == "regions" })
	switch {
	case at >= 0 && at+1 < len(segments) && !model.HasPlaceholder(segments[at+1]):
		return &model.Value{Kind: model.KindString, Text: strings.ToLower(segments[at+1]), Sensitive: name.Sensitive}
	case at >= 0 || underParent && model.HasPlaceholder(segments[0]):
		return model.Unknown(model.Undecided, "it is that of a resource whose place is not known")
	case slices.Contains(segments, "global"):
		return model.String("global")
	default:
		return nil
	}
}
