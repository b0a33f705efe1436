package terraform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	typeGKECluster = "container.googleapis.com/Cluster"
	typeNodePool   = "container.googleapis.com/NodePool"
	// defaultPool is GKE's name for the pool that a cluster's own node_config describes.
	defaultPool = "default-pool"
)

var gkeCluster = []string{"google_container_cluster"}

func gkeMappings() map[string]*mapping {
	const hub = "gkehub.googleapis.com/"
	return map[string]*mapping{
		"google_container_cluster": {
			asset: typeGKECluster, name: "projects/{project}/locations/{location}/clusters/{name}", fields: gkeClusterFields(), finish: finishGKECluster,
		},
		"google_container_node_pool": {
			asset: typeNodePool, name: "{cluster}/nodePools/{name}", fields: withPool(fields{"cluster": {link: gkeCluster}}, ""), finish: finishNodePool,
		},
		"google_gke_hub_feature": {asset: hub + "Feature", name: "projects/{project}/locations/{location}/features/{name}"},
		"google_gke_hub_membership": {
			asset: hub + "Membership", name: "projects/{project}/locations/{location}/memberships/{membership_id}",
			fields:  fields{"endpoint.gke_cluster.resource_link": {link: gkeCluster}},
			predict: named,
		},
		"google_gke_hub_feature_membership": {
			asset: hub + "MembershipFeature", name: "projects/{project}/locations/{membership_location}/memberships/{membership}/features/{feature}",
			fields: fields{
				"membership_location": {fallback: model.String("global")},
				"membership":          {follow: "name"},
				"mesh":                {to: "spec.servicemesh"},
				"configmanagement":    {to: "spec.configmanagement"},
				"policycontroller":    {to: "spec.policycontroller"},
			},
			finish: finishMembershipFeature,
		},
	}
}

func gkeClusterFields() fields {
	const (
		defaults = "cluster_autoscaling.auto_provisioning_defaults"
		port     = ".insecure_kubelet_readonly_port_enabled"
	)
	table := fields{
		"location":                         {provider: []string{"zone", "region"}},
		"network":                          {link: vpcNetwork},
		"master_version":                   {to: "currentMasterVersion"},
		"node_locations":                   {to: "locations"},
		"node_pool":                        {to: "nodePools"},
		"enable_autopilot":                 {to: "autopilot.enabled"},
		"enable_legacy_abac":               {to: "legacyAbac.enabled"},
		"enable_shielded_nodes":            {to: "shieldedNodes.enabled"},
		"enable_intranode_visibility":      {to: "networkConfig.enableIntraNodeVisibility"},
		"datapath_provider":                {to: "networkConfig.datapathProvider", convert: upper},
		"in_transit_encryption_config":     {to: "networkConfig.inTransitEncryptionConfig"},
		"logging_config.enable_components": {to: "componentConfig.enableComponents"},
		"master_auth.client_key":           dropped,
		"cluster_autoscaling":              {to: "autoscaling"},
		"cluster_autoscaling.enabled":      {to: "enableNodeAutoprovisioning"},

		"monitoring_config.enable_components":                      {to: "componentConfig.enableComponents"},
		"master_authorized_networks_config.cidr_blocks.cidr_block": {follow: "address"},
		// GKE's guide to network isolation admits Google Cloud's addresses by leaving the setting out.
		"master_authorized_networks_config.gcp_public_cidrs_access_enabled": {fallback: model.Bool(true)},
		"control_plane_endpoints_config.ip_endpoints_config.enabled":        sentAsFalse,
		"cluster_autoscaling.auto_provisioning_locations":                   {to: "autoprovisioningLocations"},

		defaults:                              {to: "autoprovisioningNodePoolDefaults"},
		defaults + ".service_account":         nodeAccount,
		defaults + ".management.auto_repair":  sentAsFalse,
		defaults + ".management.auto_upgrade": sentAsFalse,
		defaults + ".oauth_scopes":            {convert: oauthScope},

		"node_pool_auto_config.node_kubelet_config" + port: {convert: isTrue},
		"node_pool_defaults.node_config_defaults" + port:   {to: "nodeKubeletConfig.insecureKubeletReadonlyPortEnabled", convert: isTrue},
	}
	return withNodeConfig(withPool(table, "node_pool."), "node_config", "")
}

// withPool adds the fields of a pool, whether it is a resource or a block of its cluster.
func withPool(table fields, prefix string) fields {
	table[prefix+"node_locations"] = field{to: "locations"}
	table[prefix+"management"] = field{fallback: emptyBlock}
	table[prefix+"network_config.enable_private_nodes"] = sentAsFalse
	return withNodeConfig(table, prefix+"node_config", "config")
}

