package config

import (
	"path"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// RuleSettings are the user's settings for single rules.
type RuleSettings []RuleSetting

// RuleSetting changes one rule.
type RuleSetting struct {
	ID       string
	Line     int
	Disabled bool
	// Enabled is set if the rule is to run whatever the baselines.
	Enabled  bool
	Severity model.Severity
	Params   map[string]*model.Value
}

// Scope gives other settings to the resources that meet all of its conditions.
type Scope struct {
	Line int
	// Folders and Projects each match any of their entries. Labels must all be on the resource or its project.
	Folders, Projects []string
	Labels            map[string]string

	Boundary, Baselines []string
	Rules               RuleSettings
}

func (s *RuleSettings) read(node *yaml.Node) error {
	return eachKey(node, strings.ToLower, func(id string, key, value *yaml.Node) error {
		setting := RuleSetting{ID: id, Line: key.Line, Params: map[string]*model.Value{}}
		err := eachKey(value, normalKey, func(name string, _, value *yaml.Node) error {
			switch {
			case isNull(value):
				return errorAt(value, "%s has no value", name)
			case name == "enabled":
				err := boolean(name, &setting.Enabled)(value)
				setting.Disabled = !setting.Enabled
				return err
			case name == "severity":
				if setting.Severity.UnmarshalText([]byte(value.Value)) != nil || setting.Severity == 0 {
					return errorAt(value, "%q is not a severity; use critical, high, medium or low", value.Value)
				}
			default:
				setting.Params[name] = &model.Value{}
				return value.Decode(setting.Params[name])
			}
			return nil
		})
		*s = append(*s, setting)
		return err
	})
}

func (f *File) readScope(node *yaml.Node) error {
	scope := Scope{Line: node.Line, Labels: map[string]string{}}
	err := readers{
		"folder": list(&scope.Folders), "project": list(&scope.Projects),
		"boundary": list(&scope.Boundary), "baseline": list(&scope.Baselines), "rules": scope.Rules.read,
		"label": func(node *yaml.Node) error {
			return eachKey(node, strings.ToLower, func(name string, _, value *yaml.Node) error {
				if isNull(value) {
					return errorAt(value, `the label %s has no value; give it one, or "" for an empty one`, name)
				}
				var wanted string
				err := text(&wanted)(value)
				scope.Labels[name] = strings.ToLower(wanted)
				return err
			})
		},
	}.read(node)
	if err == nil && len(scope.Folders)+len(scope.Projects)+len(scope.Labels) == 0 {
		return errorAt(node, "a scope needs a folder, a project or a label")
	}
	for i, folder := range scope.Folders {
		number := strings.TrimPrefix(folder, "folders/")
		if !model.IsNumber(number) {
			return errorAt(node, "%q is not a folder's number", folder)
		}
		scope.Folders[i] = "folders/" + number
	}
	for i, project := range scope.Projects {
		scope.Projects[i] = "projects/" + strings.TrimPrefix(strings.ToLower(project), "projects/")
	}
	f.Scopes = append(f.Scopes, scope)
	return err
}

func (f *File) readWaiver(node *yaml.Node) error {
	w := &model.Waiver{}
	err := readWhere(node, &w.Where, readers{
		"rule": text(&w.Rule), "resource": text(&w.Resource), "faults": faults(&w.Faults),
		"reason": text(&w.Reason), "owner": text(&w.Owner), "expires": date(&w.Expires),
		"literal": boolean("literal", &w.Literal),
	})
	if err != nil {
		return err
	}
	w.Rule = strings.ToLower(w.Rule)
	f.Waivers = append(f.Waivers, w)
	return require(node, "waiver", "rule", w.Rule, "resource", w.Resource, "reason", w.Reason, "owner", w.Owner, "expires", w.Expires)
}

func (f *File) readAcceptance(node *yaml.Node) error {
	var a model.Acceptance
	var owner string
	err := readWhere(node, &a.Where, readers{"scope": text(&a.Scope), "reason": text(&a.Reason), "owner": text(&owner), "expires": date(&a.Expires)})
	if err != nil {
		return err
	}
	f.AcceptedGaps = append(f.AcceptedGaps, a)
	return require(node, "accepted gap", "scope", a.Scope, "reason", a.Reason, "expires", a.Expires)
}

// readWhere reads an entry that may name a root, an environment and a project beside its own keys.
func readWhere(node *yaml.Node, where *model.Where, own readers) error {
	own["root"], own["environment"], own["project"] = text(&where.Root), text(&where.Environment), text(&where.Project)
	if err := own.read(node); err != nil {
		return err
	}
	if where.Root != "" {
		where.Root = path.Clean(strings.ReplaceAll(where.Root, `\`, "/"))
	}
	where.Project = strings.TrimPrefix(strings.ToLower(where.Project), "projects/")
	// Left blank, one of these would widen the entry to everything.
	return eachKey(node, normalKey, func(name string, key, value *yaml.Node) error {
		if (name == "environment" || name == "project") && (isNull(value) || strings.TrimSpace(value.Value) == "") {
			return errorAt(key, `%s has no value; name one, or write "*" for all`, name)
		}
		return nil
	})
}

func faults(into *[]string) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		if node.Kind == yaml.SequenceNode && len(node.Content) == 0 {
			return errorAt(node, `faults is empty; list those to excuse, or write ["*"] for all`)
		}
		if node.Kind != yaml.SequenceNode {
			return list(into)(node)
		}
		return eachItem(func(item *yaml.Node) error {
			// In quotes a name is taken as it is: a fault may have spaces at its ends, or no name at all.
			if item.Style&yaml.DoubleQuotedStyle != 0 {
				*into = append(*into, item.Value)
				return nil
			}
			return addText(into)(item)
		})(node)
	}
}

// require takes keys and their values in turn, and refuses an entry that lacks one.
func require(node *yaml.Node, entry string, pairs ...string) error {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] == "" {
			return errorAt(node, "this %s has no %s", entry, pairs[i])
		}
	}
	return nil
}

func date(into *string) func(*yaml.Node) error {
	return func(node *yaml.Node) error {
		*into = strings.TrimSpace(node.Value)
		if _, err := time.Parse(time.DateOnly, *into); err != nil {
			return errorAt(node, "%q is not a date of the form YYYY-MM-DD", node.Value)
		}
		return nil
	}
}
