package scanner

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
	"github.com/bailiwick-scan/bailiwick/internal/secret"
)

// PrintInputs writes a JSON list of what rules see of the resources whose id or type fits wanted,
// with secrets masked. It returns the input's gaps.
func PrintInputs(ctx context.Context, w io.Writer, collect Collector, wanted string) ([]model.Gap, error) {
	collected, err := collect(ctx, func() (model.Needs, error) { return model.Needs{Other: model.Everything}, nil })
	if err != nil {
		return nil, err
	}
	var documents []*model.Value
	var gaps []model.Gap
	for _, estate := range collected.Estates {
		gaps = append(gaps, estate.Gaps...)
		document := engine.Documents(estate)
		for _, r := range slices.Concat(estate.Resources, estate.Calls) {
			if isSubject(r) && fits(wanted, r) {
				masked := document(r).With("data", secret.Mask(r.Type, r.Data))
				if r.Terraform != nil {
					masked = masked.With("terraform", secret.Mask(r.Terraform.Type, r.Terraform.Attributes))
				}
				documents = append(documents, masked)
				for _, made := range r.Makes() {
					documents = append(documents, document(made).With("data", secret.Mask(made.Type, made.Data)).With("terraform", nil))
				}
			}
		}
	}
	if len(documents) == 0 {
		return gaps, fmt.Errorf("no resource in the input is called %s, or is of that type", wanted)
	}
	enc := jsontext.NewEncoder(w, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	return gaps, json.MarshalEncode(enc, documents)
}

func isSubject(r *model.Resource) bool {
	return r.Role == model.Managed || r.Role == model.Stub && len(r.Terraform.Parts) > 0
}

func fits(wanted string, r *model.Resource) bool {
	names := []string{r.ID(), r.Type}
	if r.Terraform != nil {
		for _, declared := range append([]*model.Declaration{r.Terraform}, r.Terraform.Parts...) {
			names = append(names, declared.Address, declared.Type)
		}
	}
	return slices.ContainsFunc(names, func(name string) bool { return pattern.Match(wanted, name) })
}
