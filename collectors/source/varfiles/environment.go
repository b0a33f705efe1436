package varfiles

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// layerNames are those of the files that may hold what all environments have in common.
var layerNames = []string{"common", "shared", "global", "globals", "base", "defaults", "secret", "secrets"}

// Environment is the files that are applied together. Later ones win.
type Environment struct {
	Name  string
	Paths []string
}

// Environments makes an environment of each of a root's files. Those that Terraform would load together if they
// were the root's own are one environment.
func (o Owned) Environments() []Environment {
	var layers []*File
	byLabel := map[string][]string{}
	for _, file := range o.Files {
		if file.isLayer(o.Files) {
			layers = append(layers, file)
		} else {
			label := file.labelAmong(o.Files)
			byLabel[label] = append(byLabel[label], file.Path)
		}
	}
	labels := slices.Sorted(maps.Keys(byLabel))
	var environments []Environment
	for i, name := range environmentNames(labels) {
		var paths []string
		own := byLabel[labels[i]]
		for _, layer := range layers {
			if repo.Holds(filepath.Dir(layer.Path), own[0]) {
				paths = append(paths, layer.Path)
			}
		}
		slices.SortStableFunc(own, func(a, b string) int { return strings.Count(a, ".auto.") - strings.Count(b, ".auto.") })
		environments = append(environments, Environment{name, append(paths, own...)})
	}
	return environments
}

// IsProduction reports whether the environment is named as production.
func (e Environment) IsProduction() bool {
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words(e.Name), func(word string) bool { return slices.Contains(wanted, word) })
	}
	return has("prod", "production", "prd", "live") && !has("non", "not", "pre")
}

// label is the path of the file without its ending, or that of its folder where the name says nothing.
func (f *File) label() string {
	if config.IsAutoloaded(filepath.Base(f.Path)) {
		return filepath.Dir(f.Path)
	}
	return filepath.Join(filepath.Dir(f.Path), stem(f.Path))
}

// labelAmong is the label of the environment that the file is, or is a part of: prod.secrets.tfvars goes with
// prod.tfvars, and prod/network.tfvars with prod/cluster.tfvars if other folders are divided so too.
func (f *File) labelAmong(owned []*File) string {
	dir := filepath.Dir(f.Path)
	var beside, elsewhere []*File
	for _, other := range owned {
		if filepath.Dir(other.Path) == dir {
			beside = append(beside, other)
		} else if filepath.Dir(filepath.Dir(other.Path)) == filepath.Dir(dir) {
			elsewhere = append(elsewhere, other)
		}
	}
	if len(beside) > 1 && areParts(beside, elsewhere) {
		return dir
	}
	own := words(stem(f.Path))
	rest := slices.DeleteFunc(slices.Clone(own), func(word string) bool { return word == "secret" || word == "secrets" })
	if len(rest) < len(own) {
		for _, other := range beside {
			if slices.Equal(words(stem(other.Path)), rest) {
				return other.label()
			}
		}
	}
	return f.label()
}

// areParts reports whether no two files of a folder set the same variable, and one has a namesake elsewhere.
func areParts(beside, elsewhere []*File) bool {
	stems, set := map[string]bool{}, map[string]bool{}
	for _, file := range beside {
		if len(file.names) == 0 || file.countOf(func(name string) bool { return set[name] }) > 0 {
			return false
		}
		for _, name := range file.names {
			set[name] = true
		}
		stems[stem(file.Path)] = true
	}
	return slices.ContainsFunc(elsewhere, func(other *File) bool { return stems[stem(other.Path)] })
}

// isLayer reports whether the file completes the others in its folder and below, rather than standing
// beside them: it is named so, and none of them sets all that it sets.
func (f *File) isLayer(owned []*File) bool {
	if !isLayerName(f.Path) {
		return false
	}
	completes := false
	for _, other := range owned {
		if isLayerName(other.Path) || !repo.Holds(filepath.Dir(f.Path), other.Path) {
			continue
		}
		if len(f.names) > 0 && other.countOf(f.Sets) == len(f.names) {
			return false
		}
		completes = true
	}
	return completes
}

func isLayerName(path string) bool {
	return slices.Contains(layerNames, strings.ToLower(stem(path)))
}

// environmentNames returns the last name in each label. Where that is the same in several, as in dev/app and
// prod/app, their folders name them, or else as much of their paths as differs.
func environmentNames(labels []string) []string {
	names := make([]string, len(labels))
	for i, label := range labels {
		names[i] = filepath.Base(label)
	}
	rename := func(name func(label string) string) {
		uses := map[string]int{}
		for _, name := range names {
			uses[name]++
		}
		for i, label := range labels {
			if uses[names[i]] > 1 {
				names[i] = name(label)
			}
		}
	}
	rename(func(label string) string { return filepath.Base(filepath.Dir(label)) })
	rename(func(label string) string {
		common := filepath.Dir(labels[0])
		for !repo.Holds(common, filepath.Dir(labels[len(labels)-1])) {
			common = filepath.Dir(common)
		}
		return repo.Relative(common, label)
	})
	return names
}