func withNodeConfig(table fields, block, to string) fields {
	table[block] = field{to: to, fallback: emptyBlock}
	table[block+".service_account"] = nodeAccount
	table[block+".metadata"] = variables
	table[block+".oauth_scopes"] = field{convert: oauthScope}
	table[block+".image_type"] = field{fallback: model.String("COS_CONTAINERD"), convert: upper}
	table[block+".shielded_instance_config"] = field{fallback: emptyBlock}
	table[block+".guest_accelerator"] = field{to: "accelerators"}
	table[block+".kubelet_config.insecure_kubelet_readonly_port_enabled"] = field{convert: isTrue}
	return table
}

// fromProvider4 reports whether the provider is older than version 5, whose plans no longer have this attribute.
func (c *conversion) fromProvider4() bool {
	return c.Provider.before(5) || c.Attributes.Get("enable_binary_authorization") != nil
}

// withOlderManagement turns off what a pool's management block leaves out, as provider 4 does.
func (c *conversion) withOlderManagement(pool *model.Value) *model.Value {
	management := pool.Get("management")
	if !c.fromProvider4() || !management.Is(model.KindObject) || management.Origin == nil {
		return pool
	}
	block := c.written(c.Attributes.Get(management.Origin.Attribute...))
	for _, name := range []string{"auto_repair", "auto_upgrade"} {
		if block != nil && block.Get(name) == nil {
			pool = pool.With("management."+model.CamelCase(name), model.Bool(false))
		}
	}
	return pool
}

func finishNodePool(c *conversion) {
	c.resource.Data = c.withOlderManagement(c.resource.Data)
	// A pool belongs to its cluster, and is where that is, even if it gives only the cluster's short name.
	if named := c.graph.byEnd[[2]string{typeGKECluster, c.Attributes.Get("cluster").Str()}]; len(named) == 1 && c.get("location") == nil {
		c.resource.Location, _ = named[0].location()
		c.set("cluster", named[0].relativeName())
	}
	if cluster := c.get("cluster"); cluster.Is(model.KindString) {
		c.resource.Name = c.mapping.fullName(cluster.Text + "/nodePools/" + c.segment("name").Text)
		c.resource.Sensitive = c.resource.Sensitive || cluster.Sensitive
	}
	if location := c.get("location"); c.resource.Location.IsUnknown() && location.Is(model.KindString) {
		c.resource.Location = location.Lower()
	}
	if !c.exists() && c.get(metadataMode) == nil {
		cluster := cmp.Or(c.converted(typeGKECluster, c.get("cluster")), model.Unknown(model.Unseen, "its cluster is not in this input"))
		c.resource.Data = withMetadataMode(c.resource.Data, cluster)
	}
}

const metadataMode = "config.workloadMetadataConfig.mode"

// withMetadataMode gives a new pool that sets no mode the GKE metadata server, if its cluster has Workload Identity.
func withMetadataMode(pool, cluster *model.Value) *model.Value {
	identity := cluster.Get("workloadIdentityConfig", "workloadPool")
	if identity == nil || pool.Get(strings.Split(metadataMode, ".")...) != nil {
		return pool
	}
	return pool.With(metadataMode, replaced(identity, model.String("GKE_METADATA")))
}

func finishGKECluster(c *conversion) {
	if c.DataSource && !c.exists() {
		return
	}
	c.set("nodePools", each(c.get("nodePools"), c.withOlderManagement))
	c.gatherPools()
	// Only google-beta has this block, which stands in for both services.
	if telemetry := c.take("clusterTelemetry").Get("0", "type"); telemetry.IsUnknown() || telemetry.Str() == "DISABLED" {
		off := replaced(telemetry, model.String("none"))
		c.set("loggingService", off)
		c.set("monitoringService", off)
	}
	// This is provider 4's switch, whose default must not undo the block that replaced it.
	if older := changed(c.take("enableBinaryAuthorization"), isTrue); older.True() || older.IsUnknown() {
		c.set("binaryAuthorization.enabled", older)
	}
	// The provider turns these on by the presence of their block.
	for _, block := range []string{"masterAuthorizedNetworksConfig", "authenticatorGroupsConfig"} {
		if c.get(block) != nil {
			c.set(block+".enabled", model.Bool(true))
		}
	}
	// A block that lists no components turns collection off, and the API then keeps the empty object.
	for _, block := range []string{"loggingConfig", "monitoringConfig"} {
		if c.get(block) != nil && c.get(block+".componentConfig") == nil {
			c.set(block+".componentConfig", model.Object(nil))
		}
	}
	// New clusters are VPC-native unless they ask for routes, as a pod range outside ip_allocation_policy does.
	// Before provider 5, leaving that block out is enough.
	mode := c.take("networkingMode")
	if mode == nil && (c.get("clusterIpv4Cidr") != nil || c.fromProvider4()) && c.get("ipAllocationPolicy") == nil && !c.get("autopilot.enabled").True() {
		mode = model.String("ROUTES")
	}
	mode = cmp.Or(mode, model.String("VPC_NATIVE"))
	c.set("ipAllocationPolicy.useIpAliases", changed(mode, func(mode *model.Value) *model.Value { return model.Bool(mode.Str() != "ROUTES") }))
	if !c.exists() && c.get("releaseChannel") == nil {
		// With a version set, GKE picks the most mature channel that has it; either way the cluster is enrolled.
		c.set("releaseChannel.channel", model.String("REGULAR"))
	}
	if project := c.get("fleet.project"); project != nil && !c.get("fleet.membership").Is(model.KindString) {
		c.set("fleet.membership", changed(project, func(project *model.Value) *model.Value {
			return model.String("//gkehub.googleapis.com/projects/" + model.LastSegment(project.Str()) +
				"/locations/" + regionOfPlace(c.segment("location").Text) + "/memberships/" + c.segment("name").Text)
		}))
	}
}

