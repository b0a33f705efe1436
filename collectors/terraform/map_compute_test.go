package terraform_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// computeCase maps resources that are given as YAML, by address, and wants certain values at a path of the one named "it".
type computeCase struct {
	name, before, after, path string
	want                      []string
}

func (test computeCase) run(t *testing.T) {
	instances := func(text string) (all []*terraform.Instance) {
		var parsed map[string]*model.Value
		if err := yaml.Unmarshal([]byte("{"+text+"}"), &parsed); err != nil {
			t.Fatal(err)
		}
		provider := &terraform.Provider{Google: true, Project: model.String("demo")}
		for _, address := range slices.Sorted(maps.Keys(parsed)) {
			kind, _, _ := strings.Cut(address, ".")
			all = append(all, &terraform.Instance{Address: address, Type: kind, Attributes: parsed[address], Provider: provider})
		}
		return all
	}
	var got []string
	for _, r := range terraform.Map(&terraform.Stack{Before: instances(test.before), Instances: instances(test.after)}).Resources {
		if !strings.HasSuffix(r.ID(), ".it") {
			continue
		}
		whole := model.Object(model.Fields{"name": model.String(r.Name), "location": r.Location, "data": r.Data})
		whole.Visit(strings.Split(test.path, "."), func(_ []string, value *model.Value) {
			if value.IsUnknown() {
				got = append(got, "unknown")
			} else if value != nil {
				got = append(got, value.Str())
			}
		})
	}
	if diff := cmp.Diff(test.want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", test.path, diff)
	}
}

func TestComputeFields(t *testing.T) {
	const (
		key      = "projects/demo/locations/europe-west1/keyRings/main/cryptoKeys/disks"
		disk     = "google_compute_disk.data: {name: data, zone: europe-west1-b, disk_encryption_key: [{kms_key_self_link: " + key + "}]}, "
		attached = "google_compute_instance.it: {zone: europe-west1-b, attached_disk: [{source: data}]}"
		template = "google_compute_instance_template.web: {name: web, machine_type: n2d-standard-2, can_ip_forward: true, " +
			"disk: [{source_image: a}, {source_image: b}], scheduling: [{on_host_maintenance: TERMINATE}]}, "
		copied = "google_compute_instance_from_template.it: {source_instance_template: 'projects/demo/global/instanceTemplates/web?uniqueId=1', " +
			"machine_type: e2-small, boot_disk: [{initialize_params: [{image: c}]}], scheduling: [{preemptible: true}]}"
		vtpm = "data.shieldedInstanceConfig.enableVtpm"
	)
	for _, test := range []computeCase{
		{name: "a new VM is shielded", after: "google_compute_instance.it: {name: a}", path: vtpm, want: []string{"true"}},
		{name: "a VM in state is as it shows", after: "google_compute_instance.it: {id: a, shielded_instance_config: []}", path: vtpm},
		{name: "an attached disk brings its key", after: disk + attached, path: "data.disks.*.diskEncryptionKey.kmsKeyName", want: []string{key}},
		{name: "a disk from elsewhere may have one", after: attached, path: "data.disks.*.diskEncryptionKey.kmsKeyName", want: []string{"unknown"}},
		{name: "a copy inherits", after: template + copied, path: "data.canIpForward", want: []string{"true"}},
		{name: "a copy overrides", after: template + copied, path: "data.machineType", want: []string{"e2-small"}},
		{name: "a copy merges blocks", after: template + copied, path: "data.scheduling.onHostMaintenance", want: []string{"TERMINATE"}},
		{name: "a copy keeps other disks", after: template + copied, path: "data.disks.*.initializeParams.sourceImage", want: []string{"c", "b"}},
		{name: "a template from elsewhere", after: copied, path: "data.canIpForward", want: []string{"unknown"}},
		{name: "a template from elsewhere may not be shielded", after: copied, path: vtpm, want: []string{"unknown"}},
		{
			name: "a machine image's VM has blocks", after: "google_compute_instance_from_machine_image.it: {service_account: [{scopes: [storage-ro]}]}",
			path: "data.serviceAccounts.*.scopes.*", want: []string{"https://www.googleapis.com/auth/devstorage.read_only"},
		},
		{
			name: "a snapshot names its disk", after: disk + "google_compute_snapshot.it: {source_disk: data, zone: europe-west1-b}",
			path: "data.sourceDisk", want: []string{"projects/demo/zones/europe-west1-b/disks/data"},
		},
		{
			name:  "an item joins its project's metadata",
			after: "google_compute_project_metadata.it: {metadata: {a: '1'}}, google_compute_project_metadata_item.b: {key: b, value: '2'}",
			path:  "data.commonInstanceMetadata.items.*.key", want: []string{"a", "b"},
		},
		{
			name: "a TPU", after: "google_tpu_v2_vm.it: {network_config: [{enable_external_ips: true}]}",
			path: "data.networkConfig.enableExternalIps", want: []string{"true"},
		},
	} {
		t.Run(test.name, test.run)
	}
}

func TestGKEPools(t *testing.T) {
	const (
		cluster = "google_container_cluster.it: {name: apps, location: europe-west1, "
		inState = cluster + "id: apps, node_pool: [{name: default-pool, node_config: [{machine_type: e2-small}]}, {name: spot}], "
		spot    = ", google_container_node_pool.spot: {name: spot, cluster: apps, location: europe-west1}"
		byName  = "google_container_cluster.apps: {name: apps, location: europe-west1, workload_identity_config: [{workload_pool: p}]}, " +
			"google_container_node_pool.it: {name: main, cluster: apps}"
		names = "data.nodePools.*.name"
		mode  = "data.config.workloadMetadataConfig.mode"
	)
	for _, test := range []computeCase{
		{name: "the default pool", after: cluster + "}", path: names, want: []string{"default-pool"}},
		{name: "removed", after: cluster + "remove_default_node_pool: true}", path: names},
		{name: "Autopilot", after: cluster + "enable_autopilot: true}", path: names},
		{name: "inline", after: cluster + "node_pool: [{name: a}, {name: b}]}", path: names, want: []string{"a", "b"}},
		{name: "state's copy of a separate pool", after: inState + "}" + spot, path: names, want: []string{"default-pool"}},
		{name: "state's copy of a deleted pool", before: inState + "}" + spot, after: inState + "}", path: names, want: []string{"default-pool"}},
		{name: "a pool that nothing else declares", after: inState + "}", path: names, want: []string{"default-pool", "spot"}},
		{
			name: "a changed node_config", before: inState + "node_config: [{machine_type: e2-small}]}", after: inState + "node_config: [{machine_type: e2-medium}]}",
			path: "data.nodePools.0.config.machineType", want: []string{"e2-medium"},
		},
		{
			name: "a pool finds its cluster by name", after: byName,
			path: "name", want: []string{"//container.googleapis.com/projects/demo/locations/europe-west1/clusters/apps/nodePools/main"},
		},
		{name: "a pool is where its cluster is", after: byName, path: "location", want: []string{"europe-west1"}},
		{name: "a new pool takes the metadata server", after: byName, path: mode, want: []string{"GKE_METADATA"}},
		{name: "a pool of a cluster from elsewhere", after: "google_container_node_pool.it: {cluster: apps}", path: mode, want: []string{"unknown"}},
		{name: "a bare pod range means routes", after: cluster + "cluster_ipv4_cidr: 10.4.0.0/14}", path: "data.ipAllocationPolicy.useIpAliases", want: []string{"false"}},
	} {
		t.Run(test.name, test.run)
	}
}
