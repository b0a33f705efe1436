# METADATA
# title: Keys have the protection level that is asked for
# description: >-
#   A SOFTWARE key is handled in Google's ordinary servers. An HSM key never leaves a hardware module, and
#   an EXTERNAL one never reaches Google at all.
# related_resources: [https://cloud.google.com/kms/docs/protection-levels]
# custom:
#   severity: medium
#   fix: Set protection_level in the key's version_template. The level cannot be changed, so this makes a new key.
#   types: [cloudkms.googleapis.com/CryptoKey]
#   baselines: [sovereign]
#   controls: {owasp_2025: [A04], owasp_2021: [A02], gdpr: ["32"]}
#   params:
#     minimum:
#       stricter: more
#       default: HSM
#       choices: [SOFTWARE, HSM, HSM_SINGLE_TENANT, EXTERNAL, EXTERNAL_VPC]
#       description: The lowest level that passes. The two HSM levels rank alike, as do the two EXTERNAL ones.
package rules.keys.protection_level

_rank := {"PROTECTION_LEVEL_UNSPECIFIED": 0, "SOFTWARE": 0, "HSM": 1, "HSM_SINGLE_TENANT": 1, "EXTERNAL": 2, "EXTERNAL_VPC": 2}

_level := object.get(input.data, ["versionTemplate", "protectionLevel"], "SOFTWARE")

deny contains {
	"path": "data.versionTemplate.protectionLevel",
	"key": _level,
	"message": sprintf("its protection level is %s, and should be %s or higher", [_level, input.params.minimum]),
} if {
	_rank[input.params.minimum] > 0
	_rank[_level] < _rank[input.params.minimum]
}

unknown contains {
	"path": "data.versionTemplate.protectionLevel",
	"message": sprintf("its protection level is %v, which cannot be ranked against %s", [_level, input.params.minimum]),
} if {
	_rank[input.params.minimum] > 0
	not _rank[_level]
}
