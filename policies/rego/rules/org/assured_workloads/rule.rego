# METADATA
# title: Projects lie in an Assured Workloads folder inside the boundary
# description: >-
#   Assured Workloads holds a folder to a regime's locations, products and support staff. The workload's
#   location must be inside the boundary, and its regime one that restricts where data is kept. Google
#   chooses the folder's number, so Terraform cannot show which projects it holds.
# related_resources: [https://cloud.google.com/assured-workloads/docs/overview]
# custom:
#   severity: medium
#   fix: Create a google_assured_workloads_workload with a data boundary regime, and move the project into its folder.
#   types: [cloudresourcemanager.googleapis.com/Project]
#   only: inventory
#   boundary: true
#   baselines: [sovereign]
#   controls: {gdpr: ["44"]}
package rules.org.assured_workloads

import data.lib.places

deny contains "it is not in an Assured Workloads folder" if count(_workloads) == 0

deny contains {
	"key": workload.regime,
	"message": sprintf("its workload's regime, %s, does not restrict where data is kept", [workload.regime]),
} if {
	not _assured
	some workload in _workloads
	workload.regime in _placeless
}

deny contains {"key": workload.place.name, "message": _misplaced(workload)} if {
	not _assured
	some workload in _workloads
	workload.place.standing == "outside"
}

unknown contains _misplaced(workload) if {
	not _assured
	some workload in _workloads
	workload.place.standing == "unknown"
}

_placeless := {"COMPLIANCE_REGIME_UNSPECIFIED", "HIPAA", "HITRUST"}

_misplaced(workload) := sprintf("its workload is %s", [places.against(workload.place, input.boundary)])

_assured if {
	some workload in _workloads
	workload.place.standing == "inside"
	not workload.regime in _placeless
}

_workloads := [{"regime": regime, "place": judged} |
	some level in estate.lineage(input.scope)
	number := _number(level)
	some workload in estate.referring("assuredworkloads.googleapis.com/Workload", "data.resources.*.resourceId", number)
	regime := object.get(workload.data, "complianceRegime", "COMPLIANCE_REGIME_UNSPECIFIED")
	judged := place.judge(input.boundary, "assuredworkloads", object.get(workload, "location", "global"))
]

_number(level) := names.last(level) if startswith(level, "folders/")

_number(level) := input.data.projectNumber if startswith(level, "projects/")
