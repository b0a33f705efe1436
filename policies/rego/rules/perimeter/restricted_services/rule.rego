# METADATA
# title: Perimeters restrict the services that hold data
# description: >-
#   A perimeter guards only the services that it lists. Data in any other can be reached from outside, and
#   copied out.
# related_resources: [https://cloud.google.com/vpc-service-controls/docs/supported-products]
# custom:
#   severity: medium
#   fix: Add the services to status.restricted_services. Google advises listing all that are supported.
#   types: [identity.accesscontextmanager.googleapis.com/ServicePerimeter]
#   baselines: [sovereign, cis]
#   controls: {owasp_2025: [A01], owasp_2021: [A01], cis: ["3.8"], gdpr: ["32"]}
#   peers: [cloudstorage_uses_vpc_service_controls]
#   params:
#     required:
#       stricter: more
#       description: The services that each enforced perimeter must restrict.
#       default:
#         - bigquery.googleapis.com
#         - bigtable.googleapis.com
#         - cloudkms.googleapis.com
#         - firestore.googleapis.com
#         - pubsub.googleapis.com
#         - secretmanager.googleapis.com
#         - spanner.googleapis.com
#         - sqladmin.googleapis.com
#         - storage.googleapis.com
package rules.perimeter.restricted_services

import data.lib.text

applies if {
	input.data.status
	object.get(input.data, "perimeterType", "") != "PERIMETER_TYPE_BRIDGE"
}

deny contains {
	"path": "data.status.restrictedServices",
	"key": service,
	"message": sprintf("it does not restrict %s", [text.listed(missing)]),
} if {
	missing := [required | some required in input.params.required; not _restricted(required)]
	some service in missing
}

_restricted(service) if {
	some listed in input.data.status.restrictedServices
	listed == service
}
