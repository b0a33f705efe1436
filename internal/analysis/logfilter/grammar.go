package logfilter

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// punctuation ends an unquoted word in a Logging or Monitoring filter.
const punctuation = `()"=!<>:~,`

// A grammar reads the Boolean structure of Logging and Monitoring filters, in
// which OR binds tighter than AND:
//
//	and   = or { ["AND"] or }
//	or    = unary { "OR" unary }
//	unary = { "NOT" | "-" } ( "(" and ")" | atom )
type grammar[L any] struct {
	*scanner
	atom func() *expr[L]
}

// whole reads all of the text. No text at all is true.
func (g grammar[L]) whole() *expr[L] {
	if g.done() {
		return join[L](andNode)
	}
	e := g.and()
	if !g.done() {
		g.fail("this ) closes nothing")
	}
	return e
}

func (g grammar[L]) and() *expr[L] {
	operands := []*expr[L]{g.or()}
	for !g.done() && !g.at(")") {
		g.keyword("AND")
		operands = append(operands, g.or())
	}
	return join(andNode, operands...)
}

func (g grammar[L]) or() *expr[L] {
	operands := []*expr[L]{g.unary()}
	for g.keyword("OR") {
		operands = append(operands, g.unary())
	}
	return join(orNode, operands...)
}

func (g grammar[L]) unary() *expr[L] {
	negated := false
	for g.keyword("NOT") || !g.atNegativeNumber() && g.accept("-") {
		negated = !negated
	}
	e := join[L](andNode)
	if g.next("(") {
		g.inParentheses(func() { e = g.and() })
	} else {
		e = g.atom()
	}
	if negated {
		return join(notNode, e)
	}
	return e
}

// keyword takes an operator, which must be a whole word in capitals.
func (s *scanner) keyword(word string) bool {
	start := s.skip()
	if s.at(word) && s.word(punctuation) == word {
		return true
	}
	s.pos = start
	return false
}

func (s *scanner) atNegativeNumber() bool {
	return s.next("-") && len(s.rest()) > 1 && model.IsNumber(s.rest()[1:2])
}

// path reads words and strings joined by dots.
func (s *scanner) path() []string {
	s.skip()
	parts := make([]string, 0, 4)
	for {
		parts = append(parts, s.literal(punctuation+".", "a field or a value"))
		if !s.at(".") {
			return parts
		}
		s.pos++
		if !s.at(`"`) && s.atWordEnd(punctuation) {
			return append(parts, "") // a bare value may end in a dot: compute.routes.
		}
	}
}

// value reads a string, or a word that may hold dots.
func (s *scanner) value() string {
	s.skip()
	return s.literal(punctuation, "a value")
}

func (s *scanner) literal(stops, wanted string) string {
	if s.at(`"`) {
		return s.quoted()
	}
	start := s.pos
	word := s.word(stops)
	switch {
	case word == "" || word == "AND" || word == "OR" || word == "NOT":
		s.failAt(start, "expected "+wanted)
	case strings.Contains(withStandIns(word), "*"):
		s.failAt(start, "* is not a wildcard; use : for a substring or =~ for a pattern")
	}
	return word
}

// operator takes a comparison operator, or returns "".
func (s *scanner) operator() string {
	return s.acceptAny("=~", "!~", "!=", "<=", ">=", "=", "<", ">", ":")
}

// skipArguments reads the arguments of a call whose value is not worked out.
func (s *scanner) skipArguments() {
	s.inParentheses(func() {
		for more := !s.next(")"); more; more = s.accept(",") {
			s.path()
			if s.next("(") {
				s.skipArguments()
			}
		}
	})
}
