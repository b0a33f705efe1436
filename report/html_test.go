package report_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/report"
)

// mainPaths are tried in both browsers.
var mainPaths = map[string]func(browser){
	"links": testLinks, "address": testAddress, "menus": testMenus, "controls": testControls, "theme": testTheme, "packed data": testPackedData,
}

func TestHTMLInFirefox(t *testing.T) {
	tab := startFirefox(t)
	for name, test := range mainPaths {
		t.Run(name, func(t *testing.T) { test(browser{t, tab}) })
	}
}

func TestHTMLInChromium(t *testing.T) {
	program := startChromium(t)
	others := map[string]func(browser){
		"summary": testSummary, "excerpt": testExcerpt, "map": testMap, "matrices": testMatrices, "trend": testTrend, "waivers": testWaivers,
		"filters": testFilters, "keyboard": testKeyboard, "phone": testPhone, "print": testPrint, "text stays text": testTextStaysText, "cut list": testCutList,
	}
	for _, tests := range []map[string]func(browser){mainPaths, others} {
		for name, test := range tests {
			t.Run(name, func(t *testing.T) { test(program.newTab(t)) })
		}
	}
}

func (b browser) show(r *model.Report, fragment string) {
	b.tb.Helper()
	b.open(render(b.tb, "html", r), fragment)
}

func testSummary(b browser) {
	r := sample()
	r.Edits = []model.Edit{{Title: "move it", Findings: []string{r.Results[3].ID(), r.Results[4].ID()}}}
	b.show(r, "")
	b.expect("h1, .totals > *", "Incomplete", "4 fail", "2 unknown", "1 waived", "5 pass")
	b.expect(".facts b", "2", "3", "2", "1", "4", "1", "1")
	// The process may exit otherwise than the verdict says, as under --soft-fail.
	b.expect(".eyebrow", "GOOGLE CLOUD · PLAN SCAN · 2 JANUARY 2027")
	if bottom := evaluate[float64](b, "document.getElementById('summary').getBoundingClientRect().bottom"); bottom > 720 {
		b.tb.Errorf("the summary ends at %.0f pixels, below the first screen", bottom)
	}
	b.expectTrueLinks(15)

	b.show(organizationAudit(), "")
	b.expect(".facts li:has([href='#gaps']) span", "gaps, not read: export.ndjson (accepted)")
	b.expect("#gaps td:first-child", "export.ndjson:7", "export.ndjson")
	if text := b.texts("#gaps td:nth-child(2)")[0]; strings.Contains(text, "export.ndjson") {
		b.tb.Errorf("a gap names its scope again: %s", text)
	}
	b.show(&model.Report{}, "#findings?state=fail&q=x")
	b.expect("#status", "0 results.")
}

func testExcerpt(b browser) {
	r := organizationAudit()
	r.LeftOut, r.Passes, r.Frameworks = []model.Omission{{Kind: model.OmitExcerpt, Name: "--owner web"}}, nil, nil
	r.Exhibits = slices.DeleteFunc(r.Exhibits, func(e model.Exhibit) bool { return e.Resource == "" })
	for id, tally := range r.Tallies {
		r.Tallies[id] = tally.Plus(model.Tally{Pass: -tally.Pass})
	}
	b.show(r, "")
	b.expect("#excerpt code, .totals > :last-child, #alerts tbody tr, .share p", "– passes left out", "--owner web", "shop ✕ ✓", "Memory encryption: 1 off")
	b.expectTrueLinks(60)
}

func testLinks(b browser) {
	b.show(organizationAudit(), "")
	b.expectTrueLinks(90)
	b.click(".map.world a[href*='us/outside'] rect")
	b.expect(".group .name, .subject", "shop", "//x/projects/shop/logs", "//x/projects/shop/images")
	b.click("#alerts td.pass a")
	b.expect(".finding .pill, .finding pre", "Pass", `{"policy":"firewall changes"}`)
}

