package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/suggest"
)

// FindRule returns the rule with an id, or an error that says what may have been meant.
func FindRule(catalog *catalog.Catalog, id string) (*catalog.Rule, error) {
	if rule := catalog.Rule(id); rule != nil {
		return rule, nil
	}
	var ids []string
	for _, rule := range catalog.Rules() {
		ids = append(ids, rule.ID)
	}
	return nil, fmt.Errorf("there is no rule %q%s; scan rules lists them", id, suggest.Hint(id, ids))
}

// check refuses settings for rules or parameters that do not exist, and puts each value in its usual form.
func (s RuleSettings) check(catalog *catalog.Catalog) error {
	for _, setting := range s {
		rule, err := FindRule(catalog, setting.ID)
		for _, name := range slices.Sorted(maps.Keys(setting.Params)) {
			if err == nil {
				setting.Params[name], err = checkParam(rule, name, setting.Params[name])
			}
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", setting.Line, err)
		}
	}
	return nil
}

func checkParam(rule *catalog.Rule, name string, value *model.Value) (*model.Value, error) {
	param, known := rule.Params[name]
	if !known {
		names := append(slices.Sorted(maps.Keys(rule.Params)), "severity", "enabled")
		return nil, fmt.Errorf("%s has no setting %q%s; it has %s", rule.ID, name, suggest.Hint(name, names), strings.Join(names, ", "))
	}
	if param.Kind() != model.KindList {
		return checkValue(rule.ID+": "+name, param.Kind(), param.Choices, value)
	}
	items := []*model.Value{value}
	if value.Is(model.KindList) {
		items = slices.Clone(value.Items)
	}
	kind := model.KindString
	if first := param.Default.Get("0"); first != nil {
		kind = first.Kind
	}
	for i, item := range items {
		var err error
		items[i], err = checkValue(rule.ID+": each of "+name, kind, param.Choices, item)
		if err != nil {
			return nil, err
		}
	}
	return model.List(items...), nil
}

func checkValue(what string, kind model.Kind, choices []string, value *model.Value) (*model.Value, error) {
	if kind == model.KindString && value.Str() != "" {
		value = model.String(value.Str())
	}
	if value.Kind != kind || kind == model.KindNumber && strings.HasPrefix(value.Text, "-") {
		wanted := map[model.Kind]string{
			model.KindString: "text", model.KindNumber: "a number, 0 or more", model.KindBool: "true or false",
			model.KindObject: "keys and values", model.KindList: "a list",
		}
		return nil, fmt.Errorf("%s must be %s, not %s", what, wanted[kind], value)
	}
	if len(choices) == 0 {
		return value, nil
	}
	if at := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value.Str()) }); at >= 0 {
		return &model.Value{Kind: kind, Text: choices[at]}, nil
	}
	return nil, fmt.Errorf("%s must be one of %s, not %s", what, strings.Join(choices, ", "), value)
}
