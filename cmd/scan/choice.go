package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value   string
	allowed []string
}

func addChoice(cmd *cobra.Command, c *choice, name, initial, usage string, allowed ...string) {
	*c = choice{value: initial, allowed: allowed}
	cmd.Flags().Var(c, name, usage+": "+strings.Join(allowed, ", "))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp))
}

func (c *choice) String() string { return c.value }

func (*choice) Type() string { return "WORD" }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.allowed, strings.ToLower(value)) {
		return fmt.Errorf("%q is not one of %s", value, strings.Join(c.allowed, ", "))
	}
	c.value = strings.ToLower(value)
	return nil
}