func testMap(b browser) {
	b.show(organizationAudit(), "")
	b.expect("#places .phrase", "Data: 4 outside, 1 unknown, 6 inside.", "Exports: 1 outside.", "Keys: 1 outside.")
	b.expect("#places tbody tr",
		"global anywhere Outside – 1 1", "us anywhere in the US Outside 2 – –", "asia-south1 Mumbai, IN Outside 1 – –", "eur8 Frankfurt and Zurich Outside 1 – –",
		"No place named Unknown 1 – –", "europe-west3 Frankfurt, DE Inside 5 – –", "us-east4 Virginia, US Inside its scope's boundary 2 – –")
	markers := evaluate[[]string](b, "[...document.querySelectorAll('.map.world a')].map(a => a.getAttribute('class') + ' ' + a.textContent.split(' ')[2])")
	if want := []string{"scoped us-east4", "pass europe-west3", "unknown no", "fail eur8", "fail asia-south1", "fail us", "fail global"}; !slices.Equal(markers, want) {
		b.tb.Errorf("the map has the markers %q, want %q", markers, want)
	}
	b.expect("#places .key:is(.unknown, .scoped)", "unknown", "inside its scope's boundary")
	b.expect("#boundary, #scopes", "eu, and another in 1 scope", "Not everything is held to the boundary eu. The scope for projects/ads has boundary us.")
}

func testMatrices(b browser) {
	b.show(organizationAudit(), "")
	b.expect("#armor tr:not(.groups)", "Policy, worst first Local files SQL XSS", "All 1 ? 2 ✓ 1 ✕ 1 ✓", "edge vault ? ✓ ✕", "api shop – ✓ ✓")
	b.expect("#alerts tr", "Project, worst first VM changes raise an alert Firewall", "shop ✕ ✓")
	b.expect(".share p", "66% of 3 workloads have memory encryption on: 1 off, 2 on")
}

func testControls(b browser) {
	b.show(organizationAudit(), "")
	b.expect(".control .pill", "Manual", "Partial", "Fail", "Fail", "Not applicable")
	b.expect(".control summary .why", "It was switched off for projects/ads.")
	b.click(`[id="control/cis/7.2"] summary .count.pass`)
	b.expect("#total, .unlisted li", "3 results, worst first.", "3 pass "+datasetType)
	b.click("#others a")
	b.expect(".subject", "//x/projects/shop/sales")
	b.expect(".finding dd a[href^='#control']", "CIS 7.2", "CIS 7.20")

	// A finding leads back to its control, even where that is hidden.
	b.click(".states label:has([value=manual])")
	b.expect(".control > summary > b", "1.2")
	b.click(".finding dd a[href^='#control']")
	b.expect(".control[open] .rule > span:not(.counts)", "Customers manage the keys keys.cmek (bigquery/Dataset)")
	b.expectList("#control/cis/7.2?control=cis/7.2&state=fail", "1")
}

func testTrend(b browser) {
	b.show(organizationAudit(), "")
	b.expect("#history .heading span, .scale span", "11 open, down from 20 on 24 September 2026", "20", "10", "0")
	heights := evaluate[[]string](b, "[...document.querySelectorAll('.chart g')].map(g => [...g.querySelectorAll('rect')].map(r => parseFloat(r.getAttribute('height'))).join(' '))")
	if want := []string{"40 50 10", "50", "5 25 15 5 5"}; !slices.Equal(heights, want) {
		b.tb.Errorf("the chart's columns are %q high, want %q", heights, want)
	}
	b.expect("#ages tbody tr", "Up to 7 days 1 2 – – 3", "8 to 30 days – 2 3 1 6", "31 to 90 days – 1 – – 1", "Over 90 days – 1 – – 1")
	b.expect("#owners tbody tr", "security 1 3 – – 4 40", "web, mobile – 3 3 – 6 100", "No owner – – – 1 1 10")
}

