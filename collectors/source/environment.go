package source

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// EnvironmentSet spells out one environment of the roots that fit a pattern.
type EnvironmentSet struct {
	Root, Name string
	// Files are paths from each root's folder. Later ones win.
	Files []string
}

// layerNames are those of the files that may hold what all environments have in common.
var layerNames = []string{"common", "shared", "global", "globals", "base", "defaults", "secret", "secrets"}

// environments returns a deployment for each environment of each root, and one for a root that has none.
// It also returns the variable files that belong to no root.
func (l *loader) environments(tops []*folder, all found, opts Options) ([]*deployment, []model.Omission, error) {
	var owned map[*folder]ownedValues
	var stray []model.Omission
	sets := opts.Environments
	if slices.ContainsFunc(opts.Vars, func(option VarOption) bool { return option.File != "" }) {
		sets = nil
	} else {
		owned, stray = l.assignValues(tops, all)
	}
	var deployments []*deployment
	for _, top := range tops {
		own, err := l.spelledOut(top, sets)
		if err != nil {
			return nil, nil, err
		}
		if len(own) == 0 {
			own = l.fromFiles(top, owned[top])
		} else {
			for _, file := range owned[top].files {
				stray = append(stray, file.unused())
			}
		}
		if len(own) == 0 {
			own = []*deployment{l.plain(top)}
		}
		deployments = append(deployments, own...)
	}
	return deployments, l.withoutUsed(stray, deployments), nil
}

func (l *loader) withoutUsed(stray []model.Omission, deployments []*deployment) []model.Omission {
	used := map[string]bool{}
	for _, d := range deployments {
		for _, path := range d.values {
			used[l.tree.Name(path)] = true
		}
	}
	return slices.DeleteFunc(stray, func(o model.Omission) bool { return used[o.Name] })
}

// spelledOut returns the environments that the settings give a root.
func (l *loader) spelledOut(top *folder, sets []EnvironmentSet) ([]*deployment, error) {
	var deployments []*deployment
	for _, set := range sets {
		d := l.plain(top)
		if !pattern.Match(set.Root, d.name) {
			continue
		}
		if slices.ContainsFunc(deployments, func(earlier *deployment) bool { return earlier.environment == set.Name }) {
			return nil, fmt.Errorf("the settings give the root %s the environment %s twice", d.name, set.Name)
		}
		d.environment = set.Name
		for _, file := range set.Files {
			path := repo.From(top.dir, file)
			if _, err := l.tree.Stat(path); err != nil {
				return nil, fmt.Errorf("the environment %s of %s needs %s: %w; give paths from the root's folder", set.Name, d.name, file, files.Cause(err))
			}
			d.values = append(d.values, path)
		}
		deployments = append(deployments, d)
	}
	return deployments, nil
}

// unmatchedSets names the roots in the settings' environments that the scan does not hold.
func (l *loader) unmatchedSets(tops []*folder, sets []EnvironmentSet) []model.Omission {
	var omissions []model.Omission
	for _, set := range sets {
		if !slices.ContainsFunc(tops, func(top *folder) bool { return pattern.Match(set.Root, l.tree.Name(top.dir)) }) {
			omissions = append(omissions, model.Omission{Kind: model.OmitEnvironments, Name: set.Root, Unmatched: true})
		}
	}
	return omissions
}

// fromFiles makes an environment of each of a root's variable files. The files that Terraform would load
// together if they were the root's own are one environment.
func (l *loader) fromFiles(top *folder, values ownedValues) []*deployment {
	owned := values.files
	var layers []*valuesFile
	byLabel := map[string][]string{}
	for _, file := range owned {
		if file.isLayer(owned) {
			layers = append(layers, file)
		} else {
			label := file.labelAmong(owned)
			byLabel[label] = append(byLabel[label], file.path)
		}
	}
	labels := slices.Sorted(maps.Keys(byLabel))
	var deployments []*deployment
	for i, name := range environmentNames(labels) {
		d := l.plain(top)
		d.environment, d.guessed = name, values.guessed
		own := byLabel[labels[i]]
		for _, layer := range layers {
			if repo.Holds(filepath.Dir(layer.path), own[0]) {
				d.values = append(d.values, layer.path)
			}
		}
		slices.SortStableFunc(own, func(a, b string) int { return strings.Count(a, ".auto.") - strings.Count(b, ".auto.") })
		d.values = append(d.values, own...)
		deployments = append(deployments, d)
	}
	mayStandAlone := len(config.Autoloaded(top.names)) > 0 || !slices.ContainsFunc(deployments, isProduction)
	// A guess must never hide what the root's defaults would show.
	if len(deployments) > 0 && top.err == nil && (values.guessed || mayStandAlone && l.needsNoFile(top, owned)) {
		bare := l.plain(top)
		bare.fallback = true
		return append(deployments, bare)
	}
	return deployments
}

