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

const (
	accessPrefix = "google_access_context_manager_"
	accessHost   = "accesscontextmanager.googleapis.com"
)

func perimeterMappings() map[string]*mapping {
	level := field{link: []string{accessPrefix + "access_level"}, convert: keepWildcard}
	member := field{link: []string{"google_project", "google_compute_network"}, convert: keepWildcard}
	parent := field{to: "-", link: []string{accessPrefix + "service_perimeter"}}
	condition := fields{"required_access_levels": level, "device_policy.require_screen_lock": {to: "requireScreenlock"}}
	rules := map[string]fields{
		"ingress": {"ingress_from.sources.access_level": level, "ingress_from.sources.resource": member, "ingress_to.resources": member},
		"egress":  {"egress_from.sources.access_level": level, "egress_from.sources.resource": member, "egress_to.resources": member},
	}
	perimeter := fields{}
	all := map[string]*mapping{
		accessPrefix + "access_policy": {
			asset: model.TypeAccessPolicy, host: accessHost, name: "accessPolicies/{name}", predict: map[string]string{"name": "{name}"},
		},
		accessPrefix + "access_level": {
			asset: model.TypeAccessLevel, host: accessHost, name: "accessPolicies/{#}/accessLevels/{#}", nameFrom: "name",
			fields: fields{}.including("basic.conditions.", condition),
		},
		accessPrefix + "access_level_condition": {
			fields: fields{"access_level": {to: "-", link: level.link}}.including("", condition),
			part:   &part{parent: "access_level", into: "basic.conditions"},
		},
		accessPrefix + "service_perimeter": {
			asset: model.TypeServicePerimeter, host: accessHost, name: "accessPolicies/{#}/servicePerimeters/{#}", nameFrom: "name", fields: perimeter,
		},
	}
	for config, prefix := range map[string]string{"status": accessPrefix + "service_perimeter_", "spec": accessPrefix + "service_perimeter_dry_run_"} {
		perimeter.including(config+".", fields{"resources": member, "access_levels": level})
		all[prefix+"resource"] = &mapping{
			fields: fields{"perimeter_name": parent, "resource": member},
			part:   &part{parent: "perimeter_name", into: config + ".resources", from: "resources"},
			finish: func(c *conversion) { c.set("resources", model.List(c.take("resource"))) },
		}
		for direction, rule := range rules {
			perimeter.including(config+"."+direction+"_policies.", rule)
			all[prefix+direction+"_policy"] = &mapping{
				fields: fields{"perimeter": parent}.including("", rule),
				part:   &part{parent: "perimeter", into: config + "." + direction + "Policies", key: "title"},
			}
		}
	}
	return all
}

// including adds the fields of a block, whose path is the prefix.
func (f fields) including(prefix string, block fields) fields {
	for path, inner := range block {
		f[prefix+path] = inner
	}
	return f
}

// keepWildcard undoes what a link makes of "*", which it takes for a short name.
func keepWildcard(v *model.Value) *model.Value {
	if model.LastSegment(v.Str()) == "*" {
		return model.String("*")
	}
	return v
}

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
