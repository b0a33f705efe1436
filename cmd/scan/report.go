package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/excerpt"
)

func newReportCommand() *cobra.Command {
	var (
		flags  outputFlags
		choice excerpt.Choice
	)
	cmd := &cobra.Command{
		Use:   "report REPORT.json",
		Short: "Write a saved JSON report in another format, whole or for one owner or folder",
		Long: `Write a saved JSON report in another format, whole or as an excerpt for some owners, folders or projects.
An excerpt holds no findings or counts of other teams. The exit code is that of what is written, as for a scan.`,
		Example: `  scan report audit.json -o audit.html
  scan report audit.json --owner payments -o payments.html -o payments.csv`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one JSON report; see %s --help", cmd.CommandPath())
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			// An unset variable in a script must not hand one team the whole report.
			if slices.Contains(choice.Owners, "") || isEmptied(cmd, "owner") || isEmptied(cmd, "include") {
				return errors.New("--owner and --include need a value; for the findings that have no owner, pass --unowned")
			}
			err := cmp.Or(choice.Check(), flags.check(args, nil))
			if err != nil {
				return err
			}
			saved, err := scanner.ReadReport(args[0])
			if err != nil {
				return err
			}
			err = scanner.Complete(saved)
			if err == nil && choice.Any() {
				err = excerpt.Cut(saved, choice)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			flags.decideAgain(cmd, saved)
			return flags.render(cmd, saved)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringSliceVar(&choice.Owners, "owner", nil, "only the findings of the owner with this `NAME`; may be repeated")
	cmd.Flags().BoolVar(&choice.Unowned, "unowned", false, "only the findings that have no owner, or those too with --owner")
	addFilters(cmd, &choice.Filters)
	flags.addUntracked(cmd)
	return cmd
}

// isEmptied reports whether a flag that takes a list was given, and holds nothing.
func isEmptied(cmd *cobra.Command, name string) bool {
	values, _ := cmd.Flags().GetStringSlice(name)
	return cmd.Flags().Changed(name) && len(values) == 0
}
