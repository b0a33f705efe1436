package terragrunt

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// generators returns the merged generate blocks by name. A member of the attribute generate is made to look
// like one, and one that is not known has no attributes.
func (f *file) generators() map[string]named {
	all := map[string]named{}
	for _, part := range f.merged() {
		if written := part.setting(part.top, "generate"); written.set() {
			for name, settings := range members(written.value()) {
				all[name] = named{asBlock(written.Attribute, settings), part}
			}
		}
		for _, block := range blocks(part.top, "generate") {
			all[label(block)] = named{block, part}
		}
	}
	return all
}

// asBlock returns a block, in the place of an attribute, whose attributes are the members of an object.
func asBlock(written *config.Attribute, object cty.Value) *config.Block {
	block := &config.Block{Type: written.Name, Header: written.Range, File: written.File}
	for name, value := range members(object) {
		block.Attributes = append(block.Attributes, literal(name, value, written))
	}
	return block
}

// literal returns an attribute with a given value, in the place of another.
func literal(name string, value cty.Value, place *config.Attribute) *config.Attribute {
	return &config.Attribute{Name: name, Expr: &hclsyntax.LiteralValueExpr{Val: value, SrcRange: place.Range}, Range: place.Range, File: place.File}
}

// generate adds the files of the generate blocks and of remote_state.
func (u *unit) generate(root *deploy.Root, work workdir) {
	root.Disk.Generated = map[string]*string{}
	generators := u.config().generators()
	for i, name := range slices.Sorted(maps.Keys(generators)) {
		generators[name].writeGenerated(root, work, i)
	}
	// A backend gives no value to a resource, but its file may take the place of one that does.
	settings := member(u.config().remoteState().Value(), "generate")
	name, _ := deploy.Text(member(settings, "path"))
	if how, _ := deploy.Text(member(settings, "if_exists")); how == "overwrite" {
		delete(work, filepath.Clean(name))
	}
}

// member returns a member of an object, or null.
func member(object cty.Value, name string) cty.Value {
	if found, ok := deploy.Member(object, name); ok {
		return found
	}
	return cty.NullVal(cty.DynamicPseudoType)
}

// writeGenerated adds the file of a generate block.
func (n named) writeGenerated(root *deploy.Root, work workdir, index int) {
	disable := n.setting("disable")
	name, known := n.file.need(n.Block, "path")
	if !known {
		return
	}
	path := repo.From(root.Disk.Dir, name)
	name = repo.Relative(root.Disk.Dir, path)
	existing, err := root.Disk.Tree.Read(root.Disk.Real(path))
	// A copy in the cache is from an earlier run, which a fresh checkout has not had.
	exists := err == nil && (root.Cache == "" || !Generated(existing))
	if deploy.Is(disable.value(), true) {
		if how, _ := deploy.Text(n.setting("if_disabled").value()); how == "remove" || how == "remove_terragrunt" && Generated(existing) {
			delete(work, name)
		}
		return
	}
	if how, _ := deploy.Text(n.setting("if_exists").value()); how == "skip" && exists {
		return
	}
	contents := n.setting("contents")
	if !contents.set() {
		n.file.invalid(n.Block, "the block has no contents")
		return
	}
	certain := disable.value().IsNull() || deploy.Is(disable.value(), false)
	root.Disk.Generated[path] = nil
	if text, known := deploy.Text(contents.value()); known && certain {
		root.Disk.Generated[path] = &text
	}
	if !config.IsFile(filepath.Base(name)) && !config.IsAutoloaded(name) {
		return
	}
	if filepath.Base(name) != name {
		contents.gap(fmt.Sprintf("the Terraform that %s generates in another folder was not read", expr.Position(contents.Range)), "scan the plan")
		return
	}
	source := config.Source{Name: root.Disk.Tree.Name(filepath.Join(root.Dir, name))}
	if certain {
		source.Top, source.Err = contents.parseGenerated(name, index)
	} else {
		source.Err = fmt.Errorf("it is not known whether %s generates it: %s", expr.Position(disable.Range), deploy.Why(disable.value()))
	}
	if source.Err != nil {
		source.Err = &config.GeneratedError{Maker: contents.Attribute, Err: source.Err}
	}
	work[name] = source
}

// parseGenerated parses the text of a generated file. A piece of its template that cannot be written out,
// such as the output of a dependency, becomes a local of the module.
func (s setting) parseGenerated(name string, index int) (*config.Block, error) {
	if text, known := deploy.Text(s.value()); known {
		return config.ParseGenerated(name, text, s.Attribute)
	}
	unknown := fmt.Errorf("its text is not known: %s", deploy.Why(s.value()))
	template, ok := s.Expr.(*hclsyntax.TemplateExpr)
	if !ok || !config.IsFile(name) {
		return nil, unknown
	}
	var text strings.Builder
	locals := &config.Block{Type: "locals", Header: s.Range, File: s.File}
	for i, part := range template.Parts {
		value := s.file.eval(part)
		if piece, known := deploy.Text(value); known {
			text.WriteString(piece)
			continue
		}
		local := fmt.Sprintf("generated_%d_%d", index, i)
		reference := "${local." + local + "}"
		switch {
		case !s.file.Spend(text.Len(), part):
			return nil, unknown
		case endsInText(text.String()):
			piece, own, err := values.Scalar(value, cty.String)
			if err != nil {
				return nil, unknown
			}
			value = own.Restore(piece)
		case strings.TrimSpace(lastLine(text.String())) == "":
			// It may hold whole blocks.
			return nil, unknown
		default:
			// Outside a string the text is an expression, whose value is not known.
			value, reference = values.Unknown(deploy.Why(value)), `"`+reference+`"`
		}
		text.WriteString(reference)
		locals.Attributes = append(locals.Attributes, literal(local, value, &config.Attribute{Range: part.Range(), File: s.File}))
	}
	top, err := config.ParseGenerated(name, text.String(), s.Attribute)
	if err != nil {
		return nil, unknown
	}
	top.Blocks = append(top.Blocks, locals)
	return top, nil
}

// endsInText reports whether the start of a Terraform file ends within quotes or a heredoc.
func endsInText(start string) bool {
	tokens, _ := hclsyntax.LexConfig([]byte(start), "", hcl.InitialPos)
	open := 0
	for _, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOQuote, hclsyntax.TokenOHeredoc, hclsyntax.TokenTemplateSeqEnd:
			open++
		case hclsyntax.TokenCQuote, hclsyntax.TokenCHeredoc, hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			open--
		default:
		}
	}
	return open > 0
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }
