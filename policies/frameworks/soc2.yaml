name: SOC 2 Trust Services Criteria (2017, revised 2022)
label: SOC 2
remark: >-
  A scan shows one moment, and a Type 2 report asks for a period. The titles and the mapping to rules are ours, and model-labelled.
  A pass speaks only for the configuration of Google Cloud.
controls:
  - {id: CC1.1, title: Integrity and ethics are upheld}
  - {id: CC1.2, title: The board oversees independently}
  - {id: CC1.3, title: Authority and reporting lines are set}
  - {id: CC1.4, title: Competent people are hired and kept}
  - {id: CC1.5, title: People are held to account}
  - id: CC2.1
    title: Controls rest on good information
    rules: [org.asset_inventory, logging.audit_config, logging.sink]
    manual: Show how the information is used.
  - {id: CC2.2, title: Staff know their part}
  - id: CC2.3
    title: Outside parties are heard and informed
    rules: [org.essential_contacts]
    manual: Show how you communicate with customers and partners.
  - {id: CC3.1, title: Objectives are clear}
  - {id: CC3.2, title: Risks are found and weighed}
  - {id: CC3.3, title: Fraud is considered}
  - {id: CC3.4, title: Changes are assessed for risk}
  - {id: CC4.1, title: Controls are evaluated}
  - {id: CC4.2, title: Deficiencies reach those who can fix them}
  - {id: CC5.1, title: Controls are chosen to meet the risks}
  - id: CC5.2
    title: Technology has general controls
    rules: [org.guardrails]
    manual: Show the general controls.
  - {id: CC5.3, title: Controls are laid down in policies}
  - id: CC6.1
    title: Protected assets have access control
    rules:
      [storage.public, bigquery.public, keys.public, secrets.public, build.public_repository, compute.public_image, iam.public,
      gke.public_binding, sql.iam_authentication, redis.auth, compute.os_login, gke.client_certificate, dataproc.kerberos,
      secrets.in_environment, datastream.inline_password, iam.service_account_key, compute.default_service_account,
      gke.default_service_account, run.default_service_account, functions.default_service_account,
      dataproc.default_service_account, composer.default_service_account, iam.default_service_account, keys.cmek, keys.rotation,
      storage.uniform_access, gke.legacy_abac]
  - id: CC6.2
    title: Accounts are approved, and removed when done
    rules: [iam.personal_account, access.outsider, iam.unused_service_account, iam.unused_key]
    manual: Show how people's accounts are approved and closed.
  - id: CC6.3
    title: Access follows roles and is the least needed
    rules:
      [iam.basic_roles, iam.impersonation, iam.custom_role_escalation, iam.takeover, access.broad, iam.separation_of_duties,
      keys.separation_of_duties, iam.service_account_admin, iam.workload_privilege, paths.escalation, compute.full_api_scope,
      gke.node_scopes, gke.workload_identity, iam.direct_user_grant]
    manual: Show the reviews of access.
  - {id: CC6.4, title: Physical access is restricted}
  - {id: CC6.5, title: Equipment is wiped before it goes}
  - id: CC6.6
    title: Threats from outside are kept out
    rules:
      [network.open_ssh, network.open_rdp, network.open_all_ports, network.open_service_ports, network.open_udp,
      network.open_ingress, network.default_firewall, sql.open_network, alloydb.public_access, sql.public_ip, alloydb.public_ip,
      compute.public_ip, gke.private_nodes, dataproc.public_ip, dataflow.public_ip, composer.private, datafusion.private,
      vertex.notebook_public_ip, build.private_workers, gke.control_plane_access, composer.web_access, armor.attached,
      armor.waf_coverage, armor.log4j, armor.json_parsing, armor.shadowed_rule, paths.internet_admin, paths.internet_data]
  - id: CC6.7
    title: Data is protected when it moves
    rules:
      [tls.default_policy, tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, sql.tls,
      alloydb.tls, redis.tls, apigee.target_tls, datastream.private_connectivity, network.open_egress, perimeter.enforced]
    manual: Show how devices and removable media are protected.
  - id: CC6.8
    title: Unwanted software is kept out
    rules:
      [compute.shielded_vm, compute.secure_boot, gke.shielded_nodes, gke.secure_boot, vertex.notebook_shielded,
      gke.binary_authorization, build.permissive_admission]
    manual: Show what detects malware on running machines.
  - id: CC7.1
    title: Risky changes and new vulnerabilities are noticed
    rules:
      [alerts.firewall, alerts.route, alerts.network, alerts.sql_config, alerts.custom_role, alerts.audit_config,
      compute.os_patching, gke.auto_upgrade, gke.release_channel, gke.supported_version, sql.supported_version,
      dataproc.outdated_image, build.vulnerability_scanning]
    manual: Show the vulnerability scans of running systems.
  - id: CC7.2
    title: Unusual activity is noticed
    rules:
      [logging.audit_config, logging.load_balancer, armor.logging, network.flow_logs, network.firewall_logging, dns.query_logging,
      gke.logging, storage.access_logs, sql.pg_audit, sql.pg_log_connections, sql.pg_log_disconnections, sql.pg_log_statement,
      logging.sink, alerts.project_ownership, alerts.audit_config, alerts.custom_role, alerts.firewall, alerts.route,
      alerts.network, alerts.storage_iam, alerts.sql_config, alerts.key_destruction, alerts.armor_change, alerts.delivery,
      gke.monitoring]
    manual: Show how alerts are analysed.
  - {id: CC7.3, title: Events are triaged}
  - id: CC7.4
    title: Incidents get a planned response
    rules: [alerts.delivery, alerts.playbook, org.essential_contacts]
    manual: Show the plan and its use.
  - id: CC7.5
    title: Systems are recovered after an incident
    rules:
      [sql.backups, sql.point_in_time_recovery, alloydb.backups, spanner.backups, firestore.recovery, bigtable.backups,
      compute.snapshot_schedule, storage.soft_delete]
    manual: Show the recovery plan and its tests.
  - id: CC8.1
    title: Changes follow a procedure
    rules:
      [alerts.firewall, alerts.route, alerts.network, alerts.sql_config, alerts.custom_role, alerts.audit_config,
      gke.binary_authorization, build.permissive_admission]
    manual: Show that changes are approved and tested.
  - {id: CC9.1, title: Disruptions are prepared for}
  - {id: CC9.2, title: Risks from vendors are managed}
  - {id: A1.1, title: Capacity meets demand}
  - id: A1.2
    title: Backups and spare systems are in place
    rules:
      [sql.backups, sql.point_in_time_recovery, alloydb.backups, spanner.backups, firestore.recovery, bigtable.backups,
      compute.snapshot_schedule, storage.soft_delete, sql.high_availability, gke.auto_repair]
    manual: Show the protection of your own sites, and Google's report for its sites.
  - {id: A1.3, title: Recovery is tested}
  - id: C1.1
    title: Confidential data is known and kept safe
    rules:
      [storage.public, bigquery.public, paths.internet_data, storage.soft_delete, sql.deletion_protection,
      spanner.deletion_protection, firestore.deletion_protection, bigtable.deletion_protection]
    manual: Show how confidential data is identified.
  - {id: C1.2, title: Confidential data is disposed of}
  - {id: PI1.1, title: Processing is specified}
  - {id: PI1.2, title: Inputs are complete and right}
  - {id: PI1.3, title: Processing does what was specified}
  - {id: PI1.4, title: "Outputs are complete, right and on time"}
  - {id: PI1.5, title: Stored items stay intact}
  - {id: P1.1, title: People are told of the privacy practices}
  - {id: P2.1, title: People are given choices}
  - {id: P3.1, title: Only the needed personal data is collected}
  - {id: P3.2, title: Consent comes before collection}
  - {id: P4.1, title: Personal data is used only for its purpose}
  - {id: P4.2, title: Personal data is kept no longer than needed}
  - {id: P4.3, title: Personal data is disposed of securely}
  - {id: P5.1, title: People can see their data}
  - {id: P5.2, title: People can correct their data}
  - {id: P6.1, title: Disclosure needs consent}
  - {id: P6.2, title: Disclosures are recorded}
  - {id: P6.3, title: Breaches are recorded}
  - {id: P6.4, title: Vendors commit to privacy}
  - {id: P6.5, title: Vendors report breaches}
  - {id: P6.6, title: Those affected hear of a breach}
  - {id: P6.7, title: People can learn who got their data}
  - {id: P7.1, title: Personal data is kept accurate}
  - {id: P8.1, title: Complaints are resolved}
