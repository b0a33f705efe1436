package report

import "strings"

// sarifText makes text a message string of at most limit bytes. Braces would be placeholders, and
// [text](target) a link. Other brackets, as in an address, mean nothing and stay readable.
func sarifText(text string, limit int) string {
	text = visible(text)
	for room := limit; ; room = room * 3 / 4 {
		escaped := doubleBraces(shorten(text, room))
		if strings.Contains(escaped, "](") {
			escaped = escapeBrackets(escaped)
		}
		if len(escaped) <= limit {
			return escaped
		}
	}
}

func doubleBraces(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "{", "{{"), "}", "}}")
}

func escapeBrackets(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), "[", `\[`), "]", `\]`)
}
