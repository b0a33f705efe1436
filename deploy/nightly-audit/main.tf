# A Cloud Run job that audits an organization every night. See docs/deploy.md.

terraform {
  required_version = ">= 1.5"
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = ">= 7.33"
    }
  }
}

resource "google_project_service" "api" {
  for_each = toset(concat(var.extra_services, local.publishes ? ["securitycenter"] : [], [
    "cloudasset", "cloudkms", "cloudresourcemanager", "cloudscheduler", "compute", "iam",
    "logging", "monitoring", "orgpolicy", "policyanalyzer", "pubsub", "run", "storage",
  ]))

  project            = var.project
  service            = "${each.key}.googleapis.com"
  disable_on_destroy = false
}

resource "google_cloud_run_v2_job" "audit" {
  project             = var.project
  location            = var.region
  name                = var.name
  deletion_protection = false # It holds no data.

  template {
    task_count = 1

    template {
      service_account       = google_service_account.audit.email
      encryption_key        = google_kms_crypto_key.audit.id
      execution_environment = "EXECUTION_ENVIRONMENT_GEN2"
      timeout               = "${var.timeout_minutes * 60}s"
      max_retries           = 1

      containers {
        image       = var.image
        working_dir = "/mnt"

        # With --soft-fail, only an audit that is broken or incomplete fails the task and is tried again.
        args = [
          "cloud", "organizations/${var.organization}",
          "--config", "settings/bailiwick.yaml",
          "--track", "reports/baseline.json",
          "--save", "reports/audit-{time}.ndjson.gz",
          "-o", "reports/audit-{time}.json",
          "-o", "reports/audit-{time}.html",
          "--format", "none",
          "--soft-fail",
        ]

        resources {
          limits = { cpu = var.cpu, memory = var.memory }
        }

        dynamic "volume_mounts" {
          for_each = local.buckets
          content {
            name       = volume_mounts.value
            mount_path = "/mnt/${volume_mounts.value}"
          }
        }
      }

      dynamic "volumes" {
        for_each = local.buckets
        content {
          name = volumes.value
          gcs {
            bucket        = google_storage_bucket.audit[volumes.value].name
            read_only     = volumes.value == "settings"
            mount_options = ["uid=65532", "gid=65532"] # The image's user.
          }
        }
      }
    }
  }

  depends_on = [
    google_kms_crypto_key_iam_member.agent,
    google_storage_bucket_iam_member.audit,
    google_storage_bucket_iam_member.audit_adds,
    google_storage_bucket_iam_member.audit_replaces,
  ]
}

resource "google_cloud_scheduler_job" "nightly" {
  project   = var.project
  region    = coalesce(var.schedule_region, var.region)
  name      = var.name
  schedule  = var.schedule
  time_zone = "Etc/UTC" # Summer time would stretch one day to the 25 hours that raise an alert.

  http_target {
    http_method = "POST"
    uri         = "https://run.googleapis.com/v2/projects/${var.project}/locations/${var.region}/jobs/${google_cloud_run_v2_job.audit.name}:run"

    oauth_token {
      service_account_email = google_service_account.trigger.email
    }
  }

  depends_on = [google_cloud_run_v2_job_iam_member.trigger]
}
