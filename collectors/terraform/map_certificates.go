package terraform

import (
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func certificateMappings() map[string]*mapping {
	compute := func(place string) *mapping {
		m := computeMapping("SslCertificate", place+"sslCertificates", fields{"private_key": dropped, "private_key_wo": dropped})
		m.finish = func(c *conversion) { c.setExpiry(c.take("certificate")) }
		return m
	}
	return map[string]*mapping{
		"google_compute_ssl_certificate":         compute(inGlobal),
		"google_compute_region_ssl_certificate":  compute(inRegion),
		"google_compute_managed_ssl_certificate": computeMapping("SslCertificate", inGlobal+"sslCertificates", nil),
		"google_certificate_manager_certificate": {
			asset: "certificatemanager.googleapis.com/Certificate", name: "projects/{project}/locations/{location}/certificates/{name}",
			finish: func(c *conversion) {
				own := c.take("selfManaged")
				c.setExpiry(cmp.Or(own.Get("pemCertificate"), own.Get("certificatePem")))
			},
		},
	}
}

// setExpiry reads the expiry from the first certificate of a chain, as Google does. The date is no secret,
// though the provider marks the chain as one.
func (c *conversion) setExpiry(chain *model.Value) {
	if chain == nil {
		return
	}
	expiry := model.Unknown(model.Undecided, "the certificate is not in PEM form")
	block, _ := pem.Decode([]byte(chain.Str()))
	switch {
	case chain.IsUnknown():
		expiry = model.Unknown(model.Unseen, "the certificate is not in this input")
	case block != nil:
		if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
			expiry = model.String(certificate.NotAfter.UTC().Format(time.RFC3339))
		}
	}
	c.set("expireTime", expiry.From(chain.Origin))
}
