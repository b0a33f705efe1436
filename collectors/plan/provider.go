package plan

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// providerName returns the last part of the provider's source, whose host differs for OpenTofu and mirrors.
func providerName(id *identity) string {
	if id.Provider == "" {
		name, _, _ := strings.Cut(id.Type, "_")
		return name
	}
	// Terraform 0.12 wrote NAME.ALIAS.
	name, _, _ := strings.Cut(model.LastSegment(id.Provider), ".")
	return name
}

// assignProviders gives the instances of each provider configuration one shared provider.
func assignProviders(t *tracer, instances []*instance, configs map[string]*providerConfig, scopeAt func(string) *scope, defaults terraform.Defaults) {
	type identity struct {
		name   string
		config *providerConfig
	}
	users := map[identity][]*instance{}
	var order []identity
	for _, n := range instances {
		id := identity{n.providerName, configOf(n, configs)}
		if users[id] == nil {
			order = append(order, id)
		}
		users[id] = append(users[id], n)
	}
	for _, id := range order {
		provider := &terraform.Provider{Google: terraform.IsGoogle(id.name)}
		if provider.Google {
			if id.config != nil {
				provider.Versions = id.config.Versions
				configure(t, provider, t.body(id.config.Expressions), scopeAt(id.config.Module), users[id])
			}
			defaults.Fill(provider)
		}
		for _, n := range users[id] {
			n.Provider = provider
			n.Attributes = hideSettings(n.Attributes, provider)
		}
	}
}

// configOf returns the provider block of an instance. One that has left the configuration has none.
func configOf(n *instance, configs map[string]*providerConfig) *providerConfig {
	if n.config == nil {
		return nil
	}
	key := n.config.Provider
	if config, ok := configs[key]; ok {
		return config
	}
	// Before Terraform 1.2, an inherited provider went by the module's own key, MODULE:NAME.
	return configs[key[strings.LastIndexByte(key, ':')+1:]]
}

func configure(t *tracer, provider *terraform.Provider, settings body, s *scope, users []*instance) {
	if s == nil {
		s = &scope{parent: &scope{}}
	}
	at := site{scope: s}
	provider.Project = project(t, at, settings["project"], filledIn(t, users, "project"))
	provider.Region = place(t, at, settings["region"], filledIn(t, users, "region"))
	provider.Zone = place(t, at, settings["zone"], filledIn(t, users, "zone"))
}

// project evaluates a provider's project. A plan records "${var.name}-prod" just as it does var.name, so what
// the provider filled in, if anything, comes before the value of a variable.
func project(t *tracer, at site, expr *expression, filled string) *model.Value {
	value, ok := t.constant(at, expr, nil)
	switch {
	case expr == nil, ok && (value == nil || value.Is(model.KindString) && value.Text == ""):
		return nil
	case ok && (expr.constant || value.Is(model.KindString) && filled == ""):
		return value
	case ok && value.Is(model.KindString):
		return &model.Value{Kind: model.KindString, Text: filled, Sensitive: value.Sensitive}
	default:
		return unknownSetting(t, at, expr)
	}
}

// place evaluates a provider's region or zone. The value of a variable is not enough to pass on, since
// replace(var.region, "europe", "us") is recorded just as var.region is.
func place(t *tracer, at site, expr *expression, filled string) *model.Value {
	value, ok := t.constant(at, expr, nil)
	switch {
	case expr == nil, expr.constant && value.Str() == "":
		return nil
	case expr.constant:
		return value
	case ok && filled != "":
		return &model.Value{Kind: model.KindString, Text: filled, Sensitive: value != nil && value.Sensitive}
	default:
		return unknownSetting(t, at, expr)
	}
}

func unknownSetting(t *tracer, at site, expr *expression) *model.Value {
	found := t.follow(at, expr, nil)
	unknown := model.Unknown(model.Undecided, "the provider's setting is an expression that a plan does not show; pass --source")
	if !found.settled() {
		unknown.Text = found.reason()
	}
	unknown.Sources = found.sources(false)
	return unknown
}

// filledIn returns what the provider gave the new instances that do not set the attribute. It returns "" if
// there are none, or if they disagree.
func filledIn(t *tracer, users []*instance, name string) string {
	filled := ""
	for _, n := range users {
		value, attribute := n.Attributes.Get(name).Str(), n.schema.Get(name)
		if !n.created || value == "" || attribute == nil || !attribute.Computed || !attribute.Settable || t.bodyOf(n)[name] != nil {
			continue
		}
		if filled != "" && filled != value {
			return ""
		}
		filled = value
	}
	return filled
}
