package terraform

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/secret"
)

// variables is a map of environment variables or of metadata.
var variables = field{convert: markCredentials}

// markCredentials puts the marker of a credential in place of each variable that Terraform knows
// to be one, since rules cannot see what is sensitive. The variables are a map, or a list of entries.
//
// A plan may mark a whole collection for the sake of one value in it, and Compute Engine's metadata
// also holds switches and public keys. There the name must say that it is a credential.
func markCredentials(variables *model.Value) *model.Value {
	return changed(variables, func(variables *model.Value) *model.Value {
		marked := *variables
		marked.Items = slices.Clone(variables.Items)
		for i, item := range variables.Items {
			if variables.Is(model.KindObject) {
				marked.Items[i] = markCredential(variables.Keys[i], item, true, variables.Sensitive)
			} else if value := item.Get("value"); value != nil && item.Is(model.KindObject) {
				name := item.Get("name").Str()
				marked.Items[i] = item.With("value", markCredential(name+item.Get("key").Str(), value, name != "", variables.Sensitive || item.Sensitive))
			}
		}
		return &marked
	})
}

func markCredential(name string, value *model.Value, anyName, inSensitive bool) *model.Value {
	named := secret.NamesCredential(name) && (value.Sensitive || inSensitive)
	unnamed := anyName && value.Sensitive && !secret.NamesIdentifier(name)
	if (named || unnamed) && (value.IsUnknown() || secret.IsLiteral(value.Str())) {
		return model.String(secret.HiddenCredential).From(value.Origin)
	}
	return value
}

// markVariables applies markCredentials at each of the paths of the data.
func (c *conversion) markVariables(paths ...string) {
	for _, path := range paths {
		c.set(path, markCredentials(c.get(path)))
	}
}

// markContainers applies markCredentials to each container of a Cloud Run revision or task.
func (c *conversion) markContainers(spec string) {
	c.set(spec+".containers", each(c.get(spec+".containers"), func(container *model.Value) *model.Value {
		return container.With("env", markCredentials(container.Get("env")))
	}))
}
