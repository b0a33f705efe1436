# Cloud Run services that judge an organization as it changes. See docs/deploy-watch.md.

terraform {
  required_version = ">= 1.5"
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = ">= 7.33"
    }
  }
}

locals {
  name = "${var.audit.name}-watch"

  split     = length(var.folders) > 0
  folders   = [for folder in var.folders : "folders/${folder}"]
  ancestors = "temporal_asset.asset.ancestors"

  # A watcher's scope is what its snapshot holds, and its condition chooses its messages. What lies in the
  # organization itself, such as an organization policy, bears on every folder.
  folder_watchers = {
    for folder in local.folders : "${local.name}-${basename(folder)}" => {
      scope     = [folder]
      condition = "size(${local.ancestors}) <= 1 || '${folder}' in ${local.ancestors}"
    }
  }
  watchers = merge(local.folder_watchers, {
    (local.name) = {
      # These flags replace the key in the settings, so they repeat it.
      scope     = concat(["organizations/${var.audit.organization}"], formatlist("--exclude=%s", concat(local.folders, var.audit.excluded)))
      condition = local.split ? "!${local.ancestors}.exists(a, a in ${jsonencode(local.folders)})" : null
    }
  })

  mounts = {
    settings  = var.audit.settings_bucket
    snapshots = local.split ? google_storage_bucket.watch["snapshots"].name : var.audit.reports_bucket
    state     = google_storage_bucket.watch["state"].name
    events    = google_storage_bucket.watch["events"].name
  }
}

resource "google_cloud_run_v2_service" "watch" {
  for_each = local.watchers

  project             = var.audit.project
  location            = var.audit.region
  name                = each.key
  ingress             = "INGRESS_TRAFFIC_INTERNAL_ONLY" # Nobody may invoke it either. Only Cloud Run's probes call it.
  deletion_protection = false                           # It holds no data.

  template {
    service_account       = google_service_account.watch.email
    encryption_key        = var.audit.key
    execution_environment = "EXECUTION_ENVIRONMENT_GEN2"

    # A watcher reads the settings when it starts, so new settings make a new revision.
    annotations = { settings-digest = var.audit.settings_digest }

    # Two instances would each get only some of the messages.
    scaling {
      min_instance_count = 1
      max_instance_count = 1
    }

    containers {
      image       = var.audit.image
      working_dir = "/mnt"

      args = concat([
        "watch", local.split ? "snapshots/${each.key}_*.ndjson.gz" : "snapshots/audit-*.ndjson.gz",
        "--config", "settings/bailiwick.yaml",
        "--subscription", "projects/${var.audit.project}/subscriptions/${google_pubsub_subscription.watch[each.key].name}",
        "--save", "state/${each.key}.ndjson.gz",
        "-o", "events/${each.key}_{time}.ndjson",
        "--format", "none",
        "--health-port", "8080",
      ], var.audit.scc_source == null ? [] : ["--scc", var.audit.scc_source])

      ports {
        container_port = 8080
      }

      resources {
        limits   = { cpu = var.cpu, memory = var.memory }
        cpu_idle = false # It works between requests, since it gets none.
      }

      liveness_probe {
        period_seconds    = 30
        timeout_seconds   = 10
        failure_threshold = 4
        http_get {
          path = "/healthz"
        }
      }

      dynamic "volume_mounts" {
        for_each = local.mounts
        content {
          name       = volume_mounts.key
          mount_path = "/mnt/${volume_mounts.key}"
        }
      }
    }

    dynamic "volumes" {
      for_each = local.mounts
      content {
        name = volumes.key
        gcs {
          bucket        = volumes.value
          read_only     = contains(["settings", "snapshots"], volumes.key)
          mount_options = ["uid=65532", "gid=65532"] # The image's user.
        }
      }
    }
  }

  depends_on = [
    google_pubsub_subscription_iam_member.watch,
    google_storage_bucket_iam_member.watch,
    google_storage_bucket_iam_member.watch_renames,
    google_scc_v2_organization_source_iam_member.watch,
  ]
}
