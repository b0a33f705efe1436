# METADATA
# title: WAF rules read enough of each request body
# description: >-
#   WAF rules read only the start of a body, so padding carries an attack past them. A policy that sets no
#   size is unknown where it matters: Google's default has been both 8 and 64 kB.
# related_resources: [https://cloud.google.com/armor/docs/waf-rules]
# custom:
#   severity: low
#   fix: Set request_body_inspection_size = "64KB" in advanced_options_config.
#   types: [compute.googleapis.com/SecurityPolicy]
#   controls: {owasp_2025: [A05], owasp_2021: [A03]}
#   params:
#     min_kb: {stricter: more, default: 64, description: "The least of a body, in kB, that must be inspected."}
package rules.armor.body_inspection

import data.lib.waf

applies if {
	object.get(input.data, "type", "CLOUD_ARMOR") == "CLOUD_ARMOR"
	waf.inspects
}

deny contains {
	"path": _path,
	"message": sprintf("it inspects %v kB of a request body, and should inspect %v", [_size, input.params.min_kb]),
} if {
	_size < input.params.min_kb
	count(waf.inspection_doubts) == 0
}

unknown contains finding if {
	_size < input.params.min_kb
	some finding in waf.inspection_doubts
}

unknown contains {"path": _path, "message": "it sets no inspection size, and Google's default may be 8 or 64 kB"} if {
	input.params.min_kb > 8
	not input.data.advancedOptionsConfig.requestBodyInspectionSize
}

_path := "data.advancedOptionsConfig.requestBodyInspectionSize"

_size := to_number(trim_suffix(upper(input.data.advancedOptionsConfig.requestBodyInspectionSize), "KB"))
