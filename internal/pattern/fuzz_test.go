package pattern

import (
	"regexp"
	"strings"
	"testing"
)

// FuzzMatch compares Match with a regular expression.
func FuzzMatch(f *testing.F) {
	f.Add(`module.*["a"].*b*`, `module.x["a"].bb`)
	f.Fuzz(func(t *testing.T, wanted, name string) {
		plain, err := regexp.Compile(`(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(wanted), `\*`, ".*") + `$`)
		if err == nil && !strings.ContainsRune(wanted, '\uFFFD') && Match(wanted, name) != plain.MatchString(name) {
			t.Errorf("Match(%q, %q) is %v", wanted, name, Match(wanted, name))
		}
	})
}
