resource "google_compute_region_target_https_proxy" "pass" {
  name             = "pass"
  url_map          = "web"
  ssl_certificates = ["web"]
  ssl_policy       = "modern"
}

resource "google_compute_forwarding_rule" "to_pass" {
  name                  = "to-pass"
  load_balancing_scheme = "INTERNAL_MANAGED"
  port_range            = "443"
  target                = google_compute_region_target_https_proxy.pass.id
}
