name: CIS Google Cloud Foundations 5.0
label: CIS 5.0
remark: The numbers are the benchmark's. The titles and the mapping to rules are ours, and model-labelled.
controls:
  - id: "1.1.1"
    title: "Super admins: not one person's account"
    manual: Check it in the Admin console of Google Workspace or Cloud Identity.
  - id: "1.1.2"
    title: "Super admins: not for daily work"
    manual: Compare the super admins in the Admin console with those who hold roles.
  - id: "1.1.3"
    title: Folders keep environments apart
    manual: Review the folders against your environments.
  - id: "1.1.4"
    title: Organization policy guardrails
    rules: [org.guardrails]
    remark: The benchmark leaves the constraints to you. The rule has a list, which you can add to.
  - id: "1.2"
    title: Only the organization's accounts in IAM
    rules: [iam.outside_account, iam.personal_account]
  - id: "1.3"
    title: A second factor for everyone
    manual: Check it in the Admin console of Google Workspace or Cloud Identity.
  - id: "1.4"
    title: Security keys for administrators
    manual: Check it in the Admin console of Google Workspace or Cloud Identity.
  - id: "1.5"
    title: No user-managed service account keys
    rules: [iam.service_account_key]
  - id: "1.6"
    title: No admin roles on service accounts
    rules: [iam.service_account_admin]
  - id: "1.7"
    title: No project-wide impersonation
    rules: [iam.impersonation]
  - id: "1.8"
    title: Age of service account keys
    rules:
      - {rule: iam.key_age, params: {max_days: 90}}
  - id: "1.9"
    title: "Service accounts: administering apart from using"
    rules: [iam.separation_of_duties]
  - id: "1.10"
    title: No public access to keys
    rules: [keys.public]
  - id: "1.11"
    title: Key rotation
    rules:
      - {rule: keys.rotation, params: {max_days: 90}}
  - id: "1.12"
    title: "Keys: administering apart from using"
    rules: [keys.separation_of_duties]
  - id: "1.13"
    title: API keys only where needed
    rules: [apikeys.exists]
  - id: "1.14"
    title: API keys limited to known clients
    rules: [apikeys.client_restriction]
  - id: "1.15"
    title: API keys limited to needed APIs
    rules: [apikeys.api_restriction]
  - id: "1.16"
    title: Age of API keys
    rules:
      - {rule: apikeys.age, params: {max_days: 90}}
  - id: "1.17"
    title: Essential contacts
    rules: [org.essential_contacts]
  - id: "1.18"
    title: No secrets in environment variables
    rules:
      - {rule: secrets.in_environment, types: [cloudfunctions.googleapis.com/CloudFunction, cloudfunctions.googleapis.com/Function]}
  - id: "2.1"
    title: Data Access audit logs
    rules: [logging.audit_config]
  - id: "2.2"
    title: Workspace logs reach Google Cloud
    manual: Check it in the Admin console of Google Workspace or Cloud Identity.
  - id: "2.3"
    title: A sink for all logs
    rules: [logging.sink]
  - id: "2.4"
    title: Locked retention of exported logs
    rules: [logging.retention_lock]
    remark: Log buckets are judged as well as Cloud Storage buckets.
  - id: "2.5"
    title: "Alert: project ownership"
    rules: [alerts.project_ownership]
  - id: "2.6"
    title: "Alert: audit configuration"
    rules: [alerts.audit_config]
  - id: "2.7"
    title: "Alert: custom roles"
    rules: [alerts.custom_role]
  - id: "2.8"
    title: "Alert: firewall rules"
    rules: [alerts.firewall]
  - id: "2.9"
    title: "Alert: routes"
    rules: [alerts.route]
  - id: "2.10"
    title: "Alert: networks"
    rules: [alerts.network]
  - id: "2.11"
    title: "Alert: bucket permissions"
    rules: [alerts.storage_iam]
  - id: "2.12"
    title: "Alert: Cloud SQL configuration"
    rules: [alerts.sql_config]
  - id: "2.13"
    title: DNS query logs
    rules: [dns.query_logging]
  - id: "2.14"
    title: Cloud Asset API on
    rules: [org.asset_inventory]
  - id: "2.15"
    title: Access Transparency
    rules: [org.access_transparency]
  - id: "2.16"
    title: Access Approval
    rules: [org.access_approval]
  - id: "2.17"
    title: Load balancer request logs
    rules: [armor.logging, logging.load_balancer]
  - id: "3.1"
    title: No default network
    rules: [network.default_network]
  - id: "3.2"
    title: No legacy networks
    rules: [network.legacy]
  - id: "3.3"
    title: Signed public zones
    rules: [dns.dnssec]
  - id: "3.4"
    title: Strong key-signing algorithm
    rules: [dns.weak_algorithm]
    remark: The rule judges both kinds of key, so a zone fails 3.4 and 3.5 together.
  - id: "3.5"
    title: Strong zone-signing algorithm
    rules: [dns.weak_algorithm]
    remark: The rule judges both kinds of key, so a zone fails 3.4 and 3.5 together.
  - id: "3.6"
    title: SSH closed to the internet
    rules: [network.open_ssh]
  - id: "3.7"
    title: RDP closed to the internet
    rules: [network.open_rdp]
  - id: "3.8"
    title: VPC Service Controls perimeters
    rules: [perimeter.enforced, perimeter.restricted_services]
  - id: "3.9"
    title: Private Service Connect for Google APIs
    rules: [network.private_service_connect]
    manual_if_present: Check that private DNS leads to the endpoint, and that firewall rules limit who reaches it.
  - id: "3.10"
    title: Subnet flow logs, in full detail
    rules: [network.flow_log_detail, network.flow_logs]
  - id: "3.11"
    title: Strong TLS on load balancers
    rules: [tls.default_policy, tls.internal_policy, tls.weak_policy]
  - id: "3.12"
    title: IAP backends reachable only through IAP
    rules: [network.iap_sources]
    manual_if_present: Check that no other firewall rule opens the machines behind IAP, or give their tags to the rule.
  - id: "4.1"
    title: VMs avoid the default service account
    rules: [compute.default_service_account]
    remark: The benchmark excepts GKE's nodes, and the rule does not.
  - id: "4.2"
    title: No default service account with every scope
    rules: [compute.full_api_scope]
    remark: The benchmark excepts GKE's nodes, and the rule does not.
  - id: "4.3"
    title: No project-wide SSH keys
    rules: [compute.project_ssh_keys]
  - id: "4.4"
    title: OS Login
    rules: [compute.os_login]
  - id: "4.5"
    title: Serial console off
    rules: [compute.serial_port]
  - id: "4.6"
    title: IP forwarding off
    rules: [compute.ip_forwarding]
  - id: "4.7"
    title: Customer-supplied keys on disks
    manual: Decide which VMs are critical. No rule asks for customer-supplied keys; keys.cmek asks for customer-managed ones.
  - id: "4.8"
    title: Shielded VMs
    rules: [compute.shielded_vm]
  - id: "4.9"
    title: No external addresses on VMs
    rules:
      - {rule: compute.public_ip, types: [compute.googleapis.com/Instance, compute.googleapis.com/InstanceTemplate]}
    remark: The benchmark excepts GKE's nodes, and the rule does not.
  - id: "4.10"
    title: App Engine serves only HTTPS
    rules: [appengine.https]
  - id: "4.11"
    title: Confidential VMs
    rules:
      - {rule: confidential.enabled, types: [compute.googleapis.com/Instance, compute.googleapis.com/InstanceTemplate]}
    remark: A VM whose machine type cannot be confidential fails too.
  - id: "4.12"
    title: Operating system patches
    rules: [compute.os_patching]
    manual_if_present: Check that the OS Config agent runs on each VM, and that patches are applied.
  - id: "5.1"
    title: No public buckets
    rules: [storage.public]
    remark: A public grant passes where public access prevention voids it.
  - id: "5.2"
    title: Uniform access on buckets
    rules: [storage.uniform_access]
  - id: "6.1.1"
    title: "MySQL: administrator has a password"
    rules: [sql.root_password]
    manual_if_present: Try to sign in to each instance without a password. Only the users that Terraform declares can be judged.
  - id: "6.1.2"
    title: "MySQL: skip_show_database"
    rules: [sql.mysql_skip_show_database]
  - id: "6.1.3"
    title: "MySQL: local_infile"
    rules: [sql.mysql_local_infile]
  - id: "6.2.1"
    title: "PostgreSQL: log_error_verbosity"
    rules:
      - {rule: sql.pg_log_error_verbosity, types: [sqladmin.googleapis.com/Instance]}
  - id: "6.2.2"
    title: "PostgreSQL: log_connections"
    rules: [sql.pg_log_connections]
  - id: "6.2.3"
    title: "PostgreSQL: log_disconnections"
    rules: [sql.pg_log_disconnections]
  - id: "6.2.4"
    title: "PostgreSQL: log_statement"
    rules: [sql.pg_log_statement]
  - id: "6.2.5"
    title: "PostgreSQL: log_min_messages"
    rules:
      - {rule: sql.pg_log_min_messages, types: [sqladmin.googleapis.com/Instance]}
    remark: Levels that log more than warnings pass. Those that drop warnings fail, though the benchmark allows them.
  - id: "6.2.6"
    title: "PostgreSQL: log_min_error_statement"
    rules:
      - {rule: sql.pg_log_min_error_statement, types: [sqladmin.googleapis.com/Instance]}
  - id: "6.2.7"
    title: "PostgreSQL: log_min_duration_statement"
    rules: [sql.pg_log_min_duration]
  - id: "6.2.8"
    title: "PostgreSQL: pgAudit"
    rules: [sql.pg_audit]
    manual_if_present: Check that the extension is installed in each database.
  - id: "6.3.1"
    title: "SQL Server: external scripts"
    rules: [sql.mssql_external_scripts]
  - id: "6.3.2"
    title: "SQL Server: ownership chaining"
    rules: [sql.mssql_ownership_chaining]
  - id: "6.3.3"
    title: "SQL Server: user connections"
    rules: [sql.mssql_user_connections]
  - id: "6.3.4"
    title: "SQL Server: user options"
    rules: [sql.mssql_user_options]
  - id: "6.3.5"
    title: "SQL Server: remote access"
    rules: [sql.mssql_remote_access]
  - id: "6.3.6"
    title: "SQL Server: trace flag 3625"
    rules: [sql.mssql_trace_3625]
  - id: "6.3.7"
    title: "SQL Server: contained databases"
    rules: [sql.mssql_contained_auth]
  - id: "6.4"
    title: "Cloud SQL: encrypted connections only"
    rules: [sql.tls]
  - id: "6.5"
    title: "Cloud SQL: not open to the internet"
    rules: [sql.open_network]
  - id: "6.6"
    title: "Cloud SQL: IAM sign-in"
    rules: [sql.iam_authentication]
  - id: "6.7"
    title: "Cloud SQL: no public address"
    rules: [sql.public_ip]
  - id: "6.8"
    title: "Cloud SQL: automated backups"
    rules: [sql.backups]
  - id: "6.9"
    title: "Cloud SQL: deletion protection"
    rules: [sql.deletion_protection]
  - id: "7.1"
    title: No public BigQuery data
    rules: [bigquery.public]
  - id: "7.2"
    title: Customer-managed keys on BigQuery tables
    rules:
      - {rule: keys.cmek, types: [bigquery.googleapis.com/Table]}
  - id: "7.3"
    title: Customer-managed keys on BigQuery datasets
    rules:
      - {rule: keys.cmek, types: [bigquery.googleapis.com/Dataset]}
  - id: "7.4"
    title: BigQuery data is classified
    manual: Check that Sensitive Data Protection profiles the data.
  - id: "8.1"
    title: Customer-managed keys on Dataproc
    rules:
      - {rule: keys.cmek, types: [dataproc.googleapis.com/Cluster]}
