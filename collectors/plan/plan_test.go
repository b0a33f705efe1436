package plan_test

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/bailiwick-scan/bailiwick/collectors/plan"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func load(tb testing.TB, path string) []byte {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", path))
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func read(tb testing.TB, text []byte) *terraform.Stack {
	tb.Helper()
	stack, err := plan.Read(bytes.NewReader(text), "plan.json", terraform.Defaults{})
	if err != nil {
		tb.Fatal(err)
	}
	return stack
}

func find(tb testing.TB, stack *terraform.Stack, address string) *terraform.Instance {
	tb.Helper()
	for _, instance := range stack.Instances {
		if instance.Address == address {
			return instance
		}
	}
	tb.Fatalf("no instance %s", address)
	return nil
}

// inputs maps the name of each terraform_data to its input, and of each data source to "read".
func inputs(instances []*terraform.Instance) map[string]string {
	found := map[string]string{}
	for _, instance := range instances {
		name := strings.TrimPrefix(instance.Address, "terraform_data.")
		if instance.PreviousAddress != "" {
			name += " from " + instance.PreviousAddress
		}
		input := instance.Attributes.Get("input")
		// A raw state wraps a value of any type with its type.
		if input.Is(model.KindObject) {
			input = input.Get("value")
		}
		if instance.DataSource {
			input = model.String("read")
		}
		found[name] += strings.Trim(input.String(), `"`)
	}
	return found
}

