package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// move is a moved block, with addresses relative to its module.
type move struct{ from, to string }

func (m *Module) addMove(block *Block) {
	if from, to := address(block.Attribute("from")), address(block.Attribute("to")); from != "" && to != "" {
		m.moves = append(m.moves, move{from, to})
	}
}

// address spells an attribute that is a static address, and gives "" for any other.
func address(written *Attribute) string {
	if written == nil {
		return ""
	}
	var text strings.Builder
	for _, step := range Traversal(written.Expr) {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			text.WriteString(step.Name)
		case hcl.TraverseAttr:
			text.WriteString("." + step.Name)
		case hcl.TraverseIndex:
			switch step.Key.Type() {
			case cty.String:
				text.WriteString(KeySuffix(step.Key.AsString()))
			case cty.Number:
				index, _ := step.Key.AsBigFloat().Int64()
				fmt.Fprintf(&text, "[%d]", index)
			}
		}
	}
	return text.String()
}

// Undo follows the module's moved blocks backwards from an instance's relative address, to the oldest.
func (m *Module) Undo(address string) string {
	var undone []int
	for i := 0; i < len(m.moves); i++ {
		if older, ok := m.moves[i].undo(address); ok && !slices.Contains(undone, i) {
			address, undone, i = older, append(undone, i), -1
		}
	}
	return address
}

func (m move) undo(address string) (string, bool) {
	rest, ok := strings.CutPrefix(address, m.to)
	// A move without keys takes every instance along; one with a key on either side moves a single one.
	whole := !strings.HasSuffix(m.from, "]") && !strings.HasSuffix(m.to, "]")
	if !ok || rest != "" && rest[0] != '.' && (rest[0] != '[' || !whole) {
		return "", false
	}
	return m.from + rest, true
}

// KeySuffix writes an instance's key as Terraform does at the end of an address: ["key"].
func KeySuffix(key string) string {
	return "[" + string(hclwrite.TokensForValue(cty.StringVal(key)).Bytes()) + "]"
}
