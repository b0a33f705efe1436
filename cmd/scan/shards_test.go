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
)

var reportTime = regexp.MustCompile(`"time": ?"[^"]*"`)

const shardSettings = `
boundary: eu
baseline: all
waivers:
  - {rule: residency.location, resource: "//compute.*", reason: used in some shards, owner: a, expires: 2999-01-01}
  - {rule: residency.location, resource: "//storage.*", reason: expired, owner: a, expires: 2000-01-01}
  - {rule: keys.cmek, resource: none, reason: unused, owner: a, expires: 2999-01-01}
accepted_gaps:
  - {scope: "org-policy", reason: accepted, expires: 2999-01-01}
`

func TestMergedShardsEqualOneRun(t *testing.T) {
	t.Parallel()
	estates := map[string]string{
		"sample": fakecloud.Sample + leakyBucket,
		// A rule fails on each of these, which is a gap in one shard only.
		"odd values": fakecloud.Sample + oddKey("3001", "shop-prod", `"soon"`) + oddKey("3003", "shop-dev", `7`) + oddKey("3004", "sandbox", `[]`),
	}
	for _, name := range []string{"alerts/inventory-central", "residency/inventory-eu-estate"} {
		estates[name] = projectText(t, filepath.Join("fixtures", "cases", name, "inventory.ndjson"))
	}
	for name, estate := range estates {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Each night lacks some assets of the other, so that there are new, unchanged and fixed findings.
			dir := writeTree(t, t.TempDir(), map[string]string{
				"bailiwick.yaml": shardSettings, "before.ndjson": withoutEvery(5, estate), "now.ndjson": withoutEvery(7, estate),
			})
			runScan(t, dir, nil, "inventory", "before.ndjson", "-o", "before.json")
			for count, extra := range map[int][]string{2: {"--show-passed"}, 5: {"--since", "before.json"}} {
				args := append([]string{"inventory", "now.ndjson", "--format", "json"}, extra...)
				whole := runScan(t, dir, nil, args...)
				if !strings.Contains(whole.stdout, `"verdict":"fail"`) {
					t.Fatalf("exit %d, and nothing to compare\n%s", whole.code, whole.stderr)
				}
				if name == "odd values" && !strings.Contains(whole.stdout, "a value of an unexpected kind") {
					t.Fatal("no rule failed on the odd values")
				}
				for i := range count {
					runScan(t, dir, nil, slices.Concat(args, []string{"--shard", fmt.Sprintf("%d/%d", i, count), "-o", fmt.Sprintf("of%d-{shard}.json", count)})...)
				}
				merged := runScan(t, dir, nil, "merge", fmt.Sprintf("of%d-*.json", count), "--format", "json").expect(t, whole.code)
				if diff := cmp.Diff(timestamp.ReplaceAllString(whole.stdout, ""), timestamp.ReplaceAllString(merged.stdout, "")); diff != "" {
					t.Errorf("%d shards (-one run +merged):\n%s", count, diff)
				}
			}
		})
	}
}

func oddKey(number, project, period string) string {
	return fmt.Sprintf(`{"name":"//cloudkms.googleapis.com/projects/%s/locations/europe/keyRings/r/cryptoKeys/odd","asset_type":"cloudkms.googleapis.com/CryptoKey",`+
		`"ancestors":["projects/%s","organizations/1000"],"resource":{"data":{"purpose":"ENCRYPT_DECRYPT","rotationPeriod":%s}}}`+"\n", project, number, period)
}

// withoutEvery drops every nth asset, but no project, folder or organization.
func withoutEvery(n int, export string) string {
	var kept strings.Builder
	for i, line := range slices.Collect(strings.Lines(export)) {
		if i%n != 0 || strings.Contains(line, `"//cloudresourcemanager.`) && strings.Contains(line, "lifecycleState") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func TestLiveShardsShareTheQuota(t *testing.T) {
	t.Parallel()
	dir, args := t.TempDir(), append(serveCloud(t, fakecloud.Sample, fakecloud.Options{}), "--asset-quota", "600", "-o", "{shard}.json")
	for _, shard := range []string{"0/2", "1/2"} {
		if r := runScan(t, dir, nil, slices.Concat(args, []string{"--shard", shard})...).expect(t, model.ExitClean); !strings.Contains(r.stderr, "keeps to 300 Cloud Asset requests") {
			t.Errorf("shard %s says %q", shard, r.stderr)
		}
	}
	runScan(t, dir, nil, "merge", "0.json", "1.json").expect(t, model.ExitBlocked)

	writeTree(t, dir, map[string]string{"old.json": reportTime.ReplaceAllString(string(readFile(t, filepath.Join(dir, "1.json"))), `"time":"2020-01-01T00:00:00Z"`)})
	if r := runScan(t, dir, nil, "merge", "0.json", "old.json").expect(t, model.ExitNoScan); !strings.Contains(r.stderr, "left from another audit") {
		t.Error(r.stderr)
	}
}
