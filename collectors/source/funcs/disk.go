package funcs

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

var errGenerated = errors.New("it is generated from a value that is not known")

// Disk is what the file functions can see: the repository, and the files that a tool would put into it first.
type Disk struct {
	Tree *files.Tree
	// Dir is the root module's folder, where Terraform would run.
	Dir string
	// Overlay, if set, is a folder whose files would be copied over those of Dir.
	Overlay string
	// Copies maps each other folder that would be filled from another to that one.
	Copies map[string]string
	// Generated maps the files that would be written to their text, or to nil where that is not known.
	Generated map[string]*string
	// Opened, if set, gets the content of each file that is read, by path.
	Opened map[string][]byte
}

// Layers returns the places on disk that would end up at an absolute path. Later ones lie over earlier ones.
func (d Disk) Layers(path string) []string {
	layers := d.copied(path)
	if d.Overlay != "" && repo.Holds(d.Dir, path) {
		layers = append(layers, d.copied(filepath.Join(d.Overlay, repo.Relative(d.Dir, path)))...)
	}
	return layers
}

// copied returns a path, and its original if it lies in one of the Copies.
func (d Disk) copied(path string) []string {
	for dir := path; len(d.Copies) > 0 && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if original, found := d.Copies[dir]; found {
			return []string{path, original + path[len(dir):]}
		}
	}
	return []string{path}
}

// Real returns the uppermost of a path's Layers that exists, or else the path.
func (d Disk) Real(path string) string {
	layers := d.Layers(path)
	for i := len(layers) - 1; i > 0; i-- {
		if _, err := d.Tree.Stat(layers[i]); !errors.Is(err, fs.ErrNotExist) {
			return layers[i]
		}
	}
	return path
}

func (d Disk) read(path string) ([]byte, error) {
	switch text, generated := d.Generated[path]; {
	case !generated:
		path = d.Real(path)
		content, err := d.Tree.Read(path)
		if err == nil && d.Opened != nil {
			d.Opened[path] = content
		}
		return content, err
	case text == nil:
		return nil, errGenerated
	default:
		return []byte(*text), nil
	}
}
