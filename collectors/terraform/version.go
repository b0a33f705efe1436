package terraform

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// before reports whether the provider's constraint admits only versions before a major one.
func (p *Provider) before(major int) bool {
	return p != nil && slices.ContainsFunc(strings.Split(p.Versions, ","), func(constraint string) bool {
		version := strings.TrimLeft(constraint, "~<>=! v")
		operator := strings.Trim(strings.TrimSuffix(constraint, version), " v")
		first, rest, dotted := strings.Cut(strings.TrimSpace(version), ".")
		bound, err := strconv.Atoi(first)
		switch {
		case err != nil:
			return false
		case operator == "<":
			return bound < major || bound == major && strings.Trim(rest, "0.") == ""
		case operator == "~>":
			return bound < major && dotted
		default:
			return bound < major && (operator == "" || operator == "=" || operator == "<=")
		}
	})
}

// MayLack returns an error if the provider is held to a version so old that the schema says little about it.
func (p *Provider) MayLack(attribute string) error {
	if p.before(5) {
		return fmt.Errorf("the provider is held to a version before 5, which may not take %s as it is written today", attribute)
	}
	return nil
}
