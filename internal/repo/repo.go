// Package repo names files as code hosts do: relative to the root of their repository.
package repo

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// Find returns the root of the git repository that holds path, with symbolic links resolved.
func Find(path string) (root string, found bool) {
	for dir := Resolve(path); ; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir, true
		}
		if dir == filepath.Dir(dir) {
			return "", false
		}
	}
}

// Root returns the folder that names are relative to: the root of the repository that holds path
// or, outside one, the working folder if it holds path, or else the folder of path itself.
func Root(path string) string {
	if root, found := Find(path); found {
		return root
	}
	path = Resolve(path)
	if working := Resolve("."); Holds(working, path) {
		return working
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path
	}
	return filepath.Dir(path)
}

// Name returns path relative to its Root, with forward slashes.
func Name(path string) string { return Relative(Root(path), Resolve(path)) }

// Relative returns a path as seen from a folder, with forward slashes.
func Relative(dir, path string) string {
	if relative, err := filepath.Rel(dir, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}

// From returns the absolute form of a path that is relative to dir, or absolute already.
func From(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Holds reports whether the resolved path is the resolved folder or lies below it.
func Holds(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

// Resolve returns the absolute form of path, with symbolic links resolved as far as it exists.
func Resolve(path string) string {
	path = absolute(path)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	dir, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
	if dir == "" || name == "" {
		return filepath.Clean(path)
	}
	return filepath.Join(Resolve(dir), name)
}

// absolute is filepath.Abs, but for keeping "link/..", which only Windows drops before it follows the link.
func absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	if runtime.GOOS == "windows" {
		full, _ := filepath.Abs(path)
		return cmp.Or(full, path)
	}
	working, _ := os.Getwd()
	return cmp.Or(working, ".") + "/" + path
}

// Counterpart returns the place of dir in the work tree that holds other, if the two lie in different work
// trees of one git repository. Otherwise it returns dir.
func Counterpart(dir, other string) string {
	from, found := Find(dir)
	to, alsoFound := Find(other)
	if !found || !alsoFound || from == to || gitFolder(from) != gitFolder(to) {
		return dir
	}
	return filepath.Join(to, strings.TrimPrefix(Resolve(dir), from))
}

// gitFolder returns the folder that all the work trees of a repository share; see gitrepository-layout(5).
func gitFolder(root string) string {
	// follow returns the path that a file holds, which may be relative to the file.
	follow := func(file, prefix, otherwise string) string {
		text, err := textfile.ReadFile(file, 1<<20)
		if err != nil {
			return otherwise
		}
		path := strings.TrimPrefix(strings.TrimSpace(string(text)), prefix)
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(filepath.Dir(file), path)
	}
	dotGit := filepath.Join(root, ".git")
	own := follow(dotGit, "gitdir: ", dotGit)
	return Resolve(follow(filepath.Join(own, "commondir"), "", own))
}
