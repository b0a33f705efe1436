package terraform

import "github.com/bailiwick-scan/bailiwick/internal/model"

func kmsMappings() map[string]*mapping {
	return map[string]*mapping{
		"google_kms_key_ring": {
			asset: "cloudkms.googleapis.com/KeyRing", name: "projects/{project}/locations/{location}/keyRings/{name}",
		},
		"google_kms_crypto_key": {
			asset: "cloudkms.googleapis.com/CryptoKey", name: "{key_ring}/cryptoKeys/{name}",
			fields: fields{
				"key_ring":                          {link: []string{"google_kms_key_ring"}},
				"purpose":                           {fallback: model.String("ENCRYPT_DECRYPT")},
				"version_template":                  {fallback: emptyBlock},
				"version_template.protection_level": {fallback: model.String("SOFTWARE")},
			},
			finish: finishCryptoKey,
		},
		"google_kms_key_handle": {
			asset: "cloudkms.googleapis.com/KeyHandle", name: "projects/{project}/locations/{location}/keyHandles/{name}",
			// Autokey makes the key in the handle's location, in the folder's key project.
			predict: map[string]string{"kms_key": "projects/{#}/locations/{location}/keyRings/autokey/cryptoKeys/{name}"},
		},
	}
}

func finishCryptoKey(c *conversion) {
	const path = "keyAccessJustificationsPolicy"
	policy := c.get(path)
	if policy.Is(model.KindList) {
		policy = policy.Extract("0")
	}
	if policy == nil {
		policy = model.Unknown(model.Unseen, "only the google-beta provider can set a justifications policy, and a default for the project may supply one")
	}
	c.set(path, policy)
}
