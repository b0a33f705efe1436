output "job" {
  description = "The name of the Cloud Run job"
  value       = google_cloud_run_v2_job.audit.name
}

output "reports_bucket" {
  description = "The bucket that holds reports and snapshots"
  value       = google_storage_bucket.audit["reports"].name
}

output "service_account" {
  description = "The identity that reads the organization, for a VPC Service Controls ingress rule"
  value       = google_service_account.audit.email
}

output "shared" {
  description = "What the module ../watch needs to know of the audit"
  value = {
    organization          = var.organization
    project               = var.project
    project_number        = var.project_number
    region                = var.region
    image                 = var.image
    name                  = var.name
    notification_channels = var.notification_channels
    readers               = var.readers
    keep_days             = var.keep_days
    key                   = google_kms_crypto_key.audit.id
    reports_bucket        = google_storage_bucket.audit["reports"].name
    settings_bucket       = google_storage_bucket.audit["settings"].name
    settings_digest       = sha256(jsonencode([var.settings, var.policy_files]))
    excluded              = flatten([try(yamldecode(var.settings).exclude[*], [])])
    schedule_region       = coalesce(var.schedule_region, var.region)
    reader_account        = google_service_account.audit.email
    trigger_account       = google_service_account.trigger.email
    scc_source            = var.scc_source
    scc_role              = local.publishes ? local.publish_role : null
  }

  depends_on = [
    google_project_service.api,
    google_kms_crypto_key_iam_member.agent,
    google_storage_bucket_object.settings,
    google_organization_iam_custom_role.publish,
  ]
}
