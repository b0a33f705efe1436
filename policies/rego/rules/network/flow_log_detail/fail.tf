resource "google_compute_subnetwork" "fail" {
  name          = "fail"
  network       = "main"
  ip_cidr_range = "10.0.0.0/24"

  log_config {
    flow_sampling = 0.01
  }
}
