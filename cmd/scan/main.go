// Command scan checks Google Cloud against data-residency, OWASP and CIS baselines.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	_ "github.com/bailiwick-scan/bailiwick/cmd/scan/internal/heap" // It paces the garbage collector.
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
)

// exitCode is the error with which a command that did its job asks for a code other than 0.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() {
	err := newRootCommand().ExecuteContext(context.Background())
	if code, ok := errors.AsType[exitCode](err); ok {
		os.Exit(int(code))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "scan:", report.Terminal(err.Error()))
		os.Exit(model.ExitNoScan)
	}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "scan",
		Short: "Check Google Cloud against data-residency, OWASP and CIS baselines",
		Long: `Bailiwick checks Google Cloud against data-residency, OWASP and CIS baselines.

Exit codes: 0 nothing blocks; 1 something blocks; 2 no scan (bad arguments, settings or input);
3 part of the input could not be read.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          needsSubcommand,
	}
	root.SetVersionTemplate("scan {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.AddCommand(
		newPlanCommand(),
		newSourceCommand(),
		newFixCommand(),
		newLSPCommand(),
		newCloudCommand(),
		newInventoryCommand(),
		newWatchCommand(),
		newAccessCommand(),
		newMergeCommand(),
		newReportCommand(),
		newPublishCommand(),
		newWaiveCommand(),
		newRulesCommand(),
		newExplainCommand(),
		newInitCommand(),
		newPolicyCommand(),
		newVersionCommand(),
	)
	return root
}

// needsSubcommand keeps a command line that scans nothing from ending with 0.
func needsSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("unknown command %q; see %s --help", args[0], cmd.CommandPath())
	}
	cmd.SetOut(cmd.ErrOrStderr())
	return errors.Join(cmd.Help(), exitCode(model.ExitNoScan))
}

// atLeastOne says what to pass when there is no argument.
func atLeastOne(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("name %s; see %s --help", what, cmd.CommandPath())
		}
		return nil
	}
}
