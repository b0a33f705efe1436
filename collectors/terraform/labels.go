package terraform

import (
	"cmp"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// labelsPath returns the path of the attribute to which a provider adds its default labels, or nil. The provider
// shows the sum beside it, as effective_labels.
func labelsPath(shape *schema.Attribute) []string {
	if shape.Get("metadata").Get("effective_labels") != nil {
		return []string{"metadata", "0", "labels"}
	}
	for _, name := range []string{"labels", "resource_labels"} {
		if shape.Get("effective_labels") != nil && shape.Get(name) != nil {
			return []string{name}
		}
	}
	return nil
}

// WithDefaultLabels returns a resource's attributes with a provider's default labels, if its type takes them.
func WithDefaultLabels(attributes *model.Value, shape *schema.Attribute, defaults *model.Value) *model.Value {
	path := labelsPath(shape)
	if defaults == nil || path == nil {
		return attributes
	}
	if len(path) == 1 {
		return addLabels(attributes, path[0], defaults)
	}
	// The provider plans no labels where the block is left out.
	metadata := attributes.Get("metadata")
	return attributes.With("metadata", each(metadata, func(block *model.Value) *model.Value { return addLabels(block, "labels", defaults) }))
}

func addLabels(block *model.Value, name string, defaults *model.Value) *model.Value {
	own := cmp.Or(block.Get(name), model.Object(nil))
	switch {
	case own.IsUnknown():
		return block
	case defaults.IsUnknown():
		return block.With(name, defaults)
	}
	all := model.Fields{}
	for _, labels := range []*model.Value{defaults, own} {
		for i, key := range labels.Keys {
			all[key] = labels.Items[i]
		}
	}
	effective := model.Object(all)
	effective.Sensitive = defaults.Sensitive || own.Sensitive
	return block.With("effective_labels", effective)
}

// useEffectiveLabels puts the labels that the provider will send in place of those that are written.
func (c *conversion) useEffectiveLabels() {
	path, block := labelsPath(c.schema), ""
	if len(path) > 1 {
		block = "metadata."
	}
	labels := c.take(block + "effectiveLabels")
	if path == nil || !labels.Is(model.KindObject) {
		return
	}
	if name := path[len(path)-1]; c.mapping.fields[block+name].to == "" {
		c.set(block+model.CamelCase(name), labels.From(c.origin(path...)))
	}
}
