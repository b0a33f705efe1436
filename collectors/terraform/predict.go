package terraform

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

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
