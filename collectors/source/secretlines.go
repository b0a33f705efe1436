package source

import (
	"bytes"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/secret"
)

// Secrets tells which lines of a tree's files may not be shown.
type Secrets struct {
	// variables are the names of the sensitive ones, and texts the values that end up as secrets.
	variables, texts map[string]bool
}

// SecretsOf gathers what the evaluation of trees showed to be secret.
func SecretsOf(trees ...*Tree) *Secrets {
	var stacks []*terraform.Stack
	for _, tree := range trees {
		stacks = append(stacks, tree.Stacks...)
	}
	s := &Secrets{variables: map[string]bool{}, texts: map[string]bool{}}
	seen := map[*folder]bool{}
	for _, stack := range stacks {
		for _, declared := range stack.Instances {
			i, fromSource := declared.Locator.(*instance)
			if !fromSource {
				continue
			}
			s.gather(declared.Attributes, i.schema, false)
			for f := i.frame; f != nil; f = f.caller() {
				if !seen[f.folder] {
					s.gatherVariables(f.folder)
				}
				seen[f.folder] = true
			}
		}
	}
	return s
}

func (s *Secrets) gatherVariables(module *folder) {
	for name, v := range module.Variables {
		s.variables[name] = s.variables[name] || v.Sensitive
	}
}

func (s *Secrets) gather(value *model.Value, described *schema.Attribute, isSecret bool) {
	if value == nil {
		return
	}
	isSecret = isSecret || value.Sensitive || described != nil && described.Sensitive
	if isSecret && value.Is(model.KindString) {
		s.texts[value.Text] = true
	}
	isSecret = isSecret || secret.NamesCredential(value.Get("name").Str())
	for i, item := range value.Items {
		if value.Is(model.KindObject) {
			s.gather(item, described.Get(value.Keys[i]), isSecret || secret.NamesCredential(value.Keys[i]))
		} else {
			s.gather(item, described, isSecret)
		}
	}
}

// Lines returns the test of whether a line of a file, counted from 1, may hold a secret.
func (s *Secrets) Lines(file *config.File) func(line int) bool {
	top, err := config.ParseOther(file.Name, file.Text, nil)
	if err != nil {
		return func(int) bool { return true }
	}
	lines := bytes.Split(file.Text, []byte("\n"))
	m := &secretMarker{Secrets: s, lines: make([]bool, len(lines)+1)}
	m.block(top, false)
	return func(line int) bool {
		text := string(lines[line-1])
		// Any quoted "#" counts as a comment too, which only hides more.
		comment := text[min(uint(strings.IndexAny(text, "#/")), uint(len(text))):]
		inComment := !strings.ContainsAny(text, "={}")
		return m.lines[line] || hasSecretWord(strings.ToLower(comment)) || inComment && hasSecretWord(strings.ToLower(text)) ||
			strings.ContainsAny(text, `"#/:`) && secret.LooksLikeCredential("", text)
	}
}

// secretMarker marks the lines with a literal that is, or is named like, a secret.
type secretMarker struct {
	*Secrets
	lines []bool
}

func (m *secretMarker) named(name string) bool {
	return m.variables[name] || namesSecret([]string{name})
}

func (m *secretMarker) block(block *config.Block, named bool) {
	for _, written := range block.Attributes {
		m.expression(written.Expr, named || m.named(written.Name))
	}
	for _, nested := range block.Blocks {
		name := nested.Makes()
		switch {
		case (name == "variable" || name == "output") && len(nested.Labels) == 1:
			m.block(nested, m.named(nested.Labels[0]) || nested.Attribute("sensitive") != nil)
		case name == "data" || name == "content":
			m.block(nested, named)
		default:
			m.block(nested, named || m.named(name) || secret.NamesCredential(nested.Attribute("name").Text()))
		}
	}
}

func (m *secretMarker) expression(e hclsyntax.Expression, named bool) {
	switch e := e.(type) {
	case *hclsyntax.ObjectConsExpr:
		named = named || secret.NamesCredential((&config.Attribute{Expr: e}).Member("name").Text())
		for _, item := range e.Items {
			key, _ := config.Key(item.KeyExpr)
			m.expression(item.ValueExpr, named || m.named(key))
		}
	case *hclsyntax.TupleConsExpr:
		for _, element := range e.Exprs {
			m.expression(element, named)
		}
	default:
		// What spans lines may be a script, a key or a document, in which anything can stand anywhere.
		span := e.Range()
		if m.holdsSecret(e, named || span.End.Line > span.Start.Line) {
			for line := span.Start.Line; line <= span.End.Line && line < len(m.lines); line++ {
				m.lines[line] = true
			}
		}
	}
}

func (m *secretMarker) holdsSecret(e hclsyntax.Expression, named bool) (found bool) {
	_ = hclsyntax.VisitAll(e, func(node hclsyntax.Node) hcl.Diagnostics { // Nothing is reported.
		switch node := node.(type) {
		case *hclsyntax.FunctionCallExpr:
			named = named || node.Name == "sensitive"
		case *hclsyntax.ObjectConsKeyExpr:
			named = named || m.named(hcl.ExprAsKeyword(node))
		case *hclsyntax.LiteralValueExpr:
			found = found || m.isSecret(node.Val, named)
		}
		return nil
	})
	return found
}

func (m *secretMarker) isSecret(value cty.Value, named bool) bool {
	if value.IsNull() || value.Type() == cty.Bool {
		return false
	}
	if value.Type() != cty.String {
		return named
	}
	text := value.AsString()
	return !slices.Contains([]string{"", "true", "false"}, strings.ToLower(text)) && (named || m.texts[text])
}
