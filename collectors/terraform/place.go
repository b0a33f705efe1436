package terraform

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// placesName reports whether an attribute says where a resource is, rather than which one it is.
func placesName(attribute string) bool {
	return attribute == "project" || attribute == "region" || attribute == "zone" || attribute == "location"
}

// placedBy reports whether the resource's place is the given attribute.
func (n *typedInstance) placedBy(attribute string) bool {
	if n.mapping == noMapping {
		return n.placeAttribute() == attribute
	}
	return n.mapping.location == attribute || strings.Contains(n.mapping.name, "{"+attribute+"}")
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

// regionOfPlace returns the region of a zone, and anything else as it is.
func regionOfPlace(place string) string {
	if strings.Count(place, "-") != 2 || model.HasPlaceholder(place) {
		return place
	}
	return place[:strings.LastIndexByte(place, '-')]
}
