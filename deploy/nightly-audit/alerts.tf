locals {
  job_logs   = "resource.type=\"cloud_run_job\" AND resource.labels.job_name=\"${var.name}\""
  reports    = "gs://${google_storage_bucket.audit["reports"].name}"
  executions = "run_googleapis_com:job_completed_execution_count{monitored_resource=\"cloud_run_job\",job_name"

  execution_alerts = merge({
    failed = {
      title  = "the audit failed"
      query  = "sum(increase(${local.executions}=\"${var.name}\",result=\"failed\"}[30m])) > 0"
      advice = "Read the job's log. After exit code 3, the newest report in ${local.reports} names what could not be read."
    }
    missing = {
      title  = "no audit has completed for 25 hours"
      query  = "(sum(increase(${local.executions}=\"${var.name}\",result=\"succeeded\"}[25h])) or vector(0)) == 0"
      advice = "Check that the Cloud Scheduler job ${var.name} is enabled, and read its log and the Cloud Run job's."
    }
  }, local.publishes ? local.publishing_alerts : {})
}

resource "google_monitoring_alert_policy" "findings" {
  project               = var.project
  display_name          = "${var.name}: the audit found something new"
  combiner              = "OR"
  severity              = "WARNING"
  notification_channels = var.notification_channels

  conditions {
    display_name = "New findings block"
    condition_matched_log {
      filter = "${local.job_logs} AND textPayload:\"findings block, but the exit code is\""

      # The line ends like this: (3 new; see reports/audit-20300102T021500Z.html)
      label_extractors = {
        new    = "REGEXP_EXTRACT(textPayload, \"([0-9]+) new\")"
        report = "REGEXP_EXTRACT(textPayload, \"reports/(audit-[0-9TZ]+[.]html)\")"
      }
    }
  }

  alert_strategy {
    auto_close = "43200s" # Before the next night, which then opens an incident of its own.
    notification_rate_limit {
      period = "300s"
    }
  }

  documentation {
    subject = "${var.name}: $${log.extracted_label.new} new findings block"
    content = <<-TEXT
      New findings that block: $${log.extracted_label.new}. The report is ${local.reports}/$${log.extracted_label.report}.
      Each new finding is announced once; later reports list it as unchanged.
    TEXT
  }

  depends_on = [google_project_service.api]
}

resource "google_monitoring_alert_policy" "execution" {
  for_each = local.execution_alerts

  project               = var.project
  display_name          = "${var.name}: ${each.value.title}"
  combiner              = "OR"
  severity              = "ERROR"
  notification_channels = var.notification_channels

  conditions {
    display_name = each.value.title
    condition_prometheus_query_language {
      query                     = each.value.query
      evaluation_interval       = "300s"
      disable_metric_validation = true # The metric has no data until the job has run.
    }
  }

  documentation {
    content = each.value.advice
  }

  depends_on = [google_project_service.api]
}
