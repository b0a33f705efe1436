package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/cmd/scan/internal/manual"
	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
)

// catalog loads the built-in rules, and the user's own from the flags or the settings file.
func (s *settingsFlags) catalog(cmd *cobra.Command) (*catalog.Catalog, error) {
	if _, err := s.load(cmd, "policy"); err != nil {
		return nil, err
	}
	return catalog.Load(s.policies...)
}

func newRulesCommand() *cobra.Command {
	var flags settingsFlags
	var format choice
	var baselines []string
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List the rules",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			catalog, err := flags.catalog(cmd)
			if err != nil {
				return err
			}
			return manual.List(cmd.OutOrStdout(), catalog, baselines, format.value)
		},
	}
	addChoice(cmd, &format, "format", "text", "the form of the list", "text", "json")
	cmd.Flags().StringSliceVar(&baselines, "baseline", nil, "list only the rules of these baselines")
	flags.add(cmd)
	return cmd
}

func newExplainCommand() *cobra.Command {
	var flags settingsFlags
	cmd := &cobra.Command{
		Use:     "explain RULE|CONTROL",
		Short:   "Describe a rule, a control or a framework, by its id or by a peer's or a detector's name",
		Example: "  scan explain keys.rotation\n  scan explain CKV_GCP_73\n  scan explain PUBLIC_BUCKET_ACL\n  scan explain cis 1.11",
		Args:    atLeastOne("a rule"),
		ValidArgsFunction: func(cmd *cobra.Command, _ []string, _ string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
			catalog, err := flags.catalog(cmd)
			if err == nil {
				for _, rule := range catalog.Rules() {
					ids = append(ids, cobra.CompletionWithDesc(rule.ID, rule.Title))
				}
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			catalog, err := flags.catalog(cmd)
			if err != nil {
				return err
			}
			return manual.Explain(cmd.OutOrStdout(), catalog, strings.Join(args, " "))
		},
	}
	flags.add(cmd)
	return cmd
}
