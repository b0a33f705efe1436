package source

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// role says what part a step has in giving a module its value. A local has none.
type role uint8

const (
	// supplies is a caller's argument, a line of a variable file or an entry of a data file.
	supplies role = iota + 1
	// fallsBack is a variable's default.
	fallsBack
)

// noteNames notes the names that an expression uses, and whether it decodes a data file.
func (t *trail) noteNames(at spot) {
	span := at.value.Range()
	if t.used == nil || span.End.Byte-span.Start.Byte > largestExpression {
		return
	}
	t.written = t.written || t.quotes(at)
	for _, name := range at.path {
		t.used[name] = true
	}
	_ = hclsyntax.VisitAll(at.value, func(node hclsyntax.Node) hcl.Diagnostics {
		var traversal hcl.Traversal
		switch node := node.(type) {
		case *hclsyntax.ScopeTraversalExpr:
			traversal = node.Traversal
		case *hclsyntax.RelativeTraversalExpr:
			traversal = node.Traversal
		case *hclsyntax.TemplateExpr:
			text, _ := config.Literal(node)
			t.used[text] = true
		case *hclsyntax.FunctionCallExpr:
			t.decodes = t.decodes || node.Name == "yamldecode" || node.Name == "jsondecode"
		}
		for _, step := range traversal {
			t.used[stepName(step)] = true
		}
		return nil
	})
}

// addEntry ends the trail with the entry of a YAML or JSON file that holds the value, if it leads to one.
func (t *trail) addEntry(i *instance) {
	if !t.decodes || t.value == "" {
		return
	}
	keys := append(t.keys, i.key)
	for f := i.frame; f.call != nil; f = f.call.caller {
		keys = append(keys, f.key)
	}
	for _, key := range keys {
		// A factory often joins several names to make a key.
		keys = append(keys, strings.FieldsFunc(key, func(r rune) bool { return strings.ContainsRune("/:|. ", r) })...)
	}
	keys = slices.DeleteFunc(keys, func(key string) bool { return key == "" })
	// A value that the source may have given itself is taken only from the instance's own entry.
	_, notNumber := strconv.ParseFloat(t.value, 64)
	anywhere := !t.written && notNumber != nil && t.value != "true" && t.value != "false"
	if e := i.frame.root.entries().find(t.value, keys, t.used, anywhere); e != nil {
		t.secret = t.secret || namesSecret(e.keys)
		t.steps = append(t.steps, step{Place: t.place(e.spot, "the value comes from this entry"), role: supplies, certain: true})
	}
}

// scalarAt returns the text of the value at a path, or of the only member of a list there.
func scalarAt(block *model.Value, path []string) string {
	value := block.Get(path...)
	if value.Is(model.KindList) && len(value.Items) == 1 {
		value = value.Items[0]
	}
	if value.Is(model.KindString) || value.Is(model.KindNumber) || value.Is(model.KindBool) {
		return value.Text
	}
	return ""
}

// quotes reports whether a spot has the value at fault written in it.
func (t *trail) quotes(at spot) bool {
	span := at.value.Range()
	if t.value == "" || span.End.Byte > len(at.file.Text) || span.End.Byte-span.Start.Byte > largestExpression {
		return false
	}
	return bytes.Contains(bytes.ToLower(span.SliceBytes(at.file.Text)), []byte(`"`+strings.ToLower(t.value)+`"`))
}

// supplier returns the index of the step at which the value was given to a module, or -1. That is the
// outermost that is certain to hold it or else, if the value can only have come one way, the last on that way.
func (t *trail) supplier() int {
	certain, last, oneWay := -1, -1, true
	var passed []*call
	for i, s := range t.steps {
		if s.role == supplies {
			last, oneWay, passed = i, oneWay && !slices.Contains(passed, s.argumentOf), append(passed, s.argumentOf)
		}
		if s.role == supplies && s.certain {
			certain = i
		}
		oneWay = oneWay && s.role != fallsBack
	}
	if oneWay {
		return last
	}
	return certain
}

// supplierFirst moves the place at which the value was given to a module to the front.
func (t *trail) supplierFirst(places []model.Place) []model.Place {
	supplier := t.supplier()
	if supplier < 0 || t.input != nil {
		return places
	}
	first := t.steps[supplier].Place
	at := slices.Index(places, first)
	if at <= 0 {
		return places
	}
	first.Label, places[0].Label = "", "used here"
	return slices.Insert(slices.Delete(places, at, at+1), 0, first)
}
