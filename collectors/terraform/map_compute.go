package terraform

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var (
	computeDisk    = []string{"google_compute_disk", "google_compute_region_disk"}
	resourcePolicy = []string{"google_compute_resource_policy"}
)

// computeMappings covers Compute Engine's disks, images and project settings; map_vms.go has its machines.
func computeMappings() map[string]*mapping {
	const api = "compute.googleapis.com/"
	disk := withEncryptionKeys(fields{
		"size": {to: "sizeGb"}, "image": {to: "sourceImage"},
		"snapshot":          {to: "sourceSnapshot", link: []string{"google_compute_snapshot"}},
		"source_disk":       {link: computeDisk},
		"resource_policies": {link: resourcePolicy},
	}, "disk_encryption_key", "source_image_encryption_key", "source_snapshot_encryption_key")
	attachment := func(parent, parentType string) *mapping {
		return &mapping{
			fields: fields{parent: {link: []string{parentType}}},
			part:   &part{parent: parent, into: "resourcePolicies", from: "resourcePolicies"},
			finish: func(c *conversion) { finishPolicyAttachment(c, parent) },
		}
	}
	return map[string]*mapping{
		"google_compute_disk":        {asset: api + "Disk", name: inZone + "disks/{name}", fields: disk},
		"google_compute_region_disk": {asset: api + "Disk", name: inRegion + "disks/{name}", fields: disk},
		"google_compute_snapshot": {
			asset: api + "Snapshot", name: inGlobal + "snapshots/{name}",
			fields: withEncryptionKeys(fields{"source_disk": {link: computeDisk}}, "snapshot_encryption_key", "source_disk_encryption_key"),
		},
		"google_compute_instant_snapshot": {
			asset: api + "InstantSnapshot", name: inZone + "instantSnapshots/{name}", fields: fields{"source_disk": {link: computeDisk}},
		},
		"google_compute_region_instant_snapshot": {
			asset: api + "InstantSnapshot", name: inRegion + "instantSnapshots/{name}",
			fields: fields{"source_disk": {link: []string{"google_compute_region_disk"}}},
		},
		"google_compute_snapshot_settings": {asset: api + "SnapshotSettings", name: inGlobal + "snapshotSettings", finish: finishSnapshotSettings},
		"google_compute_image": {
			asset: api + "Image", name: inGlobal + "images/{name}",
			fields: withEncryptionKeys(
				fields{"source_disk": {link: computeDisk}, "source_snapshot": {link: []string{"google_compute_snapshot"}}},
				"image_encryption_key", "source_disk_encryption_key", "source_image_encryption_key", "source_snapshot_encryption_key"),
		},
		"google_compute_machine_image": {
			asset: api + "MachineImage", name: inGlobal + "machineImages/{name}",
			fields: withEncryptionKeys(fields{"source_instance": {link: []string{"google_compute_instance"}}}, "machine_image_encryption_key"),
			finish: func(c *conversion) { c.set("machineImageEncryptionKey", c.get("machineImageEncryptionKey.0")) },
		},
		"google_compute_resource_policy":                        {asset: api + "ResourcePolicy", name: inRegion + "resourcePolicies/{name}"},
		"google_compute_disk_resource_policy_attachment":        attachment("disk", "google_compute_disk"),
		"google_compute_region_disk_resource_policy_attachment": attachment("disk", "google_compute_region_disk"),
		"google_compute_resource_policy_attachment":             attachment("instance", "google_compute_instance"),
		"google_compute_project_metadata": {
			asset: api + "Project", name: "projects/{project}",
			finish: func(c *conversion) { c.set("commonInstanceMetadata", metadataItems(c.take("metadata"))) },
		},
		"google_compute_project_metadata_item": {
			fields: fields{"project": {to: "-", link: []string{"google_compute_project_metadata"}}, "id": dropped, "deletion_policy": dropped},
			part:   &part{parent: "project", into: "commonInstanceMetadata.items", key: "key"},
		},
	}
}

// withEncryptionKeys adds the fields of blocks that become Compute's CustomerEncryptionKey.
func withEncryptionKeys(table fields, blocks ...string) fields {
	for _, block := range blocks {
		table[block+".kms_key_self_link"] = field{to: "kmsKeyName", link: cryptoKey}
		table[block+".kms_key_name"] = field{link: cryptoKey}
	}
	return table
}

// metadataItems turns a map into Compute's list of keys and values.
func metadataItems(metadata *model.Value) *model.Value {
	return changed(metadata, func(metadata *model.Value) *model.Value {
		return model.Object(model.Fields{"items": markCredentials(entries(metadata, "key"))})
	})
}

// entries turns a map into a list of objects, each with its key in the named field, and its value.
func entries(object *model.Value, keyField string) *model.Value {
	items := make([]*model.Value, len(object.Keys))
	for i, key := range object.Keys {
		items[i] = model.Object(model.Fields{keyField: model.String(key), "value": object.Items[i]})
	}
	return model.List(items...)
}

// finishSnapshotSettings keys the locations by name, as the API does.
func finishSnapshotSettings(c *conversion) {
	const path = "storageLocation.locations"
	c.set(path, keyedBy(c.get(path), "location"))
}

// finishPolicyAttachment names the policy in full. It lies in the project and region of what it is attached to.
func finishPolicyAttachment(c *conversion, parent string) {
	segments := strings.Split(c.get(parent).Str(), "/")
	c.set("resourcePolicies", model.List(changed(c.get("name"), func(name *model.Value) *model.Value {
		if len(segments) < 4 || strings.Contains(name.Str(), "/") {
			return name
		}
		full := model.String("projects/" + segments[1] + "/regions/" + regionOfPlace(segments[3]) + "/resourcePolicies/" + name.Str())
		full.Sensitive = c.get(parent).Sensitive
		return full
	})))
}
