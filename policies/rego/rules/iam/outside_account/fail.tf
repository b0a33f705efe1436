resource "google_project_iam_member" "fail" {
  project = "demo"
  role    = "roles/browser"
  member  = "group:support@example.net"
}
