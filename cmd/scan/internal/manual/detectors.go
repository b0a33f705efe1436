package manual

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
)

// peersOf returns the names of the other scanners' checks that a rule replaces.
func peersOf(rule *catalog.Rule) []string {
	for _, entry := range detectors {
		if entry.rule == rule.ID {
			return slices.Concat(rule.Peers, entry.names)
		}
	}
	return rule.Peers
}

// detectors are the finding categories of Security Health Analytics that each rule answers. The names are from
// https://cloud.google.com/security-command-center/docs, and the pairing is model-labelled.
var detectors = []struct {
	rule  string
	names []string
}{
	{"alerts.audit_config", []string{"AUDIT_CONFIG_NOT_MONITORED"}},
	{"alerts.custom_role", []string{"CUSTOM_ROLE_NOT_MONITORED"}},
	{"alerts.firewall", []string{"FIREWALL_NOT_MONITORED"}},
	{"alerts.network", []string{"NETWORK_NOT_MONITORED"}},
	{"alerts.project_ownership", []string{"OWNER_NOT_MONITORED"}},
	{"alerts.route", []string{"ROUTE_NOT_MONITORED"}},
	{"alerts.sql_config", []string{"SQL_INSTANCE_NOT_MONITORED"}},
	{"alerts.storage_iam", []string{"BUCKET_IAM_NOT_MONITORED"}},
	{"alloydb.automated_backups", []string{"ALLOYDB_AUTO_BACKUP_DISABLED"}},
	{"alloydb.backups", []string{"ALLOYDB_BACKUPS_DISABLED"}},
	{"alloydb.public_ip", []string{"ALLOYDB_PUBLIC_IP"}},
	{"alloydb.tls", []string{"ALLOYDB_SSL_NOT_ENFORCED"}},
	{"apikeys.age", []string{"API_KEY_NOT_ROTATED"}},
	{"apikeys.api_restriction", []string{"API_KEY_APIS_UNRESTRICTED"}},
	{"apikeys.client_restriction", []string{"API_KEY_APPS_UNRESTRICTED"}},
	{"apikeys.exists", []string{"API_KEY_EXISTS"}},
	{"armor.logging", []string{"LOAD_BALANCER_LOGGING_DISABLED"}},
	{"compute.default_service_account", []string{"DEFAULT_SERVICE_ACCOUNT_USED"}},
	{"compute.full_api_scope", []string{"FULL_API_ACCESS"}},
	{"compute.ip_forwarding", []string{"IP_FORWARDING_ENABLED"}},
	{"compute.os_login", []string{"INSTANCE_OS_LOGIN_DISABLED", "OS_LOGIN_DISABLED"}},
	{"compute.project_ssh_keys", []string{"COMPUTE_PROJECT_WIDE_SSH_KEYS_ALLOWED"}},
	{"compute.public_image", []string{"PUBLIC_COMPUTE_IMAGE"}},
	{"compute.public_ip", []string{"PUBLIC_IP_ADDRESS"}},
	{"compute.secure_boot", []string{"COMPUTE_SECURE_BOOT_DISABLED"}},
	{"compute.serial_port", []string{"COMPUTE_SERIAL_PORTS_ENABLED"}},
	{"compute.shielded_vm", []string{"SHIELDED_VM_DISABLED"}},
	{"confidential.enabled", []string{"CONFIDENTIAL_COMPUTING_DISABLED"}},
	{"dataproc.outdated_image", []string{"DATAPROC_IMAGE_OUTDATED"}},
	{"dns.dnssec", []string{"DNSSEC_DISABLED"}},
	{"dns.query_logging", []string{"DNS_LOGGING_DISABLED"}},
	{"dns.weak_algorithm", []string{"RSASHA1_FOR_SIGNING"}},
	{"gke.alpha", []string{"ALPHA_CLUSTER_ENABLED"}},
	{"gke.auto_repair", []string{"AUTO_REPAIR_DISABLED"}},
	{"gke.auto_upgrade", []string{"AUTO_UPGRADE_DISABLED"}},
	{"gke.binary_authorization", []string{"BINARY_AUTHORIZATION_DISABLED"}},
	{"gke.control_plane_access", []string{"MASTER_AUTHORIZED_NETWORKS_DISABLED"}},
	{"gke.default_service_account", []string{"OVER_PRIVILEGED_ACCOUNT"}},
	{"gke.intranode_visibility", []string{"INTRANODE_VISIBILITY_DISABLED"}},
	{"gke.legacy_abac", []string{"LEGACY_AUTHORIZATION_ENABLED"}},
	{"gke.logging", []string{"CLUSTER_LOGGING_DISABLED"}},
	{"gke.monitoring", []string{"CLUSTER_MONITORING_DISABLED"}},
	{"gke.network_policy", []string{"NETWORK_POLICY_DISABLED"}},
	{"gke.node_image", []string{"COS_NOT_USED"}},
	{"gke.node_scopes", []string{"OVER_PRIVILEGED_SCOPES"}},
	{"gke.private_nodes", []string{"PRIVATE_CLUSTER_DISABLED"}},
	{"gke.release_channel", []string{"RELEASE_CHANNEL_DISABLED"}},
	{"gke.secure_boot", []string{"NODEPOOL_SECURE_BOOT_DISABLED"}},
	{"gke.shielded_nodes", []string{"CLUSTER_SHIELDED_NODES_DISABLED", "INTEGRITY_MONITORING_DISABLED"}},
	{"gke.vpc_native", []string{"IP_ALIAS_DISABLED"}},
	{"gke.workload_identity", []string{"WORKLOAD_IDENTITY_DISABLED"}},
	{"iam.basic_roles", []string{"PRIMITIVE_ROLES_USED"}},
	{"iam.impersonation", []string{"OVER_PRIVILEGED_SERVICE_ACCOUNT_USER"}},
	{"iam.key_age", []string{"SERVICE_ACCOUNT_KEY_NOT_ROTATED"}},
	{"iam.outside_account", []string{"NON_ORG_IAM_MEMBER"}},
	{"iam.personal_account", []string{"NON_ORG_IAM_MEMBER"}},
	{"iam.separation_of_duties", []string{"SERVICE_ACCOUNT_ROLE_SEPARATION"}},
	{"iam.service_account_admin", []string{"ADMIN_SERVICE_ACCOUNT"}},
	{"iam.service_account_key", []string{"USER_MANAGED_SERVICE_ACCOUNT_KEY"}},
	{"keys.cmek", []string{
		"ALLOYDB_CMEK_DISABLED", "BIGQUERY_TABLE_CMEK_DISABLED", "BUCKET_CMEK_DISABLED", "CLUSTER_SECRETS_ENCRYPTION_DISABLED",
		"DATAPROC_CMEK_DISABLED", "DATASET_CMEK_DISABLED", "DISK_CMEK_DISABLED", "NODEPOOL_BOOT_CMEK_DISABLED", "PUBSUB_CMEK_DISABLED",
		"SQL_CMEK_DISABLED",
	}},
	{"keys.project_owner", []string{"KMS_PROJECT_HAS_OWNER"}},
	{"keys.public", []string{"KMS_PUBLIC_KEY"}},
	{"keys.rotation", []string{"KMS_KEY_NOT_ROTATED"}},
	{"keys.separation_of_duties", []string{"KMS_ROLE_SEPARATION"}},
	{"keys.user_count", []string{"TOO_MANY_KMS_USERS"}},
	{"logging.audit_config", []string{"AUDIT_LOGGING_DISABLED"}},
	{"logging.load_balancer", []string{"LOAD_BALANCER_LOGGING_DISABLED"}},
	{"logging.retention_lock", []string{"LOCKED_RETENTION_POLICY_NOT_SET"}},
	{"logging.sink", []string{"LOG_NOT_EXPORTED"}},
	{"network.default_network", []string{"DEFAULT_NETWORK"}},
	{"network.firewall_logging", []string{"FIREWALL_RULE_LOGGING_DISABLED"}},
	{"network.flow_log_detail", []string{"VPC_FLOW_LOGS_SETTINGS_NOT_RECOMMENDED"}},
	{"network.flow_logs", []string{"FLOW_LOGS_DISABLED"}},
	{"network.legacy", []string{"LEGACY_NETWORK"}},
	{"network.open_all_ports", []string{"OPEN_FIREWALL"}},
	{"network.open_ingress", []string{
		"OPEN_CISCOSECURE_WEBSM_PORT", "OPEN_DNS_PORT", "OPEN_FIREWALL", "OPEN_HTTP_PORT", "OPEN_POP3_PORT", "OPEN_SMTP_PORT",
	}},
	{"network.open_rdp", []string{"OPEN_RDP_PORT"}},
	{"network.open_service_ports", []string{
		"OPEN_CASSANDRA_PORT", "OPEN_DIRECTORY_SERVICES_PORT", "OPEN_ELASTICSEARCH_PORT", "OPEN_FTP_PORT", "OPEN_LDAP_PORT",
		"OPEN_MEMCACHED_PORT", "OPEN_MONGODB_PORT", "OPEN_MYSQL_PORT", "OPEN_NETBIOS_PORT", "OPEN_ORACLEDB_PORT", "OPEN_POSTGRESQL_PORT",
		"OPEN_REDIS_PORT", "OPEN_TELNET_PORT",
	}},
	{"network.open_ssh", []string{"OPEN_SSH_PORT"}},
	{"network.private_google_access", []string{"CLUSTER_PRIVATE_GOOGLE_ACCESS_DISABLED", "PRIVATE_GOOGLE_ACCESS_DISABLED"}},
	{"org.access_transparency", []string{"ACCESS_TRANSPARENCY_DISABLED"}},
	{"org.asset_inventory", []string{"CLOUD_ASSET_API_DISABLED"}},
	{"org.essential_contacts", []string{"ESSENTIAL_CONTACTS_NOT_CONFIGURED"}},
	{"org.guardrails", []string{"SKIP_DEFAULT_NETWORK_CREATION_ORG_POLICY"}},
	{"redis.broad_role", []string{"REDIS_ROLE_USED_ON_ORG"}},
	{"residency.org_policy", []string{"ORG_POLICY_LOCATION_RESTRICTION"}},
	{"sql.backups", []string{"AUTO_BACKUP_DISABLED"}},
	{"sql.mssql_contained_auth", []string{"SQL_CONTAINED_DATABASE_AUTHENTICATION"}},
	{"sql.mssql_external_scripts", []string{"SQL_EXTERNAL_SCRIPTS_ENABLED"}},
	{"sql.mssql_ownership_chaining", []string{"SQL_CROSS_DB_OWNERSHIP_CHAINING"}},
	{"sql.mssql_remote_access", []string{"SQL_REMOTE_ACCESS_ENABLED"}},
	{"sql.mssql_trace_3625", []string{"SQL_TRACE_FLAG_3625"}},
	{"sql.mssql_user_connections", []string{"SQL_USER_CONNECTIONS_CONFIGURED"}},
	{"sql.mssql_user_options", []string{"SQL_USER_OPTIONS_CONFIGURED"}},
	{"sql.mysql_local_infile", []string{"SQL_LOCAL_INFILE"}},
	{"sql.mysql_skip_show_database", []string{"SQL_SKIP_SHOW_DATABASE_DISABLED"}},
	{"sql.open_network", []string{"PUBLIC_SQL_INSTANCE"}},
	{"sql.pg_diagnostic_logs", []string{
		"SQL_LOG_CHECKPOINTS_DISABLED", "SQL_LOG_DURATION_DISABLED", "SQL_LOG_HOSTNAME_ENABLED", "SQL_LOG_LOCK_WAITS_DISABLED",
		"SQL_LOG_TEMP_FILES",
	}},
	{"sql.pg_log_connections", []string{"SQL_LOG_CONNECTIONS_DISABLED"}},
	{"sql.pg_log_disconnections", []string{"SQL_LOG_DISCONNECTIONS_DISABLED"}},
	{"sql.pg_log_error_verbosity", []string{"ALLOYDB_LOG_ERROR_VERBOSITY", "SQL_LOG_ERROR_VERBOSITY"}},
	{"sql.pg_log_min_duration", []string{"SQL_LOG_MIN_DURATION_STATEMENT_ENABLED"}},
	{"sql.pg_log_min_error_statement", []string{
		"ALLOYDB_LOG_MIN_ERROR_STATEMENT_SEVERITY", "SQL_LOG_MIN_ERROR_STATEMENT", "SQL_LOG_MIN_ERROR_STATEMENT_SEVERITY",
	}},
	{"sql.pg_log_min_messages", []string{"ALLOYDB_LOG_MIN_MESSAGES", "SQL_LOG_MIN_MESSAGES"}},
	{"sql.pg_log_statement", []string{"SQL_LOG_STATEMENT"}},
	{"sql.pg_statistics_logs", []string{
		"SQL_LOG_EXECUTOR_STATS_ENABLED", "SQL_LOG_PARSER_STATS_ENABLED", "SQL_LOG_PLANNER_STATS_ENABLED",
		"SQL_LOG_STATEMENT_STATS_ENABLED",
	}},
	{"sql.public_ip", []string{"SQL_PUBLIC_IP"}},
	{"sql.root_password", []string{"SQL_NO_ROOT_PASSWORD"}},
	{"sql.tls", []string{"SSL_NOT_ENFORCED"}},
	{"storage.access_logs", []string{"BUCKET_LOGGING_DISABLED"}},
	{"storage.public", []string{"PUBLIC_BUCKET_ACL", "PUBLIC_LOG_BUCKET"}},
	{"storage.uniform_access", []string{"BUCKET_POLICY_ONLY_DISABLED"}},
	{"storage.versioning", []string{"OBJECT_VERSIONING_DISABLED"}},
	{"tls.default_policy", []string{"WEAK_SSL_POLICY"}},
	{"tls.plain_http", []string{"HTTP_LOAD_BALANCER"}},
	{"tls.weak_policy", []string{"WEAK_SSL_POLICY"}},
}
