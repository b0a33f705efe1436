name: ISO/IEC 27001:2022, Annex A
label: ISO 27001
remark: >-
  The management system of clauses 4 to 10 is left out. The titles and the mapping to rules are ours, and model-labelled. A pass
  speaks only for the configuration of Google Cloud.
controls:
  - {id: A.5.1, title: Written security policies}
  - {id: A.5.2, title: Security duties have owners}
  - id: A.5.3
    title: Conflicting duties are kept apart
    rules: [iam.separation_of_duties, keys.separation_of_duties, keys.project_owner]
    manual: Show how duties are split outside Google Cloud.
  - {id: A.5.4, title: Managers hold staff to the policies}
  - {id: A.5.5, title: Authorities can be reached}
  - {id: A.5.6, title: Ties to security communities}
  - {id: A.5.7, title: Threats are followed}
  - {id: A.5.8, title: Projects consider security}
  - id: A.5.9
    title: Assets are listed with their owners
    rules: [org.asset_inventory]
    manual: Show the inventory of information, and who owns each asset.
  - {id: A.5.10, title: Rules for using assets}
  - {id: A.5.11, title: Leavers hand assets back}
  - {id: A.5.12, title: Information is graded by sensitivity}
  - {id: A.5.13, title: Information carries its grade}
  - id: A.5.14
    title: Information is protected when it is sent
    rules:
      [tls.default_policy, tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, sql.tls,
      alloydb.tls, redis.tls, apigee.target_tls, datastream.private_connectivity]
    manual: Show the rules and agreements for transfers.
  - id: A.5.15
    title: Access follows set rules
    rules:
      [storage.public, bigquery.public, keys.public, secrets.public, build.public_repository, compute.public_image, iam.public,
      gke.public_binding, access.outsider, access.broad, storage.uniform_access, gke.legacy_abac]
    manual: Show the rules.
  - id: A.5.16
    title: Identities are managed from start to end
    rules:
      [iam.personal_account, iam.federation_condition, iam.unused_service_account, compute.default_service_account,
      gke.default_service_account, run.default_service_account, functions.default_service_account,
      dataproc.default_service_account, composer.default_service_account, iam.default_service_account]
    manual: Show how people's accounts are opened and closed.
  - id: A.5.17
    title: Credentials are looked after
    rules:
      [secrets.in_environment, datastream.inline_password, iam.service_account_key, iam.key_age, apikeys.age, iam.unused_key,
      secrets.public, secrets.in_configuration]
    manual: Show how people's credentials are issued.
  - id: A.5.18
    title: Rights are granted, reviewed and withdrawn
    rules: [iam.basic_roles, iam.direct_user_grant, iam.unused_service_account, iam.unused_key]
    manual: Show the reviews of access.
  - {id: A.5.19, title: Risks from suppliers are managed}
  - {id: A.5.20, title: Contracts with suppliers cover security}
  - id: A.5.21
    title: The technology supply chain is secured
    rules: [gke.binary_authorization, build.permissive_admission, build.vulnerability_scanning, modules.pinned]
    manual: Show what you require of suppliers.
  - {id: A.5.22, title: Suppliers are watched and reviewed}
  - id: A.5.23
    title: Cloud services are used under control
    rules: [org.guardrails, org.essential_contacts, org.access_approval]
    manual: Show how cloud services are chosen and left.
  - id: A.5.24
    title: Incidents are planned for
    rules: [org.essential_contacts, alerts.delivery, alerts.playbook]
    manual: Show the plan and its roles.
  - {id: A.5.25, title: Events are triaged}
  - {id: A.5.26, title: Incidents get a response}
  - {id: A.5.27, title: Incidents are learnt from}
  - id: A.5.28
    title: Evidence is preserved
    rules: [logging.sink, logging.retention_lock]
    manual: Show the procedure for collecting evidence.
  - {id: A.5.29, title: Security holds during a disruption}
  - id: A.5.30
    title: Systems are ready for a disruption
    rules: [sql.high_availability, sql.backups, alloydb.backups, spanner.backups, firestore.recovery]
    manual: Show the continuity plans and their tests.
  - {id: A.5.31, title: Legal and contractual duties are known}
  - {id: A.5.32, title: Licences and copyright are respected}
  - id: A.5.33
    title: Records are safe from loss and tampering
    rules:
      [logging.retention_lock, logging.central_retention, storage.soft_delete, sql.deletion_protection, spanner.deletion_protection,
      firestore.deletion_protection, bigtable.deletion_protection]
    manual: Show which records must be kept, and for how long.
  - {id: A.5.34, title: Personal data is protected}
  - {id: A.5.35, title: Security is reviewed independently}
  - {id: A.5.36, title: Compliance with the policies is checked}
  - {id: A.5.37, title: Operations are written down}
  - {id: A.6.1, title: Candidates are vetted}
  - {id: A.6.2, title: Employment contracts cover security}
  - {id: A.6.3, title: Staff are trained in security}
  - {id: A.6.4, title: Breaches of policy have consequences}
  - {id: A.6.5, title: Duties outlast a job}
  - {id: A.6.6, title: Confidentiality is agreed in writing}
  - {id: A.6.7, title: Work away from the office is secured}
  - {id: A.6.8, title: Staff can report events}
  - {id: A.7.1, title: Sites have a secure boundary}
  - {id: A.7.2, title: Entry is controlled}
  - {id: A.7.3, title: Rooms are secured}
  - {id: A.7.4, title: Premises are watched}
  - {id: A.7.5, title: "Sites withstand fire, flood and the like"}
  - {id: A.7.6, title: Rules for work in secure areas}
  - {id: A.7.7, title: Desks and screens are left clear}
  - {id: A.7.8, title: Equipment is placed safely}
  - {id: A.7.9, title: Equipment is protected off site}
  - {id: A.7.10, title: Media are handled safely}
  - {id: A.7.11, title: Power and cooling are dependable}
  - {id: A.7.12, title: Cables are protected}
  - {id: A.7.13, title: Equipment is maintained}
  - {id: A.7.14, title: Equipment is wiped before it goes}
  - {id: A.8.1, title: Users' devices are secured}
  - id: A.8.2
    title: Privileged access is limited
    rules:
      [iam.basic_roles, iam.impersonation, iam.custom_role_escalation, iam.takeover, access.broad, iam.service_account_admin,
      iam.workload_privilege, paths.escalation, compute.full_api_scope, gke.node_scopes, gke.workload_identity,
      iam.default_service_account, paths.internet_admin]
  - id: A.8.3
    title: Data is open only to those who need it
    rules:
      [storage.public, bigquery.public, keys.public, secrets.public, build.public_repository, compute.public_image, iam.public,
      gke.public_binding, storage.public_access_prevention, paths.internet_data, run.public, functions.public,
      apikeys.api_restriction, apikeys.client_restriction]
  - {id: A.8.4, title: Source code is protected}
  - id: A.8.5
    title: Sign-in is strong
    rules:
      [sql.iam_authentication, redis.auth, compute.os_login, gke.client_certificate, dataproc.kerberos, compute.os_login_2fa,
      compute.project_ssh_keys]
    manual: Check sign-in in the identity provider and in your own software.
  - {id: A.8.6, title: Capacity meets demand}
  - id: A.8.7
    title: Malware is kept out
    rules:
      [compute.shielded_vm, compute.secure_boot, gke.shielded_nodes, gke.secure_boot, vertex.notebook_shielded,
      gke.binary_authorization, build.permissive_admission]
    manual: Show what detects malware on running machines.
  - id: A.8.8
    title: Vulnerabilities are found and fixed
    rules:
      [compute.os_patching, gke.auto_upgrade, gke.release_channel, gke.supported_version, sql.supported_version,
      dataproc.outdated_image, build.vulnerability_scanning, armor.log4j]
    manual: Show how reported vulnerabilities are assessed and fixed.
  - id: A.8.9
    title: Configurations are secure
    rules:
      [org.guardrails, network.default_network, compute.serial_port, compute.ip_forwarding, compute.project_ssh_keys,
      gke.legacy_abac, gke.kubelet_readonly_port, gke.alpha, gke.node_image, storage.uniform_access,
      storage.public_access_prevention, sql.mysql_local_infile, sql.mysql_skip_show_database, sql.mssql_external_scripts,
      sql.mssql_ownership_chaining, sql.mssql_remote_access, sql.mssql_contained_auth]
  - {id: A.8.10, title: Data is deleted when no longer needed}
  - {id: A.8.11, title: Sensitive data is masked}
  - id: A.8.12
    title: Data is kept from leaking
    rules:
      [perimeter.enforced, perimeter.restricted_services, perimeter.open_rule, network.open_egress,
      storage.public_access_prevention, looker.email_domains]
    manual: Show what detects leaks from devices and mail.
  - id: A.8.13
    title: Data is backed up
    rules:
      [sql.backups, sql.point_in_time_recovery, alloydb.backups, spanner.backups, firestore.recovery, bigtable.backups,
      compute.snapshot_schedule, storage.soft_delete]
    manual: Show that restores are tested.
  - id: A.8.14
    title: Systems have spares
    rules: [sql.high_availability, gke.auto_repair]
    manual: Show the redundancy of your other systems.
  - id: A.8.15
    title: Logs are made and protected
    rules:
      [logging.audit_config, logging.load_balancer, armor.logging, network.flow_logs, network.firewall_logging, dns.query_logging,
      gke.logging, storage.access_logs, sql.pg_audit, sql.pg_log_connections, sql.pg_log_disconnections, sql.pg_log_statement,
      logging.sink, logging.retention_lock, logging.central_retention]
  - id: A.8.16
    title: Unusual activity is noticed
    rules:
      [alerts.project_ownership, alerts.audit_config, alerts.custom_role, alerts.firewall, alerts.route, alerts.network,
      alerts.storage_iam, alerts.sql_config, alerts.key_destruction, alerts.armor_change, alerts.delivery, gke.monitoring,
      armor.adaptive_protection]
  - {id: A.8.17, title: Clocks agree}
  - id: A.8.18
    title: Tools that bypass controls are restricted
    rules: [compute.serial_port, sql.mssql_external_scripts]
    manual: Check the tools that are installed on machines.
  - id: A.8.19
    title: Only approved software is installed
    rules: [gke.binary_authorization, build.permissive_admission]
    manual: Show how software gets onto VMs.
  - id: A.8.20
    title: Networks are secured
    rules:
      [network.open_ssh, network.open_rdp, network.open_all_ports, network.open_service_ports, network.open_udp,
      network.open_ingress, network.default_firewall, sql.open_network, alloydb.public_access, sql.public_ip, alloydb.public_ip,
      compute.public_ip, gke.private_nodes, dataproc.public_ip, dataflow.public_ip, composer.private, datafusion.private,
      vertex.notebook_public_ip, build.private_workers, gke.control_plane_access]
  - id: A.8.21
    title: Network services are secured
    rules:
      [tls.default_policy, tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, dns.dnssec,
      dns.weak_algorithm, armor.attached, armor.rate_limit]
  - id: A.8.22
    title: Networks are kept apart
    rules: [network.default_network, network.auto_subnets, network.external_peering, gke.network_policy, compute.ip_forwarding]
    manual: Show that the networks follow your zones of trust.
  - {id: A.8.23, title: Harmful web sites are blocked}
  - id: A.8.24
    title: Encryption and keys are used well
    rules:
      [keys.cmek, keys.rotation, keys.public, keys.separation_of_duties, keys.destroy_protection, tls.default_policy,
      tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, sql.tls, alloydb.tls, redis.tls,
      apigee.target_tls, datastream.private_connectivity]
  - {id: A.8.25, title: Development follows secure rules}
  - id: A.8.26
    title: Applications have security requirements
    rules: [armor.attached, armor.waf_coverage, armor.log4j, armor.json_parsing, armor.shadowed_rule]
    manual: Show the requirements of each application.
  - {id: A.8.27, title: Systems are designed on secure principles}
  - {id: A.8.28, title: Code is written securely}
  - {id: A.8.29, title: Security is tested before release}
  - {id: A.8.30, title: Outside developers are overseen}
  - {id: A.8.31, title: Production is apart from development and test}
  - id: A.8.32
    title: Changes follow a procedure
    rules: [alerts.firewall, alerts.route, alerts.network, alerts.sql_config, alerts.custom_role, alerts.audit_config]
    manual: Show that changes are approved and tested.
  - {id: A.8.33, title: Test data is chosen with care}
  - {id: A.8.34, title: Audits do not harm systems}