func testWaivers(b browser) {
	b.show(organizationAudit(), "")
	b.expect("#expired", "1 waiver has expired, and no longer excuses anything.")
	b.expect("#waivers tr:nth-child(-n + 3) .pill", "Expired", "Not holding", "In force")
	b.click("#waivers a.fail")
	b.expect(".subject, .finding dd:first-of-type", "//x/projects/vault/pair", "named but not excused by the waiver of ops: one copy")
	b.click("#waivers tbody a")
	b.expect(".finding dt", "Waiver", "Rule", "Owner", "Project", "Folder", "First seen", "Type", "Id", "Evidence", "Links")
	b.expect(".finding dd:is(:nth-of-type(1), :nth-of-type(n + 3):nth-of-type(-n + 6))",
		"expired on 2026-12-01, and was given by web: a migration", "web, mobile", "shop", "folders/2 in folders/1", "2026-09-24, 03:04 UTC")
}

func testFilters(b browser) {
	b.show(organizationAudit(), "")
	for query, total := range map[string]string{
		"severity=high,critical": "8", "severity=HIGH%2Ccritical": "8", "severity=low&severity=critical": "2", "severity=grave": "0", "severity=": "12",
		"state=fixed,unverified": "2", "state=new": "2", "state=blocks,waived": "3", "state=all": "45",
		"owner=web%2C+mobile": "7", "owner=security,": "5", "folder=folders/1": "11", "folder=2": "7", "project=ads,vault": "5",
		"age=91-": "2", "age=0-7,31-90": "4", "age=10": "6", "age=old": "0", "control=cis": "2", "q=%": "0",
		"q=customers+manage": "2", "q=7.2": "1", "q=CIS+7.20": "2", "q=warehouses": "1", "q=security": "4", "q=migration": "1",
	} {
		b.visit("#findings?" + query)
		b.expectList("#findings?"+query, total)
	}
	b.visit("#findings?sevrity=low")
	b.expect(".chip", "sevrity low (no such filter, so ignored)")
	b.visit("#findings?state=pass&owner=security")
	b.expect("#total, #cut", "0 results.", "Up to 33 more may match: the page counts those without the detail that this filter needs.")
	for grouping, names := range map[string][]string{
		"severity": {"critical", "high", "medium", "low"}, "owner": {"security", "web, mobile", "No owner"}, "folder": {"folders/1", "folders/2", "No folder"},
	} {
		b.visit("#findings?group=" + grouping)
		b.expect(".group .name", names...)
	}
}

func testMenus(b browser) {
	b.show(organizationAudit(), "#findings")
	b.click("#menu-severity summary")
	b.expect("#menu-severity label", "critical 1", "high 7", "medium 3", "low 1")
	b.click("#menu-severity [value=high]")
	b.click("#menu-severity [value=low]")
	b.expectList("#findings?severity=high,low", "8")
	b.click("#menu-owner summary")
	b.expect(".menu label", "none 1", "security 3", "web, mobile 4")
	b.click("#menu-owner [value^=web]")
	b.click("#findings h2")
	b.click(".chip")
	b.expectList("#findings?severity=low&owner=web%2C+mobile", "0")
	b.click(".clear")
	b.expectList("#findings", "12")
}

func testAddress(b browser) {
	b.show(organizationAudit(), "")
	b.click(".totals .unknown")
	b.click("nav a[href^='#estate']")
	b.expectList("#estate?state=unknown", "1")
	b.reload()
	b.expectList("#estate?state=unknown", "1")
	b.click(".brand")
	b.expectList("#summary?state=unknown", "1")
	b.search("a")
	b.search("ads")
	b.expectList("#findings?state=unknown&q=ads", "0")
	for _, before := range [][2]string{{"#summary?state=unknown", "1"}, {"#estate?state=unknown", "1"}, {"#findings?state=unknown", "1"}, {"", "12"}} {
		b.step("history.back()")
		b.expectList(before[0], before[1])
	}
	b.step("history.forward()")
	b.expect(".chip", "state Unknown")
	b.visit("#coverage")
	b.expectList("#coverage", "12")
}

