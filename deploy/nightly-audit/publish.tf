# With scc_source, a second job publishes the reports to Security Command Center. It has an account of its own,
# so that the one which reads the organization still writes nowhere but its bucket.

locals {
  publishes    = var.scc_source != null
  publish_job  = "${var.name}-publish"
  publish_role = "organizations/${var.organization}/roles/${replace(local.publish_job, "-", "_")}"

  publishing_alerts = {
    unpublished = {
      title  = "nothing has been published for 25 hours"
      query  = "(sum(increase(${local.executions}=\"${local.publish_job}\",result=\"succeeded\"}[25h])) or vector(0)) == 0"
      advice = "Read the log of the Cloud Run job ${local.publish_job}. Its next run goes on where the last one stopped."
    }
  }
}

resource "google_service_account" "publish" {
  count = local.publishes ? 1 : 0

  project      = var.project
  account_id   = local.publish_job
  display_name = "Bailiwick: publishes findings"

  depends_on = [google_project_service.api]
}

# The predefined role for this could also mute findings.
resource "google_organization_iam_custom_role" "publish" {
  count = local.publishes ? 1 : 0

  org_id      = var.organization
  role_id     = basename(local.publish_role)
  title       = "Bailiwick: publishes findings"
  permissions = ["securitycenter.findings.list", "securitycenter.findings.setState", "securitycenter.findings.update"]
}

resource "google_scc_v2_organization_source_iam_member" "publish" {
  count = local.publishes ? 1 : 0

  organization = var.organization
  source       = split("/locations/", var.scc_source)[0]
  role         = local.publish_role
  member       = google_service_account.publish[0].member

  depends_on = [google_organization_iam_custom_role.publish]
}

resource "google_storage_bucket_iam_member" "publish" {
  count = local.publishes ? 1 : 0

  bucket = google_storage_bucket.audit["reports"].name
  role   = "roles/storage.objectViewer"
  member = google_service_account.publish[0].member
}

resource "google_cloud_run_v2_job" "publish" {
  count = local.publishes ? 1 : 0

  project             = var.project
  location            = var.region
  name                = local.publish_job
  deletion_protection = false # It holds no data.

  template {
    task_count = 1

    template {
      service_account       = google_service_account.publish[0].email
      encryption_key        = google_kms_crypto_key.audit.id
      execution_environment = "EXECUTION_ENVIRONMENT_GEN2"
      timeout               = "36000s" # Ten hours are 600,000 findings at the default quota.
      max_retries           = 1

      containers {
        image       = var.image
        working_dir = "/mnt"

        # A fix shows in only one report, so several are read, in case a day was missed or an audit was tried twice.
        args = ["publish", "reports/audit-*Z.json", "--last", "7", "--scc", var.scc_source]

        resources {
          limits = { cpu = var.cpu, memory = var.memory }
        }

        volume_mounts {
          name       = "reports"
          mount_path = "/mnt/reports"
        }
      }

      volumes {
        name = "reports"
        gcs {
          bucket        = google_storage_bucket.audit["reports"].name
          read_only     = true
          mount_options = ["uid=65532", "gid=65532"] # The image's user.
        }
      }
    }
  }

  depends_on = [google_kms_crypto_key_iam_member.agent, google_storage_bucket_iam_member.publish]
}

resource "google_cloud_run_v2_job_iam_member" "publish" {
  count = local.publishes ? 1 : 0

  project  = var.project
  location = var.region
  name     = google_cloud_run_v2_job.publish[0].name
  role     = "roles/run.invoker"
  member   = google_service_account.trigger.member
}

resource "google_cloud_scheduler_job" "publish" {
  count = local.publishes ? 1 : 0

  project   = var.project
  region    = coalesce(var.schedule_region, var.region)
  name      = local.publish_job
  schedule  = var.publish_schedule
  time_zone = "Etc/UTC"

  http_target {
    http_method = "POST"
    uri         = "https://run.googleapis.com/v2/projects/${var.project}/locations/${var.region}/jobs/${local.publish_job}:run"

    oauth_token {
      service_account_email = google_service_account.trigger.email
    }
  }

  depends_on = [google_cloud_run_v2_job_iam_member.publish]
}
