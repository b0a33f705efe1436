package cloud_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud"
	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
	"github.com/bailiwick-scan/bailiwick/collectors/stripped"
	"github.com/bailiwick-scan/bailiwick/internal/filter"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
)

func flaky(faults ...*fakecloud.Fault) fakecloud.Options {
	random := rand.New(rand.NewPCG(1, 2))
	return fakecloud.Options{PageSize: 1, Fault: func(fakecloud.Call) *fakecloud.Fault {
		if random.IntN(5) > 0 {
			return nil
		}
		return faults[random.IntN(len(faults))]
	}}
}

func TestLiveEqualsExport(t *testing.T) {
	passing := []*fakecloud.Fault{fakecloud.Unavailable, fakecloud.Internal, fakecloud.Throttled, fakecloud.Drop}
	for name, r := range map[string]run{
		"REST":               {},
		"gRPC":               {options: cloud.Options{GRPC: true}},
		"REST, flaky":        {server: flaky(passing...)},
		"gRPC, flaky":        {server: flaky(fakecloud.Unavailable, fakecloud.Throttled), options: cloud.Options{GRPC: true}},
		"overlapping scopes": {options: cloud.Options{Scopes: []string{"projects/shop-dev", organization + "/", "folders/2002"}}},
		"without type filters": {options: cloud.Options{Want: func() cloud.Want {
			want := wantAll(t, fakecloud.Sample)
			want.AllResources, want.AllPolicies = true, true
			return want
		}()}},
	} {
		t.Run(name, func(t *testing.T) {
			got := r.do(t)
			equal(t, "resources", sample(t, nil), contents(got.Estate, nil))
			equal(t, "gaps", nil, got.Gaps)
			for _, assetType := range []string{instance, sink, metricsScope, model.TypeProject} {
				equal(t, "unanswered "+assetType, nil, got.unanswered(model.ContentResource, assetType))
			}
			for _, listing := range got.Listings {
				if listing.Scope != organization || listing.Shallow || listing.Failed {
					t.Errorf("all was read, yet a listing is %+v", listing)
				}
			}
			if strings.Contains(got.snapshot, "planted") {
				t.Errorf("the snapshot holds a secret:\n%s", got.snapshot)
			}
			times := map[string]bool{}
			for _, call := range got.calls {
				if call.Service == "cloudasset" {
					times[call.ReadTime] = true
				}
			}
			if len(times) != 1 || times["<nil>"] {
				t.Errorf("read times: %v", times)
			}
		})
	}
}

func TestResumesAfterStallsAndDrops(t *testing.T) {
	for _, grpc := range []bool{false, true} {
		pending := map[string][]*fakecloud.Fault{"cloudasset": {fakecloud.Stall, fakecloud.Drop}, "compute": {fakecloud.Stall, fakecloud.ComputeThrottled}}
		r := run{
			options: cloud.Options{GRPC: grpc, Access: access.Options{Timeout: time.Second}},
			server: fakecloud.Options{PageSize: 1, Fault: func(call fakecloud.Call) (fault *fakecloud.Fault) {
				if faults := pending[call.Service]; len(faults) > 0 && call.PageToken != "" {
					fault, pending[call.Service] = faults[0], faults[1:]
				}
				return fault
			}},
		}
		t.Run(fmt.Sprint("gRPC ", grpc), func(t *testing.T) {
			t.Parallel()
			got := r.do(t)
			equal(t, "resources", sample(t, nil), contents(got.Estate, nil))
			equal(t, "faults", 4, got.count(func(call fakecloud.Call) bool { return call.Failed }))
			lines := strings.Split(got.snapshot, "\n")
			equal(t, "distinct lines", len(lines), len(slices.Compact(slices.Sorted(slices.Values(lines)))))
		})
	}
}

func TestRequestsAreFew(t *testing.T) {
	var export strings.Builder
	export.WriteString(fakecloud.Sample)
	for i := range 2500 {
		fmt.Fprintf(&export, `{"name":"//storage.googleapis.com/b%d","asset_type":%q,"ancestors":["projects/3004",%q],"resource":{"data":{}}}`+"\n", i, bucket, organization)
	}
	got := run{export: export.String(), options: cloud.Options{Want: cloud.Want{Resources: []string{bucket, metricsScope}}}}.do(t)
	calls := map[string]int{}
	for _, call := range got.calls {
		calls[call.Service+" "+call.Container]++
	}
	// One page of containers, one of alert policies and three of buckets; and only one project has alerts.
	want := map[string]int{"cloudasset " + organization: 5, "monitoring projects/3002": 1}
	for _, container := range sampleContainers[:4] {
		want["cloudresourcemanager "+container] = 2 // Its folders and its projects.
	}
	equal(t, "calls", want, calls)
}

