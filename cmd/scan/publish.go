package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/scc"
)

// mostRejections is how many of the findings that Google rejected are named.
const mostRejections = 10

func newPublishCommand() *cobra.Command {
	var (
		settings settingsFlags
		options  scc.Options
		last     uint
	)
	cmd := &cobra.Command{
		Use:   "publish REPORT.json... --scc SOURCE",
		Short: "Publish the findings of JSON reports to Security Command Center",
		Long: `Create and update findings in Security Command Center, and close those that a scan saw fixed.
It can be repeated, with reports in any order. Users' mutes and marks are kept.

Exit codes: 0 all was published; 2 nothing was tried (bad arguments or input, or no access); 3 some writes failed.`,
		Example: `  scan publish audit.json --scc organizations/123/sources/456
  scan publish 'audit-*.json' --last 7 --scc organizations/123/sources/456/locations/eu`,
		Args: atLeastOne("a JSON report"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := settings.load(cmd); err != nil {
				return err
			}
			if options.Source == "" {
				return errors.New("name where to publish with --scc organizations/NUMBER/sources/NUMBER")
			}
			if err := options.Check(); err != nil {
				return err
			}
			paths := expandPatterns(args)
			if last > 0 && int(last) < len(paths) {
				slices.Sort(paths)
				paths = paths[len(paths)-int(last):]
			}
			batch, err := readBatch(cmd, paths)
			if err != nil {
				return err
			}
			return publish(cmd, options, batch)
		},
	}
	cmd.Flags().SortFlags = false
	addSCCFlags(cmd, &options)
	cmd.Flags().UintVar(&last, "last", 0, "read only the last `N` of the reports, in the order of their names")
	settings.addConfig(cmd)
	addAccessFlags(cmd, &options.Access)
	return cmd
}

func addSCCFlags(cmd *cobra.Command, options *scc.Options) {
	cmd.Flags().StringVar(&options.Source, "scc", "", "publish to this `SOURCE` of Security Command Center: organizations/N/sources/S[/locations/L]")
	cmd.Flags().IntVar(&options.Quota, "scc-quota", scc.DefaultQuota, "write at most `N` findings in a minute")
	options.Warn = func(message string) { warn(cmd, message) }
}

func readBatch(cmd *cobra.Command, paths []string) (*scc.Batch, error) {
	var batch scc.Batch
	for _, path := range paths {
		report, err := scanner.ReadReport(path)
		if err != nil {
			return nil, err
		}
		if err := batch.AddReport(report); err != nil {
			return nil, fmt.Errorf("cannot publish %s: %w", path, err)
		}
		if report.ExitCode() == model.ExitIncomplete {
			warn(cmd, path+" is of an incomplete scan; findings that it could not check stay as they are")
		}
		if report.Comparison == nil {
			warn(cmd, path+" was not compared with an earlier report, so it shows nothing as fixed but its passes; scan with --track or --since")
		}
	}
	return &batch, nil
}

func publish(cmd *cobra.Command, options scc.Options, batch *scc.Batch) error {
	ctx, stop := scanner.Interruptible(cmd.Context())
	defer stop()
	publisher, err := scc.Open(ctx, options)
	if err != nil {
		return err
	}
	defer publisher.Close()
	outcome, err := publisher.PublishBatch(ctx, batch)
	if err != nil && outcome.Left == 0 {
		return err
	}
	if _, err := fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", options.Source, outcome); err != nil {
		return fmt.Errorf("cannot write to standard output: %w", err)
	}
	warnOfRejections(cmd, outcome)
	if err != nil {
		warn(cmd, err.Error())
	}
	if err != nil || len(outcome.Rejected) > 0 {
		return exitCode(model.ExitIncomplete)
	}
	return nil
}

func warnOfRejections(cmd *cobra.Command, outcome scc.Outcome) {
	for _, rejection := range outcome.Rejected[:min(len(outcome.Rejected), mostRejections)] {
		warn(cmd, rejection)
	}
}
