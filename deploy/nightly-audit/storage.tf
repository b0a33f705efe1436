locals {
  # The settings have a bucket of their own, so that the job cannot change what it is judged by.
  buckets = toset(["reports", "settings"])
  # This is how an IAM condition names the objects of the reports bucket.
  objects = "projects/_/buckets/${google_storage_bucket.audit["reports"].name}/objects"
}

resource "google_kms_key_ring" "audit" {
  project  = var.project
  location = var.region
  name     = var.name

  depends_on = [google_project_service.api]
}

resource "google_kms_crypto_key" "audit" {
  key_ring        = google_kms_key_ring.audit.id
  name            = var.name
  rotation_period = "7776000s" # 90 days
  deletion_policy = "PREVENT"
}

resource "google_kms_crypto_key_iam_member" "agent" {
  for_each = { storage = "gs-project-accounts", run = "serverless-robot-prod" }

  crypto_key_id = google_kms_crypto_key.audit.id
  role          = "roles/cloudkms.cryptoKeyEncrypterDecrypter"
  member        = "serviceAccount:service-${var.project_number}@${each.value}.iam.gserviceaccount.com"
}

resource "google_storage_bucket" "audit" {
  for_each = local.buckets

  project                     = var.project
  location                    = var.region
  name                        = "${var.project}-${var.name}-${each.key}"
  uniform_bucket_level_access = true
  public_access_prevention    = "enforced"

  encryption {
    default_kms_key_name = google_kms_crypto_key.audit.id
  }

  versioning {
    enabled = true
  }

  # The baseline and the settings have other names, so they stay however long the audit is down.
  lifecycle_rule {
    action {
      type = "Delete"
    }
    condition {
      age            = var.keep_days
      matches_prefix = ["audit-", "shard-", ".bailiwick-"]
    }
  }

  lifecycle_rule {
    action {
      type = "Delete"
    }
    condition {
      days_since_noncurrent_time = 14
    }
  }

  depends_on = [google_kms_crypto_key_iam_member.agent]
}

resource "google_storage_bucket_object" "settings" {
  for_each = merge(var.policy_files, { "bailiwick.yaml" = var.settings })

  bucket  = google_storage_bucket.audit["settings"].name
  name    = each.key
  content = each.value
}

# Reports list an organization's weak points, so keep a record of who reads them.
resource "google_project_iam_audit_config" "storage" {
  count = var.log_bucket_access ? 1 : 0

  project = var.project
  service = "storage.googleapis.com"

  dynamic "audit_log_config" {
    for_each = ["ADMIN_READ", "DATA_READ", "DATA_WRITE"]
    content {
      log_type = audit_log_config.value
    }
  }
}

# The job prints no findings, but a run with other arguments may, and a project's default log bucket is global.
resource "google_logging_project_exclusion" "findings" {
  project     = var.project
  name        = "${var.name}-findings"
  description = "Keeps the audit's findings in its bucket, and out of the logs"
  filter      = "${local.job_logs} AND log_id(\"run.googleapis.com/stdout\")"

  depends_on = [google_project_service.api]
}