func testKeyboard(b browser) {
	page := render(b.tb, "html", sample())
	b.open(page, "")
	// chromedp types the slash even though the page cancels its key press.
	b.do(chromedp.KeyEvent("/" + kb.Backspace + `LONDON b["`))
	b.expect(".subject code", `module.store.google_storage_bucket.b["logs"]`, `module.store.google_storage_bucket.b["mail"]`)
	b.do(chromedp.KeyEvent(kb.Tab + kb.Enter + kb.Tab + " " + kb.Escape))
	b.expect(".chip, .menu[open]", `search LONDON b["`, "state Open")
	b.do(chromedp.Focus(chromedp.CSS(".grouping select")), chromedp.KeyEvent(kb.ArrowDown))
	b.expectList("#findings?q=LONDON+b%5B%22&state=open&group=project", "2")
	b.do(chromedp.Focus(chromedp.CSS(".finding summary")), chromedp.KeyEvent(kb.Enter))
	b.expect(".finding mark", "var.location")

	b.open(page, evaluate[string](b, "document.querySelector('.permalink').hash"))
	b.expect(".finding[open] .subject, .finding:not([open])", `module.store.google_storage_bucket.b["logs"] in infra/prod`)
}

func testTheme(b browser) {
	const background = "getComputedStyle(document.body).backgroundColor"
	b.show(sample(), "")
	before := evaluate[string](b, background)
	b.click("#theme")
	chosen := evaluate[string](b, background)
	b.reload()
	if after := evaluate[string](b, background); chosen == before || after != chosen {
		b.tb.Errorf("the background was %s, then %s, and after a reload %s", before, chosen, after)
	}
}

func testPhone(b browser) {
	b.do(chromedp.EmulateViewport(340, 740))
	r := organizationAudit()
	r.Results = slices.Repeat(r.Results, 1200)
	b.show(r, "#findings?rule=keys.cmek")
	b.click(".finding summary")
	b.click(".figures summary")
	b.click("#menu-age summary")
	cut := evaluate[[]string](b, `[...document.querySelectorAll("body :not(.scroll *, svg *, .brand *)")]
		.filter(e => e.checkVisibility() && e.getBoundingClientRect().right > (e.parentElement.closest(".card, nav") ?? document.body).getBoundingClientRect().right + 1)
		.map(e => e.outerHTML.slice(0, 80))`)
	if len(cut) > 0 {
		b.tb.Errorf("on a phone these are cut: %q", cut)
	}
}

// printed returns the texts that the page had while it was printed.
func (b browser) printed(selector string) []string {
	b.tb.Helper()
	evaluate[bool](b, "(addEventListener('beforeprint', () => window.printed = [...document.querySelectorAll("+quote(selector)+")].map(e => [...e.childNodes].map(n => n.textContent).join(' ').trim())), true)")
	b.print()
	return evaluate[[]string](b, "window.printed")
}

func testPrint(b browser) {
	b.show(sample(), "")
	if got := b.printed("#paper .finding"); len(got) != 7 || !strings.Contains(got[1], "modules/store/main.tf:12") {
		b.tb.Errorf("want all 7 findings with their places, got %q", got)
	}
	b.show(audit(10_160), "#findings?severity=critical,medium")
	want := []string{
		"critical Keys are not public keys.public 2,540 1,000", "medium An alert fires when a firewall rule changes alerts.firewall 2,540 1,000",
		"medium Keys rotate keys.rotation 2,540 1,000", "3 rules 7,620", "2,490 more are not printed.", "2,490 more are not printed.", "2,490 more are not printed.",
	}
	if got := b.printed("#printed-rules tbody tr, .printed > .note"); !slices.Equal(got, want) {
		b.tb.Errorf("printed %q, want %q", got, want)
	}
}

