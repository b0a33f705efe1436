package terraform

import (
	"cmp"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// productsByType lists what each type makes Google create besides itself.
func productsByType() map[string][]*product {
	metadata := fields{"metadata": {}}
	shielded := fields{"metadata": {}, "shielded_instance_config": {}}
	group := []*product{machines("all_instances_config", metadata, overTemplate)}
	member := []*product{machines("preserved_state", fields{"metadata": {}, "external_ip": {}}, finishGroupMember)}
	poolNodes := machines("node_pool.node_config", metadata, markAsNodes)
	poolNodes.pick = poolConfigs
	return map[string][]*product{
		"google_compute_instance_group_manager":        group,
		"google_compute_region_instance_group_manager": group,
		"google_compute_per_instance_config":           member,
		"google_compute_region_per_instance_config":    member,
		"google_container_cluster":                     {poolNodes},
		"google_container_node_pool":                   {machines("node_config", metadata, markAsNodes)},
		"google_dataproc_cluster":                      {machines("cluster_config.gce_cluster_config", shielded, nil)},
		"google_dataproc_workflow_template":            {machines("placement.managed_cluster.config.gce_cluster_config", shielded, nil)},
		"google_hypercomputecluster_cluster":           {machines("orchestrator.slurm.login_nodes", fields{"enable_public_ips": sentAsFalse}, finishLoginNodes)},
		"google_workstations_workstation_config":       {workstations()},
		"google_workbench_instance": {implied(machines("gce_setup", fields{
			"metadata": {}, "enable_ip_forwarding": {to: "canIpForward"}, "service_accounts": {fallback: emptyBlock}, "service_accounts.email": nodeAccount,
		}, finishWorkbenchMachine))},
		"google_notebooks_instance": {machines("", fields{
			"metadata": {}, "service_account": nodeAccount, "service_account_scopes": {convert: oauthScope},
		}, takeAccount)},
		"google_colab_notebook_execution": {{
			block: "custom_environment_spec", asset: "aiplatform.googleapis.com/NotebookRuntimeTemplate", partial: true,
			fields: fields{"network_spec": {}}, finish: withoutOtherShapes,
		}},
		"google_notebooks_runtime":                             managedNotebook(),
		"google_backup_dr_restore_workload":                    restored(),
		"google_database_migration_service_connection_profile": migrationTargets(),
		"google_data_pipeline_pipeline": {
			pipelineJobs("workload.dataflow_launch_template_request.launch_parameters"),
			pipelineJobs("workload.dataflow_flex_template_request.launch_parameter"),
		},
	}
}

// machines is the product of a block that gives some of the settings of VMs. Like a template, it may make any number of them.
func machines(block string, settings fields, finish func(*conversion)) *product {
	return &product{block: block, asset: typeVMTemplate, partial: true, fields: settings, finish: func(c *conversion) {
		c.set("metadata", metadataItems(c.get("metadata")))
		c.set("labels", model.Object(nil)) // Rules read labels only to know GKE's nodes.
		if finish != nil {
			finish(c)
		}
		properties := *c.resource.Data
		properties.Open = true
		c.resource.Data = model.Object(model.Fields{"properties": &properties})
	}}
}

func implied(p *product) *product {
	p.implied = true
	return p
}

// overTemplate adds the metadata that a group's VMs keep from their template, since one switch can depend on another.
func overTemplate(c *conversion) {
	inherited := []*model.Value{model.Unknown(model.Unseen, "the rest of the metadata comes from a template that is not in this input")}
	if versions := c.Attributes.Get("version").Elements(); len(versions) == 1 && versions[0].Get("instance_template") != nil {
		name := c.link(versions[0].Get("instance_template"), instanceTemplate, true)
		if template := c.converted(typeVMTemplate, name); template != nil {
			inherited = template.Extract("properties", "metadata", "items").Members()
		}
	}
	c.set("metadata.items", changed(c.get("metadata.items"), func(own *model.Value) *model.Value {
		return model.List(slices.Concat(own.Items, without(inherited, "key", own.Items))...)
	}))
}

func finishGroupMember(c *conversion) {
	overTemplate(c)
	c.setPublic(replaced(c.take("externalIp"), model.Bool(true)))
}

// markAsNodes gives machines the label by which rules know GKE's nodes.
func markAsNodes(c *conversion) { c.set("labels.goog-gke-node", model.String("")) }

func finishLoginNodes(c *conversion) { c.setPublic(c.take("enablePublicIps")) }

// setPublic gives machines one network interface, which has an external address if the switch is on.
func (c *conversion) setPublic(public *model.Value) {
	c.set("networkInterfaces", changed(public, func(public *model.Value) *model.Value {
		nic := model.Object(nil)
		if public.True() {
			nic = nic.With("accessConfigs", model.List(model.Object(nil)))
		}
		return model.List(nic)
	}))
}

// takeAccount lists a block's service_account and service_account_scopes as Compute does.
func takeAccount(c *conversion) {
	scopes := c.take("serviceAccountScopes")
	c.set("serviceAccounts", changed(c.take("serviceAccount"), func(email *model.Value) *model.Value {
		return model.List(model.Object(model.Fields{"email": email, "scopes": cmp.Or(scopes, chosenByGoogle)}))
	}))
}

var chosenByGoogle = model.Unknown(model.Unseen, "it is left to Google")

// finishWorkbenchMachine adds the one scope that Workbench gives every account.
func finishWorkbenchMachine(c *conversion) {
	c.set("serviceAccounts", each(c.get("serviceAccounts"), func(account *model.Value) *model.Value {
		return account.With("scopes", model.List(oauthScope(model.String("cloud-platform"))))
	}))
}

func workstations() *product {
	return implied(machines("host.gce_instance", fields{
		"disable_public_ip_addresses": sentAsFalse, "service_account": account, "service_account_scopes": {convert: oauthScope},
		"shielded_instance_config": {}, "confidential_instance_config": {fallback: emptyBlock}, "machine_type": {fallback: chosenByGoogle},
		"shielded_instance_config.enable_vtpm": sentAsFalse, "shielded_instance_config.enable_integrity_monitoring": sentAsFalse,
	}, func(c *conversion) {
		takeAccount(c)
		c.setPublic(changed(c.take("disablePublicIpAddresses"), func(private *model.Value) *model.Value { return model.Bool(!private.True()) }))
	}))
}

func managedNotebook() []*product {
	const block = "virtual_machine.virtual_machine_config"
	return []*product{machines(block, fields{"metadata": {}}, nil), {
		block: block, asset: "notebooks.googleapis.com/Instance", partial: true,
		fields: fields{"shielded_instance_config": {to: "gceSetup.shieldedInstanceConfig"}},
		finish: withoutOtherShapes,
	}}
}

// withoutOtherShapes says that a notebook has none of the fields in which other kinds of notebook keep the same settings.
func withoutOtherShapes(c *conversion) {
	for _, path := range []string{"gceSetup", "shieldedInstanceConfig", "virtualMachine"} {
		c.set(path, cmp.Or(c.get(path), model.Object(nil)))
	}
	c.set("noPublicIp", model.Bool(false))
}

// restored is the VM or disk that a restore makes. Its blocks are in Compute's shape already.
func restored() []*product {
	fromBackup := func(c *conversion) { c.resource.Data.Open = true }
	return []*product{{
		block: "compute_instance_restore_properties", asset: typeVM,
		fields: withEncryptionKeys(fields{
			"labels": dropped, "service_accounts.email": nodeAccount, "service_accounts.scopes": {convert: oauthScope},
			"network_interfaces.network": {link: vpcNetwork},
		}, "disks.disk_encryption_key", "instance_encryption_key"),
		finish: func(c *conversion) {
			c.markVariables("metadata.items")
			c.set("labels", model.Object(nil)) // As in machines.
			fromBackup(c)
		},
	}, {
		block: "disk_restore_properties", asset: typeDisk, finish: fromBackup,
		fields: withEncryptionKeys(fields{"labels": dropped, "resource_policy": {to: "resourcePolicies", link: resourcePolicy}}, "disk_encryption_key"),
	}}
}

// migrationTargets are the databases that Database Migration Service makes for a profile.
func migrationTargets() []*product {
	return []*product{{
		block: "cloudsql.settings", asset: "sqladmin.googleapis.com/Instance",
		fields: fields{
			"cmek_key_name":  {to: "diskEncryptionConfiguration.kmsKeyName", link: cryptoKey},
			"database_flags": {to: "settings.databaseFlags", convert: flagList},
			"ip_config":      {to: "settings.ipConfiguration", fallback: emptyBlock},
			// As for any instance, it has a public address unless it is told not to.
			"ip_config.enable_ipv4":               {to: "ipv4Enabled", fallback: model.Bool(true)},
			"ip_config.authorized_networks.value": {follow: "address"},
			"root_password":                       dropped,
		},
		finish: func(c *conversion) {
			c.set("instanceType", model.String("READ_REPLICA_INSTANCE"))
			c.set("settings.deletionProtectionEnabled", model.Unknown(model.Unseen, "a migration's profile cannot set it"))
		},
	}, {
		block: "alloydb.settings.primary_instance_settings", asset: "alloydb.googleapis.com/Instance",
		finish: func(c *conversion) { c.set("instanceType", model.String("PRIMARY")) },
	}}
}

// flagList turns a map of database flags into Cloud SQL's list.
func flagList(flags *model.Value) *model.Value { return entries(flags, "name") }

// pipelineJobs are the Dataflow jobs that a pipeline launches.
func pipelineJobs(block string) *product {
	return &product{
		block: block, asset: "dataflow.googleapis.com/Job", finish: finishDataflowJob,
		pick: func(c *conversion) [][]string {
			// A request without parameters launches a job too.
			at := blockPath(block)
			if c.written(c.Attributes.Get(at[:len(at)-2]...)) == nil {
				return nil
			}
			return [][]string{at}
		},
		implied: true,
		fields: dataflowEnvironment(fields{
			"environment":               {to: "."},
			"environment.worker_region": {to: "environment.workerRegion"},
			"environment.worker_zone":   {to: "environment.workerZone"},
		}, "environment."),
	}
}
