# METADATA
# title: Keys stay inside the boundary
# description: >-
#   A key is kept and used in the location of its ring, so whoever has power over that place has power
#   over the key and all that it protects. A global ring may be served from anywhere. Every type is judged
#   that names a key, even one that is newer than this release.
# related_resources: [https://cloud.google.com/kms/docs/locations]
# custom:
#   severity: high
#   fix: >-
#     On a google_kms_key_ring, set location to a place inside the boundary, and encrypt with a key whose key_ring is
#     that one. A ring cannot be moved.
#   fields: keys
#   boundary: true
#   exhibit: {keep: counted, picture: keys}
#   baselines: [data-residency, sovereign]
#   controls: {gdpr: ["32", "44"]}
package rules.keys.location

import data.lib.places

applies if {
	some field in _fields
	field.value
}

deny contains _finding(field, judged) if {
	some field in _fields
	judged := _judge(field)
	judged.standing == "outside"
}

unknown contains _finding(field, judged) if {
	some field in _fields
	judged := _judge(field)
	judged.standing == "unknown"
}

evidence := {"places": [{"name": judged.name, "standing": judged.standing} |
	some field in _fields
	judged := _judge(field)
	judged.name != ""
]}

_fields := [field | some field in input.fields; not _only_mentioned(field)]

# A search also finds the keys that a resource does not use: KMS's own, whose ring is judged, and those in settings.
_only_mentioned(field) if {
	field.find
	strings.any_prefix_match(input.type, [
		"cloudkms.", "google_kms_", "orgpolicy.", "cloudasset.", "google_cloud_asset_", "cloudresourcemanager.", "google_tags_",
	])
}

_only_mentioned(field) if {
	field.find
	regex.match(`(?i)\.(\w*env|\w*variables|substitutions|metadata\.items)\.`, field.path)
}

_judge(field) := place.judge(input.boundary, "cloudkms", _ring(field))

_is_ring(field) if regex.match(`(?i)location$`, field.path)

# The table cuts a key's id down to locations/L/cryptoKeys/K. A part that is only made at apply is in ⟨⟩.
_ring(field) := field.value if {
	_is_ring(field)
} else := location if {
	location := names.segment(field.value, "locations")
	not contains(location, "⟨")
} else := ""

_finding(field, judged) := {"path": field.path, "key": judged.name, "message": concat(" ", [_subject(field), _where(judged)])}

# NetApp names a key through a configuration, whose key is judged in turn.
_subject(field) := "the ring is" if {
	_is_ring(field)
} else := sprintf("encrypted through key configuration %s, which is", [name]) if {
	name := names.segment(field.value, "kmsConfigs")
} else := sprintf("encrypted with key %s, whose ring is", [_key(field.value)])

_key(name) := key if {
	key := names.segment(name, "cryptoKeys")
} else := array.reverse(split(name, "/"))[0]

_where(judged) := "in a place that this input does not show" if {
	judged.name == ""
} else := places.against(judged, input.boundary)
