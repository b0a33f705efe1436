package cloud_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/collectors/cloud"
	"github.com/bailiwick-scan/bailiwick/collectors/cloud/access"
	"github.com/bailiwick-scan/bailiwick/internal/filter"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/testkit/fakecloud"
)

func TestGaps(t *testing.T) {
	const dev, devNumber = "projects/shop-dev", "projects/3003"
	vms := cloud.Want{Resources: []string{instance}}
	directly := func(assetType string) cloud.Options {
		return cloud.Options{Want: cloud.Want{Resources: []string{assetType}}, Direct: true}
	}
	direct := directly(instance)
	notTakenIn := []model.Gap{{
		Scope: dev, Reason: "could not read its assets: Cloud Asset has not taken it in yet, which can take hours",
		Cure: "run again later; until then, --direct reads a part of it",
	}}
	for name, test := range map[string]struct {
		run
		gaps []model.Gap
		// unanswered are the containers whose resources of the first wanted type are unknown.
		unanswered []string
	}{
		"Cloud Asset is off": {
			run{server: when(fakecloud.Call{Service: "cloudasset"}, fakecloud.Disabled("cloudasset", "projects/77")), options: cloud.Options{Want: vms}},
			[]model.Gap{{
				Scope: organization, Reason: "could not read resources: cloudasset.googleapis.com is off in project 77",
				Cure: "run `gcloud services enable cloudasset.googleapis.com --project 77`, or name a project of yours with --quota-project",
			}},
			sampleContainers,
		},
		"the daily quota is spent": {
			run{server: when(fakecloud.Call{Service: "cloudasset"}, fakecloud.DailyLimit), options: cloud.Options{Want: vms, GRPC: true}},
			[]model.Gap{{
				Scope: organization, Reason: "could not read resources: Quota exceeded for limit 'Requests per day'",
				Cure: "run when other tools do not use the quota, or raise it, or name another --quota-project",
			}},
			sampleContainers,
		},
		"one content is down": {
			run{
				server:  when(fakecloud.Call{Content: "IAM_POLICY"}, fakecloud.Unavailable),
				options: cloud.Options{Want: cloud.Want{Resources: []string{bucket}, Policies: []string{bucket}}},
			},
			[]model.Gap{{Scope: organization, Reason: "could not read IAM policies: The service is currently unavailable", Cure: "run again later"}},
			nil,
		},
		"a type is rejected": {
			run{server: fakecloud.Options{Unsupported: []string{sink}}, options: cloud.Options{Want: cloud.Want{Resources: []string{sink, bucket}}}},
			[]model.Gap{{
				Scope: sink, Reason: "could not read resources: Cloud Asset does not support this type",
				Cure: "turn off the rules for it, or name the type as a scope in accepted_gaps",
			}},
			sampleContainers,
		},
		"Compute is off in the project": {run{server: when(fakecloud.Call{Service: "compute", Container: devNumber}, fakecloud.Disabled("compute", devNumber)), options: direct}, nil, nil},
		"Compute is off for the caller": {
			run{server: when(fakecloud.Call{Service: "compute", Container: devNumber}, fakecloud.Disabled("compute", "projects/77")), options: direct},
			[]model.Gap{{
				Scope: dev, Reason: "could not read " + instance + ": compute.googleapis.com is off in project 77",
				Cure: "run `gcloud services enable compute.googleapis.com --project 77`, or name a project of yours with --quota-project",
			}},
			[]string{dev},
		},
		"Compute was never on in the project": {
			run{server: when(fakecloud.Call{Service: "compute", Container: devNumber}, fakecloud.UnknownToCompute(dev)), options: direct}, nil, nil,
		},
		"Logging is off in the project": {
			run{server: when(fakecloud.Call{Service: "logging", Container: devNumber}, fakecloud.Disabled("logging", devNumber)), options: directly(sink)}, nil, nil,
		},
		"Cloud KMS is off in the project": {
			run{
				server:  when(fakecloud.Call{Service: "cloudkms", Container: devNumber}, fakecloud.Disabled("cloudkms", devNumber)),
				options: directly("cloudkms.googleapis.com/CryptoKey"),
			},
			nil, nil,
		},
		"organization policies hold though their API is off": {
			run{server: when(fakecloud.Call{Service: "orgpolicy", Container: devNumber}, fakecloud.Disabled("orgpolicy", devNumber)), options: directly(model.TypeOrgPolicy)},
			[]model.Gap{{
				Scope: dev, Reason: "could not read " + model.TypeOrgPolicy + ": orgpolicy.googleapis.com is off in project 3003",
				Cure: "run `gcloud services enable orgpolicy.googleapis.com --project 3003`, or name a project of yours with --quota-project",
			}},
			[]string{dev},
		},
		"there is no quota project": {
			run{server: when(fakecloud.Call{Service: "cloudasset"}, fakecloud.NoQuotaProject), options: cloud.Options{Want: vms}},
			[]model.Gap{{
				Scope: organization, Reason: "could not read resources: The API requires a quota project, which is not set by default",
				Cure: "name a project of yours with --quota-project, or run `gcloud auth application-default set-quota-project PROJECT`",
			}},
			sampleContainers,
		},
		"Cloud Asset has not taken in a project of the organization": {
			run{server: fakecloud.Options{NotTakenIn: []string{devNumber}}, options: cloud.Options{Want: vms}}, notTakenIn, []string{dev},
		},
		"Cloud Asset has not taken in the scope": {
			run{server: fakecloud.Options{NotTakenIn: []string{devNumber}}, options: cloud.Options{Want: vms, Scopes: []string{dev}}}, notTakenIn, sampleContainers,
		},
		"the scope was made after the read time": {
			run{server: when(fakecloud.Call{Service: "cloudasset", Container: devNumber}, fakecloud.NotFound), options: cloud.Options{Want: vms, Scopes: []string{dev}}},
			notTakenIn, sampleContainers,
		},
		"a new project is filtered out": {
			run{server: fakecloud.Options{NotTakenIn: []string{devNumber}}, options: cloud.Options{Want: vms, Filters: filter.Filters{Exclude: []string{dev}}}}, nil, []string{dev},
		},
		"the caller may not browse": {run{server: when(fakecloud.Call{Service: "cloudresourcemanager"}, fakecloud.Denied), options: cloud.Options{Want: vms}}, nil, nil},
		"a zone is unreachable": {
			run{
				server:  fakecloud.Options{Unreachable: []string{"zones/us-east1-b"}, PageSize: 1},
				options: cloud.Options{Want: vms, Direct: true, Scopes: []string{"projects/shop-prod"}},
			},
			[]model.Gap{{Scope: "projects/shop-prod", Reason: "could not read " + instance + ": Google could not reach zones/us-east1-b", Cure: "run again later"}},
			sampleContainers,
		},
		"a metrics scope is denied": {
			run{server: when(fakecloud.Call{Method: "metricsScopes"}, fakecloud.Denied), options: cloud.Options{Want: cloud.Want{Resources: []string{metricsScope}}}},
			[]model.Gap{{
				Scope: "projects/central-logs", Reason: "could not read " + metricsScope + ": The caller does not have permission",
				Cure: "check the name, and grant the caller roles/monitoring.metricsScopesViewer there",
			}},
			[]string{"projects/central-logs"},
		},
		"a folder's projects are hidden": {
			run{server: when(fakecloud.Call{Method: "projects", Container: "folders/2003"}, fakecloud.Denied), options: direct},
			[]model.Gap{{
				Scope: "folders/2003", Reason: "could not read its projects: The caller does not have permission",
				Cure: "check the name, and grant the caller roles/browser there",
			}},
			[]string{dev},
		},
		"the project does not exist": {
			run{options: cloud.Options{Want: vms, Scopes: []string{"projects/typo"}}},
			[]model.Gap{
				{Scope: "projects/typo", Reason: "could not read its own record: The caller does not have permission", Cure: "check the name, and grant the caller roles/browser there"},
				{Scope: "projects/typo", Reason: "could not read resources: The caller does not have permission", Cure: "check the name, and grant the caller roles/cloudasset.viewer there, or use --direct"},
			},
			sampleContainers,
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := test.do(t)
			equal(t, "gaps", test.gaps, got.Gaps)
			got.Parents = read(t, fakecloud.Sample).Parents
			equal(t, "unanswered", test.unanswered, got.unanswered(model.ContentResource, test.options.Want.Resources[0]))
		})
	}
}

