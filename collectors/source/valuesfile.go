package source

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/collectors/source/varfiles"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/parallel"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// maxAround is how deep variable files are looked for outside the scanned folders, since the repository may be huge.
const maxAround = 5

// assignValues gives each variable file to the roots that it belongs to, and names those that belong to none.
func (l *loader) assignValues(tops []*folder, all found) (map[string]varfiles.Owned, []model.Omission) {
	owners := varfiles.NewOwners(l.tree.Dir)
	addFolders(owners, all.dirs, all.tools)
	addRoots(owners, tops)
	paths := slices.Concat(all.values, l.valuesAround(owners))
	owned, stray := owners.Assign(parallel.Map(slices.DeleteFunc(paths, owners.Autoloads), func(path string) *varfiles.File {
		file := varfiles.NewFile(path, l.valuesAt(path))
		file.ReadByTool = l.toolReads(file.Name)
		return file
	}))
	return owned, unused(slices.DeleteFunc(stray, func(file *varfiles.File) bool { return !l.scans(file.Path) }))
}

// unused names files that are not applied. One that a unit reads is applied there.
func unused(stray []*varfiles.File) []model.Omission {
	var omissions []model.Omission
	for _, file := range stray {
		if !file.ReadByTool {
			omissions = append(omissions, model.Omission{Kind: model.OmitValues, Name: file.Name})
		}
	}
	return omissions
}

func addFolders(owners *varfiles.Owners, modules, toolFiles []string) {
	for _, dir := range modules {
		owners.Modules[dir] = true
	}
	for _, path := range toolFiles {
		owners.Units[filepath.Dir(path)] = true
	}
}

func addRoots(owners *varfiles.Owners, tops []*folder) {
	for _, top := range tops {
		owners.AddRoot(&varfiles.Root{Module: top.Module, Dir: top.dir, Names: top.names})
	}
}

// valuesAround looks around the scanned folders, so that a root has the same environments when it is named
// alone. The roots that it finds there are not judged, but they keep the files that are theirs.
func (l *loader) valuesAround(owners *varfiles.Owners) []string {
	var around []string
	for _, dir := range l.dirs {
		for range varfiles.MaxBeside {
			if owners.HasRootsNear(filepath.Dir(dir)) && repo.Holds(l.tree.Dir, filepath.Dir(dir)) {
				dir = filepath.Dir(dir)
			}
		}
		if !l.scans(dir) {
			around = append(around, dir)
		}
	}
	all := l.walk(context.Background(), around, func(path string) bool {
		near := func(dir string) bool {
			return repo.Holds(dir, path) && len(files.Segments(repo.Relative(dir, path))) <= maxAround
		}
		return !slices.ContainsFunc(around, near) || l.skips.Fits(path)
	})
	outside := slices.DeleteFunc(all.dirs, l.scans)
	addFolders(owners, outside, all.tools)
	paths := slices.DeleteFunc(all.values, func(path string) bool { return l.scans(path) || owners.Modules[filepath.Dir(path)] })
	if len(paths) > 0 {
		addRoots(owners, parallel.Map(outside, l.folder))
	}
	return paths
}

// valuesAt parses a variable file, once for all the roots that use it.
func (l *loader) valuesAt(path string) config.Source {
	return memo.Once(&l.values, path, func() config.Source { return l.parse(l.tree, path, config.ParseValues) })
}
