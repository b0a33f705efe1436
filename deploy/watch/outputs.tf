output "services" {
  description = "The names of the Cloud Run services, which are also those of their topics and subscriptions"
  value       = keys(local.watchers)
}

output "events_bucket" {
  description = "The bucket that holds the events"
  value       = local.mounts.events
}

output "service_account" {
  description = "The watchers' identity, for a VPC Service Controls ingress rule"
  value       = google_service_account.watch.email
}
