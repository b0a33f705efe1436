package source

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// provider is a provider configuration, with the block and frame that it is written in, if any.
type provider struct {
	*terraform.Provider
	block *config.Block
	frame *frame
	// scope is that of the block's arguments.
	scope *expr.Scope
	// labels are the default labels, or nil.
	labels *model.Value
}

// providerName is a configuration as a frame knows it: NAME or NAME.ALIAS, with a key if its block has a for_each.
type providerName struct {
	reference, key string
	keyed          bool
}

// providerOf returns the provider of an instance of a resource block.
func (f *frame) providerOf(block *config.Block, scope *expr.Scope) *provider {
	if written := block.Attribute("provider"); len(written.Names()) > 0 {
		return f.providerAt(written.Expr, scope)
	}
	name, _, _ := strings.Cut(block.Labels[0], "_")
	return f.provider(providerName{reference: name})
}

// providerAt returns the configuration that an expression such as google.in[each.key] refers to.
func (f *frame) providerAt(written hclsyntax.Expression, scope *expr.Scope) *provider {
	traversal := config.Traversal(written)
	// In a Stack, references begin with "provider".
	name := providerName{reference: strings.TrimPrefix(strings.Join(config.Names(traversal), "."), "provider.")}
	if f.folder.Blocks["provider."+name.reference].Attribute("for_each") == nil {
		return f.provider(name)
	}
	key := cty.DynamicVal
	if index, computed := config.Unquoted(written).(*hclsyntax.IndexExpr); computed {
		key = f.eval(index.Key, scope)
	} else if index, literal := traversal[len(traversal)-1].(hcl.TraverseIndex); literal {
		key = index.Key
	}
	name.key, name.keyed = deploy.Text(key)
	return f.provider(name)
}

func (f *frame) provider(name providerName) *provider {
	p, ok := cell(&f.providers, name).get(func() *provider { return f.findProvider(name) })
	if !ok {
		// Only a provider block has expressions, so the cycle has one.
		where := f.declarationOf(name.reference)
		_, own := values.Split(f.root.Cycle("provider "+name.reference, where.Header))
		return f.unknownProvider(name.reference, own.Why.Reason)
	}
	return p
}

// declarationOf returns the nearest block through which a provider comes to this frame.
func (f *frame) declarationOf(reference string) *config.Block {
	if block := f.folder.Blocks["provider."+reference]; block != nil || f.call == nil {
		return block
	}
	return f.call.block
}

// providerType returns the last part of the source address of the provider with that local name.
func (f *frame) providerType(reference string) string {
	name, _, _ := strings.Cut(reference, ".")
	return strings.ToLower(path.Base(cmp.Or(f.folder.ProviderSources[name], name)))
}

func (f *frame) emptyProvider(reference string) *provider {
	name, _, _ := strings.Cut(reference, ".")
	return &provider{Provider: &terraform.Provider{Google: terraform.IsGoogle(f.providerType(name)), Versions: f.folder.ProviderVersions[name]}}
}

func (f *frame) unknownProvider(reference, reason string) *provider {
	p := f.emptyProvider(reference)
	unknown := model.Unknown(model.Undecided, reason)
	p.Project, p.Region, p.Zone = unknown, unknown, unknown
	return p
}

func (f *frame) findProvider(name providerName) *provider {
	reference := name.reference
	block := f.folder.Blocks["provider."+reference]
	// In a called module, a block with nothing but an alias only says that the provider is passed in.
	if block != nil && (f.call == nil || len(block.Blocks) > 0 || len(block.Attributes) > strings.Count(reference, ".")) {
		return f.configure(name, block)
	}
	if f.call != nil {
		for _, item := range f.call.block.Attribute("providers").Items() {
			if strings.Join(config.Names(config.Traversal(item.KeyExpr)), ".") == reference {
				return f.passedProvider(reference, item.ValueExpr)
			}
		}
	}
	switch {
	case f.folder.Unread != "":
		return f.unknownProvider(reference, "the provider may be configured in "+f.folder.Unread+", which was not read")
	case strings.Contains(reference, "."):
		return f.unknownProvider(reference, "the provider "+reference+" is not configured")
	case f.call != nil && f.call.block.Type != "module":
		return f.unknownProvider(reference, f.call.block.Name()+" is not plainly given the provider "+reference)
	case f.call != nil:
		return f.call.caller.provider(providerName{reference: f.call.caller.localName(f.providerType(reference))})
	default:
		return f.configure(name, nil)
	}
}

// passedProvider returns the provider that the call of this frame passes to it.
func (f *frame) passedProvider(reference string, written hclsyntax.Expression) *provider {
	if f.call.block.Type != "module" && !slices.Equal(leadingNames(config.Traversal(written), 1), []string{"provider"}) {
		return f.unknownProvider(reference, "the provider at "+expr.Position(written.Range())+" is not named plainly")
	}
	return f.call.caller.providerAt(written, f.scope)
}

// localName returns the name that this module gives to a type of provider.
func (f *frame) localName(kind string) string {
	if f.providerType(kind) == kind && f.folder.Blocks["provider."+kind] != nil {
		return kind
	}
	found := ""
	for name := range f.folder.ProviderSources {
		if f.providerType(name) == kind && (found == "" || name < found) {
			found = name
		}
	}
	return cmp.Or(found, kind)
}

func (f *frame) configure(name providerName, block *config.Block) *provider {
	reference := name.reference
	p := f.emptyProvider(reference)
	if !p.Google {
		return p
	}
	if file := f.folder.UnreadOverride; file != "" {
		return f.unknownProvider(reference, overriddenBy(file))
	}
	p.block, p.frame, p.scope = block, f, f.providerScope(name, block)
	for name, setting := range settingsOf(p.Provider) {
		if written := block.Attribute(name); written != nil {
			if value := f.attribute(written, p.scope, &schema.Attribute{Type: schema.String}); value.IsUnknown() || value.Str() != "" {
				*setting = value
			}
		}
	}
	if written := block.Attribute("default_labels"); written != nil {
		p.labels = f.attribute(written, p.scope, &schema.Attribute{Type: schema.Map, Element: schema.String})
	}
	if tool := f.root.deployment.tool; tool != nil {
		tool.Defaults.Fill(p.Provider)
	}
	f.root.defaults.Fill(p.Provider)
	return p
}

// providerScope binds each for one instance of a provider block.
func (f *frame) providerScope(name providerName, block *config.Block) *expr.Scope {
	from := block.Attribute("for_each")
	if from == nil {
		return f.names
	}
	each := &element{keyName: "key", from: from, outer: f.names}
	each.key = values.Unknown("it is not known which instance of the provider " + name.reference + " is used")
	each.value = each.key
	if name.keyed {
		each.key = cty.StringVal(name.key)
		collection := f.eval(from.Expr, f.names)
		if t := collection.Type(); t.IsSetType() || t.IsListType() || t.IsTupleType() {
			each.value = each.key
		} else if value, found := deploy.Member(collection, name.key); found {
			each.value = value
		}
	}
	return f.names.Bind("each", each)
}

// settingsOf yields the settings of a provider by name.
func settingsOf(p *terraform.Provider) func(yield func(string, **model.Value) bool) {
	return func(yield func(string, **model.Value) bool) {
		_ = yield("project", &p.Project) && yield("region", &p.Region) && yield("zone", &p.Zone)
	}
}
