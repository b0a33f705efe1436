package logfilter

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

const (
	placeholderOpen  = "⟨"
	placeholderClose = "⟩"
)

// fold applies the NFKC case folding under which Logging compares strings.
func fold(s string) string {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(s)))
		}
	}
	return strings.ToLower(s)
}

// tokens splits folded text into the words that SEARCH looks for.
func tokens(folded string) []string {
	return strings.FieldsFunc(folded, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// unitLen is the length of the character or whole placeholder that s starts
// with. Quotes and operators inside a placeholder thus mean nothing.
func unitLen(s string) int {
	if rest, ok := strings.CutPrefix(s, placeholderOpen); ok {
		if i := strings.IndexAny(rest, placeholderOpen+placeholderClose); i >= 0 && strings.HasPrefix(rest[i:], placeholderClose) {
			return len(placeholderOpen) + i + len(placeholderClose)
		}
	}
	_, n := utf8.DecodeRuneInString(s)
	return n
}

func isPlaceholder(unit string) bool {
	return strings.HasPrefix(unit, placeholderOpen) && strings.HasSuffix(unit, placeholderClose)
}

// mapUnits rewrites each character or placeholder of s.
func mapUnits(s string, rewrite func(unit string) string) string {
	var b strings.Builder
	for s != "" {
		n := unitLen(s)
		b.WriteString(rewrite(s[:n]))
		s = s[n:]
	}
	return b.String()
}

// withStandIns replaces each placeholder by letters and digits of its own, so
// that patterns and searches meet something like a generated id, and not the
// words that describe it.
func withStandIns(s string) string {
	if !strings.Contains(s, placeholderOpen) {
		return s
	}
	return mapUnits(s, func(unit string) string {
		if isPlaceholder(unit) {
			return fmt.Sprintf("a%08x", crc32.ChecksumIEEE([]byte(unit)))
		}
		return unit
	})
}