func TestFallsBackToProjects(t *testing.T) {
	got := run{server: fakecloud.Options{Fault: func(call fakecloud.Call) *fakecloud.Fault {
		if call.Service == "cloudasset" && (!strings.HasPrefix(call.Container, "projects/") || call.Container == "projects/3004") {
			return fakecloud.Perimeter
		}
		return nil
	}}}.do(t)
	readable := func(r *model.Resource) bool {
		return r.Type != model.TypeServicePerimeter && (r.Scope != "projects/sandbox" || r.Type == model.TypeProject)
	}
	want := sample(t, readable)
	const sandbox = "//cloudresourcemanager.googleapis.com/projects/3004"
	want[sandbox] = want[sandbox][:strings.LastIndex(want[sandbox], ` {"bindings"`)] + " null"
	equal(t, "resources", want, contents(got.Estate, nil))
	equal(t, "gaps", []string{"folders/2001", "folders/2002", "folders/2003", organization, "projects/sandbox"}, got.gapScopes())
	equal(t, "unanswered", []string{"projects/sandbox"}, got.unanswered(model.ContentResource, sink))
	if reason := got.Gaps[0].Reason; !strings.Contains(reason, "VPC Service Controls refused the call (id a1b2c3)") {
		t.Errorf("reason: %s", reason)
	}
}

