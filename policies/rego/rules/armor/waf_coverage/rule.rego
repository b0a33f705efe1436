# METADATA
# title: Cloud Armor blocks the common classes of web attack
# description: >-
#   A WAF rule protects nothing while it is in preview, or when an earlier rule lets the request in first.
#   This works through the whole ordered policy. An allow for listed addresses is an exception; one for a
#   path, header or region, which any client can choose, is a hole.
# related_resources: [https://cloud.google.com/armor/docs/waf-rules]
# custom:
#   severity: high
#   fix: >-
#     For each category, add a rule with action = "deny(403)", preview = false and a call of evaluatePreconfiguredWaf
#     in match.expr.expression. Set priority to a lower number than that of every allow or throttle rule that the
#     internet can match.
#   types: [compute.googleapis.com/SecurityPolicy]
#   baselines: [owasp]
#   controls: {owasp_2025: [A01, A05], owasp_2021: [A01, A03]}
#   exhibit: {keep: listed, picture: waf}
#   params:
#     required:
#       stricter: more
#       description: The attack categories that must be blocked.
#       default: [sqli, xss, lfi, rfi, rce, methodenforcement, scannerdetection, protocolattack, php, sessionfixation]
#       choices:
#         [sqli, xss, lfi, rfi, rce, methodenforcement, scannerdetection, protocolattack, php, sessionfixation,
#         java, nodejs, log4j]
package rules.armor.waf_coverage

import data.lib.waf

applies if waf.backend

deny contains finding if some finding in waf.findings(input.params.required, "no")

deny contains finding if some finding in waf.skipped(input.params.required, "no")

unknown contains finding if some finding in waf.findings(input.params.required, "unknown")

unknown contains finding if some finding in waf.skipped(input.params.required, "unknown")

evidence := {"coverage": object.union_n([_own, _let_in("unknown", "unknown"), _let_in("no", "open")]), "required": input.params.required}

_own := armor.coverage(waf.policy)

# The categories that this policy would stop, but that an inherited one lets in before it is asked.
_let_in(verdict, state) := {category: state |
	some finding in waf.skipped(input.params.required, verdict)
	category := split(finding.key, ": ")[0]
	_own[category] != "open"
}
