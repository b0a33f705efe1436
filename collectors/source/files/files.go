// Package files reads the files of one repository, and nothing outside it.
package files

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// MaxSize is the size of the largest file that is read.
const MaxSize = 8 << 20

// The reasons for which a file that exists is not read.
var (
	ErrOutside    = errors.New("it lies outside the repository")
	ErrTooLarge   = fmt.Errorf("it is larger than the limit of %d MiB", MaxSize>>20)
	ErrNotRegular = errors.New("it is not a regular file")
)

// Tree is a folder whose files may be read. It is safe for concurrent use, and takes absolute paths.
type Tree struct {
	// Dir is the folder, with symbolic links resolved.
	Dir string
	// Replaced gives bytes that stand in for those of files, by their paths with symbolic links resolved.
	Replaced map[string][]byte
	root     *os.Root

	mu   sync.Mutex
	read map[string][]byte
	// mounts are the folders outside Dir that may be read too, by path.
	mounts sync.Map
}

// Open returns the tree below dir.
func Open(dir string) (*Tree, error) {
	dir = repo.Resolve(dir)
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, Cause(err)
	}
	return &Tree{Dir: dir, root: root, read: map[string][]byte{}}, nil
}

// Close releases the folder.
func (t *Tree) Close() error {
	for _, root := range t.mounts.Range {
		_ = root.(*os.Root).Close() // Nothing was written.
	}
	return t.root.Close()
}

// Mount lets the files below a folder be read, wherever it lies. One that cannot be opened stays outside.
func (t *Tree) Mount(dir string) {
	if _, mounted := t.mounts.Load(dir); mounted {
		return
	}
	if root, err := os.OpenRoot(dir); err == nil {
		if _, raced := t.mounts.LoadOrStore(dir, root); raced {
			_ = root.Close()
		}
	}
}

// Name returns the path relative to the tree, with forward slashes.
func (t *Tree) Name(path string) string { return repo.Relative(t.Dir, path) }

// local resolves links itself, since os.Root refuses an absolute link even where it stays inside.
func (t *Tree) local(path string) (*os.Root, string, error) {
	path = repo.Resolve(path)
	relative, err := filepath.Rel(t.Dir, path)
	if err == nil && filepath.IsLocal(relative) {
		return t.root, relative, nil
	}
	for dir := path; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if root, mounted := t.mounts.Load(dir); mounted {
			return root.(*os.Root), "." + path[len(dir):], nil
		}
	}
	return nil, "", ErrOutside
}

// Stat describes the file at path.
func (t *Tree) Stat(path string) (fs.FileInfo, error) {
	root, name, err := t.local(path)
	if err != nil {
		return nil, err
	}
	info, err := root.Stat(name)
	return info, Cause(err)
}

// Sub returns the folder at path as a file system.
func (t *Tree) Sub(path string) (fs.FS, error) {
	root, name, err := t.local(path)
	if err != nil {
		return nil, err
	}
	return fs.Sub(root.FS(), filepath.ToSlash(filepath.Clean(name)))
}

// Read returns the bytes of a file, which the caller must not change.
func (t *Tree) Read(path string) ([]byte, error) {
	t.mu.Lock()
	content, done := t.read[path]
	t.mu.Unlock()
	if done {
		return content, nil
	}
	content, err := t.load(path)
	if err != nil {
		return nil, Cause(err)
	}
	t.Record(path, content)
	return content, nil
}

func (t *Tree) load(path string) ([]byte, error) {
	root, name, err := t.local(path)
	if err != nil {
		return nil, err
	}
	if content, replaced := t.Replaced[filepath.Join(t.Dir, name)]; replaced {
		return content, nil
	}
	// Opening a named pipe would wait for ever, so look first.
	info, err := root.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, ErrNotRegular
	case info.Size() > MaxSize:
		return nil, ErrTooLarge
	}
	file, err := root.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content := make([]byte, info.Size())
	_, err = io.ReadFull(file, content)
	return content, err
}

// Record adds a file that was read by other means to the Digest.
func (t *Tree) Record(path string, content []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.read[path] = content
}

// Contents returns the bytes of all the files that were read, by path.
func (t *Tree) Contents() map[string][]byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	return maps.Clone(t.read)
}

// Files returns the paths of all the files that were read.
func (t *Tree) Files() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Sorted(maps.Keys(t.read))
}

// Digest returns "sha256:" and a hash of the names and bytes of all the files that were read.
func (t *Tree) Digest() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(t.read)) {
		hash.Write(fmt.Appendf(nil, "%s\x00%d\x00", t.Name(path), len(t.read[path])))
		hash.Write(t.read[path])
	}
	return "sha256:" + hex.EncodeToString(hash.Sum(nil))
}

// Cause drops the path from an error, so that a report does not depend on where the repository lies.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
