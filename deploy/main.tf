# An example of the nightly audit and its watcher. Copy it, and put in your own values. See docs/deploy.md.
# plan.json is its plan, for the tests: go run ./tools/replan deploy

terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
  }
}

variable "folders" {
  description = "If one machine cannot hold the organization, the numbers of top-level folders that each get a watcher"
  type        = list(string)
  default     = []
}

resource "google_monitoring_notification_channel" "security" {
  project      = "example-audit"
  display_name = "Security team"
  type         = "email"
  labels       = { email_address = "security@example.com" }
}

module "audit" {
  source = "./nightly-audit"

  organization          = "1000"
  project               = "example-audit"
  project_number        = "123456789012"
  region                = "europe-west1"
  image                 = "europe-west1-docker.pkg.dev/example-audit/tools/bailiwick:v1"
  notification_channels = [google_monitoring_notification_channel.security.id]

  # Leave this out if you do not use Security Command Center.
  scc_source = "organizations/1000/sources/42/locations/eu"

  settings = <<-YAML
    boundary: eu
    baseline: [owasp, data-residency, cis]
  YAML
}

# Leave this out if one audit a night is enough. See docs/deploy-watch.md.
module "watch" {
  source = "./watch"

  audit   = module.audit.shared
  folders = var.folders
}
