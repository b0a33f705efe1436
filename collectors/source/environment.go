package source

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
	"github.com/bailiwick-scan/bailiwick/collectors/source/varfiles"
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

// environments returns a deployment for each environment of each root, and one for a root that has none.
// It also returns the variable files that belong to no root.
func (l *loader) environments(tops []*folder, all found, opts Options) ([]*deployment, []model.Omission, error) {
	var owned map[string]varfiles.Owned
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
			own = l.fromFiles(top, owned[top.dir])
		} else {
			stray = append(stray, unused(owned[top.dir].Files)...)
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

// fromFiles returns a deployment for each environment that a root's variable files make.
func (l *loader) fromFiles(top *folder, owned varfiles.Owned) []*deployment {
	var deployments []*deployment
	environments := owned.Environments()
	for _, environment := range environments {
		d := l.plain(top)
		d.environment, d.values, d.guessed = environment.Name, environment.Paths, owned.Guessed
		deployments = append(deployments, d)
	}
	// A root without an environment for production may well keep production's values in its defaults.
	mayStandAlone := len(config.Autoloaded(top.names)) > 0 || !slices.ContainsFunc(environments, varfiles.Environment.IsProduction)
	// A guess must never hide what the root's defaults would show.
	if len(deployments) > 0 && top.err == nil && (owned.Guessed || mayStandAlone && l.needsNoFile(top, owned.Files)) {
		bare := l.plain(top)
		bare.fallback = true
		return append(deployments, bare)
	}
	return deployments
}

// needsNoFile reports whether each variable that a root's files set has a value without any file being named.
func (l *loader) needsNoFile(top *folder, owned []*varfiles.File) bool {
	for name, variable := range top.Variables {
		if !slices.ContainsFunc(owned, func(file *varfiles.File) bool { return file.Sets(name) }) {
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
