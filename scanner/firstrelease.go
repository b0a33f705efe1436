package scanner

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
	"github.com/bailiwick-scan/bailiwick/scanner/controls"
)

// nameAsToday gives the results in a report of the first release the roots and environments that a
// scan would give them now. That release had no environments. It gave a plan without its source no
// root, and plans that shared a root their files' names.
func nameAsToday(earlier *model.Report, collected *Collected, kind model.InputKind) {
	today := map[string]*model.Estate{}
	for i, input := range collected.Inputs {
		if kind.Terraform && !kind.Unplanned {
			today[input.Name] = collected.Estates[i]
		}
	}
	inRoot := map[string][]*model.Estate{}
	for _, estate := range collected.Estates {
		inRoot[estate.Root] = append(inRoot[estate.Root], estate)
	}
	// files are the plans, by the roots that they may have been given.
	files := map[string]string{}
	if !earlier.Kind.Unplanned {
		for _, input := range earlier.Inputs {
			files[path.Dir(input.Name)] = input.Name
			files[input.Name] = input.Name
		}
	}
	done := map[*model.Declaration]bool{}
	for _, result := range earlier.Results {
		declared := result.Subject.Terraform
		if declared == nil || done[declared] {
			continue
		}
		done[declared] = true
		file := files[declared.Root]
		if len(earlier.Inputs) == 1 && !earlier.Kind.Unplanned {
			file = earlier.Inputs[0].Name
		}
		if declared.Root == file {
			declared.Root, declared.Environment = path.Dir(file), stem(file)
		}
		declared.Root = cmp.Or(declared.Root, path.Dir(file))
		estates := inRoot[declared.Root]
		switch same := today[file]; {
		case same != nil:
			declared.Root, declared.Environment = same.Root, same.Environment
		case len(estates) == 1 && declared.Environment == "" && (file == "" || estates[0].Environment == stem(file) || len(today) == 0):
			declared.Environment = estates[0].Environment
		}
	}
	slices.SortStableFunc(earlier.Results, model.CompareResults)
}

// inferGuardrails works out which rules the containers in a report of the first release passed, which
// it did not record: those that something passed, and that they have no finding of.
func inferGuardrails(earlier *model.Report) []model.Guardrail {
	containers, found := map[string]*model.Resource{}, map[[2]string]bool{}
	for _, result := range earlier.Results {
		r := result.Subject
		if r.Terraform == nil && model.IsContainer(r.Type) {
			containers[r.Name] = r
			found[[2]string{r.Name, result.Rule.ID}] = result.Verdict != model.VerdictPass
		}
	}
	var guardrails []model.Guardrail
	for _, name := range slices.Sorted(maps.Keys(containers)) {
		guardrail := model.GuardrailOf(containers[name])
		for _, rule := range earlier.Rules {
			if earlier.Tallies[rule.ID].Pass > 0 && slices.Contains(rule.Types, guardrail.Type) && !found[[2]string{name, rule.ID}] {
				guardrail.Rules = append(guardrail.Rules, rule.ID)
			}
		}
		guardrails = append(guardrails, guardrail)
	}
	return guardrails
}

// Complete gives a saved report what the first release did not record: the pictures of the built-in rules, and the controls.
func Complete(r *model.Report) error {
	builtin, err := catalog.Load()
	if err != nil {
		return err
	}
	for _, rule := range r.Rules {
		today := builtin.Rule(rule.ID)
		if today != nil && rule.Picture == "" {
			rule.Picture, rule.Column = today.Picture, today.Column
		}
	}
	if len(r.Frameworks) > 0 {
		return nil
	}
	frameworks, err := config.ShownFrameworks(builtin, r.Settings.Baselines)
	controls.Infer(r, frameworks)
	return err
}
