# The bucket "state" holds what a watcher restarts from, "events" what it has found, and "snapshots" each folder's.
resource "google_storage_bucket" "watch" {
  # These are the days for which each keeps an object.
  for_each = merge({ state = 1, events = var.audit.keep_days }, local.split ? { snapshots = 7 } : {})

  project                     = var.audit.project
  location                    = var.audit.region
  name                        = "${var.audit.project}-${var.audit.name}-${each.key}"
  uniform_bucket_level_access = true
  public_access_prevention    = "enforced"

  encryption {
    default_kms_key_name = var.audit.key
  }

  lifecycle_rule {
    action {
      type = "Delete"
    }
    condition {
      age = each.value

      # Of the state, only files that a killed watcher left half written are deleted.
      matches_prefix = each.key == "state" ? [".bailiwick-"] : null
    }
  }
}
