package scanner_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/scanner"
	"github.com/bailiwick-scan/bailiwick/scanner/config"
)

type object = map[string]any

// There are enough projects for a plan to leave some alone.
const projects = 8

// grant is a role on a project, a service account, a bucket or a Cloud Run service, of which each project has a few.
type grant struct {
	kind           string
	project, index int
	role, member   string
}

// firewall is a rule for the machines with a tag.
type firewall struct {
	project        int
	name, tag, way string
}

// organization is what varies between the estates of the test.
type organization struct {
	grants    []grant
	firewalls []firewall
}

func account(project, index int) string {
	return fmt.Sprintf("worker-%d@p-%d.iam.gserviceaccount.com", index, project)
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func randomGrant(random *rand.Rand) grant {
	g := grant{kind: pick(random, "project", "account", "account", "bucket", "service"), project: random.IntN(projects), index: random.IntN(3)}
	g.member = "serviceAccount:" + account(random.IntN(projects), random.IntN(3))
	switch g.kind {
	case "project":
		g.index, g.role = 0, pick(random, "roles/owner", "roles/storage.objectViewer", "roles/resourcemanager.projectIamAdmin", "roles/browser")
	case "account":
		g.role = "roles/iam.serviceAccountTokenCreator"
	case "bucket":
		g.role, g.member = "roles/storage.objectViewer", pick(random, g.member, "allUsers", "user:someone@gmail.com")
	default:
		g.role, g.member = "roles/run.invoker", "allUsers"
	}
	return g
}

func randomFirewall(random *rand.Rand, name string) firewall {
	return firewall{random.IntN(projects), name, fmt.Sprint("tag-", random.IntN(4)), pick(random, "allow", "allow", "deny")}
}

func (f firewall) network() string {
	return fmt.Sprintf("projects/p-%d/global/networks/main", f.project)
}

// export writes the organization as Cloud Asset would.
func (o organization) export(t *testing.T) string {
	var lines []string
	add := func(p int, assetType, name string, data object, kind string, index int) {
		asset := object{"asset_type": assetType, "name": name, "resource": object{"data": data}, "ancestors": []string{fmt.Sprint("projects/", 100+p), "organizations/1"}}
		var bindings []object
		for _, g := range o.grants {
			if g.kind == kind && g.project == p && g.index == index {
				bindings = append(bindings, object{"role": g.role, "members": []string{g.member}})
			}
		}
		if bindings != nil {
			asset["iam_policy"] = object{"bindings": bindings}
		}
		line, _ := json.Marshal(asset)
		lines = append(lines, string(line))
	}
	lines = append(lines, `{"asset_type": "cloudresourcemanager.googleapis.com/Organization", "name": "//cloudresourcemanager.googleapis.com/organizations/1",`+
		` "ancestors": ["organizations/1"], "resource": {"data": {"displayName": "example.com"}}, "iam_policy": {"bindings": []},`+
		` "org_policy": [{"constraint": "constraints/compute.skipDefaultNetworkCreation", "boolean_policy": {"enforced": true}}]}`)
	for p := range projects {
		id := fmt.Sprint("p-", p)
		add(p, model.TypeProject, fmt.Sprint("//cloudresourcemanager.googleapis.com/projects/", 100+p), object{"projectId": id, "projectNumber": fmt.Sprint(100 + p)}, "project", 0)
		for i := range 3 {
			email, region := account(p, i), pick(rand.New(rand.NewPCG(uint64(p), uint64(i))), "europe-west1", "us-central1")
			add(p, "iam.googleapis.com/ServiceAccount", fmt.Sprintf("//iam.googleapis.com/projects/%s/serviceAccounts/%d", id, 9000+10*p+i), object{"email": email}, "account", i)
			add(p, "storage.googleapis.com/Bucket", fmt.Sprintf("//storage.googleapis.com/%s-b%d", id, i), object{
				"location": "EU", "labels": object{"classification": "pii"}, "iamConfiguration": object{"uniformBucketLevelAccess": object{"enabled": true}},
			}, "bucket", i)
			if p == 0 && i == 0 {
				email = account(projects-1, 0) // A workload may run as another project's account.
			}
			add(p, "run.googleapis.com/Service", fmt.Sprintf("//run.googleapis.com/projects/%s/locations/europe-west1/services/s%d", id, i),
				object{"spec": object{"template": object{"spec": object{"serviceAccountName": email}}}}, "service", i)
			add(p, "compute.googleapis.com/Instance", fmt.Sprintf("//compute.googleapis.com/projects/%s/zones/%s-b/instances/vm%d", id, region, i), object{
				"status": "RUNNING", "tags": object{"items": []string{fmt.Sprint("tag-", i)}},
				"networkInterfaces": []object{{"network": firewall{project: p}.network(), "accessConfigs": []object{{"natIP": "203.0.113.1"}}}},
				"serviceAccounts":   []object{{"email": email, "scopes": []string{"https://www.googleapis.com/auth/cloud-platform"}}},
			}, "", 0)
		}
	}
	for _, f := range o.firewalls {
		add(f.project, "compute.googleapis.com/Firewall", fmt.Sprintf("//compute.googleapis.com/projects/p-%d/global/firewalls/%s", f.project, f.name), object{
			"name": f.name, "network": "https://www.googleapis.com/compute/v1/" + f.network(),
			"direction": "INGRESS", "priority": 1000, "sourceRanges": []string{"0.0.0.0/0"}, "targetTags": []string{f.tag},
			map[string]string{"allow": "allowed", "deny": "denied"}[f.way]: []object{{"IPProtocol": "tcp", "ports": []string{"22"}}},
		}, "", 0)
	}
	path := filepath.Join(t.TempDir(), "export.ndjson")
	if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// instances writes the organization as Terraform would.
func (o organization) instances(t *testing.T) []*terraform.Instance {
	var instances []*terraform.Instance
	add := func(resourceType, name string, attributes object) {
		text, _ := json.Marshal(attributes)
		value, err := model.ParseJSON(text)
		if err != nil {
			t.Fatal(err)
		}
		instances = append(instances, &terraform.Instance{
			Address: fmt.Sprintf("%s.this[%q]", resourceType, name), Type: resourceType, Attributes: value, Provider: &terraform.Provider{Google: true},
		})
	}
	for _, g := range o.grants {
		id := fmt.Sprint("p-", g.project)
		parent := map[string]struct {
			resourceType string
			attributes   object
		}{
			"project": {"google_project", object{"project": id}},
			"account": {"google_service_account", object{"service_account_id": "projects/" + id + "/serviceAccounts/" + account(g.project, g.index)}},
			"bucket":  {"google_storage_bucket", object{"bucket": fmt.Sprintf("%s-b%d", id, g.index)}},
			"service": {"google_cloud_run_v2_service", object{"project": id, "location": "europe-west1", "name": fmt.Sprint("s", g.index)}},
		}[g.kind]
		maps.Copy(parent.attributes, object{"role": g.role, "member": g.member})
		add(parent.resourceType+"_iam_member", fmt.Sprint(g), parent.attributes)
	}
	for _, f := range o.firewalls {
		add("google_compute_firewall", f.name, object{
			"project": fmt.Sprint("p-", f.project), "name": f.name, "network": f.network(), "direction": "INGRESS", "priority": 1000,
			"source_ranges": []string{"0.0.0.0/0"}, "target_tags": []string{f.tag}, f.way: []object{{"protocol": "tcp", "ports": []string{"22"}}},
		})
	}
	return instances
}

func (o organization) plus(other organization) organization {
	return organization{slices.Concat(o.grants, other.grants), slices.Concat(o.firewalls, other.firewalls)}
}

// failures gives the severity and the exposure of each fault of the failed results that are wanted, by rule and asset.
func failures(t *testing.T, request scanner.Request, wanted func(*model.Result) bool) map[[3]string][2]int {
	request.File, request.Boundary, request.FailOn = &config.File{}, []string{"eu"}, model.High
	report, err := scanner.Run(t.Context(), request)
	if err != nil || len(report.Gaps) > 0 {
		t.Fatal(err, report)
	}
	found := map[[3]string][2]int{}
	for i := range report.Results {
		if r := &report.Results[i]; r.Verdict == model.VerdictFail && wanted(r) {
			exposes := 0
			if r.Exposes != nil {
				exposes = *r.Exposes
			}
			for _, fault := range r.FaultNames() {
				found[[3]string{r.Rule.ID, r.Subject.Name, fault}] = [2]int{int(r.Severity), exposes}
			}
		}
	}
	return found
}

// TestAPlanOverAnEstateFindsWhatWholeScansDo holds the shortcut of judging again only what a plan can change.
func TestAPlanOverAnEstateFindsWhatWholeScansDo(t *testing.T) {
	untouched := 0
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 1))
		var others, kept, removed, added organization
		seen := map[grant]bool{}
		for i, part := range []*organization{&others, &others, &others, &others, &kept, &removed, &added} {
			for len(seen) < []int{15, 30, 45, 60, 62, 63, 65}[i] {
				if g := randomGrant(random); !seen[g] {
					part.grants, seen[g] = append(part.grants, g), true
				}
			}
			part.firewalls = append(part.firewalls, randomFirewall(random, fmt.Sprint("rule-", i)))
		}
		whole := func(o organization) map[[3]string][2]int {
			exports := scanner.Exports{Paths: []string{o.export(t)}}
			return failures(t, scanner.Request{Kind: model.FromInventory, Collect: exports.Collect}, func(*model.Result) bool { return true })
		}
		before := whole(others.plus(kept).plus(removed))
		want := map[[2]string]bool{}
		for fault, now := range whole(others.plus(kept).plus(added)) {
			if was := before[fault]; now[0] > was[0] || now[1] > was[1] {
				want[[2]string(fault[:2])] = true
			}
		}

		stack := &terraform.Stack{Root: ".", Before: kept.plus(removed).instances(t), Instances: kept.plus(added).instances(t)}
		request := scanner.Request{Kind: model.FromPlan, Estate: others.plus(kept).plus(removed).export(t)}
		request.Collect = func(context.Context, func() (model.Needs, error)) (*scanner.Collected, error) {
			return &scanner.Collected{Estates: []*model.Estate{terraform.Map(stack)}}, nil
		}
		got := map[[2]string]bool{}
		isNew := func(r *model.Result) bool {
			if r.Subject.IsAsset() {
				untouched++
			}
			return r.Change == model.New
		}
		for fault := range failures(t, request, isNew) {
			got[[2]string(fault[:2])] = true
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("seed %d: new failures (-whole scans +plan):\n%s", seed, diff)
		}
	}
	if untouched == 0 {
		t.Error("no plan made an asset worse, so the test shows nothing")
	}
}

