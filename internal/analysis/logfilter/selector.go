package logfilter

import (
	"regexp"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// A subject is what a selector tests.
type subject uint8

const (
	otherLabel subject = iota
	metricType
	projectID
	resourceType
)

// A selector is a leaf of a Monitoring query: one test on a time series.
type selector struct {
	subject subject
	field   string
	value   string
	pattern *regexp.Regexp // nil where the value must be equal
	mangled bool           // a metric may be named in PromQL's way
}

func (s selector) matches(text string) bool {
	if s.pattern != nil {
		return s.pattern.MatchString(withStandIns(text))
	}
	return text == s.value
}

func (s selector) selectsMetric(name string) bool {
	return s.matches(userMetricPrefix+name) || s.mangled && s.matches(mangledPrefix+MetricKey(name))
}

func (s selector) selectsProject(project string) result {
	if s.pattern == nil && model.IsNumber(s.value) != model.IsNumber(project) {
		return undecided(1, "the query names a project by number, which cannot be compared with an id")
	}
	return when(s.matches(project), 1)
}

// metricKey returns the key of the log-based metric that s names, if it names one.
func (s selector) metricKey() (string, bool) {
	name, ok := strings.CutPrefix(s.value, userMetricPrefix)
	if !ok && s.mangled {
		name, ok = strings.CutPrefix(s.value, mangledPrefix)
	}
	return MetricKey(name), ok
}

// compared makes the test of a field against a value by =, !=, =~ or !~. Patterns
// must match the whole value, in all three languages.
func (s selector) compared(in *scanner, op, value string, at int) *expr[selector] {
	s.value = value
	if op == opMatch || op == opNoMatch {
		s.pattern = in.compile("^(?:"+withStandIns(value)+")$", at)
	}
	if op == opNotEqual || op == opNoMatch {
		return join(notNode, leafOf(s))
	}
	return leafOf(s)
}

func (s *scanner) compile(pattern string, at int) *regexp.Regexp {
	re, err := regexp.Compile(pattern)
	if err != nil {
		s.failAt(at, "not a valid RE2 pattern")
	}
	return re
}
