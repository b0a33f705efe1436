resource "google_compute_subnetwork" "pass" {
  name          = "pass"
  network       = "main"
  ip_cidr_range = "10.0.1.0/24"

  log_config {
    flow_sampling = 1
  }
}
