package fetch

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestModule(t *testing.T) {
	for _, test := range []struct {
		module        Module
		name          string
		pinned, other bool
	}{
		{Module{Source: "terraform-aws-modules/vpc/aws", Version: "5.0.0"}, "terraform-aws-modules/vpc/aws 5.0.0", true, true},
		{Module{Source: "host.test:8443/acme/vnet/azurerm//hub", Version: "~> 5.0.0"}, "host.test:8443/acme/vnet/azurerm//hub ~> 5.0.0", false, true},
		{Module{Source: "acme/gcp-federation/aws"}, "acme/gcp-federation/aws", false, false},
		{Module{Source: "acme/labels/null"}, "acme/labels/null", false, false},
		{Module{Source: "github.com/acme/aws"}, "github.com/acme/aws", false, false},
		{Module{Source: "git@host.test:acme/terraform-aws-vpc.git?ref=main"}, "host.test:acme/terraform-aws-vpc.git?ref=main", false, true},
		{Module{Source: "git::https://me:pw@host.test/m.git?sshkey=k&ref=v1.2.3"}, "git::https://host.test/m.git?ref=v1.2.3", true, false},
		{Module{Source: "git::https://me:p/w@host.test/m.git?sshkey=k&ref=v1.2.3"}, "a module whose source may hold a credential", true, false},
		{Module{Source: "https://host.test/token/m.zip", Sensitive: true}, "a module whose source is sensitive", false, false},
	} {
		m := test.module
		if m.String() != test.name || m.Pinned() != test.pinned || m.OfAnotherCloud() != test.other {
			t.Errorf("%s: got %q, pinned %t, of another cloud %t", m.Source, m, m.Pinned(), m.OfAnotherCloud())
		}
	}
}

// FuzzModule holds that a module's name never shows a password, and that a download serves its own source.
func FuzzModule(f *testing.F) {
	f.Add("host/r.git//m?ref=v1.0.0", "= 1.2.3", []byte(`{"Modules": [{"Key": "fetched", "Dir": "a"}]}`))
	f.Fuzz(func(t *testing.T, rest, version string, manifest []byte) {
		m := Module{Source: "git::https://me:hunter2@" + rest, Version: version}
		if strings.Contains(m.String(), "hunter2") && !strings.Contains(rest+version, "hunter2") {
			t.Errorf("%q is named %q", m.Source, m)
		}
		if !(Download{Source: rest}).Serves(rest, "") || m.OfAnotherCloud() && strings.Contains(rest, "google") {
			t.Errorf("%q is misread", rest)
		}
		for _, download := range ParseManifest(t.TempDir(), manifest) {
			if !filepath.IsAbs(download.Dir) {
				t.Errorf("%q is not absolute", download.Dir)
			}
		}
	})
}
