package source

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/stacks"
	"github.com/bailiwick-scan/bailiwick/collectors/source/terragrunt"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

var (
	errNoComponents = errors.New("it holds no .tfcomponent.hcl file")
	errOverlaid     = errors.New("both the unit and its module have Terraform in that folder")
)

// isToolFile reports whether a file of this name tells Terragrunt or Terraform Stacks what to deploy.
func isToolFile(name string) bool {
	return terragrunt.IsFile(name) || stacks.IsComponents(name) || stacks.IsDeployments(name)
}

// toolDeployments returns what the files of Terragrunt and Terraform Stacks deploy, and the folders that
// they use, which are therefore not judged as roots too.
func (l *loader) toolDeployments(ctx context.Context, paths []string) (all []*deployment, used map[*folder]bool) {
	var units, stackDirs []string
	for _, path := range paths {
		if terragrunt.IsFile(filepath.Base(path)) {
			units = append(units, path)
		} else {
			stackDirs = append(stackDirs, filepath.Dir(path))
		}
	}
	inParallel(ctx, units, func(path string) config.Source { return l.parseOnce(path, terragrunt.Parse) })
	// A unit whose outputs another needs is evaluated then, and only then.
	l.early = map[*deploy.Root]*deployment{}
	roots, dirs := l.terragrunt(ctx, func(tool *deploy.Root) cty.Value {
		d := l.deploymentOf(tool)
		d.evaluated, l.early[tool] = evaluate(ctx, l, d, nil), d
		return d.evaluated.outputs()
	}).Read(units)
	slices.Sort(stackDirs)
	used = map[*folder]bool{}
	for _, tool := range append(roots, l.stackRoots(ctx, slices.Compact(stackDirs))...) {
		d := l.early[tool]
		if d == nil {
			d = l.deploymentOf(tool)
		}
		all = append(all, d)
		if tool.Module != nil {
			l.reach(d.top, used)
		}
	}
	for _, dir := range slices.DeleteFunc(dirs, func(dir string) bool { return dir == "" }) {
		used[l.folder(dir)] = true
		l.reach(l.folder(dir), used)
	}
	for f := range used {
		isUnit := slices.ContainsFunc(f.names, terragrunt.IsFile)
		used[f] = isUnit || !f.keepsOwnState()
	}
	return all, used
}

// keepsOwnState reports whether a module says where its state is, and so is applied by itself too. One
// that is written for Terragrunt leaves its backend block empty.
func (f *folder) keepsOwnState() bool {
	for _, source := range f.sources {
		if source.Err != nil || terragrunt.Generated(source.Top.File.Text) {
			continue
		}
		for _, block := range source.Top.Blocks {
			if backend := block.Block("backend"); block.Type == "terraform" && backend != nil && len(backend.Attributes) > 0 {
				return true
			}
		}
	}
	return false
}

func (l *loader) deploymentOf(tool *deploy.Root) *deployment {
	top := &folder{Module: tool.Module, dir: tool.Disk.Dir, disk: &tool.Disk}
	if tool.Module == nil {
		top.Module, top.dir = config.NewModule(nil), tool.Dir
		top.Unread = l.tree.Name(tool.Dir)
	}
	return &deployment{top: top, name: l.tree.Name(tool.Dir), environment: tool.Environment, tool: tool}
}

func (l *loader) terragrunt(ctx context.Context, outputs func(*deploy.Root) cty.Value) *terragrunt.Reader {
	return terragrunt.NewReader(ctx, terragrunt.Host{
		Tree: l.tree, Named: l.dirs, Parse: l.parseOnce, Outputs: outputs, Fetched: l.unitModule,
		Getenv: func(name string) (string, bool) {
			value, set := l.environment[name]
			return value, set
		},
		Folder: func(dir string) ([]string, []config.Source, error) {
			f := l.folder(dir)
			if errors.Is(f.err, ErrNoTerraform) {
				return f.names, nil, nil
			}
			return f.names, f.sources, f.err
		},
	})
}

// parseOnce is parse for a file that many units may share.
func (l *loader) parseOnce(path string, parse func(string, []byte) (*config.Block, error)) config.Source {
	return memo.Once(&l.toolFiles, path, func() config.Source { return l.parse(l.tree, path, parse) })
}

// toolReads reports whether a unit has read the file of that name.
func (l *loader) toolReads(name string) bool {
	_, read := l.toolFiles.Load(filepath.Join(l.tree.Dir, name))
	return read
}

func topsOf(deployments []*deployment) []*folder {
	tops := make([]*folder, len(deployments))
	for i, d := range deployments {
		tops[i] = d.top
	}
	return tops
}

// layered returns the module at a path below the folder in which a tool runs Terraform.
func (l *loader) layered(disk funcs.Disk, path string) *folder {
	var layers []*folder
	for _, layer := range disk.Layers(path) {
		if f := l.folder(layer); !errors.Is(f.err, fs.ErrNotExist) && !errors.Is(f.err, ErrNoTerraform) {
			layers = append(layers, f)
		}
	}
	switch len(layers) {
	case 0:
		return l.folder(path)
	case 1:
		return layers[0]
	default:
		return &folder{dir: path, err: errOverlaid}
	}
}

// outputs returns the object of the root module's outputs.
func (r *root) outputs() (outputs cty.Value) {
	outputs = values.Unknown("the scanner failed on the outputs of " + r.stack.Root)
	defer func() { _ = recover() }() // As in evaluate.
	return r.top.Value()
}
