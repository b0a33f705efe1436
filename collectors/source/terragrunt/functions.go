package terragrunt

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

var errCall = errors.New("the call fails")

// notRun are the functions whose result is known only when Terragrunt runs.
var notRun = map[string]bool{
	"run_cmd": true, "sops_decrypt_file": true, "get_aws_account_alias": true, "get_aws_account_id": true,
	"get_aws_caller_identity_arn": true, "get_aws_caller_identity_user_id": true, "get_platform": true, "get_working_dir": true,
	"get_terraform_command": true, "get_terraform_cli_args": true, "get_default_retryable_errors": true,
}

// commands are the results of the functions that list Terraform's commands.
var commands = map[string][]string{
	"get_terraform_commands_that_need_vars":        {"apply", "console", "destroy", "import", "plan", "push", "refresh"},
	"get_terraform_commands_that_need_locking":     {"apply", "destroy", "import", "plan", "refresh", "taint", "untaint"},
	"get_terraform_commands_that_need_input":       {"apply", "import", "init", "plan", "refresh"},
	"get_terraform_commands_that_need_parallelism": {"apply", "plan", "destroy"},
}

// Call implements expr.Library.
func (f *file) Call(call *hclsyntax.FunctionCallExpr, args []cty.Value) (cty.Value, bool, error) {
	switch name := call.Name; {
	case notRun[name]:
		return values.Unknown(fmt.Sprintf("%s at %s is known only when Terragrunt runs", name, expr.Position(call.Range()))), true, nil
	case commands[name] != nil:
		var list []cty.Value
		for _, command := range commands[name] {
			list = append(list, cty.StringVal(command))
		}
		return cty.ListVal(list), true, nil
	case name == "deep_merge":
		merged := cty.EmptyObjectVal
		for _, arg := range args {
			merged = f.Weigh(merge(merged, arg, true), call)
		}
		return merged, true, nil
	case name == "read_terragrunt_config":
		result, err := f.readCall(call, args)
		return result, true, err
	}
	function := f.textFunction(call.Name)
	if function == nil {
		return cty.NilVal, false, nil
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		text, known := deploy.Text(arg)
		if !known {
			return values.Unknown(deploy.Why(arg)), true, nil
		}
		texts[i] = text
	}
	result, err := function(texts)
	return result, true, err
}

// textFunction returns the function of that name whose arguments are all text, or nil.
func (f *file) textFunction(name string) func(args []string) (cty.Value, error) {
	dir := filepath.Dir(f.child.path)
	constant := func(path string) func([]string) (cty.Value, error) {
		return func([]string) (cty.Value, error) { return pathValue(path), nil }
	}
	switch name {
	case "get_terragrunt_dir":
		return constant(dir)
	case "get_original_terragrunt_dir":
		return constant(f.dir)
	case "get_repo_root":
		return constant(f.Tree.Dir)
	case "get_path_from_repo_root":
		return constant(repo.Relative(f.Tree.Dir, dir))
	case "get_path_to_repo_root":
		return constant(repo.Relative(dir, f.Tree.Dir))
	case "get_terragrunt_source_cli_flag":
		return func([]string) (cty.Value, error) { return f.getEnv([]string{"TG_SOURCE", ""}) }
	case "get_parent_terragrunt_dir":
		return f.ofInclude(func(parent string) string { return parent })
	case "path_relative_to_include":
		return f.ofInclude(func(parent string) string { return repo.Relative(parent, dir) })
	case "path_relative_from_include":
		return f.ofInclude(func(parent string) string { return repo.Relative(dir, parent) })
	case "find_in_parent_folders":
		return f.findInParents
	case "get_env":
		return f.getEnv
	case "read_tfvars_file":
		return f.readValues
	case "mark_as_read":
		return func(args []string) (cty.Value, error) { return cty.StringVal(strings.Join(args, "")), nil }
	default:
		return nil
	}
}

func pathValue(path string) cty.Value { return cty.StringVal(filepath.ToSlash(path)) }

// ofInclude adapts a function of the folder of an included file: this one, or the one that its argument names.
func (f *file) ofInclude(answer func(parent string) string) func([]string) (cty.Value, error) {
	return func(args []string) (cty.Value, error) {
		if len(f.includes) == 0 {
			return pathValue(answer(filepath.Dir(f.path))), nil
		}
		for _, included := range f.includes {
			switch {
			case len(f.includes) > 1 && (len(args) != 1 || args[0] != included.name):
			case included.file.unread != "":
				return values.Unknown(included.file.unread), nil
			default:
				return pathValue(answer(filepath.Dir(included.file.path))), nil
			}
		}
		return cty.NilVal, errCall
	}
}

