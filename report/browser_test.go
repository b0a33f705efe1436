package report_test

import (
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A driver is a tab of a real browser. Clicks and keys are those of a user, not events made by a script.
type driver interface {
	navigate(address string) error
	reload() error
	click(selector string) error
	// run returns the text that a promise, given as an expression, comes to.
	run(expression string) (string, error)
}

// A browser is a driver that fails the test on any error.
type browser struct {
	tb     testing.TB
	driver driver
}

// findBrowser returns the program that a variable names, or else the first of the names that is on PATH.
func findBrowser(tb testing.TB, variable string, names ...string) string {
	tb.Helper()
	if name := os.Getenv(variable); name != "" {
		names = []string{name}
	}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "" {
		tb.Skipf("%s is not on PATH, and %s does not name it", names[0], variable)
	}
	tb.Fatalf("%s is not on PATH, and %s does not name it", names[0], variable)
	return ""
}

func (b browser) must(err error) {
	b.tb.Helper()
	if err != nil {
		b.tb.Fatal(err)
	}
}

// open shows a page, at the part that fragment names, and waits for its findings.
func (b browser) open(page, fragment string) {
	b.tb.Helper()
	path := filepath.Join(b.tb.TempDir(), "report.html")
	b.must(os.WriteFile(path, []byte(page), 0o600))
	b.must(b.driver.navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String() + fragment))
	b.waitFor("document.documentElement.dataset.ready")
}

func (b browser) reload() {
	b.tb.Helper()
	b.must(b.driver.reload())
	b.waitFor("document.documentElement.dataset.ready")
}

func (b browser) waitFor(condition string) {
	b.tb.Helper()
	evaluate[bool](b, "new Promise(done => { const poll = () => ("+condition+") ? done(true) : setTimeout(poll, 5); poll() })")
}

func (b browser) click(selector string) {
	b.tb.Helper()
	evaluate[bool](b, "(document.querySelector("+quote(selector)+").scrollIntoView({block: 'center'}), true)")
	b.must(b.driver.click(selector))
}

// step changes the address by an expression, as Back or a reader's typing does, and waits for the page to follow.
func (b browser) step(expression string) {
	b.tb.Helper()
	evaluate[bool](b, "new Promise(done => { addEventListener('popstate', () => done(true), {once: true}); "+expression+" })")
}

func (b browser) visit(fragment string) {
	b.tb.Helper()
	b.step("location.hash = " + quote(fragment))
}

// search replaces the text of the search, as typing does.
func (b browser) search(text string) {
	b.tb.Helper()
	evaluate[bool](b, "(f => { f.value = "+quote(text)+"; return f.dispatchEvent(new Event('input')) })(document.forms[0].elements.q)")
}

// evaluate gives the page a turn to handle events, then returns the value of an expression.
func evaluate[T any](b browser, expression string) T {
	b.tb.Helper()
	text, err := b.driver.run("new Promise(r => requestAnimationFrame(() => setTimeout(r))).then(() => " + expression + ").then(JSON.stringify)")
	b.must(err)
	var value T
	b.must(json.Unmarshal([]byte(text), &value))
	return value
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// texts returns what a reader sees of each element that matches.
func (b browser) texts(selector string) []string {
	b.tb.Helper()
	return evaluate[[]string](b, "[...document.querySelectorAll("+quote(selector)+")].filter(e => e.checkVisibility()).map(e => (e.innerText ?? e.textContent).replace(/\\s+/g, ' ').trim())")
}

func (b browser) expect(selector string, want ...string) {
	b.tb.Helper()
	if diff := cmp.Diff(append([]string{}, want...), b.texts(selector)); diff != "" {
		b.tb.Errorf("%s (-want +got):\n%s", selector, diff)
	}
}

// expectList checks the address, and the count of the list that it describes.
func (b browser) expectList(address, total string) {
	b.tb.Helper()
	got := evaluate[[]string](b, "[location.hash, document.getElementById('total').textContent.replace(/ .*/, '')]")
	if got[0] != address || got[1] != total {
		b.tb.Errorf("%s lists %s; want %s with %s", got[0], got[1], address, total)
	}
}

// linksScript follows each link to the list. A link says its count first, and a matrix's cell stands for one result.
const linksScript = `[...document.querySelectorAll("main a[href^='#findings?']:not(#findings a)")].map(link => {
	const said = link.matches(".matrix tbody td a") ? "1" : link.matches(".matrix tbody th a") ? "some" : link.textContent.match(/^[\d,]*\d/)?.[0];
	link.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
	const got = document.getElementById("total").textContent.replace(/ .*/, "");
	const cut = document.getElementById("cut").textContent;
	const right = (said === got || said === "some" && got !== "0") && !cut.includes("may match");
	return right ? "" : link.getAttribute("href") + " says " + said + " and opens " + got + ". " + cut;
})`

// expectTrueLinks checks that every link to the list opens as many results as it says.
func (b browser) expectTrueLinks(least int) {
	b.tb.Helper()
	faults := evaluate[[]string](b, linksScript)
	for _, fault := range faults {
		if fault != "" {
			b.tb.Error(fault)
		}
	}
	if len(faults) < least {
		b.tb.Errorf("the page has only %d links to the list", len(faults))
	}
}
