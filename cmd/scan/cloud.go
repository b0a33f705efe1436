package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud"
	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner"
)

func newCloudCommand() *cobra.Command {
	var (
		flags       auditFlags
		live        scanner.Live
		collectOnly bool
	)
	cmd := &cobra.Command{
		Use:   "cloud SCOPE...",
		Short: "Judge a live organization, folder or project",
		Example: `  scan cloud organizations/123 --boundary eu --save estate.ndjson.gz -o audit.sarif
  scan cloud projects/my-dev --direct`,
		Args: atLeastOne("a scope: organizations/NUMBER, folders/NUMBER or projects/ID"),
		RunE: func(cmd *cobra.Command, args []string) error {
			live.Scopes, live.Progress = args, cmd.ErrOrStderr()
			live.Terminal = term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"
			if err := flags.prepareAudit(cmd, nil); err != nil {
				return err
			}
			live.Save = flags.save
			shard := flags.request.Shard
			if collectOnly {
				if live.Save == "" || shard != nil || len(flags.files) > 0 || flags.request.Declared != nil {
					return errors.New("--collect-only writes one snapshot and no report: it needs --save, and takes no -o, --shard or --source")
				}
				err := live.SaveOnly(cmd.Context(), flags.request)
				if errors.Is(err, scanner.ErrStopped) {
					warn(cmd, err.Error())
					return exitCode(model.ExitIncomplete)
				}
				return err
			}
			if shard != nil && shard.Count > 1 && live.AssetQuota > 0 {
				live.AssetQuota = max(1, live.AssetQuota/shard.Count)
				warn(cmd, fmt.Sprintf("each of the %d shards reads the whole scope, so this one keeps to %d Cloud Asset requests a minute; "+
					"it is faster to run scan cloud --collect-only once, and shard scan inventory", shard.Count, live.AssetQuota))
			}
			return flags.judge(cmd, live.Collect)
		},
	}
	flags.add(cmd, model.FromCloud)
	flags.addAudit(cmd)
	cmd.Flags().BoolVar(&collectOnly, "collect-only", false, "save the snapshot and judge nothing, for shards of scan inventory")
	cmd.Flags().StringVar(&flags.save, "save", "", "keep a snapshot in `FILE`, for scan inventory; gzip if it ends in .gz")
	markPaths(cmd.Flags(), "save")
	addCloudFlags(cmd, &live)
	return cmd
}

func addCloudFlags(cmd *cobra.Command, live *scanner.Live) {
	flags := cmd.Flags()
	addFilters(cmd, &live.Filters)
	flags.BoolVar(&live.Direct, "direct", false, "ask the services instead of Cloud Asset: fresh, but only projects, Compute, keys, logging and alerts")
	flags.IntVar(&live.AssetQuota, "asset-quota", cloud.DefaultAssetQuota, "make at most `N` Cloud Asset requests in a minute")
	flags.BoolVar(&live.GRPC, "grpc", false, "read Cloud Asset over gRPC, which takes less CPU")
	addAccessFlags(cmd, &live.Access)
}

// addAccessFlags adds the flags of every command that calls Google.
func addAccessFlags(cmd *cobra.Command, options *access.Options) {
	flags := cmd.Flags()
	flags.StringVar(&options.Impersonate, "impersonate", "", "act as this service `ACCOUNT`")
	flags.StringVar(&options.QuotaProject, "quota-project", "", "the project `ID` that is charged for the calls")
	flags.DurationVar(&options.Timeout, "call-timeout", access.DefaultTimeout, "try a call again after this `TIME`")
	flags.StringArrayVar(&options.Endpoints, "endpoint", nil, "replace Google's address with this `[SERVICE=]URL`; may be repeated")
}
