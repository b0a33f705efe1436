# A watcher holds all of its snapshot in memory. So with folders, each has a job that collects only its part.

locals {
  collected = { for name, watcher in local.watchers : name => watcher if local.split }
}

resource "google_storage_bucket_iam_member" "collect" {
  count = local.split ? 1 : 0

  bucket = local.mounts.snapshots
  role   = "roles/storage.objectUser"
  member = "serviceAccount:${var.audit.reader_account}"
}

resource "google_cloud_run_v2_job" "collect" {
  for_each = local.collected

  project             = var.audit.project
  location            = var.audit.region
  name                = "${each.key}-collect"
  deletion_protection = false # It holds no data.

  template {
    task_count = 1

    template {
      service_account       = var.audit.reader_account
      encryption_key        = var.audit.key
      execution_environment = "EXECUTION_ENVIRONMENT_GEN2"
      timeout               = "18000s" # Five hours, so that both attempts end before the audit starts.
      max_retries           = 1

      containers {
        image       = var.audit.image
        working_dir = "/mnt"

        args = concat(["cloud"], each.value.scope, [
          "--config", "settings/bailiwick.yaml",
          "--collect-only",
          "--save", "snapshots/${each.key}_{time}.ndjson.gz",
          "--asset-quota", tostring(max(1, floor(var.asset_quota / length(local.watchers)))),
        ])

        resources {
          limits = { cpu = var.cpu, memory = var.memory }
        }

        dynamic "volume_mounts" {
          for_each = ["settings", "snapshots"]
          content {
            name       = volume_mounts.value
            mount_path = "/mnt/${volume_mounts.value}"
          }
        }
      }

      dynamic "volumes" {
        for_each = ["settings", "snapshots"]
        content {
          name = volumes.value
          gcs {
            bucket        = local.mounts[volumes.value]
            read_only     = volumes.value == "settings"
            mount_options = ["uid=65532", "gid=65532"] # The image's user.
          }
        }
      }
    }
  }

  depends_on = [google_storage_bucket_iam_member.collect]
}

resource "google_cloud_run_v2_job_iam_member" "collect" {
  for_each = local.collected

  project  = var.audit.project
  location = var.audit.region
  name     = google_cloud_run_v2_job.collect[each.key].name
  role     = "roles/run.invoker"
  member   = "serviceAccount:${var.audit.trigger_account}"
}

resource "google_cloud_scheduler_job" "collect" {
  for_each = local.collected

  project   = var.audit.project
  region    = var.audit.schedule_region
  name      = "${each.key}-collect"
  schedule  = var.snapshot_schedule
  time_zone = "Etc/UTC"

  http_target {
    http_method = "POST"
    uri         = "https://run.googleapis.com/v2/projects/${var.audit.project}/locations/${var.audit.region}/jobs/${each.key}-collect:run"

    oauth_token {
      service_account_email = var.audit.trigger_account
    }
  }

  depends_on = [google_cloud_run_v2_job_iam_member.collect]
}

resource "google_monitoring_alert_policy" "collect" {
  for_each = local.collected

  project               = var.audit.project
  display_name          = "${each.key}: no snapshot has been collected for 25 hours"
  combiner              = "OR"
  severity              = "ERROR"
  notification_channels = var.audit.notification_channels

  conditions {
    display_name = "No snapshot for 25 hours"
    condition_prometheus_query_language {
      query = format(
        "(sum(increase(%s{monitored_resource=\"cloud_run_job\",job_name=\"%s\",result=\"succeeded\"}[25h])) or vector(0)) == 0",
        "run_googleapis_com:job_completed_execution_count", "${each.key}-collect",
      )
      evaluation_interval       = "300s"
      disable_metric_validation = true # The metric has no data until the job has run.
    }
  }

  documentation {
    content = "Read the log of the Cloud Run job ${each.key}-collect. Until it succeeds, nothing corrects what the feeds miss."
  }
}
