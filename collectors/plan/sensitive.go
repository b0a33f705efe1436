package plan

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Terraform marks a sensitive value where it is written, but not where the provider copies it to.

// markCopies extends the marks on labels and annotations to the provider's copies of them.
func markCopies(sensitive *marks) *marks {
	if sensitive == nil || sensitive.all {
		return sensitive
	}
	extended := sensitive.clone()
	for _, name := range []string{"labels", "resource_labels", "annotations"} {
		if sensitive.at(name) != nil {
			kind := strings.TrimPrefix(name, "resource_")
			extended.with("effective_"+kind, everything).with("terraform_"+kind, everything)
		}
	}
	// Cloud Run's first API keeps them in a block.
	if metadata := sensitive.at("metadata"); metadata != nil && !metadata.all {
		extended.with("metadata", metadata.clone().with("0", markCopies(metadata.index(0))))
	}
	return extended
}

// hideSettings marks the attributes, such as an id, that hold one of the provider's sensitive settings.
func hideSettings(attributes *model.Value, provider *terraform.Provider) *model.Value {
	for _, setting := range []*model.Value{provider.Project, provider.Region, provider.Zone} {
		if setting.Is(model.KindString) && setting.Sensitive {
			attributes = hide(attributes, strings.ToLower(setting.Text))
		}
	}
	return attributes
}

func hide(value *model.Value, secret string) *model.Value {
	return value.Rewrite(func(leaf *model.Value) *model.Value {
		if leaf.Is(model.KindString) && strings.Contains(strings.ToLower(leaf.Text), secret) {
			return leaf.AsSensitive()
		}
		return leaf
	})
}