// gatherPools leaves in nodePools the pools that the cluster resource will have after the apply: its
// node_pool blocks or else the default pool, unless that is removed. Autopilot's are Google's to make.
func (c *conversion) gatherPools() {
	config, remove, autopilot := c.get("nodeConfig"), c.take("removeDefaultNodePool"), c.get("autopilot.enabled")
	pools := c.take("nodePools").Members()
	if len(pools) == 0 && !c.exists() && !autopilot.True() {
		on := model.Bool(true)
		pools = []*model.Value{model.Object(model.Fields{
			"name": model.String(defaultPool), "config": config, "locations": c.get("locations"), "version": c.get("nodeVersion"),
			"management": model.Object(model.Fields{"autoRepair": on, "autoUpgrade": on}),
		}).From(c.origin("node_config"))}
		if autopilot.IsUnknown() {
			pools = []*model.Value{autopilot}
		}
	}
	var kept []*model.Value
	for _, pool := range pools {
		if !c.exists() || pool.Get("instanceGroupUrls") == nil {
			pool = withMetadataMode(pool, c.resource.Data)
		}
		switch {
		case pool.Get("name").Str() != defaultPool:
			kept = append(kept, pool)
		case remove.IsUnknown():
			kept = append(kept, remove)
		case !remove.True():
			kept = append(kept, pool)
		}
	}
	c.setPools(kept)
}

// setPools sets the cluster's pools, and the deprecated nodeConfig, which only the default pool can stand behind.
func (c *conversion) setPools(pools []*model.Value) {
	c.set("nodePools", nil)
	if len(pools) > 0 {
		c.set("nodePools", model.List(pools...))
	}
	if len(pools) == 0 || pools[0].Get("name").Str() != defaultPool {
		c.set("nodeConfig", nil)
	}
}

// dropCopiedPools mends the clusters that come from state, whose node_pool lists every pool as it was
// before the plan. Pools that are, or were, resources of their own go, and the default pool takes a
// changed node_config.
func (a *assembly) dropCopiedPools(conversions []*conversion, before *assembly) {
	for _, c := range conversions {
		if c.resource.Type != typeGKECluster || !c.exists() || !c.get("nodePools").Is(model.KindList) {
			continue
		}
		pools := slices.DeleteFunc(slices.Clone(c.get("nodePools").Items), func(pool *model.Value) bool {
			key := a.key(typeNodePool, c.resource.Name+"/nodePools/"+pool.Get("name").Str())
			return a.parents[key] != nil || before != nil && before.parents[key] != nil
		})
		if before != nil && len(pools) > 0 && pools[0].Get("name").Str() == defaultPool {
			old := before.parents[a.key(typeGKECluster, c.resource.Name)]
			if config := c.get("nodeConfig"); old != nil && config != nil && config.String() != old.Data.Get("nodeConfig").String() {
				pools[0] = pools[0].With("config", config)
			}
		}
		c.setPools(pools)
	}
}

// finishMembershipFeature names the resource after its membership, which may be given by id or in full.
func finishMembershipFeature(c *conversion) {
	membership, feature := c.take("membership"), c.take("feature")
	name := model.RelativeName(membership.Str(), nil)
	if !strings.Contains(name, "/") {
		name = c.expand("projects/{project}/locations/{membership_location}/memberships/{membership}").Text
	}
	c.resource.Name = c.mapping.fullName(name + "/features/" + model.LastSegment(cmp.Or(feature.Str(), model.Placeholder(c.Address))))
}
