# METADATA
# description: Routes from the input, and findings about them. docs/built-ins.md describes a query and an answer.
package lib.route

import data.lib.provider

# METADATA
# description: The answer for the input, which is a workload or a service account.
find(query) := access.route(input.name, query, time.now_ns())

# METADATA
# description: The answer for a query with from_internet, where the input may also be a provider. Undefined if it is no entry.
from_entry(query) := find(query) if {
	input.type != "iam.googleapis.com/WorkloadIdentityPoolProvider"
} else := _for_strangers(find(object.union(query, {"open_parts": _open_parts}))) if {
	input.type == "iam.googleapis.com/WorkloadIdentityPoolProvider"
	provider.in_use
}

# METADATA
# description: |
#   The finding for an answer that is "yes". It has a fault for each target, so that a waiver ends when
#   the subject comes to reach another.
finding(answer) := {"message": message, "keys": _keys(answer), "route": answer.route} if {
	message := concat("", [answer.words, _others(answer), "; remove ", answer.remove])
}

# METADATA
# description: The finding for an answer that is "unknown".
undecided(answer) := {"message": message, "keys": _keys(answer), "route": answer.route, "elsewhere": answer.elsewhere} if {
	message := concat("", ["it may be that ", answer.words, _others(answer), "; ", answer.why])
} else := {"message": concat("", ["no route was found, but ", answer.why]), "elsewhere": answer.elsewhere}

_others(answer) := sprintf("; it reaches %d targets in all", [answer.count]) if {
	answer.count > 1
} else := ""

_keys(answer) := array.concat(answer.targets, [answer.rest]) if {
	answer.rest
} else := answer.targets

_open_parts := [part.member |
	some part in access.pool_parts(input.name, time.now_ns())
	not provider.names_tenant(part.attribute, part.value)
]

_for_strangers(answer) := answer if {
	provider.standing == "open"
} else := _unless(answer, "whether it admits strangers is not known") if {
	_may_admit
}

_may_admit if provider.standing == "unclear"

_may_admit if provider.unfamiliar

_unless(answer, why) := object.union(answer, {"found": "unknown", "why": why, "elsewhere": false}) if {
	answer.found == "yes"
} else := answer
