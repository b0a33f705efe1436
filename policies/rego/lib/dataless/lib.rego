# METADATA
# description: >-
#   The types whose place does not matter for residency: they only carry, guard or configure data, or
#   they keep it where their parent is, and the parent is judged.
package lib.dataless

# METADATA
# description: Whether an asset type, or a Terraform type with no mapping, is one of them, given that it is in no table.
# scope: document
exempt(type) if place.holds_no_data(type)

exempt(type) if strings.any_prefix_match(type, _assets)

exempt(type) if strings.any_prefix_match(trim_prefix(type, "google_"), _terraform)

# Rules and policies, and connections to a network, in any service.
exempt(type) if {
	strings.any_suffix_match(type, [
		"Policy", "PrivateConnection", "EndpointAttachment", "_policy", "_private_connection", "_endpoint_attachment",
		"_iam_member", "_iam_binding", "_encryption_spec", "_user_created_connections", "_user_created_endpoints",
	])
}

# Both lists hold prefixes, so that they take in the types which Google has yet to add to these services.
_assets := [
	# Networks and load balancing. The parts of Compute that hold data are mapped.
	"compute.", "dns.", "domains.", "network", "vpcaccess.", "servicedirectory.", "servicenetworking.", "certificatemanager.",
	"beyondcorp.", "ids.", "edgenetwork.", "vmwareengine.googleapis.com/Network", "vmwareengine.googleapis.com/VmwareEngineNetwork",
	# Identity, keys and governance.
	"iam.", "iap.", "apikeys.", "cloudkms.", "privateca.", "cloudresourcemanager.", "orgpolicy.", "serviceusage.", "access", "identity.",
	"assuredworkloads.", "privilegedaccessmanager.", "securitycenter", "securityposture.", "essentialcontacts.", "cloudbilling.",
	# Configuration.
	"monitoring.", "osconfig.", "gkehub.", "apphub.", "clouddeploy.", "developerconnect.", "cloudscheduler.", "storagetransfer.",
	"bigqueryreservation.", "bigqueryconnection.", "analyticshub.", "cloudbuild.googleapis.com/Connection", "cloudbuild.googleapis.com/Repository",
	"eventarc.googleapis.com/Trigger", "eventarc.googleapis.com/GoogleChannelConfig", "datastream.googleapis.com/ConnectionProfile",
	"aiplatform.googleapis.com/NotebookRuntimeTemplate", "spanner.googleapis.com/InstanceConfig", "run.googleapis.com/DomainMapping",
	"logging.googleapis.com/Log", "logging.googleapis.com/Link", "logging.googleapis.com/SavedQuery", "logging.googleapis.com/RecentQuery",
	# Children of what is mapped.
	"bigquery.", "bigtableadmin.", "appengine.", "apigee.", "artifactregistry.", "secretmanager.", "pubsub.", "k8s.", "apps.k8s.",
	"batch.k8s.", "extensions.k8s.", "rbac.", "admissionregistration.", "storage.k8s.", "policy.k8s.", "autoscaling.k8s.",
	"spanner.googleapis.com/Database", "spanner.googleapis.com/BackupSchedule", "firestore.googleapis.com/BackupSchedule",
	"run.googleapis.com/Revision", "run.googleapis.com/Execution", "file.googleapis.com/Snapshot", "storage.googleapis.com/ManagedFolder",
	"documentai.googleapis.com/ProcessorVersion",
]

_terraform := [
	# Networks and load balancing.
	"compute_", "dns_", "clouddomains_", "network_", "vpc_access_", "service_directory_", "certificate_manager_", "beyondcorp_",
	"cloud_ids_", "edgenetwork_", "edgecontainer_vpn_", "vmwareengine_network", "oracle_database_odb_",
	# Identity, keys and governance.
	"iam_", "iap_", "kms_", "privateca_", "public_ca_", "tags_", "access_context_manager_", "assured_workloads_",
	"privileged_access_manager_", "scc_", "securityposture_", "cloud_security_compliance_", "model_armor_floorsetting",
	# Configuration.
	"monitoring_", "observability_", "os_config_", "gke_hub_", "apphub_", "clouddeploy_", "developer_connect_", "cloud_scheduler_",
	"bigquery_reservation", "bigquery_bi_", "bigquery_capacity_", "bigquery_analytics_hub_data_exchange", "bigquery_connection",
	"cloudbuildv2_", "cloudbuild_bitbucket_", "eventarc_trigger", "eventarc_google_channel_config", "cloud_run_domain_mapping",
	"dataproc_session_template", "notebooks_environment", "sql_source_representation_", "container_azure_client",
	"logging_log_", "logging_linked_", "logging_saved_", "data_catalog_taxonomy", "data_catalog_tag_template",
	"gemini_code_tools_", "gemini_data_sharing_", "gemini_gemini_", "gemini_logging_", "gemini_release_",
	"pubsub_lite_reservation", "netapp_kmsconfig", "netapp_host_group", "netapp_active_directory", "transcoder_job_template",
	# Children of what is mapped.
	"artifact_registry_rule", "composer_user_workloads_", "filestore_snapshot", "secret_manager_regional_secret_version",
	"vertex_ai_featurestore_entitytype", "vertex_ai_feature_online_store_featureview", "vertex_ai_index_endpoint_deployed_index",
]
