package terraform

import (
	"maps"
	"strings"
	"sync"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// mapping says how a Terraform type becomes a resource in the shape of Google's API.
//
// By default every attribute is kept under its name in camel case, a block that can occur once
// becomes an object, and what is empty is left out, as the API leaves it out. A mapping lists only
// where the API differs. IAM resources (TYPE_iam_member and its kin) need no mapping of their own.
type mapping struct {
	// asset is the Cloud Asset type. Compute's regional and global twins go by the plain type.
	asset string
	// name is the template of the relative name. {ATTRIBUTE} is a top-level attribute, where project,
	// region and zone fall back on the provider's; {#} is an id that Google generates. The
	// resource's scope and location are read from the name.
	name string
	// host starts the full name, where that is not the host of the asset type.
	host string
	// nameFrom is an attribute that holds the whole relative name once the resource exists.
	nameFrom string
	// location is the attribute that holds the location, where the name has none.
	location string
	fields   fields
	// predict gives templates for attributes that are only set at apply, so that references to them
	// can be followed; {.} is the relative name. id and self_link need none.
	predict map[string]string
	// like names a type whose schema serves for this one, which only google-beta has.
	like string
	// part is set for a type that only adds to another resource.
	part *part
	// finish does whatever the tables cannot.
	finish func(*conversion)

	// fallbacks names the fields that have a fallback, by the prefix of their block. indexFallbacks fills it.
	fallbacks map[string][]string
}

func (m *mapping) indexFallbacks() {
	m.fallbacks = map[string][]string{}
	for path, f := range m.fields {
		if f.fallback != nil || f.provider != nil {
			split := strings.LastIndexByte(path, '.') + 1
			m.fallbacks[path[:split]] = append(m.fallbacks[path[:split]], path[split:])
		}
	}
}

// fields are by attribute path, without indexes: "settings.backup_configuration.location".
type fields map[string]field

// field says what is special about one attribute or block.
type field struct {
	// to is its dotted path in the API, from the object that encloses it. "-" drops it, and "."
	// merges a single block's attributes into that object.
	to string
	// fallback is its value when it is omitted, where the provider's schema gives no default. For a
	// block, emptyBlock lets the defaults of its attributes apply.
	fallback *model.Value
	// provider lists the provider's settings that it falls back on, first to last: "region", "zone".
	provider []string
	// link lists the Terraform types that it names. However it is written, or if it is only known
	// from its references, it becomes that resource's relative name. A key that schema.Facts lists needs none.
	link []string
	// follow takes an unknown that refers to one predicted attribute to be that attribute. It names
	// the attribute to assume where the plan lost it, such as a service account's "email".
	follow string
	// convert rewrites its value, or each of its elements. It is not given unknowns.
	convert func(*model.Value) *model.Value
}

// part says how a resource joins its parent.
type part struct {
	// parent is the attribute that names the parent. It needs a field with a link.
	parent string
	// into is the list in the parent's data that it adds to.
	into string
	// from is the list in its own data whose elements it adds. If empty, it adds its whole data.
	from string
	// key, if set, is the field by which it replaces an element of the parent's own.
	key string
	// grant is set if it gives access; see model.Declaration.
	grant bool
}

// Shorthands for the tables.
var (
	emptyBlock = model.List(model.Object(nil))
	cryptoKey  = []string{"google_kms_crypto_key"}
	dropped    = field{to: "-"}
	// named predicts that the attribute name will hold the whole relative name.
	named = map[string]string{"name": "{.}"}
)

func lower(v *model.Value) *model.Value { return model.String(strings.ToLower(v.Str())) }

func upper(v *model.Value) *model.Value { return model.String(strings.ToUpper(v.Str())) }

var (
	gatherMappings sync.Once
	allMappings    map[string]*mapping
	// mappedAssets is filled by the first call of mappings.
	mappedAssets = map[string]bool{}
)

// mappings returns every mapping, by Terraform type.
func mappings() map[string]*mapping {
	gatherMappings.Do(func() {
		allMappings = gather()
		for _, m := range allMappings {
			m.indexFallbacks()
			mappedAssets[m.asset] = true
		}
	})
	return allMappings
}

func gather() map[string]*mapping {
	all := map[string]*mapping{}
	for _, service := range []func() map[string]*mapping{
		analyticsMappings, armorMappings, balancingMappings, bigqueryMappings, certificateMappings, computeMappings, databaseMappings,
		gkeMappings, hierarchyMappings, identityMappings, kmsMappings, loggingMappings, messagingMappings, networkMappings,
		orgMappings, perimeterMappings, platformMappings, serverlessMappings, sqlMappings, storageMappings, vmMappings,
	} {
		maps.Copy(all, service())
	}
	return all
}

// IsMapped reports whether some Terraform type is mapped to an asset type.
func IsMapped(assetType string) bool {
	mappings()
	return mappedAssets[assetType]
}

// AssetTypes returns the asset type of each Terraform type that has a mapping.
func AssetTypes() map[string]string {
	types := map[string]string{}
	for name, m := range mappings() {
		if m.asset != "" {
			types[name] = m.asset
		}
	}
	return types
}

func (m *mapping) fullName(relative string) string {
	host, _, _ := strings.Cut(m.asset, "/")
	if m.host != "" {
		host = m.host
	}
	return "//" + host + "/" + relative
}

// including adds the fields of a block, whose path is the prefix.
func (f fields) including(prefix string, block fields) fields {
	for path, inner := range block {
		f[prefix+path] = inner
	}
	return f
}
