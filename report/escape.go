package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Terminal makes text safe to print. Control characters, which begin ANSI sequences, characters that
// reorder or hide text, and the commands that CI systems read from a log are spelt out, as in \x1b.
// Line breaks and tabs are kept.
func Terminal(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		cells := strings.Split(line, "\t")
		for j, cell := range cells {
			cells[j] = TerminalLine(cell)
		}
		lines[i] = strings.Join(cells, "\t")
	}
	return strings.Join(lines, "\n")
}

// TerminalLine is Terminal for text that must stay on one line.
func TerminalLine(text string) string { return withoutCommands(visible(text)) }

// withoutCommands spoils what a CI system would obey in a line of its log. GitHub Actions obeys lines
// that start with "::"; it and Azure Pipelines obey "##[" or "##vso[" anywhere.
func withoutCommands(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "::") {
		text = strings.Replace(text, ":", `\x3a`, 1)
	}
	if strings.Contains(text, "##[") || strings.Contains(text, "##vso[") {
		text = strings.ReplaceAll(text, "##", `#\x23`)
	}
	return text
}

// visible spells out every character that a reader could not see for what it is, line breaks included.
// The result is valid UTF-8, and valid in XML.
func visible(text string) string {
	start := 0
	for start < len(text) && ' ' <= text[start] && text[start] <= '~' {
		start++
	}
	if start == len(text) || utf8.ValidString(text) && !strings.ContainsFunc(text[start:], isHidden) {
		return text
	}
	b := []byte(text[:start])
	for _, r := range text[start:] {
		switch {
		case !isHidden(r):
			b = utf8.AppendRune(b, r)
		case r == '\n':
			b = append(b, `\n`...)
		case r == '\t':
			b = append(b, `\t`...)
		case r < utf8.RuneSelf:
			b = fmt.Appendf(b, `\x%02x`, r)
		case r <= 0xffff:
			b = fmt.Appendf(b, `\u%04x`, r)
		default:
			b = fmt.Appendf(b, `\U%08x`, r)
		}
	}
	return string(b)
}

func isHidden(r rune) bool {
	if r < 0xa0 {
		return unicode.IsControl(r)
	}
	return r == 0xfffe || r == 0xffff || unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp)
}

// prose is visible for a rule's own paragraphs, in which a line break is just a space.
func prose(text string) string { return visible(strings.Join(strings.Fields(text), " ")) }

// shorten cuts text to at most limit bytes, between characters, and marks the cut. No way of counting
// characters gives more than the number of bytes.
func shorten(text string, limit int) string {
	const mark = "…"
	if len(text) <= limit {
		return text
	}
	end := max(limit-len(mark), 0)
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + mark
}
