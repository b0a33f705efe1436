package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/fetch"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// maxRounds bounds how often a scan fetches, since only what was fetched can show what else is called.
const maxRounds = 10

// getCure is the same for every module that is missing, so that reports give it once.
const getCure = "run `scan source --get`, which has your terraform or tofu download them into a cache"

var (
	errNotDownloaded = errors.New("it has not been downloaded")
	errStale         = errors.New("the downloaded copy is of another source or version")
	errNotFetched    = errors.New("--get could not download it")
)

// cached keeps track of the modules that a scan wants from the cache.
type cached struct {
	cache *fetch.Cache
	// get is set where the scan may fetch.
	get bool

	mu sync.Mutex
	// wanted are to be fetched, and tried have been, each with its error.
	wanted map[fetch.Module]bool
	tried  map[fetch.Module]error
	// stale are those that were used as an earlier scan left them, though their address allows a newer one.
	stale     map[fetch.Module]bool
	manifests sync.Map
}

// installed is a downloaded module, in the manifest that lists those that it calls too.
type installed struct {
	// key is the names of the calls that lead to it, joined by dots.
	key      string
	manifest fetch.Manifest
}

func newCached(opts Options) *cached {
	return &cached{cache: opts.Cache, get: opts.Get, wanted: map[fetch.Module]bool{}, tried: map[fetch.Module]error{}, stale: map[fetch.Module]bool{}}
}

// holds reports whether the cache is that folder, as it may be where a pipeline keeps it in the checkout.
func (c *cached) holds(dir string) bool { return c.cache != nil && c.cache.Dir == dir }

// below returns the place of a module that this one calls.
func (i installed) below(name string) installed {
	i.key = strings.TrimPrefix(i.key+"."+name, ".")
	return i
}

// open returns the folder of the module that has been downloaded to a place.
func (l *loader) open(place installed) (*folder, error) {
	entry, listed := place.manifest[place.key]
	if !listed {
		return nil, errNotDownloaded
	}
	module := l.folder(entry.Dir)
	if errors.Is(module.err, fs.ErrNotExist) {
		return nil, errNotDownloaded
	}
	return module, nil
}

// remote returns a module that is not called by its path: the copy at its place, or else that in the cache.
func (l *loader) remote(place installed, m fetch.Module) (*folder, installed, error) {
	module, err := l.open(place)
	if err == nil && !place.manifest[place.key].Serves(m.Source, m.Version) {
		err = errStale
	}
	if err == nil {
		return module, place, nil
	}
	module, place, cacheErr := l.fetched(m)
	if errors.Is(cacheErr, errNotDownloaded) {
		return nil, place, err
	}
	return module, place, cacheErr
}

// fetched returns a module from the cache. If it is not there and the scan may fetch, the next round has it.
func (l *loader) fetched(m fetch.Module) (*folder, installed, error) {
	c := l.cached
	if c.cache == nil {
		return nil, installed{}, errNotDownloaded
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	failure, tried := c.tried[m]
	if failure != nil {
		return nil, installed{}, fmt.Errorf("%w: %w", errNotFetched, failure)
	}
	entry, place := c.cache.Entry(m), installed{key: fetch.Key}
	if tried || !c.get || m.Pinned() {
		place.manifest = memo.Once(&c.manifests, m, func() fetch.Manifest { return fetch.ManifestOf(entry) })
	}
	if _, listed := place.manifest[place.key]; !listed {
		if c.get && !tried && !m.OfAnotherCloud() {
			c.wanted[m] = true
		}
		return nil, place, errNotDownloaded
	}
	if !tried && !m.Pinned() {
		c.stale[m] = true
	}
	l.tree.Mount(entry)
	module, err := l.open(place)
	return module, place, err
}

// fetchWanted fetches what the last round asked for.
func (l *loader) fetchWanted(ctx context.Context) error {
	c := l.cached
	modules := slices.SortedFunc(maps.Keys(c.wanted), func(a, b fetch.Module) int {
		return cmp.Or(strings.Compare(a.Source, b.Source), strings.Compare(a.Version, b.Version))
	})
	programs := []string{"terraform", "tofu"}
	if slices.ContainsFunc(l.tree.Files(), func(path string) bool { return filepath.Ext(strings.TrimSuffix(path, ".json")) == ".tofu" }) {
		slices.Reverse(programs)
	}
	failures, err := c.cache.Get(ctx, modules, programs...)
	for _, m := range modules {
		c.tried[m] = failures[m]
		c.manifests.Delete(m)
	}
	clear(c.wanted)
	return err
}

// notes says if the cache may be behind.
func (c *cached) notes() []string {
	if len(c.stale) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Modules that name no exact version (%d) were read as --get last fetched them; --get fetches them again.", len(c.stale))}
}

// describeMissing completes a gap, if its error is that a module has not been downloaded.
func describeMissing(gap *model.Gap, m fetch.Module, err error) {
	switch {
	case errors.Is(err, errNotDownloaded), errors.Is(err, errStale):
		gap.Module, gap.Cure = m.String(), getCure
	case errors.Is(err, errNotFetched):
		gap.Module, gap.Cure = m.String(), "check its source and your access to it; `terraform get` gives the details"
	}
}

// unitModule is the terragrunt.Host's Fetched.
func (l *loader) unitModule(root *deploy.Root, m fetch.Module, gap *model.Gap) error {
	module, _, err := l.fetched(m)
	if err != nil {
		describeMissing(gap, m, err)
		return err
	}
	root.Disk.Dir, root.Cache = module.dir, l.cached.cache.Dir
	return nil
}

// readDownloads returns the modules that were downloaded for the root, wherever its tool ran Terraform.
func (r *root) readDownloads() fetch.Manifest {
	dirs := []string{r.top.folder.dir}
	if tool := r.deployment.tool; tool != nil {
		dirs = tool.InitDirs
	}
	for _, dir := range dirs {
		// A manifest always lists the root module itself.
		if downloads := fetch.ParseManifest(dir, r.dataFile(dir, "modules/modules.json")); len(downloads) > 0 {
			return downloads
		}
	}
	return fetch.Manifest{}
}

// dataFile returns a file of the folder where Terraform keeps its data for a root, or nil if it cannot be read.
func (l *loader) dataFile(rootDir, name string) []byte {
	path := filepath.Join(repo.From(rootDir, cmp.Or(l.environment["TF_DATA_DIR"], ".terraform")), name)
	var content []byte
	if repo.Holds(l.tree.Dir, path) {
		content, _ = l.tree.Read(path)
	} else if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		content, _ = textfile.ReadFile(path, files.MaxSize)
	}
	return content
}
