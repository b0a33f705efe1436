name: BSI C5:2020
label: C5
remark: >-
  The criteria are read as applying to a cloud service that you run on Google Cloud. The titles and the mapping to rules are ours,
  and model-labelled. A pass speaks only for the configuration of Google Cloud.
controls:
  - {id: OIS-01, title: A management system for security}
  - {id: OIS-02, title: Management has set a security policy}
  - {id: OIS-03, title: Duties shared with others are clear}
  - id: OIS-04
    title: Conflicting duties are kept apart
    rules: [iam.separation_of_duties, keys.separation_of_duties, keys.project_owner]
    manual: Show how development, release and operation are split.
  - {id: OIS-05, title: Ties to authorities and security communities}
  - {id: OIS-06, title: A policy for managing risk}
  - {id: OIS-07, title: Risks are managed by it}
  - {id: SP-01, title: Policies are written and made known}
  - {id: SP-02, title: Policies are reviewed}
  - {id: SP-03, title: Exceptions are approved and expire}
  - {id: HR-01, title: Staff are vetted}
  - {id: HR-02, title: Contracts bind staff to the policies}
  - {id: HR-03, title: Staff are trained in security}
  - {id: HR-04, title: Breaches of policy have consequences}
  - {id: HR-05, title: Duties outlast a job}
  - {id: HR-06, title: Confidentiality is agreed in writing}
  - id: AM-01
    title: Assets are listed
    rules: [org.asset_inventory]
    manual: Show that the inventory is complete, and holds what risk management needs.
  - {id: AM-02, title: Rules for using assets}
  - {id: AM-03, title: Hardware is approved before use}
  - {id: AM-04, title: Hardware is wiped before it goes}
  - {id: AM-05, title: Staff commit to those rules}
  - {id: AM-06, title: Assets are graded and labelled}
  - {id: PS-01, title: Requirements for sites}
  - id: PS-02
    title: The service runs in two places
    rules: [sql.high_availability]
    manual: Show the redundancy of your other systems, and its tests.
  - {id: PS-03, title: Buildings resist intruders}
  - {id: PS-04, title: Entry is controlled}
  - {id: PS-05, title: Sites are protected from fire}
  - {id: PS-06, title: Power and cooling are dependable}
  - {id: PS-07, title: Conditions on site are watched}
  - {id: OPS-01, title: Capacity is planned}
  - {id: OPS-02, title: Capacity is watched}
  - {id: OPS-03, title: Customers can steer their resources}
  - {id: OPS-04, title: A policy on malware}
  - id: OPS-05
    title: Malware is kept out
    rules:
      [compute.shielded_vm, compute.secure_boot, gke.shielded_nodes, gke.secure_boot, vertex.notebook_shielded,
      gke.binary_authorization, build.permissive_admission]
    manual: Show what detects malware on running machines.
  - id: OPS-06
    title: Data is backed up under a policy
    rules:
      [sql.backups, sql.point_in_time_recovery, alloydb.backups, spanner.backups, firestore.recovery, bigtable.backups,
      compute.snapshot_schedule, storage.soft_delete]
    manual: Show the policy, and that the backups follow it.
  - {id: OPS-07, title: Backups are watched}
  - {id: OPS-08, title: Restores are tested}
  - {id: OPS-09, title: Backups are kept elsewhere}
  - id: OPS-10
    title: Events are logged under a policy
    rules:
      [logging.audit_config, logging.load_balancer, armor.logging, network.flow_logs, network.firewall_logging, dns.query_logging,
      gke.logging, storage.access_logs, sql.pg_audit, sql.pg_log_connections, sql.pg_log_disconnections, sql.pg_log_statement]
    manual: Show the policy.
  - {id: OPS-11, title: A policy on metadata}
  - id: OPS-12
    title: Logs are restricted, kept and deleted by rule
    rules: [logging.central_retention, logging.retention_lock]
    manual: Show who can read the logs, and when they are deleted.
  - id: OPS-13
    title: Logs raise alerts
    rules:
      [alerts.project_ownership, alerts.audit_config, alerts.custom_role, alerts.firewall, alerts.route, alerts.network,
      alerts.storage_iam, alerts.sql_config, alerts.key_destruction, alerts.armor_change, alerts.delivery]
  - id: OPS-14
    title: Logs are kept centrally and unchanged
    rules: [logging.sink, logging.retention_lock, logging.central_retention]
  - id: OPS-15
    title: Logs show who acted
    rules: [logging.audit_config, compute.os_login, sql.pg_log_connections]
    manual: Show that your service's own logs name the user and the tenant.
  - id: OPS-16
    title: The logging itself is protected
    rules: [alerts.audit_config, iam.workload_privilege]
    manual: Show who may change the logging.
  - id: OPS-17
    title: The monitoring itself is watched
    rules: [alerts.delivery, gke.monitoring]
    manual: Show how a failure of the monitoring is noticed.
  - {id: OPS-18, title: A policy on vulnerabilities}
  - {id: OPS-19, title: Penetration tests}
  - {id: OPS-20, title: The handling of vulnerabilities is measured}
  - {id: OPS-21, title: Customers hear of incidents}
  - id: OPS-22
    title: Systems are checked for known vulnerabilities
    rules:
      [build.vulnerability_scanning, compute.os_patching, gke.auto_upgrade, gke.release_channel, gke.supported_version,
      sql.supported_version, dataproc.outdated_image]
    manual: Show the regular scans of running systems.
  - id: OPS-23
    title: Systems are hardened
    rules:
      [org.guardrails, network.default_network, compute.serial_port, compute.ip_forwarding, compute.project_ssh_keys,
      gke.legacy_abac, gke.kubelet_readonly_port, gke.alpha, gke.node_image, storage.uniform_access,
      storage.public_access_prevention, sql.mysql_local_infile, sql.mysql_skip_show_database, sql.mssql_external_scripts,
      sql.mssql_ownership_chaining, sql.mssql_remote_access, sql.mssql_contained_auth, compute.shielded_vm, compute.secure_boot,
      gke.shielded_nodes, gke.secure_boot, vertex.notebook_shielded, compute.default_service_account, gke.default_service_account,
      run.default_service_account, functions.default_service_account, dataproc.default_service_account,
      composer.default_service_account, iam.default_service_account]
    manual: Show the hardening standard, and that operating systems follow it.
  - {id: OPS-24, title: Customers' data is kept apart}
  - id: IDM-01
    title: A policy on accounts and rights
    rules: [iam.basic_roles, iam.direct_user_grant, iam.personal_account, access.outsider, iam.federation_condition]
    manual: Show the policy.
  - {id: IDM-02, title: Rights are granted by a procedure}
  - id: IDM-03
    title: Idle or attacked accounts are locked
    rules: [iam.unused_service_account, iam.unused_key]
    manual: Check people's accounts in the identity provider.
  - {id: IDM-04, title: Rights follow a change of job}
  - {id: IDM-05, title: Rights are reviewed}
  - id: IDM-06
    title: Privileged access is limited and logged
    rules:
      [iam.basic_roles, iam.impersonation, iam.custom_role_escalation, iam.takeover, access.broad, iam.service_account_admin,
      iam.workload_privilege, paths.escalation, compute.full_api_scope, gke.node_scopes, gke.workload_identity,
      paths.internet_admin, logging.audit_config, alerts.project_ownership]
    manual: Show that privileges are personal and limited in time.
  - id: IDM-07
    title: Access to customers' data is disclosed
    rules: [org.access_approval, org.access_transparency, logging.audit_config]
    manual: Show how customers are told of access by your own staff.
  - id: IDM-08
    title: Credentials stay secret
    rules:
      [secrets.in_environment, datastream.inline_password, iam.service_account_key, iam.key_age, apikeys.age, secrets.public,
      secrets.in_configuration]
    manual: Show how people's credentials are issued.
  - id: IDM-09
    title: Sign-in is strong
    rules:
      [sql.iam_authentication, redis.auth, compute.os_login, gke.client_certificate, dataproc.kerberos, compute.os_login_2fa,
      compute.project_ssh_keys]
    manual: Check the second factor in the identity provider.
  - {id: CRY-01, title: A policy on encryption and keys}
  - id: CRY-02
    title: Data is encrypted in transit
    rules:
      [tls.default_policy, tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, sql.tls,
      alloydb.tls, redis.tls, apigee.target_tls, datastream.private_connectivity]
  - id: CRY-03
    title: Data is encrypted at rest
    rules: [keys.cmek]
    manual: Show who knows the keys, as agreed with customers.
  - id: CRY-04
    title: Keys are managed securely
    rules: [keys.rotation, keys.public, keys.separation_of_duties, keys.destroy_protection, keys.pending_destruction]
    manual: Show the procedures for the life of a key.
  - id: COS-01
    title: Attacks over the network are met
    rules:
      [armor.attached, armor.waf_coverage, armor.log4j, armor.json_parsing, armor.shadowed_rule, armor.rate_limit,
      armor.adaptive_protection]
    manual: Show how attacks reach your security monitoring.
  - {id: COS-02, title: Requirements for connections}
  - id: COS-03
    title: Connections are restricted and watched
    rules: [network.flow_logs, network.firewall_logging, alerts.firewall, alerts.network, alerts.route, network.wide_port_range]
    manual: Show the review of the allowed connections.
  - id: COS-04
    title: Every edge of a network has a gateway
    rules:
      [network.open_ssh, network.open_rdp, network.open_all_ports, network.open_service_ports, network.open_udp,
      network.open_ingress, network.default_firewall, sql.open_network, alloydb.public_access, sql.public_ip, alloydb.public_ip,
      compute.public_ip, gke.private_nodes, dataproc.public_ip, dataflow.public_ip, composer.private, datafusion.private,
      vertex.notebook_public_ip, build.private_workers, network.open_egress, network.external_peering]
  - id: COS-05
    title: Administration has its own network
    rules: [network.open_ssh, network.open_rdp, gke.control_plane_access, composer.web_access, compute.serial_port]
    manual: Show the networks from which administrators work.
  - id: COS-06
    title: Customers' traffic is kept apart
    rules: [gke.network_policy, network.default_network]
    manual: Show how your service separates tenants.
  - {id: COS-07, title: The network is documented}
  - {id: COS-08, title: A policy on sending data}
  - {id: PI-01, title: Interfaces are documented and secure}
  - {id: PI-02, title: Contracts say how data is handed back}
  - {id: PI-03, title: Data is deleted when a contract ends}
  - {id: DEV-01, title: A policy on secure development}
  - {id: DEV-02, title: Outside developers are overseen}
  - {id: DEV-03, title: A policy on changes}
  - {id: DEV-04, title: Developers are trained}
  - {id: DEV-05, title: Changes are assessed for risk}
  - {id: DEV-06, title: Changes are tested}
  - id: DEV-07
    title: Changes are logged
    rules:
      [logging.audit_config, alerts.firewall, alerts.route, alerts.network, alerts.sql_config, alerts.custom_role,
      alerts.audit_config]
    manual: Show the logs of your source control and deployment tools.
  - {id: DEV-08, title: Versions are tracked}
  - id: DEV-09
    title: Releases are approved
    rules: [gke.binary_authorization, build.permissive_admission]
    manual: Show who approves a release.
  - {id: DEV-10, title: Production is apart from development and test}
  - {id: SSO-01, title: A policy on suppliers}
  - {id: SSO-02, title: Suppliers are assessed for risk}
  - {id: SSO-03, title: A list of suppliers}
  - {id: SSO-04, title: Suppliers are watched}
  - {id: SSO-05, title: A way to leave each supplier}
  - id: SIM-01
    title: Incidents are planned for
    rules: [org.essential_contacts, alerts.playbook]
    manual: Show the policy and the response team.
  - {id: SIM-02, title: Incidents are triaged and analysed}
  - {id: SIM-03, title: Incidents are written up}
  - {id: SIM-04, title: Users must report incidents}
  - {id: SIM-05, title: Incidents are learnt from}
  - {id: BCM-01, title: Management answers for continuity}
  - {id: BCM-02, title: The impact of outages is analysed}
  - {id: BCM-03, title: Continuity is planned}
  - {id: BCM-04, title: The plans are tested}
  - {id: COM-01, title: Legal and contractual duties are known}
  - {id: COM-02, title: A policy on audits}
  - {id: COM-03, title: Internal audits}
  - {id: COM-04, title: Management reviews security}
  - {id: INQ-01, title: Requests from authorities get legal review}
  - {id: INQ-02, title: Customers hear of such requests}
  - {id: INQ-03, title: Data is disclosed only on a legal basis}
  - {id: INQ-04, title: Disclosure is limited to what was asked}
  - {id: PSS-01, title: Customers get security guidance}
  - id: PSS-02
    title: The service is checked for vulnerabilities
    rules: [build.vulnerability_scanning]
    manual: Show the tests of your own code.
  - {id: PSS-03, title: Known vulnerabilities are published}
  - {id: PSS-04, title: Customers get logs and error reports}
  - {id: PSS-05, title: Customers can sign in strongly}
  - {id: PSS-06, title: Sessions are protected}
  - {id: PSS-07, title: Customers' passwords stay secret}
  - {id: PSS-08, title: Customers can assign roles}
  - id: PSS-09
    title: The service checks authorization
    rules:
      [run.public, functions.public, storage.public, bigquery.public, keys.public, secrets.public, build.public_repository,
      compute.public_image, iam.public, gke.public_binding]
    manual: Show the tests of your service's own checks.
  - {id: PSS-10, title: Customers' virtual networks are secured}
  - {id: PSS-11, title: Images offered to customers are controlled}
  - id: PSS-12
    title: Data stays in the agreed places
    rules: [residency.location, residency.export, residency.org_policy, keys.location]
