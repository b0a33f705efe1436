# METADATA
# title: Central log buckets keep logs long enough
# description: >-
#   A log bucket keeps entries for 30 days unless told otherwise, and an intrusion is often found later than that.
#   A bucket is central if a sink of a folder, the organization or another project writes to it, or
#   routes to its project and a sink there writes to it.
# related_resources: [https://cloud.google.com/logging/docs/buckets#custom-retention]
# custom:
#   severity: medium
#   fix: Raise retention_days of the google_logging_project_bucket_config.
#   types: [logging.googleapis.com/LogBucket]
#   baselines: [owasp]
#   controls: {owasp_2025: [A09], owasp_2021: [A09]}
#   params:
#     min_days: {stricter: more, default: 365, description: The fewest days for which a central log bucket may keep entries.}
package rules.logging.central_retention

# Google fixes the retention of _Required, which holds only its own container's entries.
applies if {
	not endswith(input.name, "/buckets/_Required")
	not input.data.lifecycleState == "DELETE_REQUESTED"
	_long_or_central
}

# A bucket that keeps entries long enough passes, whether or not the input shows who writes to it.
_long_or_central if not _short

_long_or_central if _central

deny contains {"path": "data.retentionDays", "message": message} if {
	_short
	message := sprintf("it keeps entries for %d days, and should for at least %v", [_days, input.params.min_days])
}

_days := object.get(input.data, "retentionDays", 30)

_short if _days < input.params.min_days

_central if _filled_from_outside(input.name)

_central if {
	_filled_from_outside(input.scope)
	some sink in _sinks_to(input.name)
	not sink.data.disabled
}

_filled_from_outside(destination) if {
	some sink in _sinks_to(destination)
	not sink.data.disabled
	sink.scope != input.scope
}

_sinks_to(destination) := estate.shown(estate.referring("logging.googleapis.com/LogSink", "data.destination", destination))
