resource "google_monitoring_alert_policy" "backlog" {
  project               = var.audit.project
  display_name          = "${local.name}: changes are waiting to be judged"
  combiner              = "OR"
  severity              = "ERROR"
  notification_channels = var.audit.notification_channels

  conditions {
    display_name = "A message has waited for ${var.backlog_minutes} minutes"
    condition_prometheus_query_language {
      query = format(
        "max by (subscription_id) (%s{monitored_resource=\"pubsub_subscription\",subscription_id=~\"%s\"}) > %d",
        "pubsub_googleapis_com:subscription_oldest_unacked_message_age", "${local.name}(-[0-9]+)?", var.backlog_minutes * 60,
      )
      evaluation_interval       = "60s"
      disable_metric_validation = true # The metric has no data until a subscription exists.
    }
  }

  documentation {
    content = "The watcher is down, or too slow. Read the log of the Cloud Run service that has the subscription's name."
  }
}

resource "google_monitoring_alert_policy" "findings" {
  project               = var.audit.project
  display_name          = "${local.name}: a change opened a finding"
  combiner              = "OR"
  severity              = "WARNING"
  notification_channels = var.audit.notification_channels

  conditions {
    display_name = "New findings block"
    condition_matched_log {
      filter = "resource.type=\"cloud_run_revision\" AND resource.labels.service_name:\"${local.name}\" AND textPayload:\"new findings block\""
    }
  }

  alert_strategy {
    auto_close = "1800s"
    notification_rate_limit {
      period = "300s"
    }
  }

  documentation {
    content = "Open the newest files in gs://${local.mounts.events}."
  }
}
