package terraform

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/location"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// This file applies what tools/facts derived for every type, whether or not it has a mapping.

// field returns what is special about an attribute: what the mapping says, and that it names a key or a parent.
func (n *typedInstance) field(path string, described *schema.Attribute, value *model.Value) field {
	f := n.mapping.fields[path]
	switch {
	case f.link != nil || f.follow != "":
	case slices.Contains(n.facts.Keys, path), described == nil && value.IsUnknown() && model.IsKeyField(path):
		f.link = cryptoKey
	case slices.Contains(n.facts.References, path):
		f.follow = "id"
	}
	return f
}

// unmappedAsset returns the asset type of a resource that has no mapping, unless another type is mapped to it.
// It is then only a part of that one, as a network's peering routes are.
func (n *typedInstance) unmappedAsset() string {
	if n.DataSource || IsMapped(n.facts.Asset) {
		return ""
	}
	return n.facts.Asset
}

// derivedID predicts the id of an instance whose type has no name in its mapping.
func (n *typedInstance) derivedID() *model.Value {
	return expand(n.facts.Name, func(name string) *model.Value {
		if name == "#" {
			return model.String(model.Placeholder(n.Address))
		}
		segment := n.segment(name)
		// Providers differ in what they make of a whole name where a short one belongs.
		if strings.Contains(segment.Text, "/") && name != n.leadingAttribute() {
			return model.String(model.Placeholder(n.Address + "." + name))
		}
		return segment
	})
}

// leadingAttribute returns the attribute that holds the whole name of a parent, with which the derived name starts, or "".
func (n *typedInstance) leadingAttribute() string {
	rest, found := strings.CutPrefix(n.facts.Name, "{")
	if !found {
		return ""
	}
	attribute, _, _ := strings.Cut(rest, "}")
	return attribute
}

// maxParents bounds the parents that derivedLocation goes through, since a damaged plan may have a cycle.
const maxParents = 6

// derivedLocation returns the place that the name of an instance gives it, and the attribute that says so.
func (n *typedInstance) derivedLocation() (*model.Value, string) {
	at := n
	for range maxParents {
		parent, _ := n.graph.only(at.Attributes.Get(at.leadingAttribute()))
		if parent == nil {
			break
		}
		at = parent
		if at.facts.Name == "" || at.placeAttribute() != "" {
			place, _ := at.ownLocation()
			return place, n.leadingAttribute()
		}
	}
	id := at.derivedID()
	place := locationIn(id, at.leadingAttribute() != "")
	if place == nil && model.ScopeOf(id.Text) == "" {
		place = regionAmong(id)
	}
	if place.IsUnknown() {
		// The parent is judged where it is declared.
		place = model.Unknown(model.Unseen, "it is where its parent is, which this input does not show")
	}
	return place, n.leadingAttribute()
}

// regionAmong returns the region in a name that starts with a parent's short form, such as PROJECT/REGION/NAME, or nil.
func regionAmong(name *model.Value) *model.Value {
	for segment := range strings.SplitSeq(name.Text, "/") {
		if _, known := location.Lookup(segment); known {
			return inPlaceOf(name, model.String(segment))
		}
	}
	return nil
}
