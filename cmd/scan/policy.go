package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/cmd/scan/internal/scaffold"
	"github.com/bailiwick-scan/bailiwick/collectors/source"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
	"github.com/bailiwick-scan/bailiwick/scanner/gcloud"
)

// defaultPolicies is where policy new and policy test look when no folder is named.
const defaultPolicies = "policies"

func newPolicyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "policy", Short: "Write, test and debug your own rules", RunE: needsSubcommand}
	cmd.AddCommand(newPolicyNewCommand(), newPolicyTestCommand(), newPolicyInputCommand())
	return cmd
}

// dirs returns the folders of the user's rules.
func (s *settingsFlags) dirs(cmd *cobra.Command, named []string) ([]string, error) {
	_, err := s.load(cmd, "policy")
	if err != nil || len(named) > 0 {
		return named, err
	}
	if len(s.policies) == 0 {
		return []string{defaultPolicies}, nil
	}
	return s.policies, nil
}

func newPolicyNewCommand() *cobra.Command {
	var flags settingsFlags
	cmd := &cobra.Command{
		Use:     "new FAMILY.NAME [DIR]",
		Short:   "Start a rule, with its test, in DIR (default: " + defaultPolicies + ")",
		Example: "  scan policy new acme.bucket_owner",
		Args:    cobra.MatchAll(atLeastOne("the rule, as in acme.bucket_owner"), cobra.MaximumNArgs(2)),
		RunE: func(cmd *cobra.Command, args []string) error {
			dirs, err := flags.dirs(cmd, args[1:])
			if err != nil {
				return err
			}
			if len(args) == 1 {
				if err := flags.confine([]writtenFile{{"policy", dirs[0]}}); err != nil {
					return err
				}
			}
			folder, err := scaffold.Rule(cmd.Context(), dirs[0], args[0])
			if err == nil {
				cmd.PrintErrf("Wrote %s\nTest it:  scan policy test %s\nUse it:   scan source --policy %[2]s\n", folder, dirs[0])
			}
			return err
		},
	}
	flags.add(cmd)
	return cmd
}

func newPolicyTestCommand() *cobra.Command {
	var flags settingsFlags
	cmd := &cobra.Command{
		Use:   "test [DIR...]",
		Short: "Compile your rules and run their tests (default: " + defaultPolicies + ")",
		RunE: func(cmd *cobra.Command, args []string) error {
			dirs, err := flags.dirs(cmd, args)
			if err != nil {
				return err
			}
			catalog, err := catalog.Load(dirs...)
			if err != nil {
				return err
			}
			if _, err := gcloud.OwnReads(catalog); err != nil {
				return err
			}
			if _, err := config.ReadFrameworks(catalog); err != nil {
				return err
			}
			results, err := engine.RunTests(cmd.Context(), catalog)
			if err != nil {
				return err
			}
			return printTests(cmd, results)
		},
	}
	flags.add(cmd)
	return cmd
}

func printTests(cmd *cobra.Command, results []engine.TestResult) error {
	if len(results) == 0 {
		return errors.New("there are no tests; put rules named test_NAME in a file whose name ends in _test.rego")
	}
	text, failed := "", 0
	for _, result := range results {
		if result.Err != nil {
			failed++
			text += fmt.Sprintf("FAIL %s (%s:%d)\n  %v\n", result.Name, result.File, result.Line, result.Err)
		}
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s%d passed, %d failed\n", report.Terminal(text), len(results)-failed, failed)
	if err == nil && failed > 0 {
		return exitCode(model.ExitBlocked)
	}
	return err
}

func newPolicyInputCommand() *cobra.Command {
	var defaults terraform.Defaults
	cmd := &cobra.Command{
		Use:   "input plan|source|inventory PATH [RESOURCE]",
		Short: "Print what a rule sees of each resource, with secrets masked",
		Long: `Print what a rule sees of each resource, with secrets masked.
RESOURCE is an address, an asset name or a type, in which * stands for any text.`,
		Example:   "  scan policy input plan plan.json 'google_storage_bucket.*'",
		ValidArgs: []string{"plan", "source", "inventory"},
		Args:      cobra.MatchAll(atLeastOne("the kind of input and its path"), cobra.MaximumNArgs(3)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				args = append(args, "")
			}
			wanted := "*"
			if len(args) > 2 {
				wanted = args[2]
			}
			collectors := map[string]scanner.Collector{
				"plan":      (&scanner.Plans{Paths: args[1:2], Stdin: cmd.InOrStdin(), Defaults: defaults}).Collect,
				"source":    (&scanner.Source{Dirs: args[1:2], Options: source.Options{Environ: os.Environ(), Defaults: defaults}}).Collect,
				"inventory": scanner.Exports{Paths: args[1:2], Stdin: cmd.InOrStdin()}.Collect,
			}
			if collectors[args[0]] == nil || args[1] == "" {
				return errors.New("say what kind of input it is, then its path, as in: scan policy input plan plan.json")
			}
			gaps, err := scanner.PrintInputs(cmd.Context(), cmd.OutOrStdout(), collectors[args[0]], wanted)
			for _, gap := range gaps {
				warn(cmd, "not read: "+gap.Scope+": "+gap.Reason)
			}
			if err == nil && len(gaps) > 0 {
				return exitCode(model.ExitIncomplete)
			}
			return err
		},
	}
	addProviderDefaults(cmd, &defaults)
	return cmd
}