func testTextStaysText(b browser) {
	for _, text := range []string{hostileTexts()[0], "__proto__", "a&b=c,d#e+%"} {
		r := hostile(text)
		for i := range r.Results {
			r.Results[i].Subject.Group = &model.Group{Owner: text, Folders: []string{text}}
		}
		check := model.Check{Rule: "own." + text, Tally: r.Tallies["own."+text], Note: text}
		r.Frameworks = []model.Framework{{ID: text, Name: text, Label: text, Remark: text, Controls: []model.Control{
			{ID: text, Title: text, State: model.ControlState(text), Tally: check.Tally, Manual: text, Reasons: []string{text}, Checks: []model.Check{check}},
		}}}
		b.show(r, "#findings?state=fail")
		b.click(".permalink")
		b.expect(".subject code, .finding dd a[href*='owner='], .finding dd a[href^='#control'] + small", text, text, text)
		b.expectTrueLinks(15)
		b.expect("img, a[href^=javascript]")
		if got := evaluate[string](b, "document.title"); got != "Incomplete · Bailiwick report" {
			b.tb.Errorf("the title became %q", got)
		}
	}
}

func testPackedData(b browser) {
	page := render(b.tb, "html", largeAudit(32_000))
	if !strings.Contains(page, `type="application/json">"`) {
		b.tb.Error("the data is not packed")
	}
	b.open(page, "")
	b.expectList("", "32,000")
	b.search("project-007 rotation")
	b.expect("#total", "8 results, worst first.")
	b.search("1.11")
	b.click("#list .more")
	if got := len(b.texts(".finding")); got != 100 {
		b.tb.Errorf("two pages show %d findings", got)
	}
}

func testCutList(b browser) {
	// Passes are listed last, so they push nothing out.
	r := organizationAudit()
	for range 30 {
		pass := organization{Report: r}.find("keys.cmek", "ads", "other", "fine", model.VerdictPass, 1, "")
		pass.FirstSeen = 0
	}
	r.Frameworks, r.Tallies["keys.cmek"] = nil, model.Tally{Fail: 2, Pass: 53}
	report.LimitHTML(b.tb, 14, 0, 100)
	b.show(r, "#findings?state=fixed,unverified")
	b.expect(".subject", "//x/projects/ads/unseen", "//x/projects/shop/mended")
	b.expectTrueLinks(70)

	report.LimitHTML(b.tb, 2, 1, 100)
	b.show(organizationAudit(), "#findings?owner=web%2C+mobile&rule=keys.cmek")
	b.expect("#total, #cut, .unlisted li", "2 results, worst first.", "The list is cut: the page has no room for 1 of them. The JSON and CSV reports list them all.", "1 fail "+datasetType)
	b.expectTrueLinks(90)

	// With less room still, what is cut is no longer counted by owner.
	report.LimitHTML(b.tb, 2, 1, 2)
	b.show(organizationAudit(), "#findings?owner=web%2C+mobile&rule=keys.cmek")
	b.expect("#total, #cut", "1 result.", "Up to 1 more may match: the page counts those without the detail that this filter needs.")
}

// BenchmarkBrowser opens and searches 100,000 findings. Both times run until the next frame.
func BenchmarkBrowser(bench *testing.B) {
	page := render(bench, "html", largeAudit(100_000))
	for name, start := range map[string]func(*testing.B) browser{
		"chromium": func(bench *testing.B) browser { return startChromium(bench).newTab(bench) },
		"firefox":  func(bench *testing.B) browser { return browser{bench, startFirefox(bench)} },
	} {
		bench.Run(name, func(bench *testing.B) {
			b := start(bench)
			var opening, searching float64
			for bench.Loop() {
				b.open(page, "")
				opened := evaluate[float64](b, "performance.now()")
				b.search("bucket-1 variant")
				opening, searching = opening+opened, searching+evaluate[float64](b, "performance.now()")-opened
			}
			bench.ReportMetric(opening/float64(bench.N), "ms/open")
			bench.ReportMetric(searching/float64(bench.N), "ms/search")
			bench.ReportMetric(float64(len(page))/1e6, "MB")
		})
	}
}
