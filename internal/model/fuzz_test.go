package model

import (
	"strings"
	"testing"
)

// FuzzParseJSON holds that what is read is written as JSON that reads the same.
func FuzzParseJSON(f *testing.F) {
	f.Add([]byte(`{"b":[1.0,null,"\u00e9"],"a":{"c":true},"d":2.147483647E9}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		value, err := ParseJSON(text)
		if err != nil {
			return
		}
		again, err := ParseJSON([]byte(value.String()))
		if err != nil || !Alike(value, again) {
			t.Errorf("%q is read as %v, and that as %v, %v", text, value, again, err)
		}
	})
}

// FuzzNames holds that the parts which are taken from a name are parts of it.
func FuzzNames(f *testing.F) {
	f.Add("//container.googleapis.com/projects/1/zones/a/clusters/b")
	f.Add("https://www.googleapis.com/compute/v1/projects/shop/global/networks/main")
	f.Add("gs://bucket/⟨a%2Fb⟩")
	f.Fuzz(func(t *testing.T, name string) {
		relative := RelativeName(name, map[string]string{"1": "shop"})
		zone := strings.TrimSuffix(string(AppendSegments(nil, name, []string{"zones"})), "/")
		first, _, _ := strings.Cut(zone, "/zones/")
		if !strings.HasPrefix(relative, ScopeOf(relative)) || !strings.HasSuffix(name, ShortName(name)) || !strings.Contains(name, first) {
			t.Errorf("%q gives %q, %q and %q", name, relative, ShortName(name), zone)
		}
		if !strings.ContainsAny(name, "⟨⟩%") && Readable(Placeholder(name)) != "⟨"+name+"⟩" {
			t.Errorf("%q does not come back from a placeholder", name)
		}
	})
}
