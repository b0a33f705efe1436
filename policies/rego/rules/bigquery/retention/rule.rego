# METADATA
# title: Tables expire within the set limits
# description: >-
#   Data that expires early is lost, and data that never expires outlives its purpose. A table's
#   lifetime is the shorter of its own and its partitions'; one that is not made yet takes its dataset's
#   defaults.
# related_resources: [https://cloud.google.com/bigquery/docs/managing-tables#updating_a_tables_expiration_time]
# custom:
#   severity: low
#   fix: Set time_partitioning.expiration_ms or expiration_time on the table, or a default expiration on its dataset.
#   types: [bigquery.googleapis.com/Table]
#   params:
#     min_days: {stricter: more, type: number, description: The shortest time that data must be kept. 0 sets no minimum.}
#     max_days: {type: number, description: The longest time that data may be kept. 0 sets no maximum.}
package rules.bigquery.retention

applies if object.get(input.data, "type", "TABLE") == "TABLE"

deny contains {"path": path, "message": sprintf("it keeps data for %v days, and should for at least %v", [floor(days), input.params.min_days])} if {
	some [path, days] in _lifetimes
	days < input.params.min_days
}

deny contains {"path": "data.expirationTime", "message": sprintf("it does not expire within %v days", [input.params.max_days])} if {
	input.params.max_days > 0
	not _expires_in_time
}

_expires_in_time if {
	some [_, days] in _lifetimes
	days <= input.params.max_days
}

_lifetimes contains ["data.timePartitioning.expirationMs", _days(_partition_ms)]

_lifetimes contains ["data.expirationTime", _days(_table_ms)]

_partition_ms := own if {
	own := input.data.timePartitioning.expirationMs
} else := _defaults.defaultPartitionExpirationMs if {
	input.data.timePartitioning
}

_table_ms := to_number(input.data.expirationTime) - to_number(object.get(input.data, "creationTime", time.now_ns() / 1000000)) if {
	input.data.expirationTime
} else := _defaults.defaultTableExpirationMs if {
	not _partition_ms
}

# BigQuery copies a dataset's defaults into a table as it makes it.
_defaults := estate.get("bigquery.googleapis.com/Dataset", name).data if {
	not input.data.creationTime
	name := sprintf("projects/%s/datasets/%s", [input.data.tableReference.projectId, input.data.tableReference.datasetId])
}

_days(milliseconds) := to_number(milliseconds) / 86400000
