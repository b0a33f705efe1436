resource "google_compute_region_target_https_proxy" "fail" {
  name             = "fail"
  url_map          = "web"
  ssl_certificates = ["web"]
}

resource "google_compute_forwarding_rule" "to_fail" {
  name                  = "to-fail"
  load_balancing_scheme = "INTERNAL_MANAGED"
  port_range            = "443"
  target                = google_compute_region_target_https_proxy.fail.id
}
