package plan

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// stateValues is a state as `show -json` writes it, alone or as a plan's prior_state.
type stateValues struct {
	Root *stateModule `json:"root_module"`
}

type stateModule struct {
	Address   string          `json:"address"`
	Resources []stateResource `json:"resources"`
	Children  []stateModule   `json:"child_modules"`
}

type stateResource struct {
	identity

	Values    span   `json:"values"`
	Sensitive span   `json:"sensitive_values"`
	Deposed   string `json:"deposed_key"`
}

// UnmarshalJSONFrom also notes where the entry starts.
func (r *stateResource) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	type fields stateResource
	return unmarshalAt(dec, (*fields)(r), &r.offset)
}

// resources lists the instances of every module, without the leftovers of failed replacements.
func (v *stateValues) resources() []*stateResource {
	if v == nil || v.Root == nil {
		return nil
	}
	return v.Root.appendTo(nil)
}

func (m *stateModule) appendTo(all []*stateResource) []*stateResource {
	for i := range m.Resources {
		resource := &m.Resources[i]
		if resource.Deposed != "" {
			continue
		}
		resource.Module = m.Address
		// Terraform 0.12 left the module and the key out of the address.
		if !strings.HasPrefix(resource.Address, m.Address) || resource.keyed() && !strings.HasSuffix(resource.Address, "]") {
			resource.Address = resource.fullAddress()
		}
		all = append(all, resource)
	}
	for i := range m.Children {
		all = m.Children[i].appendTo(all)
	}
	return all
}

func (b *builder) fromState(resource *stateResource) *instance {
	return b.newInstance(&resource.identity, encoded{values: resource.Values, sensitive: resource.Sensitive})
}

// rawResource is a resource in a state file of version 4.
type rawResource struct {
	Module    string        `json:"module"`
	Mode      string        `json:"mode"`
	Type      string        `json:"type"`
	Name      string        `json:"name"`
	Provider  string        `json:"provider"`
	Instances []rawInstance `json:"instances"`
}

type rawInstance struct {
	Index      jsontext.Value `json:"index_key"`
	Deposed    string         `json:"deposed"`
	Attributes span           `json:"attributes"`
	// Provider is written here instead where OpenTofu gives each instance its own.
	Provider  string      `json:"provider"`
	Sensitive [][]rawStep `json:"sensitive_attributes"`
	offset    int
}

// UnmarshalJSONFrom also notes where the entry starts.
func (r *rawInstance) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	type fields rawInstance
	return unmarshalAt(dec, (*fields)(r), &r.offset)
}

// rawStep is a step of a path: an attribute's name, or an object that holds an index as its value.
type rawStep struct {
	Value jsontext.Value `json:"value"`
}

func (b *builder) addRawState(resources []rawResource) {
	for _, resource := range resources {
		for _, instance := range resource.Instances {
			if instance.Deposed != "" {
				continue
			}
			id := &identity{
				Module: resource.Module, Mode: resource.Mode, Type: resource.Type, Name: resource.Name,
				Index: instance.Index, Provider: rawProvider(cmp.Or(resource.Provider, instance.Provider)), offset: instance.offset,
			}
			id.Address = id.fullAddress()
			var sensitive *marks
			for _, path := range instance.Sensitive {
				sensitive = markPath(sensitive, path[:min(len(path), maxDepth)])
			}
			b.keep(b.newInstance(id, encoded{values: instance.Attributes, marked: sensitive}))
		}
	}
}

// rawProvider returns the source in module.m.provider["SOURCE"].alias, or the name in the older provider.NAME.
func rawProvider(address string) string {
	if _, rest, ok := strings.Cut(address, `provider["`); ok {
		source, _, _ := strings.Cut(rest, `"`)
		return source
	}
	_, name, _ := strings.Cut(address, "provider.")
	return name
}

func markPath(m *marks, path []rawStep) *marks {
	if len(path) == 0 {
		return everything
	}
	step := path[0]
	if step.Value.Kind() == '{' {
		var index rawStep
		// A set's element is named by its whole value, so the whole set is marked.
		if json.Unmarshal(step.Value, &index) != nil || !slices.Contains([]jsontext.Kind{'"', '0'}, index.Value.Kind()) {
			return everything
		}
		step = index
	}
	key := scalarText(step.Value)
	return m.with(key, markPath(m.at(key), path[1:]))
}

func (id *identity) keyed() bool { return len(id.Index) > 0 && id.Index.Kind() != 'n' }

// resource returns the address of the instance's block within its module.
func (id *identity) resource() string {
	if id.Mode == modeData {
		return "data." + id.Type + "." + id.Name
	}
	return id.Type + "." + id.Name
}

func (id *identity) fullAddress() string {
	address := id.resource()
	if id.Module != "" {
		address = id.Module + "." + address
	}
	switch {
	case !id.keyed():
		return address
	case id.Index.Kind() == '"':
		key := strings.ReplaceAll(strings.ReplaceAll(scalarText(id.Index), "${", "$${"), "%{", "%%{")
		return address + "[" + strconv.Quote(key) + "]"
	default:
		return address + "[" + string(id.Index) + "]"
	}
}
