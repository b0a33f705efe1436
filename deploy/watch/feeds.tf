# A subscription can filter only on a message's attributes, and the folder is in its body. So each watcher has
# feeds and a topic of its own.

locals {
  # A feed carries one kind of content. These are all that rules read.
  contents = ["RESOURCE", "IAM_POLICY", "ORG_POLICY", "ACCESS_POLICY"]
  feeds = {
    for pair in setproduct(keys(local.watchers), local.contents) :
    "${pair[0]}-${replace(lower(pair[1]), "_", "-")}" => { watcher = pair[0], content = pair[1] }
  }
}

resource "google_cloud_asset_organization_feed" "watch" {
  for_each = local.feeds

  org_id          = var.audit.organization
  billing_project = var.audit.project
  feed_id         = each.key
  content_type    = each.value.content
  asset_types     = contains(["RESOURCE", "IAM_POLICY"], each.value.content) ? var.asset_types : [".*"]

  feed_output_config {
    pubsub_destination {
      topic = google_pubsub_topic.watch[each.value.watcher].id
    }
  }

  dynamic "condition" {
    for_each = compact([local.watchers[each.value.watcher].condition])
    content {
      expression = condition.value
    }
  }

  # A topic drops what is sent before it has a subscription.
  depends_on = [google_pubsub_topic_iam_member.feeds, google_pubsub_subscription.watch]
}

# Messages hold assets as Google has them, with any secrets unmasked.
resource "google_pubsub_topic" "watch" {
  for_each = local.watchers

  project      = var.audit.project
  name         = each.key
  kms_key_name = var.audit.key

  # With enforce_in_transit, Pub/Sub would refuse any message that Cloud Asset sends from another region.
  message_storage_policy {
    allowed_persistence_regions = [var.audit.region]
  }

  depends_on = [google_kms_crypto_key_iam_member.pubsub]
}

resource "google_pubsub_subscription" "watch" {
  for_each = local.watchers

  project              = var.audit.project
  name                 = each.key
  topic                = google_pubsub_topic.watch[each.key].id
  ack_deadline_seconds = 60

  # The next snapshot holds all that an older message says.
  message_retention_duration = "259200s" # 3 days

  expiration_policy {
    ttl = "" # Never.
  }
}
