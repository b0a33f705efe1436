package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
	"github.com/bailiwick-scan/bailiwick/scanner"
)

func savedReport(t *testing.T, dir, name string) *model.Report {
	t.Helper()
	saved, err := scanner.ReadReport(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

// The first night's report has no first_seen, like one of the first release. The second night leaves a project
// out, and the third is run in shards.
func TestFirstSeenOutlastsAnUnverifiedNightAndAMerge(t *testing.T) {
	t.Parallel()
	const longAgo = "2020-03-04T05:06:07Z"
	dir := writeTree(t, t.TempDir(), map[string]string{
		"bailiwick.yaml": "boundary: eu\nbaseline: data-residency\nfail_on: none", "old.ndjson": fakecloud.Sample, "new.ndjson": fakecloud.Sample + leakyBucket,
	})
	first := runScan(t, dir, nil, "inventory", "old.ndjson", "--format", "json").stdout
	first = regexp.MustCompile(`"first_seen":"[^"]*",`).ReplaceAllString(first, "")
	writeTree(t, dir, map[string]string{"known.json": reportTime.ReplaceAllString(first, `"time":"`+longAgo+`"`)})
	old := savedReport(t, dir, "known.json").Results

	runScan(t, dir, nil, "inventory", "old.ndjson", "--track", "known.json", "--exclude", "projects/shop-dev").expect(t, model.ExitClean)
	for i := range 2 {
		runScan(t, dir, nil, "inventory", "new.ndjson", "--track", "known.json", "--shard", fmt.Sprint(i, "/2"), "-o", "shard-{shard}.json").expect(t, model.ExitClean)
	}
	runScan(t, dir, nil, "merge", "shard-0.json", "shard-1.json", "--track", "known.json").expect(t, model.ExitClean)

	last := savedReport(t, dir, "known.json")
	for _, r := range last.Results {
		want := model.UnixTimeOf(last.Time).String()
		if slices.ContainsFunc(old, func(was model.Result) bool { return was.ID() == r.ID() }) {
			want = longAgo
		}
		if r.FirstSeen.String() != want {
			t.Errorf("%s on %s was first seen %s, want %s", r.Rule.ID, r.Subject.ID(), r.FirstSeen, want)
		}
	}
	var open [][2]int
	for _, night := range last.History {
		open = append(open, [2]int{night.Fail + night.Unknown + night.Unverified, night.New})
	}
	added := len(last.Results) - len(old)
	if diff := cmp.Diff([][2]int{{len(old), 0}, {len(old), 0}, {len(old) + added, added}}, open); diff != "" || added == 0 || last.History[1].Unverified == 0 {
		t.Errorf("open and new findings by night, with %d added (-want +got):\n%s", added, diff)
	}
}

// What a filter leaves out still informs lookups, such as a key or a central log sink in another project.
func TestFiltersKeepVerdicts(t *testing.T) {
	t.Parallel()
	dir := writeTree(t, t.TempDir(), map[string]string{"estate.ndjson": fakecloud.Sample})
	args := append([]string{"inventory", "estate.ndjson"}, everyRule...)
	whole := scanJSON(t, dir, nil, args...).Results
	part := scanJSON(t, dir, nil, append(args, "--include", "projects/shop-prod")...).Results
	for _, r := range part {
		if !slices.Contains(whole, r) || strings.Contains(r.Resource, "shop-dev") {
			t.Errorf("the filter gave %+v", r)
		}
	}
	for _, r := range whole {
		if strings.Contains(r.Resource, "projects/shop-prod/") && !slices.Contains(part, r) {
			t.Errorf("the filter lost %+v", r)
		}
	}
}
