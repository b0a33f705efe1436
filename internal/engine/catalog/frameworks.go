package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/textfile"
	"github.com/bailiwick-scan/bailiwick/policies"
)

const (
	// frameworkFolder holds a file for each framework, among the built-in files and at the top of a user's rules.
	frameworkFolder  = "frameworks"
	maxFrameworkFile = 1 << 20
)

// FrameworkFile is the file of a framework. It is not read until a scan chooses the framework.
type FrameworkFile struct {
	// ID is the file's name without its extension.
	ID, Path string
	// Own is set for the user's files.
	Own bool
}

// Read returns the file's text.
func (f FrameworkFile) Read() ([]byte, error) {
	if f.Own {
		return textfile.ReadFile(f.Path, maxFrameworkFile)
	}
	return policies.Frameworks.ReadFile(f.Path)
}

// FrameworkIDs returns the ids of all frameworks, in order.
func (c *Catalog) FrameworkIDs() []string { return slices.Sorted(maps.Keys(c.frameworks)) }

// Framework returns the file of the framework with an id.
func (c *Catalog) Framework(id string) (FrameworkFile, bool) {
	file, found := c.frameworks[id]
	return file, found
}

func builtinFrameworks() map[string]FrameworkFile {
	files := map[string]FrameworkFile{}
	entries, _ := policies.Frameworks.ReadDir(frameworkFolder) // The folder is embedded.
	for _, entry := range entries {
		id := strings.TrimSuffix(entry.Name(), ".yaml")
		files[id] = FrameworkFile{ID: id, Path: frameworkFolder + "/" + entry.Name()}
	}
	return files
}

// ownFrameworks lists the frameworks in a folder of the user's rules.
func ownFrameworks(dir string) ([]FrameworkFile, error) {
	folder := filepath.Join(dir, frameworkFolder)
	info, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return nil, nil
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot list the frameworks: %w", err)
	}
	var files []FrameworkFile
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		extension := filepath.Ext(name)
		if (extension == ".yaml" || extension == ".yml") && !strings.HasPrefix(name, ".") {
			files = append(files, FrameworkFile{ID: strings.TrimSuffix(name, extension), Path: filepath.Join(folder, entry.Name()), Own: true})
		}
	}
	return files, nil
}

// addFrameworks adds those in a folder of the user's rules.
func (c *Catalog) addFrameworks(dir string) error {
	files, err := ownFrameworks(dir)
	for _, file := range files {
		other, taken := c.frameworks[file.ID]
		switch {
		case strings.Trim(file.ID, "abcdefghijklmnopqrstuvwxyz0123456789._-") != "":
			return fmt.Errorf("%s: the file's name is the framework's id, so it may hold only letters, digits, dots, hyphens and underscores", file.Path)
		case other.Own:
			return fmt.Errorf("%s: the framework %s is already defined in %s; rename one", file.Path, file.ID, other.Path)
		case taken, file.ID == "all":
			return fmt.Errorf("%s: the baseline %s is built in; give the file another name", file.Path, file.ID)
		}
		c.frameworks[file.ID] = file
	}
	return err
}
