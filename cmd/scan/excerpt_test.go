package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
)

// A live audit that is refused one project, and that judges another by other settings.
func TestAnExcerptOfALiveAuditHasOnlyItsOwnGaps(t *testing.T) {
	t.Parallel()
	refusing := fakecloud.Options{Fault: func(call fakecloud.Call) *fakecloud.Fault {
		if call.Container == "projects/3003" || call.Container == "projects/shop-dev" {
			return fakecloud.Denied
		}
		return nil
	}}
	dir := writeTree(t, t.TempDir(), map[string]string{"bailiwick.yaml": "scopes: [{project: sandbox, rules: {storage.public: {enabled: false}}}]"})
	args := append(serveCloud(t, fakecloud.Sample, refusing), "--fail-on", "none", "--save", "estate.ndjson", "-o", "audit.json")
	runScan(t, dir, nil, args...).expect(t, model.ExitIncomplete)

	// The refused project has no owner, so it may hold anybody's resources.
	names := []string{"team.json", "team.html", "team.csv", "team.controls.csv", "team.md", "team.sarif", "team.xml", "team.ocsf", "team.txt"}
	args = []string{"report", "audit.json", "--owner", "payments"}
	for _, name := range names {
		args = append(args, "-o", name)
	}
	runScan(t, dir, nil, args...).expect(t, model.ExitIncomplete)
	for _, name := range names {
		text := string(readFile(t, filepath.Join(dir, name)))
		for _, other := range []string{"shop-dev", "projects/3003", "projects/sandbox", "folders/2003"} {
			if at := strings.Index(text, other); at >= 0 {
				t.Errorf("%s names %s: %.300s", name, other, text[max(0, at-200):])
			}
		}
	}
	team := savedReport(t, dir, "team.json")
	if len(team.Results) == 0 || slices.ContainsFunc(team.Results, func(r model.Result) bool { return r.Subject.Project() != "shop-prod" }) {
		t.Errorf("%d results, not all in shop-prod", len(team.Results))
	}

	runScan(t, dir, nil, "report", "audit.json", "--include", "folders/2001").expect(t, model.ExitClean)
	named := runScan(t, dir, nil, "report", "audit.json", "--include", "folders/2002").expect(t, model.ExitIncomplete)
	if !strings.Contains(named.stdout, "projects/shop-dev: ") {
		t.Errorf("the folder's own gap is not named:\n%s", named.stdout)
	}
	runScan(t, dir, nil, slices.Concat([]string{"inventory", "estate.ndjson", "--fail-on", "none", "--exclude", "folders/2003"}, everyRule)...).expect(t, model.ExitClean)
}
