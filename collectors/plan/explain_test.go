package plan_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// describe gives an unknown's cause and sources in a line, with keys' type left out.
func describe(v *model.Value) string {
	switch {
	case !v.IsUnknown():
		return v.String()
	case v.Cause == model.Omitted:
		return "omitted"
	case v.Sources == nil:
		return v.Text
	}
	var words []string
	for _, ref := range v.Sources.References {
		words = append(words, strings.ReplaceAll(ref.Address, "google_kms_crypto_key.", "")+":"+ref.Attribute)
	}
	if v.Sources.Partial {
		words = append(words, "partial")
	}
	return strings.Join(words, " ")
}

func TestUnknowns(t *testing.T) {
	const topic, key, bucket = "google_pubsub_topic.", "kms_key_name", "google_storage_bucket.dynamic"
	const user = "module.user.google_storage_bucket.this"
	const outputs = `module.keys["us"].this["a"]: module.keys["us"].this["a"]:id module.keys["us"].this["b"]: partial`
	tests := []struct{ address, path, want string }{
		{topic + "direct", key, `each["b.c"]:id`},
		{topic + "direct", "id", "omitted"},
		{topic + "direct", "message_storage_policy", "omitted"},
		{topic + "template", key, "one:id"},
		{topic + `same_key["b.c"]`, key, `each["b.c"]:`},
		{topic + `other_key["A"]`, key, `each["a"]: each["b.c"]: partial`},
		{topic + `looked_up["x"]`, key, `each["b.c"]:`},
		{topic + "same_index[1]", key, "counted[0]: counted[1]: partial"},
		{topic + `chained["a"]`, key, `each["a"]:id`},
		{topic + "splat", key, "counted[0]: counted[1]:"},
		{topic + "either", key, "counted[0]:id one:id partial"},
		{topic + "local", key, "partial"},
		{topic + "impure", key, "partial"},
		{topic + "deferred", key, "data.google_pubsub_topic.upstream:kms_key_name"},
		{"data." + topic + "upstream", key, "data.google_pubsub_topic.upstream is read at apply"},
		{bucket, "rpo", "omitted"},
		{bucket, "versioning", "omitted"},
		{bucket, "public_access_prevention", "one:id partial"},
		{bucket, "logging.0.log_object_prefix", "it is in a dynamic block, which a plan does not show, and may come from data.google_pubsub_topic.upstream.kms_key_name; pass --source"},
		{bucket, "encryption.0.default_kms_key_name", "it is set in a dynamic block, which a plan does not show; pass --source"},
		{bucket, "cors", "it is a dynamic block whose for_each is not known until apply"},
		{"google_compute_backend_service.set", "backend.0.group", "counted[1]:id"},
		{"google_compute_backend_service.set", "backend.1.group", "counted[0]:id"},
		{"google_compute_backend_service.alike", "backend.1.group", "counted[0]:id counted[1]:id partial"},
		{"google_project_iam_binding.list", "members", "one:id"},
		{"google_sql_database_instance.secret", "settings.0.backup_configuration", "omitted"},
		{user, "encryption.0.default_kms_key_name", `module.keys["eu"].this["b"]:id`},
		{user, "rpo", "omitted"},
		{user, "public_access_prevention", "omitted"},
		// The plan loses the output's name in module.keys[each.key].id.
		{`module.outer["us"].` + user, "encryption.0.default_kms_key_name", outputs},
		{`module.outer["us"].` + user, "rpo", outputs},
	}
	for _, program := range []string{"terraform", "tofu"} {
		stack := read(t, load(t, "references/"+program+".json"))
		for _, test := range tests {
			if got := describe(find(t, stack, test.address).Attributes.Get(strings.Split(test.path, ".")...)); got != test.want {
				t.Errorf("%s: %s %s:\n got %s\nwant %s", program, test.address, test.path, got, test.want)
			}
		}
	}
}

func TestReasons(t *testing.T) {
	stack := read(t, load(t, "references/terraform.json"))
	for name, want := range map[string]string{
		"template": "it comes from google_kms_crypto_key.one.id, which is not known until apply",
		"splat":    "it comes from google_kms_crypto_key.counted[0] and 1 more, which are not known until apply",
		"deferred": "it comes from data.google_pubsub_topic.upstream, which is read at apply",
		"local":    "it comes from local.key, which a plan does not show; pass --source",
		"impure":   "it is not known until apply",
	} {
		if got := find(t, stack, "google_pubsub_topic."+name).Attributes.Get("kms_key_name").Text; got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

const unknownRPO = `"resource_changes":[{"address":"google_storage_bucket.b","mode":"managed","type":"google_storage_bucket","name":"b",
	"change":{"actions":["create"],"after":{},"after_unknown":{"rpo":true,"url":true}}}]`

// What cannot be followed must never read as unset.
func TestUnknownIsNotOmitted(t *testing.T) {
	configured := func(rpo, calls string) string {
		return fmt.Sprintf(`,"configuration":{"root_module":{"module_calls":{%s},
			"resources":[{"address":"google_storage_bucket.b","expressions":{"rpo":%s}}]}}`, calls, rpo)
	}
	for name, configuration := range map[string]string{
		"no configuration":      "",
		"a call on constants":   configured(`{}`, ""),
		"a constant":            configured(`{"constant_value":"DEFAULT"}`, ""),
		"an unknown resource":   configured(`{"references":["x_y.z.id","x_y.z"]}`, ""),
		"an unknown module":     configured(`{"references":["module.m.o","module.m"]}`, ""),
		"an ephemeral resource": configured(`{"references":["ephemeral.x_y.z"]}`, ""),
		"a malformed reference": configured(`{"references":["x[\""]}`, ""),
		"a circle": configured(`{"references":["module.m.o"]}`,
			`"m":{"expressions":{"v":{"references":["module.m.o"]}},"module":{"outputs":{"o":{"expression":{"references":["var.v"]}}}}}`),
	} {
		attributes := read(t, []byte(`{"format_version":"1.2",`+unknownRPO+configuration+`}`)).Instances[0].Attributes
		if rpo, url := attributes.Get("rpo").Cause, attributes.Get("url").Cause; rpo != model.Undecided || url != model.Omitted {
			t.Errorf("%s: rpo has cause %d, and url %d", name, rpo, url)
		}
	}
}

func TestStaticBlocksAmongDynamicOnes(t *testing.T) {
	const text = `{"format_version":"1.2","resource_changes":[{"address":"google_compute_security_policy.p","mode":"managed",
		"type":"google_compute_security_policy","name":"p","change":{"actions":["create"],
		"after":{"rule":[{"priority":1},{"priority":2},{"priority":3,"preview":true}]},
		"after_unknown":{"rule":[{"action":true,"preview":true},{"action":true,"preview":true},{}]}}}],
		"configuration":{"root_module":{"resources":[{"address":"google_compute_security_policy.p","expressions":{"rule":[
		{"priority":{"constant_value":2},"action":{"references":["local.action"]}},
		{"priority":{"references":["var.n"]},"preview":{"constant_value":true}}]}}]}}}`
	rules := read(t, []byte(text)).Instances[0].Attributes.Get("rule")
	for path, want := range map[string]string{
		"0.action":  "it is set in a dynamic block, which a plan does not show; pass --source",
		"0.preview": "omitted",
		"1.action":  "partial",
		"1.preview": "omitted",
	} {
		if got := describe(rules.Get(strings.Split(path, ".")...)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", path, got, want)
		}
	}
}
