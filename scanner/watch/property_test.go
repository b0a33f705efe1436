package watch

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/collectors/inventory"
	"github.com/bailiwick-scan/bailiwick/internal/engine"
	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

var (
	rounds = flag.Int("rounds", 12, "how many rounds of changes each estate gets")
	seed   = flag.Uint64("seed", 1, "the seed of the changes")
	export = flag.String("export", "", "an export in NDJSON to use in place of the cases")
)

// scopedSettings make the choice of rules depend on labels, which a resource may take from its project.
const scopedSettings = `scopes:
  - labels: {env: prod}
    boundary: us
`

func everyRule() scanner.Request {
	r := request(scopedSettings, "all")
	r.Policies = []string{"testdata/rules"}
	return r
}

var (
	allRules = sync.OnceValue(func() *scanner.Rules { return must(scanner.LoadRules(everyRule())) })
	// wholeEngine is another than the watcher's, so that they share nothing.
	wholeEngine = sync.OnceValue(func() *engine.Engine {
		r := everyRule()
		rules := must(catalog.Load(r.Policies...))
		return must(engine.New(rules, engine.Options{Kind: r.Kind, Selector: must(config.NewSelector(rules, r.File, r.Boundary, r.Baselines))}))
	})
)

func wholeScan(t *testing.T, export string) findings {
	read := must(inventory.ReadStream(t.Context(), strings.NewReader(export), "export", inventory.Options{Needs: allRules().Needs}))
	found := findings{}
	for _, result := range must(wholeEngine().Judge(t.Context(), today, read.Estate)).Results {
		if result.Verdict != model.VerdictPass {
			found.put(result)
		}
	}
	return found
}

func estates() map[string][]byte {
	if *export != "" {
		return map[string][]byte{"export": must(os.ReadFile(*export))}
	}
	all := map[string][]byte{"sample": []byte(fakecloud.Sample)}
	for _, family := range []string{"access/*", "alerts/*", "keys/*", "armor/*-global", "residency/*-edges"} {
		for _, path := range must(filepath.Glob("../../fixtures/cases/" + family + "/inventory.ndjson")) {
			all[filepath.Base(filepath.Dir(path))] = must(os.ReadFile(path))
		}
	}
	return all
}

// asSnapshot returns an export as an audit of its organization would have saved it.
func asSnapshot(export string) string {
	organization := regexp.MustCompile(`organizations/\d+`).FindString(export)
	var listings []string
	for _, content := range []model.Content{model.ContentResource, model.ContentIAMPolicy, model.ContentOrgPolicy, model.ContentAccessPolicy} {
		listings = append(listings, fmt.Sprintf(`{"scope":%q,"content":%q}`, organization, content))
	}
	return fmt.Sprintf(`{"bailiwick_snapshot":1,"scopes":[%q],"read_time":%q,"marks_stripped":true}`+"\n%s"+`{"bailiwick_snapshot_end":%d,"listings":[%s]}`,
		organization, today.Format(time.RFC3339), export, strings.Count(export, "\n"), strings.Join(listings, ","))
}

// lacksOf returns the line which tells a scan that what the first export lacked is still unread.
func lacksOf(export string) string {
	var missing []string
	for content, pattern := range map[model.Content]string{
		model.ContentIAMPolicy: `"iam_?[pP]olicy"`, model.ContentOrgPolicy: `"org_?[pP]olicy"|"orgpolicy.googleapis.com/Policy"`,
	} {
		if !regexp.MustCompile(pattern).MatchString(export) {
			missing = append(missing, string(content))
		}
	}
	return fmt.Sprintf(`{"bailiwick_watch":{"missing":%s,"partial":%t}}`+"\n", listOf(missing), !strings.Contains(export, model.TypeOrganization))
}

// disorder returns the new messages of a world in any order, some twice, and among them some that came long ago.
func disorder(w *world, earlier *[]string) []string {
	messages := w.sent
	w.sent, *earlier = nil, append(*earlier, messages...)
	for range w.random.IntN(3) {
		messages = append(messages, pick(w, *earlier...))
	}
	w.random.Shuffle(len(messages), func(i, j int) { messages[i], messages[j] = messages[j], messages[i] })
	return messages
}

