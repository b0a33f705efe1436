package terraform

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// conversion is one instance on its way to being a resource. A mapping's finish function gets it
// once the tables have been applied.
type conversion struct {
	*typedInstance
	resource *model.Resource
}

// get returns what is at a dotted path of the data.
func (c *conversion) get(path string) *model.Value {
	return c.resource.Data.Extract(strings.Split(path, ".")...)
}

// set puts a value at a dotted path of the data, or removes what is there if the value is nil.
func (c *conversion) set(path string, value *model.Value) {
	c.resource.Data = c.resource.Data.With(path, value)
}

// take removes and returns what is at a dotted path of the data.
func (c *conversion) take(path string) *model.Value {
	value := c.get(path)
	if value != nil {
		c.set(path, nil)
	}
	return value
}

// origin returns the origin for a value that was worked out from an attribute.
func (c *conversion) origin(attribute ...string) *model.Origin {
	return &model.Origin{Owner: c.resource.Terraform, Attribute: attribute}
}

// each returns the list with every known element changed. An unknown list or element stays as it is.
func each(list *model.Value, change func(*model.Value) *model.Value) *model.Value {
	if !list.Is(model.KindList) {
		return list
	}
	items := slices.Clone(list.Items)
	for i, item := range items {
		items[i] = changed(item, change)
	}
	return inPlaceOf(list, model.List(items...))
}

// changed applies change to a known value, keeping its origin and its sensitivity.
func changed(value *model.Value, change func(*model.Value) *model.Value) *model.Value {
	if value == nil || value.Kind == model.KindUnknown {
		return value
	}
	return inPlaceOf(value, change(value))
}

// replaced is changed, where the new value does not depend on the old.
func replaced(old, value *model.Value) *model.Value {
	return changed(old, func(*model.Value) *model.Value { return value })
}

// keyedBy turns a list of blocks into the map that the API has, with one of their fields as the key.
func keyedBy(blocks *model.Value, field string) *model.Value {
	return changed(blocks, func(list *model.Value) *model.Value {
		byKey := model.Fields{}
		for _, item := range list.Items {
			key := item.Extract(field)
			if key.IsUnknown() {
				return key
			}
			byKey[key.Str()] = item.With(field, nil)
			if key != nil && key.Sensitive {
				list = list.AsSensitive()
			}
		}
		return inPlaceOf(list, model.Object(byKey))
	})
}

func inPlaceOf(old, value *model.Value) *model.Value {
	if value != nil && value.Origin == nil && old.Origin != nil {
		value = value.From(old.Origin)
	}
	if old.Sensitive {
		return value.AsSensitive()
	}
	return value
}

func (n *typedInstance) convert(root string) *conversion {
	scope := n.scope()
	declaration := &model.Declaration{
		Address: n.Address, PreviousAddress: n.PreviousAddress, Type: n.Type, Root: root, Lifecycle: n.Lifecycle, Locator: n.Locator,
		Attributes: n.settle(n.Attributes, n.schema, ""), ExistenceUnknown: n.ExistenceUnknown, Secrets: n.Secrets,
	}
	r := &model.Resource{Type: n.Type, Name: n.Address, Scope: scope.Text, Sensitive: scope.Sensitive, Role: n.role, Terraform: declaration}
	c := &conversion{typedInstance: n, resource: r}
	location, attribute := n.location()
	r.Location = location
	if attribute != "" {
		r.Location = location.From(c.origin(attribute))
	}
	if n.mapping == noMapping {
		r.Data, declaration.UnmappedAsset = declaration.Attributes, n.unmappedAsset()
		return c
	}
	if n.mapping.name != "" {
		name := n.relativeName()
		r.Type, r.Name, r.Sensitive = n.mapping.asset, n.mapping.fullName(name.Text), r.Sensitive || name.Sensitive
	}
	r.Data = c.object(declaration.Attributes, n.schema, "", nil)
	c.useEffectiveLabels()
	if n.mapping.finish != nil {
		n.mapping.finish(c)
	}
	if n.DataSource && !n.Attributes.Get("id").Is(model.KindString) && r.Data.Is(model.KindObject) {
		r.Data.Open = true
	}
	return c
}

// object turns a settled block into an object of the API, and records each value's origin.
func (c *conversion) object(block *model.Value, described *schema.Attribute, prefix string, at []string) *model.Value {
	if !block.Is(model.KindObject) {
		return block
	}
	plain := make([]model.Member, 0, 64)
	var moved []func(*model.Value) *model.Value
	for i, name := range block.Keys {
		f := c.mapping.fields[prefix+name]
		if f.to == "-" {
			continue
		}
		value := c.value(block.Items[i], described.Get(name), f, prefix+name, append(slices.Clip(at), name))
		switch {
		case f.to == "":
			plain = append(plain, model.Member{Key: model.CamelCase(name), Value: value})
		case f.to == ".":
			moved = append(moved, func(object *model.Value) *model.Value { return mergeInto(object, value, described.Get(name)) })
		case value != nil:
			moved = append(moved, func(object *model.Value) *model.Value { return object.With(f.to, value) })
		}
	}
	object := model.ObjectOf(plain)
	for _, move := range moved {
		object = move(object)
	}
	object.Sensitive = block.Sensitive
	return object
}

// mergeInto adds a block's attributes to the object around it. If the block is unknown, so is each of them.
func mergeInto(object, block *model.Value, described *schema.Attribute) *model.Value {
	if block.IsUnknown() && described != nil {
		for name := range described.Attributes {
			object = object.With(model.CamelCase(name), block)
		}
	}
	if block.Is(model.KindObject) {
		for i, key := range block.Keys {
			object = object.With(key, inPlaceOf(block, block.Items[i]))
		}
	}
	return object
}

func (c *conversion) value(value *model.Value, attribute *schema.Attribute, f field, path string, at []string) *model.Value {
	value = value.From(c.origin(at...))
	// Without a schema, as for what only google-beta has, objects in a list are taken to be blocks.
	blocks := attribute != nil && attribute.Attributes != nil || attribute == nil && value.Get("0").Is(model.KindObject)
	switch {
	case blocks && value.Is(model.KindList):
		items := make([]*model.Value, len(value.Items))
		for i, item := range value.Items {
			within := append(slices.Clip(at), strconv.Itoa(i))
			items[i] = c.object(item, attribute, path+".", within).From(c.origin(within...))
		}
		value.Items = items
		if attribute != nil && attribute.Single {
			value = inPlaceOf(value, items[0])
		}
	case blocks && value.Is(model.KindObject) && attribute != nil && attribute.Type == schema.Object:
		value = inPlaceOf(value, c.object(value, attribute, path+".", at))
	}
	switch {
	case f.convert == nil:
		return value
	case value.Is(model.KindList):
		return each(value, f.convert)
	default:
		return changed(value, f.convert)
	}
}

// converted returns the data of the resource in this stack that a linked value names, or nil.
func (c *conversion) converted(asset string, name *model.Value) *model.Value {
	relative, _, _ := strings.Cut(name.Str(), "?") // A template's self_link_unique ends in ?uniqueId=N.
	if target := c.graph.find(asset, relative, relative != ""); target != nil {
		return target.convert(c.resource.Terraform.Root).resource.Data
	}
	return nil
}
