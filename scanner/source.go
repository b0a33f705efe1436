package scanner

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/parallel"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

// Source is Terraform source. Its Environment, if set, also names that of each root that has none.
type Source struct {
	Dirs []string
	source.Options
	// others are the estates of the roots that Only leaves out, where they share anything.
	others []*model.Estate
}

// Collect is a Collector.
func (s *Source) Collect(ctx context.Context, _ func() (model.Needs, error)) (*Collected, error) {
	tree, err := source.Load(ctx, s.Dirs, s.Options)
	if err != nil {
		return nil, err
	}
	for _, stack := range tree.Stacks {
		stack.Environment = cmp.Or(stack.Environment, s.Environment, s.varFileStem())
	}
	collected := &Collected{LeftOut: tree.LeftOut, Notes: tree.Notes, Tree: tree}
	for i, estate := range mapStacks(tree.Stacks, s.others) {
		if tree.Stacks[i].Fallback {
			collected.Fallbacks = append(collected.Fallbacks, estate)
		} else {
			collected.Estates = append(collected.Estates, estate)
		}
	}
	for _, dir := range s.Dirs {
		collected.Inputs = append(collected.Inputs, model.Input{Name: repo.Name(dir), Digest: tree.Digest, Files: tree.Files})
	}
	return collected, nil
}

// varFileStem names the last variable file that the user gave, whose values win.
func (s *Source) varFileStem() string {
	for _, option := range slices.Backward(s.Vars) {
		if option.File != "" {
			return strings.TrimSuffix(stem(option.File), ".tfvars")
		}
	}
	return ""
}

func mapStacks(stacks []*terraform.Stack, earlier []*model.Estate) []*model.Estate {
	estates := parallel.Map(stacks, terraform.Map)
	introduce(stacks, estates, earlier)
	return estates
}
