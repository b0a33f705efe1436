# METADATA
# title: Certificates have not expired
# description: >-
#   Clients refuse an expired certificate, or their users learn to click through the warning. In Terraform the
#   date is read from the certificate itself. One that Google has yet to issue is left out.
# related_resources: [https://cloud.google.com/load-balancing/docs/ssl-certificates/self-managed-certs]
# custom:
#   severity: medium
#   fix: >-
#     Set certificate and private_key to a renewed pair, or remove the resource if nothing uses it. A
#     google_compute_managed_ssl_certificate renews itself.
#   types: [compute.googleapis.com/SslCertificate, certificatemanager.googleapis.com/Certificate]
#   baselines: [owasp]
#   controls: {owasp_2025: [A04], owasp_2021: [A02]}
#   params:
#     min_days: {stricter: more, default: 0, description: The days that a certificate must have left.}
package rules.tls.expired_certificate

import data.lib.age

applies if input.data.expireTime

deny contains {"path": "data.expireTime", "message": sprintf("it expired on %s, and should be replaced", [_day])} if _days_left < 0

deny contains {"path": "data.expireTime", "message": sprintf("it expires on %s, and should have %v days left", [_day, input.params.min_days])} if {
	_days_left >= 0
	_days_left < input.params.min_days
}

_days_left := 0 - age.days(input.data.expireTime)

_day := substring(input.data.expireTime, 0, 10)
