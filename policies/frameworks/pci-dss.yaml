name: PCI DSS 4.0.1
label: PCI DSS
remark: >-
  A requirement includes its sub-requirements, and the appendices are left out. Everything scanned is taken to be in scope. The
  titles and the mapping to rules are ours, and model-labelled. A pass speaks only for the configuration of Google Cloud.
controls:
  - {id: "1.1.1", title: Policies for network security are written and followed}
  - {id: "1.1.2", title: Somebody is responsible for network security}
  - id: "1.2.1"
    title: Firewalls follow a written standard
    rules: [network.default_firewall, network.default_network, network.wide_port_range]
    manual: Show the standard, and compare the firewall rules with it.
  - {id: "1.2.2", title: Network changes are approved}
  - {id: "1.2.3", title: A current diagram of the network}
  - {id: "1.2.4", title: A current diagram of where account data flows}
  - id: "1.2.5"
    title: Each open port has a business reason
    rules: [network.open_all_ports, network.wide_port_range, network.open_ingress]
    manual: Show the approval for each port that is open.
  - id: "1.2.6"
    title: Insecure protocols are safeguarded
    rules: [network.open_service_ports, tls.plain_http]
    manual: Show the safeguards for any insecure protocol in use inside.
  - {id: "1.2.7", title: Firewall rules are reviewed twice a year}
  - {id: "1.2.8", title: Firewall definitions are protected and match what runs}
  - id: "1.3.1"
    title: Only needed traffic comes in
    rules:
      [network.open_ssh, network.open_rdp, network.open_all_ports, network.open_service_ports, network.open_udp,
      network.open_ingress, network.default_firewall, sql.open_network, alloydb.public_access, gke.control_plane_access,
      gke.network_policy]
    manual: Show that the traffic which is allowed from other private networks is needed.
  - id: "1.3.2"
    title: Only needed traffic goes out
    rules: [network.open_egress]
    manual: Check that each network denies the egress that it does not need; without a rule, all is allowed.
  - {id: "1.3.3", title: Wireless networks are fenced off}
  - id: "1.4.1"
    title: Controls stand between trusted and untrusted networks
    rules: [network.default_firewall, network.open_all_ports, network.external_peering, network.legacy]
  - id: "1.4.2"
    title: The internet reaches only public services
    rules:
      [network.open_ssh, network.open_rdp, network.open_all_ports, network.open_service_ports, network.open_udp,
      network.open_ingress, network.default_firewall, gke.control_plane_access, composer.web_access, run.ingress, functions.ingress]
  - id: "1.4.3"
    title: Forged source addresses are stopped
    rules: [compute.ip_forwarding]
  - id: "1.4.4"
    title: Stores of cardholder data are out of the internet's reach
    rules:
      [sql.open_network, alloydb.public_access, sql.public_ip, alloydb.public_ip, storage.public, bigquery.public,
      network.open_service_ports, compute.public_image]
  - {id: "1.4.5", title: Internal addresses are not disclosed}
  - {id: "1.5.1", title: Devices that also use the internet are secured}
  - {id: "2.1.1", title: Policies for secure configuration are written and followed}
  - {id: "2.1.2", title: Somebody is responsible for secure configuration}
  - id: "2.2.1"
    title: Systems follow a hardening standard
    rules:
      [org.guardrails, compute.shielded_vm, compute.secure_boot, gke.shielded_nodes, gke.secure_boot, vertex.notebook_shielded,
      gke.node_image]
    manual: Show the standard, and that operating systems follow it.
  - id: "2.2.2"
    title: Default accounts are removed or secured
    rules:
      [compute.default_service_account, gke.default_service_account, run.default_service_account, functions.default_service_account,
      dataproc.default_service_account, composer.default_service_account, iam.default_service_account]
    manual: Check the default accounts inside databases and operating systems.
  - {id: "2.2.3", title: Functions of different sensitivity are kept apart}
  - id: "2.2.4"
    title: Only needed functions are on
    rules:
      [compute.serial_port, gke.kubelet_readonly_port, gke.alpha, sql.mysql_local_infile, sql.mssql_external_scripts,
      sql.mssql_remote_access]
    manual: Check the services that run inside each machine.
  - {id: "2.2.5", title: Insecure services are justified}
  - id: "2.2.6"
    title: Security settings prevent misuse
    rules:
      [sql.mysql_local_infile, sql.mysql_skip_show_database, sql.mssql_external_scripts, sql.mssql_ownership_chaining,
      sql.mssql_remote_access, sql.mssql_contained_auth, gke.legacy_abac, gke.workload_identity, compute.project_ssh_keys,
      storage.uniform_access, storage.public_access_prevention]
  - id: "2.2.7"
    title: Remote administration is encrypted
    rules: [sql.tls, alloydb.tls, redis.tls]
    manual: Check the administrative interfaces of your own software.
  - {id: "2.3.1", title: Wireless defaults are changed}
  - {id: "2.3.2", title: Wireless keys are changed when needed}
  - {id: "3.1.1", title: Policies for stored account data are written and followed}
  - {id: "3.1.2", title: Somebody is responsible for stored account data}
  - {id: "3.2.1", title: Account data is kept no longer than needed}
  - {id: "3.3.1", title: Authentication data is gone after authorization}
  - {id: "3.3.2", title: Authentication data is encrypted until then}
  - {id: "3.3.3", title: Issuers limit the authentication data that they keep}
  - {id: "3.4.1", title: Card numbers are masked on display}
  - {id: "3.4.2", title: Remote users cannot copy card numbers}
  - id: "3.5.1"
    title: Stored card numbers are unreadable
    rules: [keys.cmek]
    manual: Show that card numbers are also protected above the level of storage.
  - id: "3.6.1"
    title: Keys are protected from disclosure and misuse
    rules: [keys.public, keys.separation_of_duties, keys.user_count, keys.project_owner]
    manual: Show the procedures and the list of custodians.
  - {id: "3.7.1", title: Keys are generated strong}
  - {id: "3.7.2", title: Keys are distributed securely}
  - id: "3.7.3"
    title: Keys are stored securely
    rules: [keys.protection_level, keys.public]
  - id: "3.7.4"
    title: Keys are replaced at the end of their period
    rules: [keys.rotation]
    manual: Show the period that is defined for each key.
  - {id: "3.7.5", title: Weak or exposed keys are retired}
  - {id: "3.7.6", title: No one person handles a whole key in the clear}
  - {id: "3.7.7", title: Keys cannot be swapped without authority}
  - {id: "3.7.8", title: Key custodians accept their duties}
  - {id: "3.7.9", title: Customers who share keys get guidance}
  - {id: "4.1.1", title: Policies for data in transit are written and followed}
  - {id: "4.1.2", title: Somebody is responsible for data in transit}
  - id: "4.2.1"
    title: Strong encryption on public networks
    rules:
      [tls.default_policy, tls.weak_policy, tls.plain_http, tls.expired_certificate, appengine.https, functions.https, sql.tls,
      alloydb.tls, apigee.target_tls]
    manual: Show the inventory of trusted keys and certificates.
  - {id: "4.2.2", title: Card numbers in mail and chat are encrypted}
  - {id: "5.1.1", title: Policies for protection from malware are written and followed}
  - {id: "5.1.2", title: Somebody is responsible for protection from malware}
  - {id: "5.2.1", title: Systems run malware protection}
  - {id: "5.2.2", title: The protection finds and stops malware}
  - {id: "5.2.3", title: Systems without it are reassessed}
  - {id: "5.3.1", title: The protection updates itself}
  - {id: "5.3.2", title: The protection scans or watches behaviour}
  - {id: "5.3.3", title: Removable media are scanned}
  - {id: "5.3.4", title: The protection keeps logs}
  - {id: "5.3.5", title: Users cannot switch it off}
  - {id: "5.4.1", title: Staff are protected from phishing}
  - {id: "6.1.1", title: Policies for secure development are written and followed}
  - {id: "6.1.2", title: Somebody is responsible for secure development}
  - {id: "6.2.1", title: Software is developed securely}
  - {id: "6.2.2", title: Developers are trained yearly}
  - {id: "6.2.3", title: Code is reviewed before release}
  - {id: "6.2.4", title: Code withstands common attacks}
  - id: "6.3.1"
    title: Vulnerabilities are found and ranked
    rules: [build.vulnerability_scanning]
    manual: Show the sources that you follow, and how you rank what they report.
  - {id: "6.3.2", title: An inventory of software and its components}
  - id: "6.3.3"
    title: Security patches are installed in time
    rules:
      [compute.os_patching, gke.auto_upgrade, gke.release_channel, gke.supported_version, sql.supported_version,
      dataproc.outdated_image]
    manual: Show that critical patches were installed within a month.
  - id: "6.4.1"
    title: Public web applications are assessed or shielded
    rules: [armor.attached, armor.waf_coverage, armor.log4j, armor.json_parsing, armor.shadowed_rule]
  - id: "6.4.2"
    title: A web application firewall blocks and logs attacks
    rules: [armor.attached, armor.waf_coverage, armor.log4j, armor.json_parsing, armor.shadowed_rule, armor.logging]
  - {id: "6.4.3", title: Scripts on payment pages are controlled}
  - {id: "6.5.1", title: Production changes follow a procedure}
  - {id: "6.5.2", title: Compliance is confirmed after a large change}
  - {id: "6.5.3", title: Production is apart from other environments}
  - {id: "6.5.4", title: Production has roles of its own}
  - {id: "6.5.5", title: No live card numbers outside production}
  - {id: "6.5.6", title: Test data and accounts are removed before release}
  - {id: "7.1.1", title: Policies for access control are written and followed}
  - {id: "7.1.2", title: Somebody is responsible for access control}
  - id: "7.2.1"
    title: A model of who gets which access
    rules: [iam.basic_roles, iam.direct_user_grant]
    manual: Show the model.
  - id: "7.2.2"
    title: People have the least access that their job needs
    rules: [iam.basic_roles, iam.impersonation, iam.custom_role_escalation, iam.takeover, access.broad, access.outsider]
    manual: Compare each person's roles with their job.
  - {id: "7.2.3", title: Privileges are approved}
  - {id: "7.2.4", title: People's access is reviewed twice a year}
  - id: "7.2.5"
    title: System accounts have the least access that they need
    rules:
      [iam.service_account_admin, iam.workload_privilege, paths.escalation, compute.full_api_scope, gke.node_scopes,
      gke.workload_identity, iam.default_service_account, apikeys.api_restriction]
    manual: Show the periodic review of these accounts.
  - {id: "7.2.6", title: Only administrators query stored cardholder data}
  - id: "7.3.1"
    title: Access control covers every system
    rules: [run.public, functions.public, redis.auth, storage.uniform_access, gke.legacy_abac]
    manual: Check the access control of your own software.
  - id: "7.3.2"
    title: Access control enforces the assigned roles
    rules: [storage.uniform_access, gke.legacy_abac, paths.escalation]
  - id: "7.3.3"
    title: Access is denied by default
    rules:
      [storage.public, bigquery.public, keys.public, secrets.public, build.public_repository, compute.public_image, iam.public,
      gke.public_binding, storage.public_access_prevention]
  - {id: "8.1.1", title: Policies for identities and sign-in are written and followed}
  - {id: "8.1.2", title: Somebody is responsible for identities and sign-in}
  - id: "8.2.1"
    title: Each person has an identity of their own
    rules: [compute.os_login, sql.iam_authentication, iam.personal_account]
    manual: Check that no account in the identity provider is shared.
  - id: "8.2.2"
    title: Shared credentials are the exception
    rules: [compute.project_ssh_keys, iam.service_account_key, iam.impersonation]
    manual: Show the approval of each shared account.
  - {id: "8.2.3", title: Providers use separate credentials for each customer}
  - {id: "8.2.4", title: Changes to accounts are authorized}
  - {id: "8.2.5", title: Leavers lose access at once}
  - id: "8.2.6"
    title: Accounts that are idle for 90 days are disabled
    rules:
      - {rule: iam.unused_service_account, params: {max_days: 90}}
      - {rule: iam.unused_key, params: {max_days: 90}}
    manual: Check people's accounts in the identity provider.
  - id: "8.2.7"
    title: Third parties have access only while they need it
    rules: [access.outsider]
    manual: Show when the accounts that you give to third parties are enabled, and how they are watched.
  - {id: "8.2.8", title: Idle sessions end after 15 minutes}
  - id: "8.3.1"
    title: Every access is authenticated
    rules: [redis.auth, dataproc.kerberos, gke.public_binding]
    manual: Check the sign-in of databases and of your own software.
  - id: "8.3.2"
    title: Credentials are encrypted in transit and at rest
    rules: [sql.tls, alloydb.tls, redis.tls, secrets.in_environment, secrets.public]
    manual: Check how your own software stores passwords.
  - {id: "8.3.3", title: Identity is verified before a credential is reset}
  - {id: "8.3.4", title: Failed sign-ins lock the account}
  - {id: "8.3.5", title: First passwords are unique and changed at once}
  - {id: "8.3.6", title: Passwords are long and mixed}
  - {id: "8.3.7", title: Recent passwords are not reused}
  - {id: "8.3.8", title: Users are told how to protect credentials}
  - {id: "8.3.9", title: A password that is the only factor expires}
  - {id: "8.3.10", title: Customers get guidance on passwords}
  - {id: "8.3.11", title: Tokens and certificates belong to one person}
  - id: "8.4.1"
    title: Administrators use a second factor
    rules: [compute.os_login_2fa]
    manual: Check in the identity provider that every account needs a second factor.
  - id: "8.4.2"
    title: All access to the environment uses a second factor
    rules: [compute.os_login_2fa]
    manual: Check in the identity provider that every account needs a second factor.
  - id: "8.4.3"
    title: Remote access uses a second factor
    rules: [compute.os_login_2fa]
    manual: Check in the identity provider that every account needs a second factor.
  - {id: "8.5.1", title: The second factor cannot be bypassed}
  - id: "8.6.1"
    title: People use system accounts only by exception
    rules: [iam.impersonation, iam.service_account_key]
    manual: Show the approval of each use.
  - id: "8.6.2"
    title: No credentials in scripts or configuration
    rules: [secrets.in_environment, secrets.in_configuration, datastream.inline_password]
    manual: Search source code and scripts as well.
  - id: "8.6.3"
    title: System credentials are changed periodically
    rules: [iam.key_age, apikeys.age, secrets.rotation]
    manual: Show the risk analysis that sets the period.
  - {id: "9.1.1", title: Policies for physical security are written and followed}
  - {id: "9.1.2", title: Somebody is responsible for physical security}
  - {id: "9.2.1", title: Entry to facilities is controlled}
  - {id: "9.2.2", title: Public network sockets are restricted}
  - {id: "9.2.3", title: Network equipment is out of reach}
  - {id: "9.2.4", title: Consoles are locked}
  - {id: "9.3.1", title: Staff's physical access is managed}
  - {id: "9.3.2", title: Visitors are authorized and escorted}
  - {id: "9.3.3", title: Visitors return their badges}
  - {id: "9.3.4", title: Visits are logged}
  - {id: "9.4.1", title: Media are stored securely}
  - {id: "9.4.2", title: Media are classified}
  - {id: "9.4.3", title: Media that are sent out are tracked}
  - {id: "9.4.4", title: Moving media needs approval}
  - {id: "9.4.5", title: An inventory of media}
  - {id: "9.4.6", title: Paper is destroyed when no longer needed}
  - {id: "9.4.7", title: Electronic media are destroyed when no longer needed}
  - {id: "9.5.1", title: Card terminals are protected from tampering}
  - {id: "10.1.1", title: Policies for logging and monitoring are written and followed}
  - {id: "10.1.2", title: Somebody is responsible for logging and monitoring}
  - id: "10.2.1"
    title: Audit logs are on everywhere
    rules:
      [logging.audit_config, logging.load_balancer, armor.logging, network.flow_logs, network.firewall_logging, dns.query_logging,
      gke.logging, storage.access_logs, sql.pg_audit, sql.pg_log_connections, sql.pg_log_disconnections, sql.pg_log_statement]
    manual: Check the logs of operating systems and of your own software.
  - {id: "10.2.2", title: "Each entry says who did what, when and where"}
  - {id: "10.3.1", title: Few people can read the logs}
  - id: "10.3.2"
    title: Logs cannot be altered
    rules: [logging.retention_lock, logging.sink]
  - id: "10.3.3"
    title: Logs are copied to a central store
    rules: [logging.sink]
  - {id: "10.3.4", title: Tampering with logs is detected}
  - id: "10.4.1"
    title: Security logs are reviewed daily, with automation
    rules:
      [alerts.project_ownership, alerts.audit_config, alerts.custom_role, alerts.firewall, alerts.route, alerts.network,
      alerts.storage_iam, alerts.sql_config, alerts.key_destruction, alerts.armor_change, alerts.delivery]
    manual: Show the daily reviews.
  - {id: "10.4.2", title: Other logs are reviewed periodically}
  - {id: "10.4.3", title: What reviews find is dealt with}
  - id: "10.5.1"
    title: Logs are kept for a year
    rules:
      - {rule: logging.central_retention, params: {min_days: 365}}
      - logging.sink
    manual: Check the retention of logs that go anywhere but a log bucket.
  - {id: "10.6.1", title: Clocks are synchronized}
  - {id: "10.6.2", title: Time comes from a trusted source}
  - {id: "10.6.3", title: Time settings are protected}
  - id: "10.7.1"
    title: Providers detect the failure of security controls
    rules: [alerts.audit_config, alerts.firewall, alerts.armor_change, alerts.delivery]
    manual: Show the alerts for your other security controls.
  - id: "10.7.2"
    title: The failure of security controls is detected
    rules: [alerts.audit_config, alerts.firewall, alerts.armor_change, alerts.delivery]
    manual: Show the alerts for your other security controls.
  - {id: "10.7.3", title: Such failures are dealt with promptly}
  - {id: "11.1.1", title: Policies for security testing are written and followed}
  - {id: "11.1.2", title: Somebody is responsible for security testing}
  - {id: "11.2.1", title: Rogue wireless access points are found}
  - {id: "11.2.2", title: An inventory of wireless access points}
  - id: "11.3.1"
    title: Internal vulnerability scans each quarter
    rules: [build.vulnerability_scanning]
    manual: Show the quarterly scans of running systems.
  - {id: "11.3.2", title: External vulnerability scans each quarter}
  - {id: "11.4.1", title: A method for penetration tests}
  - {id: "11.4.2", title: Internal penetration tests}
  - {id: "11.4.3", title: External penetration tests}
  - {id: "11.4.4", title: What the tests find is fixed}
  - {id: "11.4.5", title: Segmentation is tested}
  - {id: "11.4.6", title: Providers test segmentation twice a year}
  - {id: "11.4.7", title: Providers support their tenants' tests}
  - {id: "11.5.1", title: Intrusions are detected}
  - id: "11.5.2"
    title: Changes to critical files are detected
    rules: [compute.shielded_vm, gke.shielded_nodes]
    manual: These watch only the start of a machine. Show what watches its files.
  - {id: "11.6.1", title: Tampering with payment pages is detected}
  - {id: "12.1.1", title: A security policy is published}
  - {id: "12.1.2", title: The policy is reviewed yearly}
  - {id: "12.1.3", title: The policy gives everyone their duties}
  - {id: "12.1.4", title: An executive answers for security}
  - {id: "12.2.1", title: Rules for the use of devices}
  - {id: "12.3.1", title: Risk analyses where the standard leaves a choice}
  - {id: "12.3.2", title: Risk analyses for customized approaches}
  - {id: "12.3.3", title: Ciphers and protocols are reviewed yearly}
  - id: "12.3.4"
    title: Technology is reviewed yearly for its end of life
    rules: [gke.supported_version, sql.supported_version]
    manual: Show the yearly review.
  - {id: "12.4.1", title: A provider's executives answer for compliance}
  - {id: "12.4.2", title: Providers check each quarter that procedures are followed}
  - id: "12.5.1"
    title: An inventory of the systems in scope
    rules: [org.asset_inventory]
    manual: Show which of the assets are in scope, and what each is for.
  - {id: "12.5.2", title: The scope is confirmed yearly}
  - {id: "12.5.3", title: Providers review the scope after a reorganization}
  - {id: "12.6.1", title: A programme of security awareness}
  - {id: "12.6.2", title: The programme is reviewed yearly}
  - {id: "12.6.3", title: Staff are trained yearly}
  - {id: "12.7.1", title: Staff are screened before hiring}
  - {id: "12.8.1", title: A list of service providers}
  - {id: "12.8.2", title: Written agreements with them}
  - {id: "12.8.3", title: They are vetted first}
  - {id: "12.8.4", title: Their compliance is checked yearly}
  - {id: "12.8.5", title: It is clear who meets which requirement}
  - {id: "12.9.1", title: Providers accept their responsibility in writing}
  - {id: "12.9.2", title: Providers answer questions about compliance}
  - {id: "12.10.1", title: A plan for incidents}
  - {id: "12.10.2", title: The plan is tested yearly}
  - {id: "12.10.3", title: Responders are available at all hours}
  - {id: "12.10.4", title: Responders are trained}
  - id: "12.10.5"
    title: Alerts lead to a response
    rules: [alerts.delivery, alerts.playbook, org.essential_contacts]
    manual: Show that the plan covers these alerts.
  - {id: "12.10.6", title: The plan learns from incidents}
  - {id: "12.10.7", title: A procedure for card numbers found in the wrong place}