// isProduction reports whether an environment is named as production. A root without one may well keep
// production's values in its defaults.
func isProduction(d *deployment) bool {
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words(d.environment), func(word string) bool { return slices.Contains(wanted, word) })
	}
	return has("prod", "production", "prd", "live") && !has("non", "not", "pre")
}

// needsNoFile reports whether each variable that a root's files set has a value without any file being named.
func (l *loader) needsNoFile(top *folder, owned []*valuesFile) bool {
	for name, variable := range top.Variables {
		if !slices.ContainsFunc(owned, func(file *valuesFile) bool { return file.sets(name) }) {
			continue
		}
		_, given := l.given[name]
		_, exported := l.environment["TF_VAR_"+name]
		sets := func(file string) bool { return l.valuesAt(filepath.Join(top.dir, file)).Top.Attribute(name) != nil }
		// A secret is passed in from elsewhere in any case.
		if variable.Attribute("default") == nil && !variable.Sensitive && !given && !exported && !slices.ContainsFunc(config.Autoloaded(top.names), sets) {
			return false
		}
	}
	return true
}

// label is the path of the file without its ending, or that of its folder where the name says nothing.
func (v *valuesFile) label() string {
	if config.IsAutoloaded(filepath.Base(v.path)) {
		return filepath.Dir(v.path)
	}
	return filepath.Join(filepath.Dir(v.path), valuesStem(v.path))
}

// labelAmong is the label of the environment that the file is, or is a part of: prod.secrets.tfvars goes with
// prod.tfvars, and prod/network.tfvars with prod/cluster.tfvars if other folders are divided so too.
func (v *valuesFile) labelAmong(owned []*valuesFile) string {
	dir := filepath.Dir(v.path)
	var beside, elsewhere []*valuesFile
	for _, other := range owned {
		if filepath.Dir(other.path) == dir {
			beside = append(beside, other)
		} else if filepath.Dir(filepath.Dir(other.path)) == filepath.Dir(dir) {
			elsewhere = append(elsewhere, other)
		}
	}
	if len(beside) > 1 && areParts(beside, elsewhere) {
		return dir
	}
	own := words(valuesStem(v.path))
	rest := slices.DeleteFunc(slices.Clone(own), func(word string) bool { return word == "secret" || word == "secrets" })
	if len(rest) < len(own) {
		for _, other := range beside {
			if slices.Equal(words(valuesStem(other.path)), rest) {
				return other.label()
			}
		}
	}
	return v.label()
}

// areParts reports whether no two files of a folder set the same variable, and one has a namesake elsewhere.
func areParts(beside, elsewhere []*valuesFile) bool {
	stems, set := map[string]bool{}, map[string]bool{}
	for _, file := range beside {
		if len(file.names) == 0 || file.countOf(func(name string) bool { return set[name] }) > 0 {
			return false
		}
		for _, name := range file.names {
			set[name] = true
		}
		stems[valuesStem(file.path)] = true
	}
	return slices.ContainsFunc(elsewhere, func(other *valuesFile) bool { return stems[valuesStem(other.path)] })
}

// isLayer reports whether the file completes the others in its folder and below, rather than standing
// beside them: it is named so, and none of them sets all that it sets.
func (v *valuesFile) isLayer(owned []*valuesFile) bool {
	if !isLayerName(v.path) {
		return false
	}
	completes := false
	for _, other := range owned {
		if isLayerName(other.path) || !repo.Holds(filepath.Dir(v.path), other.path) {
			continue
		}
		if len(v.names) > 0 && other.countOf(v.sets) == len(v.names) {
			return false
		}
		completes = true
	}
	return completes
}

func isLayerName(path string) bool {
	return slices.Contains(layerNames, strings.ToLower(valuesStem(path)))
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

// pick keeps the deployments of one environment, and those of the roots that have none.
func pick(deployments []*deployment, name string) ([]*deployment, []model.Omission, error) {
	var others []string
	hasOwn := map[string]bool{}
	for _, d := range deployments {
		if d.environment != "" {
			others, hasOwn[d.name] = append(others, d.environment), true
		}
	}
	slices.Sort(others)
	others = slices.Compact(others)
	if name == "" || len(others) == 0 {
		return deployments, nil, nil
	}
	at := slices.Index(others, name)
	if at < 0 {
		return nil, nil, fmt.Errorf("--environment %s: no root has this environment; there are %s. To name other values, pass them with --var-file", name, model.JoinWords(others))
	}
	others = slices.Delete(others, at, at+1)
	picked := slices.DeleteFunc(deployments, func(d *deployment) bool { return hasOwn[d.name] && d.environment != name })
	if len(picked) == len(deployments) {
		return picked, nil, nil
	}
	return picked, []model.Omission{{Kind: model.OmitEnvironment, Name: name, Detail: model.JoinWords(others)}}, nil
}
