# Settings for scan. The flags of plan, source, inventory and cloud are also keys here,
# and the command line wins.
version: 1

# Where data must stay: eu, eea, europe, uk, ch, us, india, a country code, a region, or a list.
# Without a boundary the residency rules do not run.
# boundary: eu

# The rule sets: owasp, data-residency, sovereign, a framework such as cis or iso-27001, or all.
# scan rules --baseline NAME lists what is in one.
# baseline: [owasp, data-residency]

# The least severity that blocks: critical, high, medium, low or none.
fail_on: high

# Whether a verdict that the input cannot decide blocks: block or warn.
# unknown: block

# A folder of your own rules. Start one with: scan policy new acme.bucket_owner
# policy: policies

# Settings for single rules. scan explain RULE shows a rule's parameters.
# rules:
#   keys.rotation: {max_days: 365, severity: high}
#   compute.deletion_protection: {enabled: true}

# Other settings for a folder, a project or a label. Later entries win.
# scopes:
#   - project: analytics-us-*
#     boundary: us

# Exceptions, each with a reason, an owner and an end.
# waivers:
#   - rule: residency.location
#     resource: module.cdn.google_storage_bucket.assets
#     faults: [us]
#     reason: public images only
#     owner: web-team
#     expires: 2030-06-30

# What an audit may fail to read without ending with exit code 3.
# accepted_gaps:
#   - {scope: projects/legacy, reason: no access by contract, expires: 2030-06-30}
