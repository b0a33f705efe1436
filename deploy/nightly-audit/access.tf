resource "google_service_account" "audit" {
  project      = var.project
  account_id   = var.name
  display_name = "Bailiwick: reads the organization's configuration"

  depends_on = [google_project_service.api]
}

resource "google_service_account" "trigger" {
  project      = var.project
  account_id   = "${var.name}-trigger"
  display_name = "Bailiwick: starts the audit"

  depends_on = [google_project_service.api]
}

resource "google_organization_iam_member" "assets" {
  org_id = var.organization
  role   = "roles/cloudasset.viewer"
  member = google_service_account.audit.member
}

# What Cloud Asset lacks. The predefined roles for it would also open every log and serial console.
resource "google_organization_iam_custom_role" "details" {
  org_id  = var.organization
  role_id = "${replace(var.name, "-", "_")}_details"
  title   = "Bailiwick: details beyond Cloud Asset"
  permissions = [
    "apigee.projectorganizations.get",
    "apigee.targetservers.get",
    "apigee.targetservers.list",
    "backupdr.backupVaults.get",
    "compute.backendBuckets.list",
    "compute.instanceTemplates.list",
    "compute.instances.list",
    "compute.projects.get",
    "container.clusters.get",
    "dataflow.jobs.get",
    "datastore.backupSchedules.list",
    "datastream.connectionProfiles.get",
    "datastream.streams.get",
    "logging.exclusions.list",
    "policyanalyzer.serviceAccountKeyLastAuthenticationActivities.query",
    "policyanalyzer.serviceAccountLastAuthenticationActivities.query",
    "pubsub.subscriptions.list",
    "resourcemanager.folders.get",
    "resourcemanager.folders.list",
    "resourcemanager.organizations.get",
    "resourcemanager.projects.get",
    "resourcemanager.projects.list",
    "spanner.backupSchedules.list",
    "spanner.databases.get",
    "storage.buckets.get",
    "storage.buckets.getIamPolicy",
    "tpu.nodes.get",
  ]
}

resource "google_organization_iam_member" "details" {
  org_id = var.organization
  role   = "organizations/${var.organization}/roles/${google_organization_iam_custom_role.details.role_id}"
  member = google_service_account.audit.member
}

resource "google_organization_iam_member" "metrics_scopes" {
  org_id = var.organization
  role   = "roles/monitoring.metricsScopesViewer"
  member = google_service_account.audit.member
}

resource "google_project_iam_member" "quota" {
  project = var.project
  role    = "roles/serviceusage.serviceUsageConsumer"
  member  = google_service_account.audit.member
}

resource "google_storage_bucket_iam_member" "audit" {
  for_each = local.buckets

  bucket = google_storage_bucket.audit[each.key].name
  role   = "roles/storage.objectViewer"
  member = google_service_account.audit.member
}

# Replacing an object takes the permission to delete it, so this role can only add new ones.
resource "google_storage_bucket_iam_member" "audit_adds" {
  bucket = google_storage_bucket.audit["reports"].name
  role   = "roles/storage.objectCreator"
  member = google_service_account.audit.member
}

resource "google_storage_bucket_iam_member" "audit_replaces" {
  bucket = google_storage_bucket.audit["reports"].name
  role   = "roles/storage.objectUser"
  member = google_service_account.audit.member

  condition {
    title       = "Working files only"
    description = "The baseline, files that are being written, and shards' reports. Never a night's report or snapshot."
    expression = join(" || ", [
      "resource.name == '${local.objects}/baseline.json'",
      "resource.name.startsWith('${local.objects}/.bailiwick-')",
      "resource.name.startsWith('${local.objects}/shard-')",
    ])
  }
}

resource "google_storage_bucket_iam_member" "reader" {
  for_each = toset(var.readers)

  bucket = google_storage_bucket.audit["reports"].name
  role   = "roles/storage.objectViewer"
  member = each.key
}

resource "google_cloud_run_v2_job_iam_member" "trigger" {
  project  = var.project
  location = var.region
  name     = google_cloud_run_v2_job.audit.name
  role     = "roles/run.invoker"
  member   = google_service_account.trigger.member
}
