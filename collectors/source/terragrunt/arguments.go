package terragrunt

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// extraArguments returns the values that extra_arguments blocks give through the environment, and those
// that they give on the command line.
func (u *unit) extraArguments(root *deploy.Root) (environment, arguments []deploy.Values) {
	for _, block := range u.config().all("terraform", "extra_arguments") {
		commands := block.setting("commands").value()
		certain := holds(commands, "plan", "apply")
		if !certain && commands.IsWhollyKnown() {
			continue
		}
		variables := block.setting("env_vars").environment(root)
		options := slices.Concat(
			block.setting("arguments").options(root),
			block.setting("required_var_files").valueFiles(root, false),
			block.setting("optional_var_files").valueFiles(root, true),
		)
		if !certain && len(variables)+len(options) > 0 {
			variables, options = nil, []deploy.Values{block.setting("commands").anyValue(commands)}
		}
		environment, arguments = append(environment, variables...), append(arguments, options...)
	}
	return environment, arguments
}

// giving returns values that come from this setting.
func (s setting) giving(object cty.Value) deploy.Values {
	trace := func([]string) deploy.Trail {
		return deploy.Trail{Lines: []*config.Attribute{s.Attribute}, Rest: []string{""}}
	}
	return deploy.Values{Object: object, AsText: true, Trace: trace}
}

// anyValue stands for a value that is not known, and that may set any variable.
func (s setting) anyValue(value cty.Value) deploy.Values {
	return s.giving(values.Unknown("the " + s.Name + " at " + expr.Position(s.Range) + " may set any variable: " + deploy.Why(value)))
}

// environment reads env_vars. It also notes the workspace and the provider's settings in the root.
func (s setting) environment(root *deploy.Root) []deploy.Values {
	given := map[string]cty.Value{}
	defaults := map[string]*string{"GOOGLE_PROJECT": &root.Defaults.Project, "GOOGLE_REGION": &root.Defaults.Region, "GOOGLE_ZONE": &root.Defaults.Zone}
	for name, value := range members(s.value()) {
		text, known := deploy.Text(value)
		switch variable, isVariable := strings.CutPrefix(name, "TF_VAR_"); {
		case isVariable:
			given[variable] = value
		case name == values.Rest, strings.HasPrefix(name, "TF_CLI_ARGS") && (!known || strings.Contains(text, "-var")):
			return []deploy.Values{s.anyValue(value)}
		case name == "TF_WORKSPACE":
			root.Workspace = &value
		case defaults[name] != nil:
			*defaults[name] = text
		}
	}
	if len(given) == 0 {
		return nil
	}
	return []deploy.Values{s.giving(cty.ObjectVal(given))}
}

// options reads the -var and -var-file options in a list of arguments.
func (s setting) options(root *deploy.Root) []deploy.Values {
	var given []deploy.Values
	for rest := elements(s.value()); len(rest) > 0; rest = rest[1:] {
		argument := rest[0]
		start := "-" + strings.TrimLeft(values.Prefix(argument), "-")
		option, operand, joined := strings.Cut(start, "=")
		if !joined && argument.IsKnown() && len(rest) > 1 && (option == "-var" || option == "-var-file") {
			rest = rest[1:]
			argument, operand, joined = rest[0], values.Prefix(rest[0]), true
		}
		_, known := deploy.Text(argument)
		name, text, assigns := strings.Cut(operand, "=")
		// Of an unknown argument only the start is known, and that may be the start of either option.
		mayBecome := !known && !joined && strings.HasPrefix("-var-file", option) //nolint:gocritic // The option is the prefix.
		switch {
		case option == "-var-file" && known:
			given = append(given, s.valueFile(root, operand))
		case option == "-var" && assigns && known:
			given = append(given, s.giving(cty.ObjectVal(map[string]cty.Value{name: cty.StringVal(text)})))
		case option == "-var" && assigns && !argument.HasMark(values.Sensitive):
			given = append(given, s.giving(cty.ObjectVal(map[string]cty.Value{name: values.Unknown(deploy.Why(argument))})))
		case option == "-var", option == "-var-file", mayBecome:
			given = append(given, s.anyValue(argument))
		}
	}
	return given
}

func (s setting) valueFiles(root *deploy.Root, optional bool) []deploy.Values {
	var given []deploy.Values
	for _, element := range elements(s.value()) {
		switch name, known := deploy.Text(element); {
		case !known:
			given = append(given, s.anyValue(element))
		case !optional || s.file.mayExist(repo.From(root.Dir, name)):
			given = append(given, s.valueFile(root, name))
		}
	}
	return given
}

func (s setting) valueFile(root *deploy.Root, name string) deploy.Values {
	path := repo.From(root.Disk.Dir, name)
	text, generated := root.Disk.Generated[path]
	switch {
	case !generated:
		return deploy.Values{File: new(s.file.Parse(root.Disk.Real(path), config.ParseValues))}
	case text == nil:
		return s.anyValue(values.Unknown("the text of a generated file is not known"))
	}
	source := config.Source{Name: s.file.Tree.Name(path)}
	source.Top, source.Err = config.ParseGenerated(name, *text, s.Attribute)
	return deploy.Values{File: &source}
}
