resource "google_project_iam_member" "pass" {
  project = "demo"
  role    = "roles/browser"
  member  = "group:platform@example.com"
}
