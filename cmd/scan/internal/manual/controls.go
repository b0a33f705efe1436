package manual

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

// controlPages describes the framework with a name, or the controls with that number. The framework's
// id or label may go before the number.
func controlPages(frameworks []*config.Framework, name string) []string {
	bare := strings.NewReplacer(" ", "", ":", "", "-", "", "_", "", "/", "", "(", ".", ")", "")
	named := func(text string) bool { return strings.EqualFold(bare.Replace(text), bare.Replace(name)) }
	var pages []string
	for _, framework := range frameworks {
		if named(framework.ID) {
			pages = append(pages, frameworkPage(framework))
		}
		for _, control := range framework.Controls {
			if slices.ContainsFunc([]string{control.ID, framework.ID + control.ID, framework.Label + control.ID}, named) {
				pages = append(pages, controlPage(framework, control))
			}
		}
	}
	return pages
}

func frameworkPage(framework *config.Framework) string {
	var controls strings.Builder
	for _, control := range framework.Controls {
		fmt.Fprintf(&controls, "%-8s %s", control.ID, control.Title)
		if len(control.Checks) == 0 {
			controls.WriteString(" (manual)")
		}
		controls.WriteString("\n")
	}
	return framework.ID + ": " + framework.Name + "\n" + section("About the framework", wrap(framework.Remark)) + section("Controls", controls.String())
}

func controlPage(framework *config.Framework, control config.Control) string {
	var rules strings.Builder
	for _, check := range control.Checks {
		fmt.Fprintf(&rules, "%s: %s", &model.Check{Rule: check.Rule.ID, Types: check.Types}, check.Rule.Title)
		for _, name := range slices.Sorted(maps.Keys(check.Params)) {
			fmt.Fprintf(&rules, "; %s is %s", name, check.Params[name])
		}
		rules.WriteString("\n")
	}
	manual := control.Manual
	if len(control.Checks) == 0 {
		manual = "Configuration does not show this control. " + manual
	}
	return fmt.Sprintf("%s %s: %s\n", framework.Label, control.ID, control.Title) +
		section("Rules", rules.String()) +
		section("Manual", wrap(manual)) +
		section("Remark", wrap(control.Remark)) +
		section("About the framework", wrap(fmt.Sprintf("%s, chosen with --baseline %s. %s", framework.Name, framework.ID, framework.Remark)))
}

// controlsOf names a rule's controls, framework by framework.
func controlsOf(frameworks []*config.Framework, rule *catalog.Rule) string {
	var parts []string
	// Some rules name the controls of a framework that has no file, such as the earlier OWASP Top 10.
	others := maps.Clone(rule.Controls)
	for _, framework := range frameworks {
		delete(others, framework.Key)
		var ids []string
		for _, control := range framework.Controls {
			if control.ID != rule.ID && control.Uses(rule) {
				ids = append(ids, control.ID)
			}
		}
		if len(ids) > 0 {
			parts = append(parts, framework.Label+" "+strings.Join(ids, ", "))
		}
	}
	for key, ids := range others {
		parts = append(parts, strings.Replace(key, "owasp_", "OWASP ", 1)+" "+strings.Join(ids, ", "))
	}
	slices.Sort(parts)
	return strings.Join(parts, "; ")
}
