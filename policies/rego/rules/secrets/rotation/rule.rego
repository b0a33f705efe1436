# METADATA
# title: Secrets have a rotation schedule
# description: >-
#   A leaked secret works until it is replaced. A schedule only sends a reminder to a topic, so
#   something must act on it.
# related_resources: [https://cloud.google.com/secret-manager/docs/secret-rotation]
# custom:
#   severity: low
#   fix: Add topics and a rotation block with rotation_period; 90 days is "7776000s".
#   types: [secretmanager.googleapis.com/Secret]
#   controls: {owasp_2025: [A07], owasp_2021: [A07]}
#   peers: [secretmanager_secret_rotation_enabled]
#   params:
#     max_days: {stricter: less, default: 90, description: The longest rotation period that passes.}
package rules.secrets.rotation

import data.lib.text

deny contains {
	"path": "data.rotation",
	"message": sprintf("it has no rotation period, and should rotate every %v days or sooner", [input.params.max_days]),
} if {
	not input.data.rotation.rotationPeriod
}

deny contains {
	"path": "data.rotation.rotationPeriod",
	"message": sprintf("it rotates every %v days, and should every %v or sooner", [ceil(days), input.params.max_days]),
} if {
	days := text.days(input.data.rotation.rotationPeriod)
	days > input.params.max_days
}
