package terraform_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func TestPerimetersAndTheirParts(t *testing.T) {
	const name = "accessPolicies/7/servicePerimeters/"
	got := map[string]string{}
	for _, r := range mapDatabases(t, `
  google_access_context_manager_service_perimeters.all: {service_perimeters: [
    {name: `+name+`a, status: [{resources: [projects/1]}]},
    {name: `+name+`b, status: [{egress_policies: [{egress_to: [{resources: ["*"]}]}]}]}]},
  google_access_context_manager_service_perimeter_resource.it: {perimeter_name: `+name+`a, resource: projects/2},
  google_access_context_manager_service_perimeter_dry_run_resource.it: {perimeter_name: `+name+`a, resource: projects/3},
  google_access_context_manager_service_perimeter_resource.elsewhere: {perimeter_name: `+name+`c, resource: projects/4}`) {
		if r.Role != model.Stub {
			got[r.ID()] = r.Data.With("name", nil).With("perimeterType", nil).String()
		} else if !r.Data.Get("status", "restrictedServices").IsUnknown() {
			t.Errorf("%s: a part must leave the fields beside it unknown", r.ID())
		}
	}
	want := map[string]string{
		`google_access_context_manager_service_perimeters.all.service_perimeters["a"]`: `{"spec":{"resources":["projects/3"]},"status":{"resources":["projects/1","projects/2"]}}`,
		`google_access_context_manager_service_perimeters.all.service_perimeters["b"]`: `{"status":{"egressPolicies":[{"egressTo":{"resources":["*"]}}]}}`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
