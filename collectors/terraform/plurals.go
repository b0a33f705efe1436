package terraform

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// splitPlurals replaces each resource that declares all of a policy's levels or perimeters by one
// instance of the singular type for each of them, addressed as ADDRESS.BLOCK["NAME"].
func splitPlurals(instances []*Instance) []*Instance {
	split := make([]*Instance, 0, len(instances))
	for _, instance := range instances {
		block, _ := strings.CutPrefix(instance.Type, accessPrefix)
		if instance.DataSource || block != "access_levels" && block != "service_perimeters" {
			split = append(split, instance)
			continue
		}
		for i, item := range instance.Attributes.Get(block).Members() {
			split = append(split, singular(instance, block, i, item))
		}
	}
	return split
}

func singular(plural *Instance, block string, index int, item *model.Value) *Instance {
	one := *plural
	one.Type = strings.TrimSuffix(plural.Type, "s")
	key := strconv.Itoa(index)
	if name := item.Get("name"); name.Str() != "" && !name.Sensitive && !item.Sensitive {
		key = strconv.Quote(model.LastSegment(name.Text))
	}
	suffix := fmt.Sprintf(".%s[%s]", block, key)
	one.Address += suffix
	if one.PreviousAddress != "" {
		one.PreviousAddress += suffix
	}
	if item.IsUnknown() {
		anything := model.Unknown(model.Undecided, cmp.Or(item.Text, "the blocks of "+plural.Address+" are not known"))
		unknown := model.Fields{}
		for name := range schema.Resource(one.Type).Attributes {
			unknown[name] = anything
		}
		item = model.Object(unknown)
	}
	one.Attributes = item.With("parent", plural.Attributes.Get("parent"))
	if plural.Locator != nil {
		one.Locator = blockLocator{plural.Locator, []string{block, strconv.Itoa(index)}}
	}
	return &one
}

// blockLocator locates attributes within one block of a resource.
type blockLocator struct {
	resource model.Locator
	block    []string
}

func (l blockLocator) Locate(attribute []string) []model.Place {
	return l.resource.Locate(slices.Concat(l.block, attribute))
}
