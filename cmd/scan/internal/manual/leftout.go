package manual

// leftOut are the peers' checks that no rule replaces, and why.
var leftOut = []struct {
	peers         []string
	check, reason string
}{
	{[]string{"CKV_GCP_21", "GCP-0051"}, "cluster labels", "Labels are bookkeeping. Your own rule can ask for the ones that you use."},
	{[]string{"CKV2_GCP_18"}, "a network without firewall rules", "Such a network denies all ingress, and its rules may be in a policy or another stack."},
	{[]string{"compute_public_address_shodan"}, "addresses that Shodan lists", "It would send your addresses to a third party."},
	{
		[]string{"compute_instance_encryption_with_csek_enabled", "DISK_CSEK_DISABLED"}, "customer-supplied disk keys",
		"Google has deprecated them for Compute Engine. keys.cmek asks for a customer-managed key instead.",
	},
	{[]string{"compute_instance_suspended_without_persistent_disks"}, "suspended VMs that hold disks", "That is a matter of cost."},
	{[]string{"compute_instance_preemptible_vm_disabled"}, "Spot VMs", "That is a matter of cost."},
	{[]string{"compute_instance_automatic_restart_enabled"}, "automatic restart", "It is on by default, and a matter of availability."},
	{[]string{"compute_instance_on_host_maintenance_migrate"}, "live migration", "GPU, Spot and most Confidential VMs cannot migrate."},
	{
		[]string{"compute_instance_group_autohealing_enabled", "compute_instance_group_load_balancer_attached", "compute_instance_group_multiple_zones"},
		"the resilience of managed groups", "That is a matter of availability, and does not suit batch or GKE groups.",
	},
	{[]string{"CKV_GCP_123"}, "node pools declared inside the cluster", "That is a matter of Terraform style. Inline pools are judged like any other."},
	{[]string{"CKV_GCP_24", "POD_SECURITY_POLICY_DISABLED"}, "PodSecurityPolicy", "Kubernetes removed it in 1.25."},
	{[]string{"GCP-0048", "LEGACY_METADATA_ENABLED"}, "legacy metadata endpoints", "Google has shut them down."},
	{
		[]string{"CKV_GCP_51", "CKV_GCP_54", "CKV_GCP_56", "CKV_GCP_108", "CKV2_GCP_13", "GCP-0014", "GCP-0020", "GCP-0025"},
		"PostgreSQL's diagnostic logs", "They serve performance tuning, and CIS no longer asks for them.",
	},
	{[]string{"MFA_NOT_ENFORCED", "OPEN_GROUP_IAM_MEMBER"}, "settings of accounts and groups", "They lie in Cloud Identity, which no input shows."},
	{[]string{"SQL_WEAK_ROOT_PASSWORD"}, "weak database passwords", "No input shows a running database's passwords."},
	{[]string{"WEB_UI_ENABLED"}, "the Kubernetes dashboard", "Your own rule can ask that the add-on be off."},
	{[]string{"EGRESS_DENY_RULE_NOT_SET"}, "a rule that denies all egress", "network.open_egress judges only the rules that allow it."},
	{[]string{"CUSTOM_ORG_POLICY_VIOLATION"}, "custom constraints", "Write the condition as a rule of your own."},
	{
		[]string{
			"ALLOWED_INGRESS_ORG_POLICY", "ALLOWED_VPC_EGRESS_ORG_POLICY", "DISABLE_VPC_EXTERNAL_IP_V6_ORG_POLICY", "DISABLE_VPC_INTERNAL_IP_V6_ORG_POLICY",
			"DISABLED_SERIAL_PORT_ACCESS_ORG_POLICY", "ORG_POLICY_CONFIDENTIAL_VM_POLICY", "REQUIRE_OS_LOGIN_ORG_POLICY", "REQUIRE_VPC_CONNECTOR_ORG_POLICY",
			"RESTRICT_AUTHORIZED_NETWORKS_ORG_POLICY", "UNIFORM_BUCKET_LEVEL_ACCESS_ORG_POLICY",
		},
		"further organization policies", "Add the constraint to the parameter constraints of org.guardrails.",
	},
}
