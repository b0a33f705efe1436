package model

import "strings"

// Placeholder returns the text that stands in for an identifier that is only made at apply, such as
// a folder's number. It differs from every literal, and equals itself wherever it is referred to.
func Placeholder(what string) string {
	// A slash would read as the end of a segment in a resource name.
	return "⟨" + strings.ReplaceAll(what, "/", "%2F") + "⟩"
}

// Readable gives the placeholders in a message their slashes back.
func Readable(message string) string {
	parts := strings.Split(message, "⟨")
	for i := 1; i < len(parts); i++ {
		if inside, after, closed := strings.Cut(parts[i], "⟩"); closed {
			parts[i] = strings.ReplaceAll(inside, "%2F", "/") + "⟩" + after
		}
	}
	return strings.Join(parts, "⟨")
}

// OrPlace joins the locations of which a plan does not show which one is meant.
const OrPlace = " or "

// HasPlaceholder reports whether the text holds a Placeholder.
func HasPlaceholder(text string) bool { return strings.Contains(text, "⟨") }
