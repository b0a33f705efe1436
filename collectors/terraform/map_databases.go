package terraform

import (
	"path"
	"strconv"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func databaseMappings() map[string]*mapping {
	alloyCluster := field{link: []string{"google_alloydb_cluster"}}
	spannerInstance := field{link: []string{"google_spanner_instance"}}
	spannerConfig := field{link: []string{"google_spanner_instance_config"}}
	return map[string]*mapping{
		"google_alloydb_cluster": {
			asset: "alloydb.googleapis.com/Cluster", name: "projects/{project}/locations/{location}/clusters/{cluster_id}",
			predict: named,
		},
		"google_alloydb_instance": {
			asset: "alloydb.googleapis.com/Instance", name: "{cluster}/instances/{instance_id}",
			fields:  fields{"cluster": alloyCluster, "network_config.authorized_external_networks.cidr_range": {follow: "address"}},
			predict: named, finish: finishAlloyInstance,
		},
		"google_alloydb_backup": {
			asset: "alloydb.googleapis.com/Backup", name: "projects/{project}/locations/{location}/backups/{backup_id}",
			fields:  fields{"cluster_name": alloyCluster},
			predict: named,
		},
		"google_spanner_instance": {
			asset: "spanner.googleapis.com/Instance", name: "projects/{project}/instances/{name}",
			fields: fields{"config": spannerConfig, "num_nodes": {to: "nodeCount"}},
			// The provider makes a name up if none is given.
			predict: map[string]string{"name": "{name}"},
		},
		"google_spanner_instance_config": {
			asset: "spanner.googleapis.com/InstanceConfig", name: "projects/{project}/instanceConfigs/{name}",
			fields: fields{"config_type": {fallback: model.String("USER_MANAGED")}},
		},
		"google_spanner_instance_partition": {
			asset: "spanner.googleapis.com/InstancePartition", name: "{instance}/instancePartitions/{name}",
			fields: fields{"instance": spannerInstance, "config": spannerConfig},
		},
		"google_spanner_database": {
			asset: "spanner.googleapis.com/Database", name: "{instance}/databases/{name}",
			fields: fields{"instance": spannerInstance},
			finish: finishSpannerDatabase,
		},
		"google_spanner_backup_schedule": {
			asset: "spanner.googleapis.com/BackupSchedule", name: "{instance}/databases/{database}/backupSchedules/{name}",
			fields: fields{"instance": spannerInstance},
			finish: finishSpannerSchedule,
		},
		// An inventory has each cluster as an asset of its own. Here they stay in the instance, in that shape.
		"google_bigtable_instance": {
			asset: "bigtableadmin.googleapis.com/Instance", host: "bigtable.googleapis.com", name: "projects/{project}/instances/{name}",
			fields: fields{
				"cluster":              {to: "clusters"},
				"cluster.zone":         {to: "location", provider: []string{"zone"}},
				"cluster.kms_key_name": {to: "encryptionConfig.kmsKeyName", link: cryptoKey},
				"instance_type":        {to: "type"},
			},
		},
		"google_bigtable_table": {
			asset: "bigtableadmin.googleapis.com/Table", host: "bigtable.googleapis.com", name: "{instance_name}/tables/{name}",
			fields: fields{
				"instance_name":                            {link: []string{"google_bigtable_instance"}},
				"deletion_protection":                      {convert: func(v *model.Value) *model.Value { return model.Bool(v.Str() == "PROTECTED") }},
				"automated_backup_policy.retention_period": {convert: positiveSeconds},
				"automated_backup_policy.frequency":        {convert: positiveSeconds},
			},
		},
		"google_firestore_database": {
			asset: "firestore.googleapis.com/Database", name: "projects/{project}/databases/{name}", location: "location_id",
		},
		"google_firestore_backup_schedule": {
			asset: "firestore.googleapis.com/BackupSchedule", name: "{database}/backupSchedules/{#}",
			fields: fields{"database": {link: []string{"google_firestore_database"}}},
			finish: func(c *conversion) { nameSchedule(c, c.get("database")) },
		},
		"google_redis_instance": {
			asset: "redis.googleapis.com/Instance", name: "projects/{project}/locations/{region}/instances/{name}",
		},
		"google_redis_cluster": {
			asset: "redis.googleapis.com/Cluster", name: "projects/{project}/locations/{region}/clusters/{name}",
		},
		"google_memorystore_instance": {
			asset: "memorystore.googleapis.com/Instance", name: "projects/{project}/locations/{location}/instances/{instance_id}",
			predict: named,
		},
		"google_memcache_instance": {
			asset: "memcache.googleapis.com/Instance", name: "projects/{project}/locations/{region}/instances/{name}",
		},
		"google_filestore_instance": {
			asset: "file.googleapis.com/Instance", name: "projects/{project}/locations/{location}/instances/{name}",
			fields: fields{"location": {provider: []string{"zone"}}},
			finish: func(c *conversion) {
				// zone is the older name of location.
				if zone := c.get("zone"); zone != nil && c.written(c.Attributes.Get("location")) == nil {
					c.resource.Location = changed(zone, lower)
				}
			},
		},
		"google_filestore_backup": {
			asset: "file.googleapis.com/Backup", name: "projects/{project}/locations/{location}/backups/{name}",
			fields: fields{"source_instance": {link: []string{"google_filestore_instance"}}, "kms_key_name": {to: "kmsKey"}},
		},
	}
}

// finishAlloyInstance gives a new read pool that sets no flags those of its primary, as AlloyDB does.
func finishAlloyInstance(c *conversion) {
	if c.get("instanceType").Str() != "READ_POOL" || c.get("databaseFlags") != nil || c.exists() {
		return
	}
	flags := model.Unknown(model.Unseen, "a read pool copies its flags from the primary instance")
	for _, n := range c.graph.byType[c.Type] {
		if n.attribute("instance_type").Str() == "PRIMARY" && path.Dir(n.relativeName().Text) == path.Dir(c.relativeName().Text) {
			flags = n.attribute("database_flags")
		}
	}
	c.set("databaseFlags", flags.From(c.origin("database_flags")))
}

// finishSpannerDatabase notes that a new database will be given a backup schedule. Its instance does
// that unless it is told not to, is free, or is older than the feature.
func finishSpannerDatabase(c *conversion) {
	instance := c.graph.find("spanner.googleapis.com/Instance", c.get("instance").Str(), true)
	if instance == nil || c.DataSource || c.exists() {
		return
	}
	setting, kind := instance.attribute("default_backup_schedule_type"), instance.attribute("instance_type")
	byDefault := setting == nil && !instance.exists() && !instance.DataSource && (kind == nil || kind.Str() == "PROVISIONED")
	if byDefault || setting.Str() == "AUTOMATIC" {
		c.set("defaultBackupSchedule", model.Bool(true))
	}
}

func finishSpannerSchedule(c *conversion) {
	instance, database := c.get("instance"), c.get("database")
	switch {
	case database.IsUnknown():
		database = c.link(database, []string{"google_spanner_database"}, true)
	case instance.Is(model.KindString):
		database = inPlaceOf(instance, model.String(instance.Text+"/databases/"+model.LastSegment(database.Str())))
	default:
		return
	}
	nameSchedule(c, database)
}

// nameSchedule puts a backup schedule under the database that its links were found to name.
func nameSchedule(c *conversion, database *model.Value) {
	if database.Is(model.KindString) {
		c.resource.Name = c.mapping.fullName(database.Text + "/backupSchedules/" + model.LastSegment(c.resource.Name))
		c.resource.Sensitive = c.resource.Sensitive || database.Sensitive
	}
}

// positiveSeconds turns a duration such as 72h into the API's seconds. Zero is how the provider says "none".
func positiveSeconds(v *model.Value) *model.Value {
	duration, err := time.ParseDuration(v.Str())
	switch {
	case err != nil:
		return model.Unknown(model.Undecided, "it is not a duration")
	case duration <= 0:
		return nil
	default:
		return model.String(strconv.FormatInt(int64(duration/time.Second), 10) + "s")
	}
}
