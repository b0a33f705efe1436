# METADATA
# title: No data rests on a key that is due for destruction
# description: >-
#   A key version that is scheduled for destruction can be restored only until its time is up. After that,
#   nothing that it encrypted can be read again. The version that the resource names is judged, or else the
#   key's primary version. Where an older version is due, the result is unknown, since the resource does not
#   say whether it still uses that one.
# related_resources: [https://cloud.google.com/kms/docs/destroy-restore]
# custom:
#   severity: high
#   concerns: [sensitivity]
#   fix: >-
#     Restore and enable the version with gcloud kms keys versions restore, or move the data to another key and
#     delete this resource.
#   fields: cmek
#   baselines: [data-residency, sovereign]
#   controls: {gdpr: ["32"]}
#   only: inventory
package rules.keys.pending_destruction

applies if count(_used) > 0

# Each key that it names, with the version in use as far as the input shows it.
_used := [{"path": field.path, "name": field.value, "versions": [version | version := _version(field.value)]} |
	some field in input.fields
	contains(field.value, "/cryptoKeys/")
]

deny contains {"path": used.path, "key": key, "message": sprintf("it is encrypted with the key %s, which %s", [names.last(key), fate])} if {
	some used in _used
	fate := _fate(used.versions[0])
	key := split(used.name, "/cryptoKeyVersions/")[0]
}

unknown contains {"path": used.path, "message": message, "severity": "medium"} if {
	some used in _used
	some current in used.versions
	not _fate(current)
	some older in estate.shown(estate.children("cloudkms.googleapis.com/CryptoKeyVersion", used.name))
	older.data.state == "DESTROY_SCHEDULED"
	not contains(used.name, "/cryptoKeyVersions/")
	message := sprintf("it may still use version %s of the key %s, which %s", [names.last(older.name), names.last(used.name), _fate(older.data)])
}

unknown contains {"path": used.path, "message": "this input does not show the version of its key", "severity": "low", "elsewhere": true} if {
	some used in _used
	count(used.versions) == 0
}

_fate(version) := sprintf("will be destroyed on %s", [substring(object.get(version, "destroyTime", "a set day"), 0, 10)]) if {
	version.state == "DESTROY_SCHEDULED"
}

_fate(version) := "has been destroyed" if version.state in {"DESTROYED", "PENDING_EXTERNAL_DESTRUCTION"}

_version(name) := estate.shown(estate.get("cloudkms.googleapis.com/CryptoKeyVersion", name)).data if contains(name, "/cryptoKeyVersions/")

_version(name) := estate.shown(estate.get("cloudkms.googleapis.com/CryptoKey", name)).data.primary if not contains(name, "/cryptoKeyVersions/")
