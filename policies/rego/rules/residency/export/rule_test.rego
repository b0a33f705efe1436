package rules.residency.export_test

import data.rules.residency.export

_sender(kind, value) := {"boundary": "eu", "data": {}, "fields": [{"path": "data.to", "kind": kind, "value": value}]}

test_a_log_bucket_is_placed_by_its_name if {
	export.deny == {{
		"path": "data.to",
		"key": "europe-west2",
		"message": "it sends data to log bucket eu-audit, in europe-west2 (London, GB), outside eu",
	}} with input as _sender("sink", "logging.googleapis.com/projects/p/locations/europe-west2/buckets/eu-audit")
}

_dataset("bigquery.googleapis.com/Dataset", "projects/example.com:p/datasets/d") := {"data": {"location": "EU"}}

test_every_spelling_of_a_table_leads_to_its_dataset if {
	every table in ["example.com:p.d.t", "example.com:p:d.t", "projects/example.com:p/datasets/d/tables/t"] {
		count(export.deny | export.unknown) == 0 with input as _sender("table", table) with estate.get as _dataset
	}
}

test_a_topic_without_a_storage_policy_is_anywhere if {
	findings := export.deny with input as _sender("sink", "pubsub.googleapis.com/projects/p/topics/t") with estate.get as {"data": {}}
	findings == {{"path": "data.to", "key": "global", "message": "it sends data to topic t, anywhere in the world (global), not only in eu"}}
}

test_a_disabled_sink_sends_nothing if {
	not export.applies with input as object.union(_sender("sink", "storage.googleapis.com/b"), {"data": {"disabled": true}})
}

test_the_evidence_names_the_destination if {
	sink := _sender("sink", "logging.googleapis.com/projects/p/locations/us-east4/buckets/b")
	export.evidence == {"places": [{"name": "us-east4", "standing": "outside"}]} with input as sink
}
