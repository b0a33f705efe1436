package logfilter

import (
	"cmp"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

// Operators as written, then those that stand for other syntax.
const (
	opEqual    = "="
	opNotEqual = "!="
	opHas      = ":"
	opMatch    = "=~"
	opNoMatch  = "!~"

	opPresent   = ":*"
	opExists    = "exists" // present, or has a default
	opAnywhere  = "anywhere"
	opTokens    = "search"
	opInNetwork = "ip_in_net"
)

const pathSeparator = "\x00"

type comparisonKey struct{ path, op, value string }

// Filters that differ only in a project id share their other comparisons, and
// with them the work done for each event.
var comparisons = memo.Cache[comparisonKey, *comparison]{Limit: cacheLimit}

// A comparison tests the values of a field, or with no path, of every field.
type comparison struct {
	path    []string
	op      string
	folded  string
	pattern *regexp.Regexp
	network netip.Prefix
	invalid string // why the value does not suit the operator or field
	plans   [eventCount]atomic.Pointer[plan]
}

// A plan is a comparison's answer for an event, as far as it is the same in
// every project, and the values left to test.
type plan struct {
	fixed      result
	perProject []cell
}

var neverMatches plan

func newComparison(key comparisonKey) *comparison {
	c := &comparison{op: key.op, folded: fold(key.value)}
	if key.path != "" {
		c.path = strings.Split(key.path, pathSeparator)
	}
	var err error
	switch c.op {
	case opMatch, opNoMatch:
		c.pattern, err = regexp.Compile(key.value)
		if err != nil {
			c.invalid = "not a valid RE2 pattern"
		}
	case opInNetwork:
		c.network, err = netip.ParsePrefix(key.value)
		if err != nil {
			c.invalid = "not an IP address or range"
		}
	case opTokens, opPresent, opExists:
	default:
		if _, ok := severityRank(c.folded); !ok && fieldName(key.path) == "severity" {
			c.invalid = "not a severity"
		}
	}
	return c
}

func (c *comparison) eval(e *Event, project string, _ bool) result {
	p := c.plans[e.index].Load()
	if p == nil {
		p = c.plan(e)
		c.plans[e.index].Store(p)
	}
	r := p.fixed
	for i := range p.perProject {
		if v := &p.perProject[i]; v.entries&^r.yes != 0 {
			r = r.or(c.testInProject(v, project))
		}
	}
	return r
}

func (c *comparison) plan(e *Event) *plan {
	col := e.root.find(c.path)
	if col == nil {
		return &neverMatches
	}
	p := &plan{}
	cells := col.cells
	switch c.op {
	case opPresent:
		return &plan{fixed: certain(col.present)}
	case opExists:
		return &plan{fixed: certain(col.present | col.defaulted)}
	case opAnywhere, opTokens:
		cells = col.searchable
	default:
		p.fixed = undecided(col.objects, "the filter compares a whole object with a value")
	}
	for _, v := range cells {
		switch {
		case !v.inProject:
			p.fixed = p.fixed.or(c.test(v))
		case (c.op == opHas || c.op == opAnywhere) && (strings.Contains(v.foldedBefore, c.folded) || strings.Contains(v.foldedAfter, c.folded)):
			p.fixed = p.fixed.or(certain(v.entries))
		default:
			p.perProject = append(p.perProject, v)
		}
	}
	return p
}

func (c *comparison) test(v cell) result {
	switch v.kind {
	case unconfirmedKind:
		return c.testUnconfirmedType(v)
	case timeKind:
		return c.testTime(v)
	case stringKind:
		return when(c.testString(v.text, fold(v.text)), v.entries)
	default:
		return when(c.testScalar(v.scalar), v.entries)
	}
}

func (c *comparison) testInProject(v *cell, project string) result {
	if project == anyProject {
		return result{possible: v.entries, needsProject: true}
	}
	text, folded := "", v.foldedBefore+fold(project)+v.foldedAfter
	if c.pattern != nil {
		text = strings.Replace(v.text, projectMark, project, 1)
	}
	got := c.testString(text, folded)
	if v.kind == logNameKind && c.op != opAnywhere && strings.Contains(c.folded, activityLog) &&
		c.pattern == nil && got != c.testString("", strings.Replace(folded, "%2f", "/", 1)) {
		return undecided(v.entries, "Google does not say whether a logName may have / in place of %2F")
	}
	return when(got, v.entries)
}

func (c *comparison) testString(text, folded string) bool {
	switch c.op {
	case opHas, opAnywhere:
		return strings.Contains(folded, c.folded)
	case opMatch, opNoMatch:
		return c.pattern.MatchString(text) == (c.op == opMatch)
	case opTokens:
		return hasPhrase(folded, c.folded)
	case opInNetwork:
		addr, err := netip.ParseAddr(folded)
		return err == nil && c.network.Contains(addr)
	}
	return c.ordered(strings.Compare(folded, c.folded))
}

// hasPhrase reports whether the words of phrase are consecutive tokens of text.
func hasPhrase(text, phrase string) bool {
	first, _, _ := strings.Cut(phrase, " ")
	return strings.Contains(text, first) && strings.Contains(" "+strings.Join(tokens(text), " ")+" ", " "+phrase+" ")
}

// testScalar compares a number, Boolean or severity. A value that cannot be
// converted to the field's type matches nothing.
func (c *comparison) testScalar(v scalar) bool {
	if c.op == opAnywhere || c.op == opTokens {
		return c.folded == fold(v.text)
	}
	switch v.kind {
	case severityKind:
		have, _ := severityRank(fold(v.text))
		want, ok := severityRank(c.folded)
		return ok && c.ordered(cmp.Compare(have, want))
	case numberKind:
		have, _ := strconv.ParseFloat(v.text, 64)
		want, err := strconv.ParseFloat(c.folded, 64)
		return err == nil && c.ordered(cmp.Compare(have, want))
	default:
		return (c.folded == "true" || c.folded == "false") && c.ordered(strings.Compare(v.text, c.folded))
	}
}

// ordered applies the operator to the order of the field's value and the filter's.
func (c *comparison) ordered(order int) bool {
	switch c.op {
	case opEqual, opHas:
		return order == 0
	case opNotEqual:
		return order != 0
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	case ">=":
		return order >= 0
	}
	return false
}

// testTime decides a bound that lies before any event still to come. It reads
// no clock, so that the same input always gives the same answer.
func (c *comparison) testTime(v cell) result {
	for _, layout := range []string{time.RFC3339, time.DateOnly} {
		if bound, err := time.Parse(layout, strings.ToUpper(c.folded)); err == nil && c.pattern == nil && bound.Year() < firstYearToCome {
			return when(c.ordered(1), v.entries)
		}
	}
	return undecided(v.entries, "the filter depends on when the event happens")
}

// testUnconfirmedType compares a resource type for which v holds only a guess.
// It is still surely not the type of an unrelated product.
func (c *comparison) testUnconfirmedType(v cell) result {
	switch c.op {
	case opEqual, opNotEqual:
		if isUnrelatedType(c.folded) {
			return when(c.op == opNotEqual, v.entries)
		}
	case opAnywhere, opTokens:
		if !c.testString(v.text, v.text) {
			return result{}
		}
	}
	return undecided(v.entries, "Google does not document the resource.type of this audit entry")
}

func isUnrelatedType(name string) bool {
	switch name {
	case "project", "folder", "organization", "iam_role", "service_account", "gce_instance", "gce_disk",
		"gce_route", "gce_network", "gce_subnetwork", "gce_firewall_rule":
		return true
	}
	product, _, _ := strings.Cut(name, "_")
	return slices.Contains([]string{
		"bigquery", "cloud", "cloudkms", "cloudsql", "dns", "gae", "gcs", "gke", "k8s", "logging", "pubsub", "spanner",
	}, product)
}

// severityRank reads a folded LogSeverity, by name or number.
func severityRank(s string) (int, bool) {
	names := []string{"default", "debug", "info", "notice", "warning", "error", "critical", "alert", "emergency"}
	if i := slices.Index(names, s); i >= 0 {
		return 100 * i, true
	}
	n, err := strconv.Atoi(s)
	return n, err == nil
}