func TestTabledTypesAreListedAndNeverRefused(t *testing.T) {
	const volume, unsupported = "netapp.googleapis.com/Volume", "tpu.googleapis.com/Node"
	volumes := func(r *model.Resource) bool { return r.Type == volume }
	got := run{
		server:  fakecloud.Options{Unsupported: []string{unsupported}},
		options: cloud.Options{Want: cloud.Want{Resources: []string{volume, unsupported}, Tabled: []string{volume, unsupported}}},
	}.do(t)
	equal(t, "volumes", sample(t, volumes), contents(got.Estate, volumes))
	equal(t, "gaps", nil, got.Gaps)
}

func TestProgressOnATerminalClearsItsLine(t *testing.T) {
	var screen bytes.Buffer
	run{options: cloud.Options{Progress: &screen, Terminal: true}}.do(t)
	if text := screen.String(); !strings.Contains(text, "\r\x1b[Kread ") || strings.Count(text, "\n") != 1 {
		t.Errorf("screen: %q", text)
	}
}

func TestProjectInheritsFromAbove(t *testing.T) {
	above := []string{"folders/2001", organization}
	for name, server := range map[string]fakecloud.Options{
		"from Cloud Asset":  {},
		"from the services": when(fakecloud.Call{Service: "cloudasset", Container: organization}, fakecloud.Denied),
	} {
		t.Run(name, func(t *testing.T) {
			want := wantAll(t, fakecloud.Sample)
			want.Resources = slices.DeleteFunc(want.Resources, func(s string) bool { return s == model.TypeServicePerimeter && server.Fault != nil })
			got := run{server: server, options: cloud.Options{Scopes: []string{"projects/3001"}, Want: want}}.do(t)
			equal(t, "judged", sample(t, in("projects/shop-prod")), contents(got.Estate, func(r *model.Resource) bool { return r.Role == model.Managed }))
			wanted := func(r *model.Resource) bool { return in(above...)(r) && slices.Contains(want.Resources, r.Type) }
			equal(t, "context", sample(t, wanted), contents(got.Estate, func(r *model.Resource) bool { return r.Role == model.Context }))
			equal(t, "gaps", nil, got.Gaps)
			elsewhere := []string{"folders/2002", "folders/2003", "projects/central-logs", "projects/sandbox", "projects/shop-dev"}
			equal(t, "unanswered sinks", elsewhere, got.unanswered(model.ContentResource, sink))
			equal(t, "unanswered policies", elsewhere, got.unanswered(model.ContentOrgPolicy, model.TypeFolder))
		})
	}
}

func TestDirectEqualsCloudAsset(t *testing.T) {
	direct := func(r *model.Resource) bool {
		service, _, _ := strings.Cut(r.Type, ".")
		return slices.Contains([]string{"cloudresourcemanager", "orgpolicy", "compute", "cloudkms", "logging", "monitoring"}, service)
	}
	for _, scope := range []string{organization, "folders/2003", "projects/shop-prod", "projects/3002"} {
		t.Run(scope, func(t *testing.T) {
			want := run{options: cloud.Options{Scopes: []string{scope}}}.do(t)
			got := run{server: flaky(fakecloud.Unavailable, fakecloud.Drop), options: cloud.Options{Scopes: []string{scope}, Direct: true}}.do(t)
			equal(t, "resources", contents(want.Estate, direct), contents(got.Estate, nil))
			equal(t, "Cloud Asset calls", 0, got.count(func(call fakecloud.Call) bool { return call.Service == "cloudasset" }))
			for _, assetType := range []string{instance, sink, metricsScope, model.TypeOrgPolicy, "cloudkms.googleapis.com/CryptoKey"} {
				equal(t, "unanswered "+assetType, want.unanswered(model.ContentResource, assetType), got.unanswered(model.ContentResource, assetType))
			}
			equal(t, "unanswered buckets", sampleContainers, got.unanswered(model.ContentResource, bucket))
			equal(t, "gaps", []model.Gap{{
				Scope:  strings.Replace(scope, "3002", "central-logs", 1),
				Reason: "not read, so not checked: access policies, apigee, firestore, netapp, other IAM policies, run, spanner and storage",
				Cure:   "scan without --direct, which reads them from Cloud Asset", Accepted: "--direct was asked for", ByType: true,
			}}, got.Gaps)
		})
	}
}

