variable "organization" {
  description = "The number of the organization to audit"
  type        = string

  validation {
    condition     = can(regex("^[0-9]+$", var.organization))
    error_message = "Give the organization's number alone, without organizations/."
  }
}

variable "project" {
  description = "The id of the project that holds the audit and pays for its calls; best one that holds nothing else"
  type        = string
}

variable "project_number" {
  description = "That project's number, which names Google's service agents"
  type        = string
}

variable "region" {
  description = "A region inside your boundary, for the job, its schedule, the key and the buckets"
  type        = string
}

variable "image" {
  description = "The image that the Dockerfile gives, best named by digest"
  type        = string
}

variable "settings" {
  description = "The text of bailiwick.yaml"
  type        = string
}

variable "notification_channels" {
  description = "The ids of the Cloud Monitoring channels, in the same project, that receive the alerts"
  type        = list(string)

  validation {
    condition     = length(var.notification_channels) > 0
    error_message = "Name a channel, or nobody will hear of a finding or a failure."
  }
}

variable "policy_files" {
  description = "Your own rules: the text of each file, by its path from bailiwick.yaml"
  type        = map(string)
  default     = {}
}

variable "readers" {
  description = "Who may read reports and snapshots, such as group:security@example.com"
  type        = list(string)
  default     = []
}

variable "name" {
  description = "The name of the job, and the stem of the other names"
  type        = string
  default     = "bailiwick"

  validation {
    condition     = can(regex("^[a-z][a-z0-9-]{4,20}[a-z0-9]$", var.name))
    error_message = "Use 6 to 22 lower-case letters, digits and hyphens, starting with a letter."
  }
}

variable "schedule" {
  description = "When to run, as cron in UTC; at least daily, or the alert for a missing audit fires"
  type        = string
  default     = "15 2 * * *"
}

variable "schedule_region" {
  description = "Another region inside your boundary for the schedule, if Cloud Scheduler is not in the job's; gcloud scheduler locations list names them"
  type        = string
  default     = null
}

variable "keep_days" {
  description = "How long to keep each night's reports and snapshot"
  type        = number
  default     = 400
}

variable "timeout_minutes" {
  description = "How long one attempt may take"
  type        = number
  default     = 120
}

variable "cpu" {
  description = "The job's processors"
  type        = string
  default     = "2"
}

variable "memory" {
  description = "The job's memory, which also holds each file while it is written"
  type        = string
  default     = "4Gi"
}

variable "extra_services" {
  description = "More APIs to enable: apigee, backupdr, container, dataflow, datastream, firestore, spanner and tpu, if the organization uses them"
  type        = list(string)
  default     = []
}

variable "log_bucket_access" {
  description = "Whether to set the project's Data Access audit logs for Cloud Storage; turn it off if another stack does"
  type        = bool
  default     = true
}

variable "scc_source" {
  description = "A source of Security Command Center to publish to: organizations/N/sources/S, and after it /locations/L with data residency"
  type        = string
  default     = null

  validation {
    condition     = var.scc_source == null || can(regex("^organizations/[0-9]+/sources/[0-9]+(/locations/[a-z0-9-]+)?$", var.scc_source))
    error_message = "Write organizations/NUMBER/sources/NUMBER, and after it /locations/LOCATION for data residency."
  }
}

variable "publish_schedule" {
  description = "When to publish, as cron in UTC; daily, and after both of the audit's attempts would have ended"
  type        = string
  default     = "30 6 * * *"
}
