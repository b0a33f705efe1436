variable "audit" {
  description = "The output `shared` of the module ../nightly-audit, whose snapshots, settings, key and channels the watchers use"
  type = object({
    organization          = string
    project               = string
    project_number        = string
    region                = string
    image                 = string
    name                  = string
    notification_channels = list(string)
    readers               = list(string)
    keep_days             = number
    key                   = string
    reports_bucket        = string
    settings_bucket       = string
    settings_digest       = string
    excluded              = list(string)
    schedule_region       = string
    reader_account        = string
    trigger_account       = string
    scc_source            = string
    scc_role              = string
  })
}

variable "folders" {
  description = "The numbers of top-level folders that each get a watcher of their own. One more watches everything else"
  type        = list(string)
  default     = []

  validation {
    condition     = alltrue([for folder in var.folders : can(regex("^[0-9]+$", folder))])
    error_message = "Give each folder's number alone, without folders/."
  }

  validation {
    condition     = length(var.folders) <= 40
    error_message = "Name at most 40 folders. Each watcher has four feeds, and an organization can have 200."
  }
}

variable "asset_types" {
  description = "The types of asset whose resources and IAM policies the feeds send, as regular expressions. Changes to others wait for the night"
  type        = list(string)
  default     = [".*"]
}

variable "snapshot_schedule" {
  description = "With folders, when to collect each watcher's snapshot, as cron in UTC; daily, and not while the audit uses the quota"
  type        = string
  default     = "15 14 * * *"
}

variable "asset_quota" {
  description = "With folders, the project's Cloud Asset requests in a minute, which the jobs that collect snapshots share equally"
  type        = number
  default     = 100
}

variable "backlog_minutes" {
  description = "How long a change may wait before an alert is raised"
  type        = number
  default     = 15
}

variable "cpu" {
  description = "Each watcher's processors"
  type        = string
  default     = "2"
}

variable "memory" {
  description = "Each watcher's memory, which also holds each file while it is written"
  type        = string
  default     = "4Gi"
}
