package terraform

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// secretEndings end the names of the provider's attributes that hold a secret itself, less any _wo.
// Customer-supplied encryption keys have a rule of their own.
var secretEndings = []string{
	"password", "client_secret", "shared_secret", "handshake_secret", "site_secret", "secret_data", "plaintext", "plain_text",
	"private_key", "private_key_pem", "client_key", "service_key", "api_key", "secret_access_key", "key_value",
	"access_token", "auth_token", "sas_token",
}

// holdsSecret reports whether a string attribute is one for a secret. Some names say so only where the provider marks them.
func holdsSecret(name string, described *schema.Attribute) bool {
	name = strings.TrimSuffix(name, "_wo")
	if described != nil && (!described.Settable || described.Sensitive && slices.Contains([]string{"key", "token", "access_key"}, name)) {
		return described.Settable
	}
	return slices.ContainsFunc(secretEndings, func(ending string) bool { return strings.HasSuffix(name, ending) }) &&
		!strings.HasPrefix(name, "secret_manager_") && !strings.HasPrefix(name, "secret_version_")
}

// LiteralFunc says whether the text at an attribute path is written in the configuration's own files, and not
// generated, looked up or passed in: true, false, an unknown, or nil if the configuration does not set the
// attribute. The text is empty for a write-only attribute of a plan.
type LiteralFunc func(path []string, text string) *model.Value

// FindSecrets notes the attributes that are set to a secret; see model.Declaration.Secrets.
func (i *Instance) FindSecrets(isLiteral LiteralFunc) {
	if i.DataSource || !i.google() || !i.Attributes.Is(model.KindObject) {
		return
	}
	if found := secretsIn(i.Attributes, schema.Resource(i.Type), nil, isLiteral); len(found) > 0 {
		i.Secrets = model.List(found...)
	}
}

func secretsIn(block *model.Value, described *schema.Attribute, at []string, isLiteral LiteralFunc) []*model.Value {
	var found []*model.Value
	for i, name := range block.Keys {
		value := block.Items[i]
		for j, item := range value.Elements() {
			if item.Is(model.KindObject) {
				found = append(found, secretsIn(item, described.Get(name), slices.Concat(at, []string{name, strconv.Itoa(j)}), isLiteral)...)
			}
		}
		isSet := value.Is(model.KindString) && value.Text != "" || value.IsUnknown() && value.Cause != model.Omitted
		// A plan leaves a write-only value out, and has only its version.
		if secret, versioned := strings.CutSuffix(name, "_wo_version"); versioned && block.Get(secret+"_wo") == nil {
			name, value, isSet = secret+"_wo", model.String(""), true
		}
		if !isSet || !holdsSecret(name, described.Get(name)) || namesSecret(value.Str()) {
			continue
		}
		path := slices.Concat(at, []string{name})
		literal := model.Bool(false)
		if value.Is(model.KindString) {
			literal = isLiteral(path, value.Text)
		}
		if literal != nil {
			found = append(found, model.Object(model.Fields{"path": model.String(strings.Join(path, ".")), "literal": literal}))
		}
	}
	return found
}

// namesSecret reports whether a value says where a secret is kept, as some of these attributes expect.
func namesSecret(text string) bool {
	return strings.HasPrefix(text, "projects/") || strings.HasPrefix(text, "gs://")
}
