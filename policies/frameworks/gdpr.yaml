within: eea
name: GDPR
label: GDPR article
remark: >-
  Articles that the technical measures bear on. Whether a transfer is lawful is a legal question. The titles and the mapping to
  rules are ours, and model-labelled.
controls:
  - id: "32"
    title: Security of processing
    rules:
      [confidential.enabled, keys.access_justifications, keys.cmek, keys.location, keys.pending_destruction, keys.protection_level,
      org.access_approval, org.access_transparency, perimeter.access_ranges, perimeter.enforced, perimeter.open_rule,
      perimeter.restricted_services]
    manual: Show that the measures suit the risk, and that they are tested.
  - id: "44"
    title: Transfers out of the EEA, in general
    rules:
      [keys.location, org.assured_workloads, perimeter.access_regions, residency.access, residency.export, residency.location,
      residency.org_policy]
  - id: "45"
    title: Transfers under an adequacy decision
    rules: [residency.access, residency.export, residency.location]
  - id: "46"
    title: Transfers under other safeguards
    rules: [residency.access, residency.export, residency.location]
