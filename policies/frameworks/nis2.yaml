name: NIS2, Directive (EU) 2022/2555, Article 21
label: NIS2 article
remark: >-
  The measures of Article 21. National laws and the duties to report are left out. The titles and the mapping to rules are ours, and
  model-labelled. A pass speaks only for the configuration of Google Cloud.
controls:
  - {id: "21.1", title: Measures fit the risk}
  - id: "21.2.a"
    title: Policies on risk and on the security of systems
    rules: [org.guardrails]
    manual: Show the policies and the analysis of risks.
  - id: "21.2.b"
    title: Incidents are noticed and handled
    rules:
      [logging.audit_config, logging.load_balancer, armor.logging, network.flow_logs, network.firewall_logging, dns.query_logging,
      gke.logging, storage.access_logs, sql.pg_audit, sql.pg_log_connections, sql.pg_log_disconnections, sql.pg_log_statement,
      logging.sink, logging.retention_lock, logging.central_retention, alerts.project_ownership, alerts.audit_config,
      alerts.custom_role, alerts.firewall, alerts.route, alerts.network, alerts.storage_iam, alerts.sql_config,
      alerts.key_destruction, alerts.armor_change, alerts.delivery, org.essential_contacts]
    manual: Show the procedure for incidents.
  - id: "21.2.c"
    title: Continuity, backups and recovery
    rules:
      [sql.backups, sql.point_in_time_recovery, alloydb.backups, spanner.backups, firestore.recovery, bigtable.backups,
      compute.snapshot_schedule, storage.soft_delete, sql.deletion_protection, spanner.deletion_protection,
      firestore.deletion_protection, bigtable.deletion_protection, sql.high_availability, keys.destroy_protection]
    manual: Show the plans for recovery and crises, and their tests.
  - id: "21.2.d"
    title: The supply chain is secured
    rules:
      [gke.binary_authorization, build.permissive_admission, build.vulnerability_scanning, build.public_repository, modules.pinned,
      iam.federation_condition, network.external_peering]
    manual: Show how suppliers are assessed.
  - id: "21.2.e"
    title: Systems are built and maintained securely
    rules:
      [compute.os_patching, gke.auto_upgrade, gke.release_channel, gke.supported_version, sql.supported_version,
      dataproc.outdated_image, build.vulnerability_scanning, network.open_ssh, network.open_rdp, network.open_all_ports,
      network.open_service_ports, network.open_udp, network.open_ingress, network.default_firewall, sql.open_network,
      alloydb.public_access, gke.control_plane_access, armor.attached, armor.waf_coverage, armor.log4j, armor.json_parsing,
      armor.shadowed_rule]
    manual: Show how software is developed, and how vulnerabilities are handled and disclosed.
  - {id: "21.2.f", title: The measures are checked for effect}
  - id: "21.2.g"
    title: Basic hygiene and training
    rules:
      [org.guardrails, network.default_network, compute.serial_port, compute.ip_forwarding, compute.project_ssh_keys,
      gke.legacy_abac, gke.kubelet_readonly_port, gke.alpha, gke.node_image, storage.uniform_access,
      storage.public_access_prevention, compute.shielded_vm, compute.secure_boot, gke.shielded_nodes, gke.secure_boot,
      vertex.notebook_shielded, compute.default_service_account, gke.default_service_account, run.default_service_account,
      functions.default_service_account, dataproc.default_service_account, composer.default_service_account,
      iam.default_service_account, secrets.in_environment, datastream.inline_password, iam.service_account_key, iam.key_age,
      apikeys.age]
    manual: Show the training.
  - id: "21.2.h"
    title: Encryption is used under a policy
    rules:
      [keys.cmek, keys.rotation, keys.public, keys.separation_of_duties, keys.destroy_protection, tls.default_policy,
      tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, sql.tls, alloydb.tls, redis.tls,
      apigee.target_tls, datastream.private_connectivity, dns.weak_algorithm]
    manual: Show the policy.
  - id: "21.2.i"
    title: Staff, access and assets are managed
    rules:
      [storage.public, bigquery.public, keys.public, secrets.public, build.public_repository, compute.public_image, iam.public,
      gke.public_binding, iam.basic_roles, iam.impersonation, iam.custom_role_escalation, iam.takeover, access.broad,
      iam.personal_account, access.outsider, iam.federation_condition, iam.separation_of_duties, keys.separation_of_duties,
      iam.unused_service_account, iam.unused_key, iam.service_account_admin, paths.escalation, paths.internet_admin,
      org.asset_inventory]
    manual: Show the policies on staff and access, and the inventory of assets.
  - id: "21.2.j"
    title: Strong sign-in and secure communication
    rules: [compute.os_login_2fa, sql.iam_authentication, redis.auth, compute.os_login, gke.client_certificate, dataproc.kerberos]
    manual: Check the second factor in the identity provider, and how staff communicate in an emergency.
  - {id: "21.3", title: Each supplier's weaknesses are weighed}
  - {id: "21.4", title: Shortfalls are corrected without delay}