// findInParents looks no higher than the repository's root.
func (f *file) findInParents(args []string) (cty.Value, error) {
	for dir := filepath.Dir(f.child.path); dir != f.Tree.Dir && repo.Holds(f.Tree.Dir, dir); {
		dir = filepath.Dir(dir)
		var path string
		if len(args) > 0 && args[0] != "" {
			path = filepath.Join(dir, args[0])
		} else {
			path = f.configIn(dir)
		}
		if f.exists(path) {
			return pathValue(path), nil
		}
	}
	if _, whole := repo.Find(f.Tree.Dir); !whole && f.liesAbove(args) {
		return values.Unknown("find_in_parent_folders finds a file above the folder that may be read"), nil
	}
	if len(args) == 2 {
		return cty.StringVal(args[1]), nil
	}
	return cty.NilVal, errCall
}

// liesAbove reports whether find_in_parent_folders would find its file above the tree.
func (f *file) liesAbove(args []string) bool {
	name := unitFile
	if len(args) > 0 && args[0] != "" {
		name = args[0]
	}
	for dir := f.Tree.Dir; dir != filepath.Dir(dir) && filepath.IsLocal(name); {
		dir = filepath.Dir(dir)
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return true
		}
	}
	return false
}

// getEnv reads only Terraform's own variables, so that a configuration cannot bring a secret into a report.
func (f *file) getEnv(args []string) (cty.Value, error) {
	if len(args) == 0 || len(args) > 2 {
		return cty.NilVal, errCall
	}
	if f.Getenv == nil {
		return values.Unknown("it is not known what " + args[0] + " was when Terragrunt ran"), nil
	}
	switch value, set := f.Getenv(args[0]); {
	case set && strings.HasPrefix(args[0], "TF_VAR_"), set && args[0] == "TF_WORKSPACE":
		return cty.StringVal(value), nil
	case set:
		return values.Unknown("the environment sets " + args[0] + ", and only TF_VAR_ variables and TF_WORKSPACE are read"), nil
	case len(args) == 2:
		return cty.StringVal(args[1]), nil
	default:
		return values.Unknown("the environment variable " + args[0] + " has no value"), nil
	}
}

// readValues is read_tfvars_file, which gives JSON.
func (f *file) readValues(args []string) (cty.Value, error) {
	if len(args) != 1 {
		return cty.NilVal, errCall
	}
	path := repo.From(filepath.Dir(f.child.path), args[0])
	if !f.mayExist(path) {
		return cty.NilVal, errCall
	}
	source := f.Parse(f.disk("").Real(path), config.ParseValues)
	if source.Err != nil {
		f.report(config.FileGap(source.Name, source.Err))
		return values.Unknown(source.Name + " was not read"), nil
	}
	encode, _ := funcs.Lookup("jsonencode")
	return encode.Call(funcs.Disk{}, []cty.Value{named{source.Top, f.newFile(path, source.Top)}.attributes().Value()})
}

// readCall is read_terragrunt_config.
func (f *file) readCall(call *hclsyntax.FunctionCallExpr, args []cty.Value) (cty.Value, error) {
	if len(args) == 0 || len(args) > 2 {
		return cty.NilVal, errCall
	}
	name, known := deploy.Text(args[0])
	if !known {
		return values.Unknown(deploy.Why(args[0])), nil
	}
	path := repo.From(filepath.Dir(f.child.path), name)
	if info, err := f.stat(path); err == nil && info.IsDir() {
		path = f.configIn(path)
	}
	if !f.mayExist(path) {
		if len(args) == 2 {
			return args[1], nil
		}
		return cty.NilVal, errCall
	}
	result := f.readConfig(path).Value()
	f.results[call] = f.read[path]
	return f.Weigh(result, call), nil
}

// readConfig evaluates another file whole, once.
func (f *file) readConfig(path string) expr.Referent {
	other := f.read[path]
	if other != nil && other.whole != nil {
		return expr.Fixed(*other.whole)
	}
	if other != nil || f.depth >= maxDepth {
		reason := fmt.Sprintf("%s reads itself, or files read each other deeper than the limit of %d", f.Tree.Name(path), maxDepth)
		f.report(config.GapAt(hcl.Range{Filename: f.top.File.Name, Start: hcl.InitialPos}, reason, "break the chain of read_terragrunt_config"))
		return expr.Fixed(values.Unknown(reason))
	}
	f.depth++
	defer func() { f.depth-- }()
	other = f.open(path)
	f.read[path] = other
	switch name := filepath.Base(path); {
	case name == valuesFile && other.unread == "":
		other.whole = new(named{other.top, other}.attributes().Value())
	case name == stackFile:
		other.whole = new(values.Unknown("read_terragrunt_config is not followed into a stack file"))
	default:
		other.readIncludes()
		other.whole = new(other.contents().Value())
	}
	return expr.Fixed(*other.whole)
}
