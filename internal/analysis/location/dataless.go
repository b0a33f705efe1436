package location

import (
	_ "embed"
	"strings"
)

// dataless is made by tools/facts, with an asset type or a Terraform type on each line.
//
//go:embed dataless.txt
var dataless string

// HoldsNoData reports whether the type is known to keep no data in a place of its own.
func HoldsNoData(resourceType string) bool { return strings.Contains(dataless, "\n"+resourceType+"\n") }
