package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/source/stacks"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// stackRoots returns the deployments of the Stacks in folders, but for the Stacks that others only embed.
func (l *loader) stackRoots(ctx context.Context, dirs []string) []*deploy.Root {
	embedded := map[*folder]bool{}
	for _, dir := range dirs {
		l.reach(l.stackFolder(dir), embedded)
	}
	var roots []*deploy.Root
	for _, dir := range dirs {
		f := l.stackFolder(dir)
		deployments := l.parseAll(f, stacks.IsDeployments)
		switch {
		case f.err != nil:
			roots = append(roots, &deploy.Root{Dir: dir, Gaps: []model.Gap{stackGap(l.tree.Name(dir), f.err)}})
		case len(deployments) > 0 || !embedded[f] || l.callsItself(f):
			roots = append(roots, stacks.Read(ctx, funcs.Disk{Tree: l.tree, Dir: dir}, f.Module, deployments)...)
		}
	}
	return roots
}

func stackGap(name string, err error) model.Gap {
	gap := folderGap(name, err)
	if errors.Is(err, errNoComponents) {
		gap.Cure = "put the deployment files beside the Stack's component files"
	}
	return gap
}

// stackFolder returns the components of the Stack at an absolute path, as a module.
func (l *loader) stackFolder(dir string) *folder {
	return memo.Once(&l.stacks, dir, func() *folder { return l.readStack(dir) })
}

func (l *loader) readStack(dir string) *folder {
	f := &folder{dir: dir}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		f.names = append(f.names, entry.Name())
	}
	sources := l.parseAll(f, stacks.IsComponents)
	f.Module, f.err = config.NewStack(sources), files.Cause(err)
	if err == nil && len(sources) == 0 {
		f.err = errNoComponents
	}
	return f
}

func (l *loader) parseAll(f *folder, wanted func(name string) bool) []config.Source {
	var sources []config.Source
	for _, name := range f.names {
		if wanted(name) {
			sources = append(sources, l.parseOnce(filepath.Join(f.dir, name), stacks.Parse))
		}
	}
	return sources
}
