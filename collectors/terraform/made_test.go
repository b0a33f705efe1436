package terraform

import (
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func TestProductsFitSchema(t *testing.T) {
	for name, all := range products() {
		for _, p := range all {
			for path := range p.fields {
				full := strings.TrimPrefix(p.block+"."+path, ".")
				// One table serves both spellings of a key.
				if attributeAt(schema.Resource(name), full) == nil && !strings.HasSuffix(path, ".kms_key_self_link") {
					t.Errorf("the provider has no %s.%s", name, full)
				}
			}
		}
	}
}

func TestUnknownBlockMakesUnknownSettings(t *testing.T) {
	later := model.Unknown(model.Undecided, "its for_each is not known")
	for name, block := range map[string]string{
		"google_compute_instance_group_manager": "all_instances_config", "google_container_cluster": "node_pool", "google_dataproc_cluster": "cluster_config",
	} {
		maker := &Instance{Address: name + ".main", Type: name, Attributes: model.Object(model.Fields{block: later})}
		made := Map(&Stack{Instances: []*Instance{maker}}).Resources[0].Makes()
		if len(made) != 1 {
			t.Fatalf("%s makes %d resources", name, len(made))
		}
		if got := made[0].Data.Get("properties", "metadata", "items"); !got.IsUnknown() || got.Cause != model.Undecided {
			t.Errorf("%s: its metadata is %v", name, got)
		}
	}
}
