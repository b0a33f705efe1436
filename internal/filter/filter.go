// Package filter chooses folders and projects by the patterns of --include and --exclude.
package filter

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Filters are patterns of the form folders/NUMBER or projects/ID, in which * stands for any text.
type Filters struct{ Include, Exclude []string }

// Container is an organization, a folder or a project.
type Container struct {
	// Name has a project's id where that is known.
	Name string
	// Numbered is a project's name with its number, where that is known.
	Numbered string
}

// Any reports whether there is a filter at all.
func (f Filters) Any() bool { return len(f.Include)+len(f.Exclude) > 0 }

// Check refuses a pattern that names neither folders nor projects.
func (f Filters) Check() error {
	for _, pattern := range slices.Concat(f.Include, f.Exclude) {
		if !IsContainer(strings.ReplaceAll(pattern, "*", "0")) || strings.HasPrefix(pattern, "organizations/") {
			return fmt.Errorf("%q is not a filter; write folders/NUMBER or projects/ID, with * for any text", pattern)
		}
	}
	return nil
}

// IsContainer reports whether the name can be that of an organization, a folder or a project.
func IsContainer(name string) bool {
	kind, id, _ := strings.Cut(name, "/")
	allowed := "0123456789"
	if kind == "projects" {
		// Old ids begin with a domain: example.com:app.
		allowed += "abcdefghijklmnopqrstuvwxyz-.:"
	}
	return slices.Contains([]string{"organizations", "folders", "projects"}, kind) &&
		id != "" && !strings.HasPrefix(id, ".") && strings.Trim(id, allowed) == ""
}

// Keeps reports whether the filters keep a container, which is given with those above it. Exclusion wins.
func (f Filters) Keeps(lineage []Container) bool {
	matched := func(patterns []string) bool { return len(Idle(patterns, lineage)) < len(patterns) }
	return !matched(f.Exclude) && (len(f.Include) == 0 || matched(f.Include))
}

// Idle returns the patterns that match none of the containers.
func Idle(patterns []string, containers []Container) []string {
	return slices.DeleteFunc(slices.Clone(patterns), func(pattern string) bool {
		return slices.ContainsFunc(containers, func(c Container) bool { return c.matches(pattern) })
	})
}

// matches tries a pattern on a project's id, and on its number only where that is written in full:
// projects/*1 is not meant for every tenth project.
func (c Container) matches(pattern string) bool {
	matched, _ := path.Match(pattern, c.Name) // Check has refused a pattern that is malformed.
	return matched || pattern == c.Numbered
}

// Omissions returns the filters for the record, given all the containers that there are.
func (f Filters) Omissions(containers []Container) []model.Omission {
	var omissions []model.Omission
	add := func(kind model.OmissionKind, patterns []string) {
		idle := Idle(patterns, containers)
		for _, pattern := range patterns {
			omissions = append(omissions, model.Omission{Kind: kind, Name: pattern, Unmatched: slices.Contains(idle, pattern)})
		}
	}
	add(model.OmitInclude, f.Include)
	add(model.OmitExclude, f.Exclude)
	return omissions
}
