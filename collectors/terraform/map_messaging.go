package terraform

import (
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func messagingMappings() map[string]*mapping {
	bucket, topic := field{link: storageBucket}, field{link: []string{"google_pubsub_topic"}}
	return map[string]*mapping{
		"google_pubsub_topic": {
			asset: "pubsub.googleapis.com/Topic", name: "projects/{project}/topics/{name}",
		},
		"google_pubsub_subscription": {
			asset: "pubsub.googleapis.com/Subscription", name: "projects/{project}/subscriptions/{name}",
			fields: fields{"topic": topic, "dead_letter_policy.dead_letter_topic": topic, "cloud_storage_config.bucket": bucket},
			finish: func(c *conversion) { c.linkDataset("bigqueryConfig.table", true) },
		},
		"google_secret_manager_secret": {
			asset: "secretmanager.googleapis.com/Secret", name: "projects/{project}/secrets/{secret_id}",
			fields:  fields{"replication.auto": {to: "automatic"}},
			predict: named,
		},
		"google_secret_manager_regional_secret": {
			asset: "secretmanager.googleapis.com/Secret", name: "projects/{project}/locations/{location}/secrets/{secret_id}",
			predict: named,
		},
		"google_storage_transfer_job": {
			asset: "storagetransfer.googleapis.com/TransferJob", name: "projects/{project}/transferJobs/{#}",
			fields: fields{"transfer_spec.gcs_data_sink.bucket_name": bucket, "replication_spec.gcs_data_sink.bucket_name": bucket},
		},
	}
}

// linkDataset turns BigQuery's own spellings of a dataset (P:D or P.D), or of a table (the same and
// .T), into a relative name, as link does for the others.
func (c *conversion) linkDataset(path string, table bool) {
	value, dataset := c.get(path), []string{"google_bigquery_dataset"}
	switch {
	case value.IsUnknown():
		// A table's id is often put together from the attributes of both it and its dataset.
		names := c.graph.referred(value, append(dataset, "google_bigquery_table"))
		slices.SortFunc(names, func(a, b *model.Value) int { return len(a.Text) - len(b.Text) })
		if len(names) == 1 || len(names) == 2 && strings.HasPrefix(names[1].Text, names[0].Text+"/") {
			c.set(path, inPlaceOf(value, names[len(names)-1]))
		}
	case value.Is(model.KindString) && !strings.Contains(value.Text, "/"):
		rest, suffix := value.Text, ""
		if at := lastSeparator(rest, "."); table && at >= 0 {
			rest, suffix = rest[:at], "/tables/"+rest[at+1:]
		}
		if at := lastSeparator(rest, ".:"); at >= 0 {
			rest = "projects/" + rest[:at] + "/datasets/" + rest[at+1:]
		}
		name := *c.link(model.String(rest), dataset, true)
		name.Text += suffix
		c.set(path, inPlaceOf(value, &name))
	}
}

// lastSeparator is strings.LastIndexAny, except that it passes over a placeholder at the end, which may hold any of them.
func lastSeparator(text, separators string) int {
	at := strings.LastIndexAny(text, separators)
	if start := strings.LastIndex(text, "⟨"); start >= 0 && start < at && at < strings.LastIndex(text, "⟩") {
		return lastSeparator(text[:start], separators)
	}
	return at
}