func TestUnreadAncestorsAreAGap(t *testing.T) {
	got := run{server: when(fakecloud.Call{Container: organization}, fakecloud.Denied), options: cloud.Options{Scopes: []string{"folders/2001"}}}.do(t)
	equal(t, "gaps", []string{organization}, got.gapScopes())
	if missing := got.unanswered(model.ContentOrgPolicy, model.TypeOrganization); !slices.Contains(missing, organization) || slices.Contains(missing, "folders/2001") {
		t.Errorf("unanswered: %v", missing)
	}
}

func TestUnreadMetadataIsUnknown(t *testing.T) {
	got := run{server: when(fakecloud.Call{Method: "instances", Container: "projects/3003"}, fakecloud.Denied)}.do(t)
	equal(t, "gaps", []string{"projects/shop-dev"}, got.gapScopes())
	for _, r := range got.Resources {
		if r.Type == instance {
			unknown := r.Data.Get("metadata").Has(func(v *model.Value) bool { return v.Cause == model.Stripped })
			equal(t, r.Name+" is unknown", r.Scope == "projects/shop-dev", unknown)
		}
	}
}

func TestTruncationIsAGap(t *testing.T) {
	const name = "//storage.googleapis.com/shop-orders"
	export := strings.Replace(fakecloud.Sample, `"name":"`+name+`",`, `"name":"`+name+`","asset_exceptions":[{"exception_type":1}],`, 1)
	equal(t, "gaps", []string{name}, run{export: export}.do(t).gapScopes())
	equal(t, "gaps over gRPC", []string{name}, run{export: export, options: cloud.Options{GRPC: true}}.do(t).gapScopes())
}

func TestCancelledRunIsAGap(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	snapshot, _, err := run{server: fakecloud.Options{Fault: func(call fakecloud.Call) *fakecloud.Fault {
		if call.Service != "compute" {
			return nil
		}
		cancel()
		return fakecloud.Stall
	}}}.collect(ctx, t)
	if err != nil {
		t.Fatal(err)
	}
	got := outcome{Estate: read(t, snapshot)}
	equal(t, "gaps", []model.Gap{{Scope: organization, Reason: "could not read everything: the run was stopped", Cure: "run again, and let it finish", Unfinished: true}}, got.Gaps)
	equal(t, "projects", nil, got.unanswered(model.ContentResource, model.TypeProject))
}

// signIn names a key file whose tokens come from a server of its own.
func signIn(t *testing.T, options fakecloud.Options) {
	t.Helper()
	estate, err := fakecloud.Load([]byte(fakecloud.Sample))
	if err != nil {
		t.Fatal(err)
	}
	server, err := fakecloud.Start(t.Context(), estate, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	path := filepath.Join(t.TempDir(), "key.json")
	key := `{"type":"external_account_authorized_user","client_id":"a","client_secret":"planted","refresh_token":"planted","token_url":"` + server.URL + `/token"}`
	if err := os.WriteFile(path, []byte(key), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", path)
}

func TestCredentials(t *testing.T) {
	signIn(t, fakecloud.Options{})
	for account, token := range map[string]string{"": fakecloud.CallerToken, "audit@example.iam.gserviceaccount.com": fakecloud.ImpersonatedToken} {
		for _, call := range (run{options: cloud.Options{Access: access.Options{Impersonate: account, QuotaProject: "billing"}}}).do(t).calls {
			want := token
			if call.Service == "iamcredentials" {
				want = fakecloud.CallerToken
			}
			if call.Token != want || call.QuotaProject != "billing" {
				t.Errorf("as %q: %+v", account, call)
			}
		}
	}
}

func TestBadCredentialsAreAnErrorAtOnce(t *testing.T) {
	check := func(r run, want string, wantCalls int) {
		t.Helper()
		snapshot, calls, err := r.collect(t.Context(), t)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "planted") || snapshot != "" || len(calls) != wantCalls {
			t.Errorf("got %v, %q and %d calls, want %q", err, snapshot, len(calls), want)
		}
	}
	check(run{server: when(fakecloud.Call{}, fakecloud.BadToken)}, "the credentials were refused", 1)
	check(run{server: when(fakecloud.Call{}, fakecloud.BadToken), options: cloud.Options{GRPC: true}}, "the credentials were refused", 1)
	signIn(t, fakecloud.Options{})
	check(run{server: when(fakecloud.Call{}, fakecloud.Denied), options: cloud.Options{Access: access.Options{Impersonate: "a@b"}}}, "roles/iam.serviceAccountTokenCreator", 1)
	check(run{
		server: when(fakecloud.Call{}, fakecloud.Disabled("iamcredentials", "projects/77")), options: cloud.Options{Access: access.Options{Impersonate: "a@b"}},
	}, "; enable iamcredentials.googleapis.com", 1)
	signIn(t, when(fakecloud.Call{}, fakecloud.BadToken))
	check(run{}, "cannot sign in", 0)
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", filepath.Join(t.TempDir(), "missing.json"))
	check(run{}, "missing.json", 0)
}
