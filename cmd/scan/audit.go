package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/internal/filter"
)

// sourceValueKeys are the settings of scan source that decide what the source declares. Those that leave part of
// it out are not among them, since an audit could then call nothing unmanaged.
var sourceValueKeys = []string{"var", "var-file", "project", "region", "zone"}

// auditFlags are the flags of the commands that judge assets.
type auditFlags struct {
	sourceFlags
	dirs []string
}

func (a *auditFlags) addAudit(cmd *cobra.Command) {
	a.addShard(cmd)
	cmd.Flags().StringArrayVar(&a.dirs, "source", nil, "say where the Terraform in this `DIR` declares each asset, or that it has drifted; may be repeated")
}

func addFilters(cmd *cobra.Command, filters *filter.Filters) {
	cmd.Flags().StringSliceVar(&filters.Include, "include", nil, "take only this `FILTER`: folders/NUMBER or projects/ID, with * for any text; may be repeated")
	cmd.Flags().StringSliceVar(&filters.Exclude, "exclude", nil, "leave out this `FILTER`; may be repeated")
}

func (a *auditFlags) prepareAudit(cmd *cobra.Command, inputs []string) error {
	// The key source in the settings is that of scan plan, and means nothing to an audit.
	dirs := slices.Clone(a.dirs)
	err := a.prepare(cmd, inputs)
	if err != nil || len(dirs) == 0 {
		return err
	}
	var ofSource cobra.Command
	a.addSource(&ofSource)
	for _, setting := range a.request.File.Flags {
		if !slices.Contains(sourceValueKeys, setting.Name) {
			continue
		}
		if err := setFromFile(ofSource.Flags().Lookup(setting.Name), setting.Values, filepath.Dir(a.config)); err != nil {
			return fmt.Errorf("%s: line %d: %w", a.config, setting.Line, err)
		}
	}
	a.request.Declared = &a.tree
	return a.completeSource(cmd, dirs)
}
