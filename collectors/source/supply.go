package source

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// supply is where a variable of a root module gets its value: a line of a file, a tool's input, or text from outside.
type supply struct {
	written *config.Attribute
	input   *input
	// origin names the outside, such as --var, and text is what it gave.
	origin, text string
}

const (
	originOption = "--var"
	originPlan   = "the plan"
)

// readOptions reads --var and --var-file. Unlike a file that is merely found, one that was asked for must be sound.
func (l *loader) readOptions(options []VarOption) error {
	l.given = map[string]supply{}
	for _, option := range options {
		if option.File == "" {
			name, text, ok := strings.Cut(option.Assignment, "=")
			if !ok || !hclsyntax.ValidIdentifier(name) {
				return errors.New("--var takes NAME=VALUE, such as --var region=europe-west1")
			}
			l.given[name] = supply{origin: originOption, text: text}
			continue
		}
		top, err := l.readValuesFile(option.File)
		if err != nil {
			return fmt.Errorf("--var-file %s: %w; give the path of a valid .tfvars or .tfvars.json file", option.File, files.Cause(err))
		}
		for _, written := range top.Attributes {
			l.given[written.Name] = supply{written: written}
		}
	}
	return nil
}

func (l *loader) readValuesFile(path string) (*config.Block, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if err := textfile.CheckSize(file, files.MaxSize); err != nil {
		return nil, err
	}
	// The bytes are kept as they are saved. ParseValues decodes them, and refuses a pipe that gives too many.
	content, err := io.ReadAll(io.LimitReader(file, 2*files.MaxSize+4))
	if err != nil {
		return nil, err
	}
	path = repo.Resolve(path)
	if replacement, replaced := l.tree.Replaced[path]; replaced {
		content = replacement
	}
	l.tree.Record(path, content)
	l.givenFiles = append(l.givenFiles, path)
	return config.ParseValues(l.tree.Name(path), content)
}

// checkAssignments refuses a --var that no root declares: it is a slip that would leave a default in force.
func (l *loader) checkAssignments(roots []*folder) error {
	for _, name := range slices.Sorted(maps.Keys(l.given)) {
		declares := func(f *folder) bool { return f.err != nil || f.Unread != "" || f.Variables[name] != nil }
		if l.given[name].origin == originOption && !slices.ContainsFunc(roots, declares) {
			return fmt.Errorf("--var %s: no root module declares this variable; check its name", name)
		}
	}
	return nil
}

// gatherSupplies applies Terraform's order: the environment, terraform.tfvars, *.auto.tfvars, the
// deployment's files, the command line.
func (r *root) gatherSupplies() {
	top := r.top.folder
	r.supplies = map[string]supply{}
	tool := cmp.Or(r.deployment.tool, &deploy.Root{})
	r.supplyInputs(tool.Inputs)
	for name := range top.Variables {
		if text, set := r.environment["TF_VAR_"+name]; set {
			r.supplies[name] = supply{origin: "TF_VAR_" + name, text: text}
		}
	}
	var paths []string
	for _, name := range config.Autoloaded(top.names) {
		paths = append(paths, filepath.Join(top.dir, name))
	}
	for _, path := range append(paths, r.deployment.values...) {
		r.supplyFile(r.valuesAt(path))
	}
	r.supplyInputs(tool.Overrides)
	maps.Copy(r.supplies, r.given)
}

func (r *root) supplyFile(source config.Source) {
	if source.Err != nil {
		// It may set any variable, so only what comes after it still counts.
		if r.linksToUnwritten(source) {
			r.unwritten = append(r.unwritten, source.Name)
		} else {
			r.report(config.FileGap(source.Name, source.Err))
		}
		r.unreadValues = source.Name
		clear(r.supplies)
		return
	}
	for _, written := range source.Top.Attributes {
		r.supplies[written.Name] = supply{written: written}
	}
}

// linksToUnwritten reports whether a variable file is a link to one that is not checked in, and that each user writes.
func (l *loader) linksToUnwritten(source config.Source) bool {
	link := filepath.Join(l.tree.Dir, source.Name)
	target, err := os.Readlink(link)
	return err == nil && errors.Is(source.Err, fs.ErrNotExist) && repo.Holds(l.tree.Dir, repo.From(filepath.Dir(link), target))
}
