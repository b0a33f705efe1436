package terraform

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// product says how a block of one resource describes another resource, which Google makes from it. A
// migration's profile makes a Cloud SQL instance, say. See model.Declaration.Makes.
type product struct {
	// block is the attribute path of the block, without indexes, or "" for the whole resource.
	block string
	// pick finds the blocks instead, where not all of those at the path count.
	pick func(*conversion) [][]string
	// implied is set if the thing is made even where the block is left out.
	implied bool
	// asset is the type of what is made.
	asset string
	// partial is set if the block gives only some settings, and the others are judged elsewhere or
	// are Google's to choose. Only the attributes that have fields are then kept.
	partial bool
	// fields and finish are as in a mapping, with paths that start at the block.
	fields fields
	finish func(*conversion)
}

var products = sync.OnceValue(productsByType)

// addMade gives the resource what it makes.
func (c *conversion) addMade() {
	if c.role != model.Managed {
		return
	}
	for _, p := range products()[c.Type] {
		for _, at := range p.blocksIn(c) {
			if made := p.from(c, at); made != nil {
				c.resource.Terraform.Makes = append(c.resource.Terraform.Makes, made)
			}
		}
	}
}

// blocksIn returns where the product's blocks may be, as attribute paths with an index after each block.
func (p *product) blocksIn(c *conversion) [][]string {
	if p.pick != nil {
		return p.pick(c)
	}
	return [][]string{blockPath(p.block)}
}

// blockPath puts an index after each name in the path of a block that can occur once.
func blockPath(block string) []string {
	var at []string
	for _, name := range strings.FieldsFunc(block, func(r rune) bool { return r == '.' }) {
		at = append(at, name, "0")
	}
	return at
}

// from returns the resource that one block makes, or nil if it makes none.
func (p *product) from(maker *conversion, at []string) *model.Resource {
	described, prefix := maker.schema, ""
	for _, step := range at {
		if _, err := strconv.Atoi(step); err != nil {
			described, prefix = described.Get(step), prefix+step+"."
		}
	}
	block := p.settings(maker, at, described)
	if block == nil {
		return nil
	}
	instance, made := *maker.typedInstance, *maker.resource
	instance.mapping = &mapping{asset: p.asset, fields: fields{}.including(prefix, p.fields)}
	instance.mapping.indexFallbacks()
	made.Type, made.IAM, made.IsMade = p.asset, nil, true
	c := &conversion{typedInstance: &instance, resource: &made}
	if p.partial {
		made.Role, described = model.Stub, p.narrowed(described)
	}
	made.Data = c.object(instance.settle(block, described, prefix), described, prefix, at).From(c.origin(at...))
	if p.partial && len(made.Data.Keys) == 0 && !p.implied {
		return nil
	}
	p.finish(c)
	made.Data.Open = made.Data.Open || p.partial
	return &made
}

// settings returns the attributes of the block that the product takes, or nil if there is no such block.
// Where the block is unknown, so is each of them.
func (p *product) settings(maker *conversion, at []string, described *schema.Attribute) *model.Value {
	block := maker.written(maker.Attributes.Extract(at...))
	if block == nil && !p.implied {
		return nil
	}
	settings := model.Fields{}
	for name := range p.narrowed(described).Attributes {
		settings[name] = block.Get(name)
	}
	object := model.Object(settings)
	object.Sensitive = block != nil && block.Sensitive
	return object
}

// narrowed returns the schema of the attributes that the product takes.
func (p *product) narrowed(described *schema.Attribute) *schema.Attribute {
	if !p.partial {
		return described
	}
	narrow := &schema.Attribute{Attributes: map[string]*schema.Attribute{}, Defaulted: described.Defaulted}
	for name, attribute := range described.Attributes {
		if _, taken := p.fields[name]; taken {
			narrow.Attributes[name] = attribute
		}
	}
	return narrow
}

// poolConfigs returns where the node_config of each pool that a cluster keeps is written.
func poolConfigs(c *conversion) [][]string {
	var blocks [][]string
	for _, pool := range c.get("nodePools").Members() {
		config := pool.Get("config")
		switch {
		case config == nil || config.Origin == nil:
		case slices.Contains(config.Origin.Attribute, "node_config"):
			blocks = append(blocks, config.Origin.Attribute)
		case slices.Contains(config.Origin.Attribute, "node_pool"): // The pool itself is unknown.
			blocks = append(blocks, append(slices.Clip(config.Origin.Attribute), "node_config"))
		}
	}
	return blocks
}
