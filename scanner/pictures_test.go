package scanner_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/report"
	"github.com/bailiwick-scan/bailiwick/scanner"
)

func TestAReportOfTheFirstReleaseKeepsItsPictures(t *testing.T) {
	r, err := scanner.ReadReport("../fixtures/released/1/audit.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := scanner.Complete(r); err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := report.Write(&page, "html", r, report.Options{}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`id="places"`, `id="armor"`, `id="alerts"`, "Bucket IAM", "have memory encryption on"} {
		if !strings.Contains(page.String(), want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestAReportOfTheFirstReleaseGetsControlsThatDoNotPass(t *testing.T) {
	r, err := scanner.ReadReport("../fixtures/released/1/audit.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := scanner.Complete(r); err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	if err := report.Write(&table, "controls", r, report.Options{}); err != nil {
		t.Fatal(err)
	}
	states := func(pattern string) int {
		return len(regexp.MustCompile(`(?m)^cis,.*,`+pattern+`,\d`).FindAllString(table.String(), -1))
	}
	if states("fail") == 0 || states("partial") == 0 || states("(pass|not_applicable)") > 0 {
		t.Errorf("the controls are:\n%s", &table)
	}
}