func TestActionsAndModes(t *testing.T) {
	type names = map[string]string
	const keyed, policy, renamed, hidden = `keyed["a.\"b\"[$${c}]"]`, "data.google_iam_policy.read", "renamed from terraform_data.moved", "(sensitive)"
	with := func(extra names) names {
		all := names{"same": "same", "updated": "old", "replaced": "old", "deleted": "old", "forgotten": "old", keyed: hidden}
		maps.Copy(all, extra)
		return all
	}
	type outcome struct {
		After, Before, Forgotten names
		Gaps                     int
	}
	whole := outcome{
		After: names{
			"same": "same", "updated": "new", "replaced": "new", "created": "new", "imported": "null",
			renamed: "moved", keyed: hidden, policy: "read",
		},
		Before:    with(names{renamed: "moved", policy: "read"}),
		Forgotten: names{"forgotten": "old"},
	}
	targeted := outcome{After: with(names{"updated": "new", renamed: "moved"}), Before: with(names{renamed: "moved"}), Gaps: 1}
	refreshed := with(names{"renamed": "moved", policy: "read"})
	state := outcome{After: with(names{"moved": "moved"})}
	for file, want := range map[string]outcome{
		"actions/terraform.json":        whole,
		"actions/tofu.json":             whole,
		"actions/terraform-target.json": targeted,
		"actions/tofu-target.json":      targeted,
		"actions/refresh-only.json":     {After: refreshed, Before: refreshed},
		"actions/destroy.json":          {Before: with(names{renamed: "moved"})},
		"actions/state.json":            state,
		"actions/terraform.tfstate":     state,
		"empty/terraform.json":          {},
	} {
		t.Run(file, func(t *testing.T) {
			stack := read(t, load(t, file))
			got := outcome{inputs(stack.Instances), inputs(stack.Before), inputs(stack.Forgotten), len(stack.Gaps)}
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestDeferredChangesAreGaps(t *testing.T) {
	stack := read(t, []byte(`{"format_version":"1.2","planned_values":{},"complete":false,
		"deferred_changes":[{"reason":"instance_count_unknown","resource_change":{"address":"google_storage_bucket.b[*]"}}]}`))
	want := []model.Gap{{
		Scope: "plan.json", File: "plan.json", Line: 2,
		Reason: "Terraform put off planning google_storage_bucket.b[*], so its changes were not judged",
		Cure:   "apply this plan, then plan and scan again",
	}}
	if diff := cmp.Diff(want, stack.Gaps); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMarksAreMergedIntoValues(t *testing.T) {
	stack := read(t, []byte(`{"format_version":"1.2","resource_changes":[{"address":"x_y.z","mode":"managed","type":"x_y","name":"z",
		"change":{"actions":["create"],
		"after":{"text":"","none":null,"empty":[],"list":[null,"a",null,"s"],"block":[{"n":1.50}],"secret":{"k":"v"}},
		"after_unknown":{"id":true,"empty":[],"text":false,"list":[false,false,true,false],"block":[{"inner":[{"u":true}]}]},
		"after_sensitive":{"none":true,"secret":true,"list":[false,false,false,true]}}}]}`))
	const unknown = `{"unknown":"it is not known until apply"}`
	attributes := stack.Instances[0].Attributes
	want := `{"block":[{"inner":[{"u":` + unknown + `}],"n":1.50}],"empty":[],"id":` + unknown +
		`,"list":["a",` + unknown + `,"(sensitive)"],"secret":"(sensitive)","text":""}`
	if diff := cmp.Diff(want, attributes.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if inner := attributes.Get("secret", "k"); !inner.Sensitive || inner.Text != "v" {
		t.Errorf("the part of a sensitive value is %+v", *inner)
	}
}

func TestRawState(t *testing.T) {
	text := `{"version":4,"lineage":"l","resources":[{"module":"module.db[\"a\"]","mode":"managed","type":"google_sql_database_instance","name":"d",
		"provider":"module.db.provider[\"registry.opentofu.org/hashicorp/google-beta\"].eu","instances":[
		{"index_key":0,"attributes":{"root_password":"p","settings":[{"tier":"t","edition":"e"}]},
		"sensitive_attributes":[[{"type":"get_attr","value":"settings"},{"type":"index","value":{"value":0,"type":"number"}},{"type":"get_attr","value":"tier"}]]}]}]}`
	stack, err := plan.Read(strings.NewReader(text), "s.tfstate", terraform.Defaults{Region: "europe-west1"})
	if err != nil {
		t.Fatal(err)
	}
	want := []*terraform.Instance{{
		Address: `module.db["a"].google_sql_database_instance.d[0]`, Type: "google_sql_database_instance",
		Attributes: model.Object(model.Fields{
			"root_password": model.String("p").AsSensitive(),
			"settings":      model.List(model.Object(model.Fields{"edition": model.String("e"), "tier": model.String("t").AsSensitive()})),
		}),
		Provider: &terraform.Provider{Google: true, Region: model.String("europe-west1")},
		Locator:  model.Place{File: "s.tfstate", Line: 3},
	}}
	if diff := cmp.Diff(want, stack.Instances); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestProviders(t *testing.T) {
	text := load(t, "references/terraform.json")
	stack, err := plan.Read(bytes.NewReader(text), "plan.json", terraform.Defaults{Project: "fallback", Zone: "europe-west1-b"})
	if err != nil {
		t.Fatal(err)
	}
	const computed = `{"unknown":"the provider's setting is an expression that a plan does not show; pass --source"}`
	for address, want := range map[string]string{
		"google_pubsub_topic.direct":            `["shop-prod",` + computed + `,` + computed + `]`,
		"google_pubsub_topic.hidden":            `["(sensitive)",{"unknown":"it comes from local.region, which a plan does not show; pass --source"},"europe-west1-b"]`,
		"google_pubsub_topic.built":             `["shop-prod-eu","europe-west1-b"]`,
		"module.own.google_storage_bucket.this": `["fallback",` + computed + `,"europe-west1-b"]`,
	} {
		provider := find(t, stack, address).Provider
		if got := model.List(provider.Project, provider.Region, provider.Zone).String(); got != want {
			t.Errorf("%s:\n got %s\nwant %s", address, got, want)
		}
	}
	if find(t, stack, "google_pubsub_topic.direct").Provider != find(t, stack, "module.user.google_storage_bucket.this").Provider {
		t.Error("a module does not share the provider that it inherits")
	}
}

func TestSecretsAreMarked(t *testing.T) {
	stack := read(t, load(t, "references/terraform.json"))
	printed := model.Object(stack.Variables).String()
	for _, instance := range stack.Instances {
		printed += instance.Attributes.String()
	}
	for text, want := range map[string]bool{"hidden-project": false, "not-a-real-password": false, "shop-prod": true} {
		if got := strings.Contains(printed, text); got != want {
			t.Errorf("%s is printed: %t", text, got)
		}
	}
}

func TestCopiesOfSecretsAreMarked(t *testing.T) {
	stack := read(t, []byte(`{"format_version":"1.2","variables":{"p":{"value":"hidden"}},
		"resource_changes":[{"address":"google_pubsub_topic.t","mode":"managed","type":"google_pubsub_topic","name":"t","change":{"actions":["no-op"],
		"after":{"id":"projects/hidden/topics/t","name":"t","labels":{"k":"v"},"effective_labels":{"k":"v"}},"after_sensitive":{"labels":{"k":true}}}}],
		"configuration":{"provider_config":{"google":{"expressions":{"project":{"references":["var.p"]}}}},
		"root_module":{"variables":{"p":{"sensitive":true}},"resources":[{"address":"google_pubsub_topic.t","provider_config_key":"google"}]}}}`))
	want := `{"effective_labels":"(sensitive)","id":"(sensitive)","labels":{"k":"(sensitive)"},"name":"t"}`
	if diff := cmp.Diff(want, stack.Before[0].Attributes.String()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSavedInOtherWays(t *testing.T) {
	text := load(t, "references/terraform.json")
	want := read(t, text)
	for name, format := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		saved, err := format.NewEncoder().Bytes(append(bytes.TrimSpace(text), "\r\n\r\n"...))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, read(t, saved)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestLinesOfAnIndentedPlan(t *testing.T) {
	text := jsontext.Value(load(t, "actions/terraform-target.json"))
	if err := text.Indent(); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(text), "\n")
	for _, instance := range read(t, text).Instances {
		line := instance.Locator.Locate(nil)[0].Line
		if entry := lines[line-1] + lines[line]; !strings.Contains(entry, "{") || !strings.Contains(entry, strconv.Quote(instance.Address)) {
			t.Errorf("%s is said to start at %q", instance.Address, entry)
		}
	}
}

// No plan among the cases has a dynamic block with an unknown for_each, so each one found is a
// computed block that the schema's table lacks.
func TestCases(t *testing.T) {
	cases, count := os.DirFS("../../fixtures/cases"), 0
	err := fs.WalkDir(cases, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "plan.json" {
			return err
		}
		count++
		text, err := fs.ReadFile(cases, path)
		for _, instance := range read(t, text).Instances {
			if instance.Attributes.Has(func(v *model.Value) bool { return strings.Contains(v.Text, "it is a dynamic block whose for_each") }) {
				t.Errorf("%s: %s has a block taken for a dynamic one", path, instance.Address)
			}
		}
		return err
	})
	if err != nil || count == 0 {
		t.Fatalf("read %d plans: %v", count, err)
	}
}
