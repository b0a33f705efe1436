package logfilter

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
)

// cacheLimit is well above the distinct filters of a large organization.
const cacheLimit = 1 << 16

var filters = memo.Cache[string, memo.Result[*expr[term]]]{Limit: cacheLimit}

func parseFilter(text string) (*expr[term], error) {
	p := parser{newScanner(text, "--")}
	root := grammar[term]{p.scanner, p.atom}.whole()
	return root, p.err
}

// A parser reads the atoms of the Logging query language.
type parser struct{ *scanner }

// atom reads a call, a comparison, or a value to look for in every field.
func (p parser) atom() *expr[term] {
	start := p.skip()
	isWord := !p.at(`"`)
	path := p.path()
	if isWord && len(path) == 1 {
		if call := p.call(strings.ToLower(path[0]), start); call != nil {
			return call
		}
	}
	op := p.operator()
	if op == "" {
		return p.compare(nil, opAnywhere, strings.Join(path, "."), start)
	}
	p.checkField(path, start)
	return p.operand(func() *expr[term] {
		at := p.skip()
		if op == opHas && p.acceptStar() {
			return p.compare(path, opPresent, "", at)
		}
		if (op == opMatch || op == opNoMatch) && !p.at(`"`) {
			p.fail("a pattern needs double quotes")
		}
		return p.compare(path, op, p.value(), at)
	})
}

// operand reads what follows an operator: one value, or several in parentheses.
func (p parser) operand(one func() *expr[term]) *expr[term] {
	if p.next("(") {
		return grammar[term]{p.scanner, one}.unary()
	}
	return one()
}

func (p parser) acceptStar() bool {
	start := p.pos
	if p.word(punctuation) == "*" {
		return true
	}
	p.pos = start
	return false
}

func (p parser) compare(path []string, op, value string, at int) *expr[term] {
	if p.err != nil {
		return leafOf[term](nil)
	}
	c := comparisons.Get(comparisonKey{strings.Join(path, pathSeparator), op, withStandIns(value)}, newComparison)
	if c.invalid != "" {
		p.failAt(at, c.invalid)
	}
	return leafOf[term](c)
}

func (p parser) checkField(path []string, at int) {
	if slices.Contains(path, "") || !isEntryField(path) {
		p.failAt(at, "a log entry has no such field")
	}
}

func (p parser) field() []string {
	start := p.skip()
	path := p.path()
	p.checkField(path, start)
	return path
}

// call reads the rest of a function call, or returns nil if name starts none.
func (p parser) call(name string, start int) *expr[term] {
	var arguments func() *expr[term]
	touching := p.at("(")
	if !p.next("(") {
		return nil
	}
	switch name {
	case "log_id":
		arguments = func() *expr[term] { return leafOf[term](logID(p.value())) }
	case "source":
		arguments = p.source
	case "search":
		arguments = p.search
	case "sample":
		arguments = p.sample
	case "ip_in_net":
		arguments = p.ipInNet
	case "cast", "regexp_extract":
		return p.computed(name)
	default:
		if touching {
			p.failAt(start, "unknown function")
		}
		return nil
	}
	e := leafOf[term](nil)
	p.inParentheses(func() { e = arguments() })
	return e
}

func (p parser) source() *expr[term] {
	start := p.skip()
	kind, id, _ := strings.Cut(withStandIns(p.value()), "/")
	if id == "" || !slices.Contains([]string{"projects", "folders", "organizations", "billingAccounts"}, kind) {
		p.failAt(start, "source takes projects/ID, folders/ID or organizations/ID")
	}
	return leafOf[term](source{kind, id})
}

// search turns SEARCH into one comparison for each token or phrase.
func (p parser) search() *expr[term] {
	start := p.skip()
	var field []string
	first := p.path()
	query := strings.Join(first, ".")
	if p.accept(",") {
		p.checkField(first, start)
		field, query = first, p.value()
	}
	var operands []*expr[term]
	for i, part := range strings.Split(fold(withStandIns(query)), "`") {
		words := tokens(part)
		if inBackticks := i%2 == 1; inBackticks && len(words) > 0 {
			words = []string{strings.Join(words, " ")}
		}
		for _, word := range words {
			operands = append(operands, p.compare(field, opTokens, word, start))
		}
	}
	if len(operands) == 0 {
		p.failAt(start, "SEARCH needs a word to look for")
	}
	return join(andNode, operands...)
}

func (p parser) sample() *expr[term] {
	field := p.field()
	p.expect(",")
	start := p.skip()
	fraction, err := strconv.ParseFloat(p.value(), 64)
	if inRange := fraction > 0 && fraction <= 1; err != nil || !inRange {
		p.failAt(start, "the fraction must be above 0 and at most 1")
	}
	exists := p.compare(field, opExists, "", start)
	if fraction == 1 {
		return exists
	}
	return join(andNode, exists, leafOf[term](chance{}))
}

func (p parser) ipInNet() *expr[term] {
	field := p.field()
	p.expect(",")
	start := p.skip()
	network := p.value()
	if addr, err := netip.ParseAddr(network); err == nil {
		network = netip.PrefixFrom(addr, addr.BitLen()).String()
	}
	return p.compare(field, opInNetwork, network, start)
}

// computed reads a comparison with the value of cast or regexp_extract.
func (p parser) computed(name string) *expr[term] {
	p.skipArguments()
	e := leafOf[term](unknowable("the value of " + name + "() is not worked out"))
	if p.operator() == "" {
		return e
	}
	return p.operand(func() *expr[term] {
		p.skip()
		if !p.acceptStar() {
			p.value()
		}
		return e
	})
}
