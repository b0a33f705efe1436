package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
	"github.com/bailiwick-scan/bailiwick/report"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/fix"
)

// fixFlags are the flags of scan fix. No settings file can set --write, --unsafe or --rule, since they decide which files change.
type fixFlags struct {
	sourceFlags
	save, unsafe bool
	rules        []string
}

func newFixCommand() *cobra.Command {
	var flags fixFlags
	cmd := &cobra.Command{
		Use:   "fix [DIR...]",
		Short: "Print the edits that clear findings in Terraform source, or make them",
		Long: `Print the edits that clear findings in Terraform source as a unified diff, or make them with --write.
The edits are checked by scanning again. What they do, and what is left, goes to standard error.`,
		Example: "  scan fix\n  scan fix infra --write\n  scan fix --unsafe --rule sql.tls > tls.diff",
		RunE:    flags.run,
	}
	cmd.Flags().BoolVar(&flags.save, "write", false, "change the files, instead of printing a diff")
	cmd.Flags().BoolVar(&flags.unsafe, "unsafe", false, "add the edits that may replace or restart a resource, cost money or end someone's access")
	cmd.Flags().StringArrayVar(&flags.rules, "rule", nil, "fix only the findings of this `RULE`, in which * stands for any text; may be repeated")
	flags.addRules(cmd, model.FromSource)
	flags.addSource(cmd)
	return cmd
}

func (f *fixFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.prepareSource(cmd, args); err != nil {
		return err
	}
	session := scanner.NewSession(f.request, f.tree)
	scanned, err := session.Scan(cmd.Context(), nil)
	if err != nil {
		return err
	}
	if err := f.checkRules(session, scanned.Report); err != nil {
		return err
	}
	ctx, stop := scanner.Interruptible(cmd.Context())
	defer stop()
	plan, err := fix.New(ctx, session, scanned, fix.Options{Unsafe: f.unsafe, Wanted: f.wants})
	if err == nil && f.save {
		err = plan.Write(ctx)
	}
	if err != nil && ctx.Err() != nil {
		return scanner.ErrInterrupted
	}
	if err != nil {
		return err
	}
	stop()
	outcome := report.Fixes{Edits: plan.Summaries(), Files: len(plan.Files()), Written: f.save, Gaps: scanned.Report.Gaps}
	for _, left := range plan.Left {
		outcome.Left = append(outcome.Left, report.Unfixed{
			Result: left.Result, Reason: left.Reason.Error(), Risks: left.Risks, NoRemedy: errors.Is(left.Reason, fix.ErrNoRemedy),
		})
	}
	if !f.save {
		outcome.Notes, err = printDiff(cmd.OutOrStdout(), plan, scanned.Tree.Dir)
		if err != nil {
			return fmt.Errorf("cannot write to standard output: %w", err)
		}
	}
	cmd.PrintErr(outcome.String())
	if scanned.Report.ExitCode() == model.ExitIncomplete {
		return exitCode(model.ExitIncomplete)
	}
	return nil
}

func (f *fixFlags) wants(result *model.Result) bool {
	return len(f.rules) == 0 || slices.ContainsFunc(f.rules, func(rule string) bool { return pattern.Match(rule, result.Rule.ID) })
}

// checkRules refuses a --rule that did not run, since it would seem to have nothing to fix.
func (f *fixFlags) checkRules(session *scanner.Session, r *model.Report) error {
	for _, name := range f.rules {
		switch {
		case slices.ContainsFunc(r.Rules, func(rule *model.Rule) bool { return pattern.Match(name, rule.ID) }):
		case session.Catalog().Rule(name) != nil:
			return fmt.Errorf("--rule %s: the baselines and settings do not choose this rule; try --baseline all", name)
		default:
			return fmt.Errorf("--rule %s: no chosen rule has such a name; scan rules lists them", name)
		}
	}
	return nil
}

// printDiff names files from the working folder if that holds them all, so that the diff applies where it was made.
func printDiff(w io.Writer, plan *fix.Plan, root string) (notes []string, err error) {
	from := repo.Resolve(".")
	if slices.ContainsFunc(plan.Files(), func(name string) bool { return !repo.Holds(from, filepath.Join(root, name)) }) {
		from, notes = root, []string{"apply the diff in " + root}
	}
	diff := plan.Diff(func(name string) string { return repo.Relative(from, filepath.Join(root, name)) })
	if term.IsTerminal(int(os.Stdout.Fd())) {
		diff.Text = report.TerminalDiff(diff.Text)
	}
	_, err = io.WriteString(w, diff.Text)
	return append(notes, diff.Notes...), err
}
