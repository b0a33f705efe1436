package logfilter

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A term is a leaf of a Logging filter.
type term interface {
	eval(e *Event, project string, generous bool) result
}

// chance is the part of sample() that depends on a hash.
type chance struct{}

func (chance) eval(e *Event, _ string, generous bool) result { return when(generous, e.all) }

// unknowable is a term that is never decided; its text says why.
type unknowable string

func (u unknowable) eval(e *Event, _ string, _ bool) result { return undecided(e.all, string(u)) }

// logID is log_id(). Every specimen is in the Admin Activity log.
type logID string

func (l logID) eval(e *Event, _ string, _ bool) result {
	if l != activityLog && strings.EqualFold(string(l), activityLog) {
		return undecided(e.all, "Google does not say whether log_id() ignores letter case")
	}
	// Single quotes are not documented to quote, yet published modules use them here.
	if l == "'"+activityLog+"'" {
		return undecided(e.all, "Google does not say whether log_id() takes single quotes; use double quotes")
	}
	return when(l == activityLog, e.all)
}

// source is source(). Every specimen arises in the project, not above it.
type source struct{ kind, id string }

func (s source) eval(e *Event, project string, _ bool) result {
	if s.kind == "projects" && project == anyProject {
		return result{possible: e.all, needsProject: true}
	}
	if s.kind == "projects" && model.IsNumber(s.id) != model.IsNumber(project) {
		return undecided(e.all, "source() names a project by number, which cannot be compared with an id")
	}
	return when(s.kind == "projects" && strings.EqualFold(s.id, project), e.all)
}
