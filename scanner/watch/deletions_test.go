package watch

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func TestOldDeletionsAreForgottenAndNotUndone(t *testing.T) {
	h := newHarness(t, usualRules(), snapshotAt(2, false, bucket("a", bucketData), bucket("kept", bucketData, shut))).saving().start()
	h.send(deletion(4, bucket("a")))
	var deletions []string
	for i := range 40_000 {
		at := time.Date(2026, 12, 1, 5, 0, 0, i*1000, time.UTC).Format(time.RFC3339Nano)
		deletions = append(deletions, fmt.Sprintf(`{"asset":%s,"window":{"startTime":%q},"deleted":true}`, bucket(fmt.Sprint("n", i)), at))
	}
	h.send(deletions...)
	check(t, model.ExitClean, h.finish())
	check(t, 20_000, strings.Count(string(must(os.ReadFile(h.options.Save))), "bailiwick_deleted"))

	h.start().send(
		message(3, bucket("a", bucketData, open)), message(3, bucket("n39999", bucketData, open)),
		message(3, bucket("kept", open)), message(6, bucket("new", bucketData, open)),
	)
	check(t, model.ExitIncomplete, h.finish())
	check(t, 1, strings.Count(h.take(public)+",", "opened kept, opened new,"))
	check(t, "", h.open[public+" //storage.googleapis.com/a"]+h.open[public+" //storage.googleapis.com/n39999"])
	for _, gap := range h.gaps {
		check(t, "//storage.googleapis.com/a", gap.Scope)
	}
}

func TestEachFormOfADeletedPerimeter(t *testing.T) {
	const (
		ownName = `{"name":"//accesscontextmanager.googleapis.com/accessPolicies/5/servicePerimeters/x",` +
			`"assetType":"identity.accesscontextmanager.googleapis.com/ServicePerimeter","ancestors":["organizations/1"],`
		whole = `"servicePerimeter":{"name":"accessPolicies/5/servicePerimeters/x","status":{"resources":["projects/7"]}}}`
		empty = `"servicePerimeter":{}}`
		rule  = "perimeter.restricted_services"
	)
	h := newHarness(t, allRules(), snapshotAt(0, false, bucket("a", bucketData))).start()
	for i, asset := range []string{ownName + whole, ownName + empty, organization + whole, organization + empty + `,"priorAsset":` + organization + whole} {
		h.send(message(2*i+1, ownName+whole))
		h.send(deletion(2*i+2, asset))
		check(t, "opened x, closed x", h.take(rule))
	}
	h.gaps = nil
	h.send(deletion(20, organization+empty))
	check(t, model.ExitIncomplete, h.finish())
	check(t, 1, len(h.gaps))
}
