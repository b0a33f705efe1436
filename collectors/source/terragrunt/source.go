package terragrunt

import (
	"cmp"
	"crypto/sha1" //nolint:gosec // Terragrunt names its cache with it.
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/fetch"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// address is a source, taken apart as Terragrunt does to name its copy in the cache.
type address struct {
	// base is the source without its folder and query. It is a path if local is set.
	base, folder, query string
	local               bool
}

var (
	scpLike = regexp.MustCompile(`^(?:git::)?([\w.-]+@[\w.-]+):([^/].*)$`)
	hosted  = regexp.MustCompile(`^(?:https?://|git::)?((?:github\.com|gitlab\.com|bitbucket\.org)/[^/]+/[^/]+?)(?:\.git)?(?:/(.*))?$`)
	remote  = regexp.MustCompile(`^\w+::|^\w\w+://|^[\w.-]+@[\w.-]+:|^(?:[\w-]+\.)+(?:com|org)/`)
)

func parseAddress(dir, source string) address {
	var a address
	source, a.query, _ = strings.Cut(source, "?")
	source = strings.TrimPrefix(strings.TrimPrefix(source, "file://"), "file::")
	start := 0
	if scheme := strings.Index(source, "://"); scheme >= 0 {
		start = scheme + len("://")
	}
	a.base, a.folder, _ = strings.Cut(source[start:], "//")
	a.base = source[:start] + a.base
	if !remote.MatchString(a.base) {
		a.base, a.local = repo.From(dir, a.base), true
	} else if parts := scpLike.FindStringSubmatch(a.base); parts != nil {
		a.base = "git::ssh://" + parts[1] + "/" + parts[2]
	} else if parts := hosted.FindStringSubmatch(a.base); parts != nil {
		a.base, a.folder = "git::https://"+parts[1]+".git", filepath.Join(parts[2], a.folder)
	}
	return a
}

func digest(text string) string {
	sum := sha1.Sum([]byte(text)) //nolint:gosec // As above.
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// locate finds the unit's module, or reports a gap.
func (u *unit) locate(root *deploy.Root) bool {
	f := u.config()
	written := f.last("terraform", "", "source")
	source := "."
	if !written.value().IsNull() {
		text, known := written.text("the source of " + u.Tree.Name(u.dir))
		if !known {
			return false
		}
		source = text
	} else if f.missing() != "" {
		return false
	}
	a := parseAddress(u.baseOfSource(written), source)
	copies := u.cached(a)
	root.Disk, root.InitDirs = u.disk(""), copies
	if !a.local {
		m := u.moduleAt(source)
		place := model.Place{File: written.File.Name, Line: written.Range.Start.Line}
		root.Call = &terraform.Call{Address: "terraform.source", Source: model.String(m.Source), Version: model.String(m.Version), Locator: place}
	}
	switch {
	case a.local:
		root.Disk.Dir = repo.Resolve(u.disk("").Real(filepath.Join(a.base, a.folder)))
		root.InitDirs = append(copies, u.dir, root.Disk.Dir)
		if path := filepath.Join(a.base, a.folder); repo.Holds(u.Tree.Dir, path) && !repo.Holds(u.Tree.Dir, root.Disk.Dir) {
			u.moduleGap(written, "it is a symbolic link that leads out of the repository", "move the module into the repository")
			return false
		}
	case len(copies) == 0:
		if !u.fetched(root, written, source) {
			return false
		}
	default:
		root.Disk.Dir, root.Cache = copies[0], u.cache()
	}
	if root.Disk.Dir != u.dir {
		root.Disk.Overlay = u.dir
	}
	return true
}

// moduleAt returns a source as a module block would give it.
func (u *unit) moduleAt(source string) fetch.Module {
	registry, err := url.Parse(source)
	if err != nil || registry.Scheme != "tfr" {
		return fetch.Module{Source: source}
	}
	version, _ := deploy.Text(u.config().last("terraform", "", "version").value())
	return fetch.Module{Source: strings.TrimPrefix(registry.Host+registry.Path, "/"), Version: cmp.Or(version, registry.Query().Get("version"))}
}

// fetched takes the unit's module from the scan's own cache, or reports why it is not judged.
func (u *unit) fetched(root *deploy.Root, written setting, source string) bool {
	m := u.moduleAt(source)
	gap := u.gapOfModule(written)
	switch err := u.Fetched(root, m, &gap); {
	case err == nil:
		return true
	case m.OfAnotherCloud():
		root.Unchecked = []string{"module " + m.String()}
	default:
		gap.Reason += err.Error()
		u.report(gap)
	}
	return false
}

// baseOfSource returns the folder that a relative source starts from.
func (u *unit) baseOfSource(written setting) string {
	if written.set() && deploy.Is(u.config().last("terraform", "", "update_source_with_cas").value(), true) {
		return filepath.Dir(u.disk("").Real(u.config().path))
	}
	return u.dir
}

// moduleGap does not quote the source, since a URL may hold a token.
func (u *unit) moduleGap(source setting, problem, cure string) {
	gap := u.gapOfModule(source)
	gap.Reason, gap.Cure = gap.Reason+problem, cure
	u.report(gap)
}

// gapOfModule returns a gap to whose reason the caller adds the cause.
func (u *unit) gapOfModule(source setting) model.Gap {
	declared := u.declaration()
	gap := model.Gap{Scope: u.Tree.Name(u.config().path), File: declared.File.Name, Line: declared.Header.Start.Line}
	if source.set() {
		gap.File, gap.Line = source.File.Name, source.Range.Start.Line
	}
	gap.Reason = fmt.Sprintf("the module of the unit %s was not read: ", u.Tree.Name(u.dir))
	return gap
}

func (u *unit) cache() string {
	if dir, known := deploy.Text(u.config().last("", "", "download_dir").value()); known {
		return repo.From(u.dir, dir)
	}
	return filepath.Join(u.dir, CacheDir)
}

// cached returns the folders in the unit's cache that hold this very source. The cache has a folder for each
// place at which the checkout has lain, and the present one comes first.
func (u *unit) cached(a address) []string {
	cache := u.cache()
	entries, _ := os.ReadDir(cache) // A cache that cannot be listed holds nothing of use.
	if len(entries) == 0 {
		return nil
	}
	places := []string{digest(u.dir)}
	for _, entry := range entries {
		if filepath.Dir(cache) == u.dir && entry.Name() != places[0] {
			places = append(places, entry.Name())
		}
	}
	query, _ := url.ParseQuery(a.query)
	if version, known := deploy.Text(u.config().last("terraform", "", "version").value()); known {
		query.Set("version", version)
	}
	name := a.base
	if a.local {
		name = (&url.URL{Scheme: "file", Path: filepath.ToSlash(a.base)}).String()
	}
	var copies []string
	for _, place := range places {
		dir := filepath.Join(cache, place, digest(name))
		version, err := u.Tree.Read(filepath.Join(dir, ".terragrunt-source-version"))
		if err == nil && (a.local || string(version) == digest(query.Encode())) {
			copies = append(copies, filepath.Join(dir, a.folder))
		}
	}
	return slices.Clip(copies)
}