// TestAsWholeScans holds that the events lead to the findings of a whole scan, after each round of random changes.
// With -rounds, -seed and -export it tries more.
func TestAsWholeScans(t *testing.T) {
	for name, export := range estates() {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, export, *seed+uint64(len(export)))
			saved := pick(w, asSnapshot, func(export string) string { return export })
			lacks := lacksOf(string(export))
			h := newHarness(t, allRules(), saved(string(export)))
			h.open = wholeScan(t, saved(string(export)))
			h.start()
			var earlier []string
			events := 0
			for round := range *rounds {
				for range pick(w, 1, 1, 2, 6) {
					w.change()
				}
				messages := disorder(w, &earlier)
				h.send(messages...)
				if diff := cmp.Diff(wholeScan(t, lacks+saved(w.export())), h.open); diff != "" {
					t.Fatalf("round %d, after\n%s\n(-whole +watched):\n%s", round, strings.Join(messages, "\n"), diff)
				}
				events, h.events = events+len(h.events), nil
			}
			if events == 0 || slices.ContainsFunc(h.gaps, func(gap model.Gap) bool { return gap.Scope == "feed" }) {
				t.Errorf("there were %d events, and the gaps %v", events, h.gaps)
			}
		})
	}
}

// TestBurstAsWholeScan has the messages judged all at once.
func TestBurstAsWholeScan(t *testing.T) {
	for _, name := range []string{"route-shapes", "machine-entries", "inventory-central"} {
		export := estates()[name]
		if export == nil {
			t.Skip("it uses the cases")
		}
		w, h := newWorld(t, export, *seed), newHarness(t, allRules(), string(export))
		h.open = wholeScan(t, string(export))
		watcher := &watcher{Options: h.options, seen: map[string]seen{}}
		if err := watcher.start(t.Context()); err != nil {
			t.Fatal(err)
		}
		var earlier []string
		for range *rounds / 3 {
			for range pick(w, 2, 4, 20) {
				w.change()
			}
			for _, message := range disorder(w, &earlier) {
				watcher.live.Apply(must(inventory.NewChangeReader(allRules().Needs).Message([]byte(message), today)))
			}
			if err := watcher.commit(t.Context()); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(wholeScan(t, lacksOf(string(export))+w.export()), h.open); diff != "" {
				t.Fatalf("%s (-whole +watched):\n%s", name, diff)
			}
		}
	}
}

// TestKills ends the watcher among its events, and stops it cleanly. What it has not acknowledged comes again, after
// later messages. The file that it saves gives the same findings.
func TestKills(t *testing.T) {
	for _, name := range []string{"become-steps", "sensitive-data"} {
		export := estates()[name]
		if export == nil {
			t.Skip("it uses the cases")
		}
		w, h := newWorld(t, export, *seed), newHarness(t, allRules(), string(export)).saving()
		h.open = wholeScan(t, string(export))
		h.start()
		var earlier, left []string
		kills := 0
		for round := range *rounds {
			for range 3 {
				w.change()
			}
			h.killIn.Store(pick[int64](w, 0, 1, 2, 5))
			left = h.send(append(disorder(w, &earlier), left...)...)
			h.killIn.Store(0)
			switch {
			case len(left) > 0:
				kills++
				h.start()
			case round%4 == 3:
				h.finish()
				h.start()
			}
		}
		h.send(left...)
		h.finish()
		want := wholeScan(t, lacksOf(string(export))+w.export())
		if diff := cmp.Diff(want, h.open); diff != "" || kills == 0 {
			t.Errorf("%s, after %d kills (-whole +watched):\n%s", name, kills, diff)
		}
		if diff := cmp.Diff(want, wholeScan(t, string(must(os.ReadFile(h.options.Save))))); diff != "" {
			t.Errorf("%s (-whole +saved):\n%s", name, diff)
		}
	}
}
