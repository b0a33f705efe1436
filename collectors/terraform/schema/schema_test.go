package schema_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
)

func TestAttributes(t *testing.T) {
	text := func(fallback string) *schema.Attribute {
		return &schema.Attribute{Type: schema.String, Settable: true, Default: fallback}
	}
	block := func(computed bool) *schema.Attribute {
		return &schema.Attribute{Type: schema.List, Element: schema.Object, Block: true, Single: true, Settable: true, Computed: computed}
	}
	for path, want := range map[string]*schema.Attribute{
		"google_bigquery_dataset.location":                           text("US"),
		"google_kms_crypto_key.purpose":                              text("ENCRYPT_DECRYPT"),
		"google_compute_health_check.http_health_check.request_path": text("/"),
		"google_pubsub_topic.kms_key_name":                           text(""),
		"google_compute_firewall.priority":                           {Type: schema.Number, Settable: true, Default: "1000"},
		"google_pubsub_topic.project":                                {Type: schema.String, Settable: true, Computed: true},
		"google_storage_bucket.url":                                  {Type: schema.String, Computed: true},
		"google_sql_database_instance.root_password":                 {Type: schema.String, Settable: true, Sensitive: true},
		"google_kms_crypto_key.version_template":                     block(true),
		"google_sql_database_instance.settings.backup_configuration": block(true),
		"google_storage_bucket.encryption":                           block(false),
		"google_storage_bucket.nothing":                              nil,
		"google_nothing.name":                                        nil,
	} {
		steps := strings.Split(path, ".")
		got := schema.Resource(steps[0])
		for _, step := range steps[1:] {
			got = got.Get(step)
		}
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(schema.Attribute{}, "Attributes", "Defaulted")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}

func TestEveryTypeParses(t *testing.T) {
	var check func(path string, block *schema.Attribute)
	check = func(path string, block *schema.Attribute) {
		for name, attribute := range block.Attributes {
			if strings.ContainsAny(name, " {}=") || !strings.ContainsRune("snbltmod", rune(attribute.Type)) {
				t.Errorf("%s has the attribute %q of type %q", path, name, attribute.Type)
			}
			check(path+"."+name, attribute)
		}
	}
	for _, name := range schema.Types() {
		resource := schema.Resource(name)
		if resource == nil || len(resource.Attributes) == 0 {
			t.Fatalf("%s has no attributes", name)
		}
		check(name, resource)
	}
}
