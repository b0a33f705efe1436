package model

import (
	"strconv"
	"strings"
)

// JoinWords lists things in a sentence: "a, b and c".
func JoinWords(things []string) string {
	last := len(things) - 1
	if last < 1 {
		return strings.Join(things, "")
	}
	return strings.Join(things[:last], ", ") + " and " + things[last]
}

// JoinSome is JoinWords for at most limit things, and counts the others: "a, b and 3 more".
func JoinSome(things []string, limit int) string {
	if len(things) > limit {
		things = append(things[:limit:limit], strconv.Itoa(len(things)-limit)+" more")
	}
	return JoinWords(things)
}

// IsNumber reports whether the text is one or more digits, as a project's number is.
func IsNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
