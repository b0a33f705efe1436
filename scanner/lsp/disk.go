package lsp

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

// stamp tells one version of a file from another. It is zero for a file that is not there.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

type stamps map[string]stamp

// diskState is the disk as it was before it was read. The server looks for itself, since few editors report
// what other programs change, and none reports what lies outside its folders.
type diskState struct {
	// settings are the settings file and the user's rules, and folder the files in the workspace.
	settings, folder stamps
	// beyond are the other files that were read, and their folders.
	beyond stamps
	// day is that of the last whole scan, since waivers expire.
	day string
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
}

func today() string { return time.Now().UTC().Format(time.DateOnly) }

func (w *workspace) watchSettings() { w.disk.settings = w.stampSettings() }

func (w *workspace) watchFolder() {
	w.disk.folder, w.disk.beyond, w.disk.day = w.stampFolder(), stamps{}, today()
}

func (w *workspace) watchFilesRead() {
	watch := func(path string) {
		_, inFolder := w.disk.folder[path]
		_, watched := w.disk.beyond[path]
		if !inFolder && !watched {
			w.disk.beyond[path] = stampOf(path)
		}
	}
	if w.disk.beyond == nil {
		return
	}
	for path := range w.contents {
		watch(path)
		if !repo.Holds(w.dir, path) {
			watch(filepath.Dir(path))
		}
	}
	if cache := w.setup.Source.Cache; cache != nil {
		watch(cache.Dir)
	}
}

// lookAtDisk notes what has changed, for the next update.
func (w *workspace) lookAtDisk() {
	settings, folder := w.stampSettings(), w.stampFolder()
	if !maps.Equal(settings, w.disk.settings) {
		w.session, w.whole = nil, true
	}
	w.whole = w.whole || w.disk.day != today() || len(folder) != len(w.disk.folder)
	for path, now := range folder {
		before, known := w.disk.folder[path]
		w.whole = w.whole || !known
		if now != before {
			w.changedOnDisk(path)
		}
	}
	for path, before := range w.disk.beyond {
		w.disk.beyond[path] = stampOf(path)
		if w.disk.beyond[path] != before {
			_, isFile := w.contents[path]
			w.whole = w.whole || !isFile
			w.changedOnDisk(path)
		}
	}
	w.disk.settings, w.disk.folder, w.disk.day = settings, folder, today()
}

func (w *workspace) changedOnDisk(path string) {
	resolved := repo.Resolve(path)
	_, isBuffer := w.replaced[resolved]
	_, read := w.contents[resolved]
	switch {
	case w.resolved[path] != "" && w.resolved[path] != resolved:
		w.whole = true
	case isBuffer:
	case read:
		w.changed[resolved] = true
	case w.err != nil, w.mayRead(path), filepath.Base(path) == manifest:
		w.whole = true
	}
}

func (w *workspace) stampSettings() stamps {
	all := stamps{}
	found, err := config.Find(w.dir)
	if err != nil {
		all[err.Error()] = stamp{}
	}
	for _, path := range append([]string{found, w.setup.Settings}, w.setup.Request.Policies...) {
		if path == "" {
			continue
		}
		path = repo.From(w.dir, path)
		file := stampOf(path)
		if !file.mode.IsDir() {
			all[path] = file
			continue
		}
		// What cannot be read is reported when it is loaded.
		_ = filepath.WalkDir(repo.Resolve(path), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && source.HoldsCopies(entry.Name()) {
				return fs.SkipDir
			}
			if err == nil && !entry.IsDir() && !isScratch(entry.Name()) && !source.IsInput(entry.Name()) {
				all[path] = stampOf(path)
			}
			return nil
		})
	}
	return all
}

// manifest is the file in which `terraform init` lists the modules that it has downloaded.
const manifest = "modules.json"

// stampFolder takes every file, since a module may read any, or list them.
func (w *workspace) stampFolder() stamps {
	all := stamps{}
	// What cannot be listed is a gap of the scan.
	_ = filepath.WalkDir(w.dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && path != w.dir && source.HoldsCopies(entry.Name()):
			path = filepath.Join(path, "modules", manifest)
			all[path] = stampOf(path)
			return fs.SkipDir
		case !entry.IsDir() && !isScratch(entry.Name()):
			all[path] = stampOf(path)
		}
		return nil
	})
	return all
}

// isScratch reports whether a name is that of an editor's swap file, lock or backup, or of another hidden file.
func isScratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}