// A project that goes bears on the grants to its accounts in other projects, which the plan does not touch.
func TestDeletingAProjectReachesWhatNamesIt(t *testing.T) {
	o := organization{grants: []grant{{kind: "bucket", project: 2, role: "roles/storage.objectViewer", member: "serviceAccount:" + account(5, 1)}}}
	attributes, _ := model.ParseJSON([]byte(`{"project_id": "p-5", "number": "105", "name": "p-5"}`))
	project := &terraform.Instance{Address: "google_project.old", Type: "google_project", Attributes: attributes, Provider: &terraform.Provider{Google: true}}
	request := scanner.Request{Kind: model.FromPlan, Estate: o.export(t)}
	request.Collect = func(context.Context, func() (model.Needs, error)) (*scanner.Collected, error) {
		return &scanner.Collected{Estates: []*model.Estate{terraform.Map(&terraform.Stack{Root: ".", Before: []*terraform.Instance{project}})}}, nil
	}
	var got []string
	for fault := range failures(t, request, func(r *model.Result) bool { return r.Change == model.New && r.Rule.ID == "access.outsider" }) {
		got = append(got, fault[1])
	}
	if diff := cmp.Diff([]string{"//storage.googleapis.com/p-2-b0"}, got); diff != "" {
		t.Error(diff)
	}
}