func TestFilters(t *testing.T) {
	for _, test := range []struct{ include, exclude, kept string }{
		{"", "folders/2002 projects/nothing", "folders/2001 organizations/1000 projects/central-logs projects/sandbox projects/shop-prod"},
		{"projects/shop-*", "projects/3001", "folders/2002 folders/2003 organizations/1000 projects/shop-dev"},
		{"folders/2001", "projects/*-logs", "folders/2001 organizations/1000 projects/shop-prod"},
	} {
		got := run{options: cloud.Options{Filters: filter.Filters{Include: strings.Fields(test.include), Exclude: strings.Fields(test.exclude)}}}.do(t)
		kept := strings.Fields(test.kept)
		equal(t, "resources", sample(t, in(kept...)), contents(got.Estate, nil))
		// What was left out must not read as empty.
		got.Parents = read(t, fakecloud.Sample).Parents
		left := slices.DeleteFunc(slices.Clone(sampleContainers), func(name string) bool { return slices.Contains(kept, name) })
		equal(t, "unanswered", left, got.unanswered(model.ContentResource, sink))
	}
}

func TestBadOptions(t *testing.T) {
	for want, options := range map[string]cloud.Options{
		`"my-project" is not a scope`:             {Scopes: []string{"my-project"}},
		`"organizations/example.com" is not a`:    {Scopes: []string{"organizations/example.com"}},
		`"projects/a/../b" is not a scope`:        {Scopes: []string{"projects/a/../b"}},
		`"prod-*" is not a filter`:                {Filters: filter.Filters{Exclude: []string{"prod-*"}}},
		"--include projects/typo matches nothing": {Filters: filter.Filters{Include: []string{"projects/typo"}}},
		"--exclude leaves nothing":                {Scopes: []string{"folders/2003"}, Filters: filter.Filters{Exclude: []string{"folders/2002"}}},
	} {
		snapshot, _, err := run{options: options}.collect(t.Context(), t)
		if err == nil || !strings.Contains(err.Error(), want) || snapshot != "" {
			t.Errorf("got %v and %q, want %s", err, snapshot, want)
		}
	}
}

func TestWantFor(t *testing.T) {
	field := func(path ...string) *model.Shape { return model.ShapeAt(path, model.Everything) }
	needs := model.Needs{Types: map[string]*model.Shape{instance: field("data", "zone"), bucket: field("iam"), "google_sql_user": field("data")}}
	needs.Named = map[string]bool{instance: true, bucket: true}
	equal(t, "want", cloud.Want{
		Resources: []string{instance, bucket}, Policies: []string{bucket}, Subjects: []string{instance, bucket}, Stripped: map[string][]stripped.Field{},
	}, cloud.WantFor(needs))

	needs = model.Needs{Types: maps.Clone(needs.Types), Other: field("iam"), Named: map[string]bool{bucket: true}, EveryType: true}
	needs.Types[instance] = field("data", "metadata", "items")
	equal(t, "want", cloud.Want{
		Resources: []string{instance, bucket}, Policies: []string{bucket}, AllPolicies: true,
		Stripped: map[string][]stripped.Field{instance: stripped.Of(instance).Fields[:1]},
		Subjects: []string{instance, "every IAM policy", "every type", bucket},
		Tabled:   []string{instance}, AllResources: true,
	}, cloud.WantFor(needs))
}

// The Compute client's types lack this field, so its decoded answer is not enough.
func TestDirectKeepsWhatTheComputeClientDrops(t *testing.T) {
	const disk, field = "compute.googleapis.com/Disk", "sourceMachineImageEncryptionKey"
	export := fakecloud.Sample + line(disk, "//compute.googleapis.com/projects/shop-dev/zones/us-central1-a/disks/restored", `{"`+field+`":{"kmsKeyName":"k"}}`)
	got := run{export: export, options: cloud.Options{Direct: true, Want: cloud.Want{Resources: []string{disk}}}}.do(t)
	equal(t, "key", "k", got.data("/restored").Get(field, "kmsKeyName").Str())
}
