package source

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/terragrunt"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// Kept holds parsed files from one Load to the next, one version of each. It is safe for concurrent use.
type Kept struct {
	files sync.Map
}

type parser = func(name string, content []byte) (*config.Block, error)

// keptKey has the parser too, since Terragrunt may read any file as one of values.
type keptKey struct {
	name   string
	parser uintptr
}

type keptFile struct {
	content []byte
	top     *config.Block
	err     error
}

// parse parses a file, unless it has the bytes that it had last time. A nil Kept keeps nothing.
func (k *Kept) parse(name string, content []byte, parse parser) (*config.Block, error) {
	if k == nil {
		return parse(name, content)
	}
	key := keptKey{name, reflect.ValueOf(parse).Pointer()}
	last, _ := k.files.Load(key)
	file, known := last.(*keptFile)
	if !known || !bytes.Equal(file.content, content) {
		file = &keptFile{content: content}
		file.top, file.err = parse(name, content)
		k.files.Store(key, file)
	}
	return file.top, file.err
}

// Check returns why a file of Terraform's or Terragrunt's does not parse. name is its name in the repository.
func (k *Kept) Check(name string, content []byte) (err error) {
	switch base := filepath.Base(name); {
	case config.IsFile(base):
		_, err = k.parse(name, content, config.ParseFile)
	case holdsValues(base):
		_, err = k.parse(name, content, config.ParseValues)
	case filepath.Ext(base) == ".hcl":
		_, err = k.parse(name, content, terragrunt.Parse)
	}
	return err
}

// Forget drops the files for which gone returns true, given their names in the repository.
func (k *Kept) Forget(gone func(name string) bool) {
	for key := range k.files.Range {
		if gone(key.(keptKey).name) {
			k.files.Delete(key)
		}
	}
}

// IsInput reports whether a scan looks for files of this name.
func IsInput(name string) bool { return config.IsFile(name) || holdsValues(name) || isToolFile(name) }

// HoldsCopies reports whether a scan passes over the folders of this name.
func HoldsCopies(name string) bool { return slices.Contains(copies, name) }

// unsavedAmong returns the paths of the replaced files that are not on disk yet.
func unsavedAmong(replaced map[string][]byte) []string {
	var paths []string
	for path := range replaced {
		_, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) {
			paths = append(paths, path)
		}
	}
	return paths
}

// unsavedIn returns those that a walk from top would come to, if they were saved.
func (l *loader) unsavedIn(top string, skip func(path string) bool) []string {
	return slices.DeleteFunc(slices.Clone(l.unsaved), func(path string) bool {
		_, err := os.Stat(filepath.Dir(path))
		if err != nil || !repo.Holds(top, path) {
			return true
		}
		step := top
		return slices.ContainsFunc(strings.Split(repo.Relative(top, path), "/"), func(name string) bool {
			step = filepath.Join(step, name)
			return HoldsCopies(name) || skip(step)
		})
	})
}

// withUnsaved adds the unsaved files of a folder to the sorted names of its others.
func (l *loader) withUnsaved(dir string, names []string) []string {
	for _, path := range l.unsaved {
		if filepath.Dir(path) == dir {
			names = append(names, filepath.Base(path))
			slices.Sort(names)
		}
	}
	return names
}
