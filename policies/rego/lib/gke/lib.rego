# METADATA
# description: |
#   Lets one rule judge each GKE pool once. A pool that is a resource of its own is judged as that, and
#   any other with its cluster. The functions take the input's name, so that a rule which also judges
#   VMs need not read theirs.
package lib.gke

# METADATA
# description: Whether the input is a cluster, and not a pool.
is_cluster if input.type == "container.googleapis.com/Cluster"

# METADATA
# description: Whether the input is an Autopilot cluster, whose nodes Google sets up.
autopilot if {
	is_cluster
	input.data.autopilot.enabled
}

# METADATA
# scope: document
# description: Whether the input is a cluster that makes pools as it needs them.
provisions if autopilot

provisions if {
	is_cluster
	input.data.autoscaling.enableNodeAutoprovisioning
}

# METADATA
# description: The data of the cluster, or of the pool's cluster.
cluster(name) := input.data if {
	is_cluster
} else := estate.get("container.googleapis.com/Cluster", split(name, "/nodePools/")[0]).data

# METADATA
# description: A cluster's pools that the input shows as resources of their own.
separate_pools(name) := [pool | some pool in estate.shown(estate.children("container.googleapis.com/NodePool", name))]

# METADATA
# description: The pools to judge with the input, each with its `pool` and `config`, and the `path` and `config_path` of those.
pools(name) := [_nodes(pool, sprintf("data.nodePools.%d", [i])) |
	separate := {names.last(other.name) | some other in separate_pools(name)}
	some i, pool in input.data.nodePools
	not _among(pool, separate)
] if {
	is_cluster
} else := [_nodes(input.data, "data")]

# METADATA
# description: As pools, and then the settings for the pools that the cluster will make, marked `provisioned`.
nodes(name) := array.concat(pools(name), [{"provisioned": true, "pool": defaults, "config": defaults, "path": path, "config_path": path} |
	provisions
	path := "data.autoscaling.autoprovisioningNodePoolDefaults"
	defaults := object.get(input.data, ["autoscaling", "autoprovisioningNodePoolDefaults"], {})
])

# METADATA
# description: A finding at a path, which in a cluster says whose nodes it is about.
finding(group, path, fault) := {"path": concat(".", path), "message": fault} if {
	not is_cluster
} else := {"path": concat(".", path), "key": label, "message": sprintf("%s: %s", [label, fault])} if {
	label := _label(group)
}

_label(group) := "auto-provisioned nodes" if {
	group.provisioned
} else := sprintf("pool %s", [object.get(group.pool, "name", "without a name")])

_nodes(pool, path) := {"pool": pool, "config": object.get(pool, "config", {}), "path": path, "config_path": concat(".", [path, "config"])}

_among(pool, names) if {
	count(names) > 0
	pool.name in names
}
