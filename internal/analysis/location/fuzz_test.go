package location

import "testing"

// FuzzBoundary holds that a boundary reads back from its name, and that what lies inside it lies inside a wider one.
func FuzzBoundary(f *testing.F) {
	f.Add("EU, europe-west2", "storage", "projects/p/zones/europe-west2-a")
	f.Add("de,in", "spanner", "eur5 or in:eu-locations")
	f.Fuzz(func(t *testing.T, names, service, place string) {
		boundary, err := ParseBoundary([]string{names})
		if err != nil {
			return
		}
		again, err := ParseBoundary([]string{boundary.String()})
		if err != nil || again.String() != boundary.String() {
			t.Errorf("%q reads back as %q, %v", boundary, again, err)
		}
		wider, _ := ParseBoundary([]string{names, "us"})
		if boundary.Judge(service, place).Standing == Inside && wider.Judge(service, place).Standing != Inside {
			t.Errorf("%q is inside %q, and not inside %q", place, boundary, wider)
		}
		if boundary.JudgePolicy([]string{place, "global"}, nil).Standing == Inside {
			t.Errorf("%q makes a policy that allows global lie inside %q", place, boundary)
		}
	})
}
