package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/gate"
)

func newMergeCommand() *cobra.Command {
	var flags outputFlags
	cmd := &cobra.Command{
		Use:   "merge REPORT.json...",
		Short: "Join the JSON reports of an audit's shards",
		Long: `Join the JSON reports of an audit's shards into the report that one run would have given.
A missing shard is a gap. What blocks is what the shards were told, unless --fail-on or --unknown is given.`,
		Example: "  scan merge shard-*.json -o audit.html",
		Args:    atLeastOne("the shards' JSON reports"),
		RunE: func(cmd *cobra.Command, args []string) error {
			args = expandPatterns(args)
			err := flags.check(args, nil)
			reports := make([]*model.Report, len(args))
			for i := 0; i < len(args) && err == nil; i++ {
				reports[i], err = scanner.ReadReport(args[i])
			}
			if err != nil {
				return err
			}
			merged, err := gate.Merge(args, reports)
			if err != nil {
				return err
			}
			if err := scanner.Complete(merged); err != nil {
				return err
			}
			flags.decideAgain(cmd, merged)
			return flags.write(cmd, merged)
		},
	}
	flags.add(cmd)
	return cmd
}

// expandPatterns does what a shell would, for the container image and Windows, which have none that does.
func expandPatterns(args []string) []string {
	var paths []string
	for _, arg := range args {
		matches, _ := filepath.Glob(arg)
		if len(matches) > 0 {
			paths = append(paths, matches...)
		} else {
			paths = append(paths, arg) // Reading it will say what is wrong.
		}
	}
	return paths
}
