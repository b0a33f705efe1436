# The watchers have no role on the organization's resources: all that they know comes from snapshots and messages.
resource "google_service_account" "watch" {
  project      = var.audit.project
  account_id   = local.name
  display_name = "Bailiwick: judges changes"
}

resource "google_pubsub_subscription_iam_member" "watch" {
  for_each = local.watchers

  project      = var.audit.project
  subscription = google_pubsub_subscription.watch[each.key].name
  role         = "roles/pubsub.subscriber"
  member       = google_service_account.watch.member
}

resource "google_storage_bucket_iam_member" "watch" {
  for_each = {
    settings    = { mount = "settings", role = "objectViewer" }
    snapshots   = { mount = "snapshots", role = "objectViewer" }
    state       = { mount = "state", role = "objectUser" }
    events_read = { mount = "events", role = "objectViewer" }
    events_add  = { mount = "events", role = "objectCreator" }
  }

  bucket = local.mounts[each.value.mount]
  role   = "roles/storage.${each.value.role}"
  member = google_service_account.watch.member
}

resource "google_storage_bucket_iam_member" "watch_renames" {
  bucket = local.mounts.events
  role   = "roles/storage.objectUser"
  member = google_service_account.watch.member

  condition {
    title      = "Files that are being written"
    expression = "resource.name.startsWith('projects/_/buckets/${local.mounts.events}/objects/.bailiwick-')"
  }
}

resource "google_storage_bucket_iam_member" "reader" {
  for_each = toset(var.audit.readers)

  bucket = local.mounts.events
  role   = "roles/storage.objectViewer"
  member = each.key
}

resource "google_scc_v2_organization_source_iam_member" "watch" {
  count = var.audit.scc_source == null ? 0 : 1

  organization = var.audit.organization
  source       = split("/locations/", var.audit.scc_source)[0]
  role         = var.audit.scc_role
  member       = google_service_account.watch.member
}

resource "google_pubsub_topic_iam_member" "feeds" {
  for_each = local.watchers

  project = var.audit.project
  topic   = google_pubsub_topic.watch[each.key].name
  role    = "roles/pubsub.publisher"
  member  = "serviceAccount:service-${var.audit.project_number}@gcp-sa-cloudasset.iam.gserviceaccount.com"
}

resource "google_kms_crypto_key_iam_member" "pubsub" {
  crypto_key_id = var.audit.key
  role          = "roles/cloudkms.cryptoKeyEncrypterDecrypter"
  member        = "serviceAccount:service-${var.audit.project_number}@gcp-sa-pubsub.iam.gserviceaccount.com"
}
