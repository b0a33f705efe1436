package plan

import (
	"cmp"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/parallel"
)

// instance is an instance with its place in the configuration.
type instance struct {
	*terraform.Instance

	scope *scope
	// resource is the address of its block within the module.
	resource string
	key      instanceKey
	config   *resourceConfig
	// schema is nil for data sources, other providers' types, and types newer than the table.
	schema              *schema.Attribute
	providerName        string
	offset              int
	created, hasUnknown bool
	encoded
}

// encoded is where an instance's values and their marks lie in the text.
type encoded struct {
	values, unknown, sensitive span
	// marked takes the place of sensitive in a raw state.
	marked *marks
}

func (b *builder) newInstance(id *identity, at encoded) *instance {
	n := &instance{
		Instance: &terraform.Instance{
			Address: id.Address, Type: id.Type, DataSource: id.Mode == modeData,
			Locator: model.Place{File: b.name, Line: b.line(id.offset)},
		},
		scope: b.scopeAt(id.Module), resource: id.resource(), key: instanceKey{scalarText(id.Index), id.keyed()},
		providerName: providerName(id), offset: id.offset, encoded: at,
	}
	if n.scope == nil || id.Address == "" || id.Type == "" || id.Mode != modeManaged && id.Mode != modeData {
		b.damaged(id.offset, "a resource's address, type or mode is missing or malformed")
		n.scope = b.root
	}
	n.config = n.scope.module.resource(n.resource)
	if terraform.IsGoogle(n.providerName) && !n.DataSource {
		n.schema = schema.Resource(n.Type)
	}
	b.instances = append(b.instances, n)
	return n
}

// decodeInstances gives every instance its attributes, on all cores.
func (b *builder) decodeInstances() error {
	return parallel.Workers(len(b.instances), func() func(int) error {
		in := newInput(b.name, b.text)
		return func(i int) error {
			n := b.instances[i]
			unknown, sensitive := in.marks(n.unknown), cmp.Or(n.marked, in.marks(n.sensitive))
			n.Attributes, n.hasUnknown = in.value(n.values, unknown, markCopies(sensitive), n.schema), unknown != nil
			if !n.Attributes.Is(model.KindObject) {
				in.damaged(n.offset, "a resource's values are missing or are not an object")
			}
			return in.err
		}
	})
}

// byAddress returns the instances that have unknowns, each under its own address and under its block's.
func byAddress(all []*instance) map[string][]*instance {
	instances := map[string][]*instance{}
	for _, n := range all {
		if !n.hasUnknown {
			continue
		}
		instances[n.Address] = append(instances[n.Address], n)
		if end := strings.LastIndex(n.Address, n.resource+"["); end >= 0 && n.key.set {
			block := n.Address[:end] + n.resource
			instances[block] = append(instances[block], n)
		}
	}
	return instances
}
