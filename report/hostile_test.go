package report_test

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
)

func FuzzHostileText(f *testing.F) {
	for _, text := range hostileTexts() {
		f.Add(text)
	}
	f.Fuzz(checkEveryFormat)
}

// Escapes tend to break where two kinds of markup meet.
func TestMixedMarkup(t *testing.T) {
	pieces := strings.Split("`,``, , ,\\,(,),[,],<,>,\",',*,_,@a,#1,:,::,##,;,=,-,!,.,{,},&,|,\n,\t,\x1b,\u00a0,\xff,a,www,1,/", ",")
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		var text strings.Builder
		for range 1 + random.IntN(10) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkEveryFormat(t, text.String())
		if t.Failed() {
			t.Fatalf("with %q", text.String())
		}
	}
}

func checkEveryFormat(t *testing.T, text string) {
	t.Helper()
	r := hostile(text)
	r.Edits = []model.Edit{{
		Rule: text, Findings: []string{r.Results[0].ID()}, Title: "set " + text, Risks: []model.Risk{{Kind: model.RiskCost, Detail: text}},
		Place: model.Place{File: text, Line: 1}, Diff: "+" + text + "\n",
		Replacements: []model.Replacement{{Place: model.Place{File: "main.tf", Line: 1, Column: 1, EndLine: 1, EndColumn: 1}, Text: "a = 1\n"}},
	}}
	r.Frameworks = []model.Framework{{ID: text, Name: text, Remark: text, Controls: []model.Control{{
		ID: text, Title: text, State: model.ControlFail, Manual: text, Reasons: []string{text}, Checks: []model.Check{{Rule: text, Note: text}},
	}}}}
	checkText(t, render(t, "text", r))
	checkText(t, renderVerbose(t, r))
	checkMarkdown(t, render(t, "markdown", r))
	checkJUnit(t, render(t, "junit", r))
	checkCSV(t, render(t, "csv", r), 11)
	checkCSV(t, render(t, "controls", r), 2)
	events := render(t, "ocsf", r)
	checkOCSF(t, events)
	if n := strings.Count(events, "\n"); n != 10 {
		t.Errorf("%d OCSF events", n)
	}
	hostedRun(t, render(t, "sarif", r))
	page := render(t, "html", r)
	checkVisible(t, page)
	if got := []int{strings.Count(page, "<script"), strings.Count(page, "<img"), strings.Count(page, "<!--")}; !cmp.Equal(got, []int{2, 0, 0}) {
		t.Errorf("scripts, images and comments in HTML: %v", got)
	}
}

func checkVisible(t *testing.T, text string) {
	t.Helper()
	hidden := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl) }
	if !utf8.ValidString(text) || strings.ContainsFunc(text, hidden) {
		t.Errorf("a hidden character got through: %q", text)
	}
}

func checkText(t *testing.T, text string) {
	t.Helper()
	checkVisible(t, text)
	if command := regexp.MustCompile(`(?m)^\s*::.*|##(vso)?\[`).FindString(text); command != "" {
		t.Errorf("a CI system would obey %q", command)
	}
}

// checkMarkdown renders as GitHub does. Outside code, which no host links, only our own markup may be left.
func checkMarkdown(t *testing.T, text string) {
	t.Helper()
	checkVisible(t, text)
	var page bytes.Buffer
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(text), &page); err != nil {
		t.Fatal(err)
	}
	ours := regexp.MustCompile(`(?s)<code>.*?</code>|<pre><code class="language-diff">.*?</code></pre>|<table>.*?</table>|</?(h2|h3|p|ul|ol|li)>|<strong>[A-Z][a-z ,:]+</strong>|<strong>Not shown.*?</strong>|&quot;`)
	rest := ours.ReplaceAllString(page.String(), " ")
	if live := regexp.MustCompile(`.*([<>@#&$*\[|]|:\w+:|://|GH-\d).*`).FindString(rest); live != "" {
		t.Errorf("live text in Markdown: %s", live)
	}
	if len(text) > 65_536 {
		t.Errorf("%d bytes of Markdown", len(text))
	}
}

func checkJUnit(t *testing.T, text string) {
	t.Helper()
	var document struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Skipped  int `xml:"skipped,attr"`
		Cases    []struct {
			Children []struct{ XMLName xml.Name } `xml:",any"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	children := map[string]int{}
	for _, c := range document.Cases {
		for _, child := range c.Children {
			children[child.XMLName.Local]++
		}
	}
	declared := []int{document.Tests, document.Failures, document.Errors, document.Skipped}
	if diff := cmp.Diff([]int{len(document.Cases), children["failure"], children["error"], children["skipped"]}, declared); diff != "" {
		t.Errorf("JUnit's counts (-found +declared):\n%s", diff)
	}
}

func checkCSV(t *testing.T, text string, wantRows int) {
	t.Helper()
	checkVisible(t, strings.ReplaceAll(text, "\r\n", "\n"))
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(rows) != wantRows {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	formula := regexp.MustCompile(`(^|;)[\s"]*[-+=@]`)
	for _, row := range rows {
		for _, cell := range row {
			if formula.MatchString(cell) {
				t.Errorf("a spreadsheet would run %q", cell)
			}
		}
	}
}

func TestMarkdownFitsAComment(t *testing.T) {
	crowded := hostile(strings.Repeat("`@ \x00", 2000))
	for i := range 500 {
		result := crowded.Results[0]
		result.Rule = &model.Rule{ID: fmt.Sprintf("rule.%03d", i), Title: result.Message, Fix: result.Message}
		crowded.Results = append(crowded.Results, result)
		crowded.Gaps, crowded.Notes, crowded.Waivers = append(crowded.Gaps, crowded.Gaps[0]), append(crowded.Notes, result.Message), append(crowded.Waivers, crowded.Waivers[0])
	}
	for want, r := range map[string]*model.Report{"- and 990 more in the JSON report": audit(4000), "**Not shown, for lack of room:**": crowded} {
		text := render(t, "markdown", r)
		checkMarkdown(t, text)
		if !strings.Contains(text, want) || !strings.Contains(text, "### Coverage") {
			t.Errorf("%q or the coverage is missing", want)
		}
	}
}

func TestTerminal(t *testing.T) {
	for text, want := range map[string]string{
		"plain é 日本\n\tindented": "plain é 日本\n\tindented",
		"\x1b[31m\r\u009b":       `\x1b[31m\x0d\u009b`,
		"a\u202eb\xff":           `a\u202eb` + "\ufffd",
		"x\n  ::error::y":        "x\n  " + `\x3a:error::y`,
		"a ###vso[task.x]":       `a #\x23#vso[task.x]`,
		"2001:db8::1 ## note":    "2001:db8::1 ## note",
	} {
		if got := report.Terminal(text); got != want {
			t.Errorf("Terminal(%q) = %q, want %q", text, got, want)
		}
	}
}
