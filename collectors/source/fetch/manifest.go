package fetch

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// Download is an entry of the manifest that `terraform init` writes.
type Download struct {
	// Key is the names of the calls that lead to the module, joined by dots.
	Key     string `json:"Key"`
	Source  string `json:"Source"`
	Version string `json:"Version"`
	Dir     string `json:"Dir"`
}

// Manifest holds the modules that were downloaded for a root, by their keys.
type Manifest map[string]Download

// ParseManifest reads the manifest of the root in a folder. One that cannot be read lists no module.
func ParseManifest(rootDir string, content []byte) Manifest {
	var manifest struct {
		Modules []Download `json:"Modules"`
	}
	downloads := Manifest{}
	if json.Unmarshal(content, &manifest) == nil {
		for _, entry := range manifest.Modules {
			entry.Dir = repo.From(rootDir, entry.Dir)
			downloads[entry.Key] = entry
		}
	}
	return downloads
}

// ManifestOf returns the manifest of an entry of the cache.
func ManifestOf(entry string) Manifest {
	content, _ := os.ReadFile(filepath.Join(entry, ".terraform", "modules", "modules.json"))
	return ParseManifest(entry, content)
}

// listed reports whether the manifest in a folder has the module that was asked for.
func listed(dir string) bool { return ManifestOf(dir)[Key].Key != "" }

// Serves reports whether the download is what a call asks for. Terraform respells sources, so only their
// last two names and their ref are compared; of versions, only an exact one is.
func (d Download) Serves(source, version string) bool {
	exact := strings.TrimLeft(version, "= v")
	pinned := exact != "" && !strings.ContainsAny(exact, "<>~!, ") && strings.Count(exact, ".") == 2
	return lastNames(d.Source) == lastNames(source) && (!pinned || strings.TrimPrefix(d.Version, "v") == exact)
}

// lastNames returns the last two names of a source, and its ref.
func lastNames(source string) string {
	path, query, _ := strings.Cut(strings.ToLower(source), "?")
	_, ref, _ := strings.Cut(query, "ref=")
	ref, _, _ = strings.Cut(ref, "&")
	names := strings.FieldsFunc(strings.ReplaceAll(path, ".git", ""), func(r rune) bool { return r == '/' || r == ':' })
	return strings.Join(names[max(len(names)-2, 0):], "/") + "?" + strings.ReplaceAll(ref, "%2f", "/")
}
