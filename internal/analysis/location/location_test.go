package location

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func boundary(t *testing.T, names string) Boundary {
	t.Helper()
	b, err := ParseBoundary([]string{names})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestParseBoundary(t *testing.T) {
	for _, tc := range []struct {
		names []string
		want  string
	}{
		{nil, ""},
		{[]string{" "}, ""},
		{[]string{"EU"}, "eu"},
		{[]string{"GB", "uk"}, "uk"},
		{[]string{"in"}, "india"},
		{[]string{"us, Europe-West2,", "ch", "no"}, "ch,europe-west2,no,us"},
	} {
		b, err := ParseBoundary(tc.names)
		if err != nil || b.String() != tc.want || b.IsZero() != (tc.want == "") {
			t.Errorf("ParseBoundary(%q) = %q, %v; want %q", tc.names, b, err, tc.want)
		}
		if again := boundary(t, b.String()); again.String() != tc.want {
			t.Errorf("%q reads back as %q", b, again)
		}
	}
	for name, want := range map[string]string{
		"eu,mars": `"mars": use eu, eea`, "cn": "country code (at, au,", "eur4": "a region such as",
		"europe-west": "a region such as", "europe-west1-b": "whole region, europe-west1",
	} {
		if _, err := ParseBoundary([]string{name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseBoundary(%q) = %v; want an error with %q", name, err, want)
		}
	}
}

func TestHasCountry(t *testing.T) {
	for _, tc := range []struct{ boundary, in, out string }{
		{"eu", "DE ie MT", "GB CH NO US"},
		{"eea", "DE NO IS LI", "GB CH"},
		{"europe", "DE NO GB CH UA", "US RU TR"},
		{"europe-west2", "GB", "IE"},
		{"", "", "DE"},
	} {
		for code := range strings.FieldsSeq(tc.in + " " + tc.out) {
			if got, want := boundary(t, tc.boundary).HasCountry(code), strings.Contains(tc.in, code); got != want {
				t.Errorf("%s has %s = %v", tc.boundary, code, got)
			}
		}
	}
	if eu, eea := len(strings.Fields(euCountries)), len(strings.Fields(eeaCountries)); eu != 27 || eea != 30 {
		t.Errorf("the EU has %d states and the EEA %d", eu, eea)
	}
}

func TestStanding(t *testing.T) {
	for _, tc := range []struct{ boundary, service, inside, outside, unknown string }{
		{
			"eu", "storage", "EU EUR4 DE IT EUROPE-WEST10 europe-west4-ai1a",
			"EUR5 EUR7 EUR8 US NAM4 ASIA europe-west2 europe-west6-a global nam5",
			"europe-west99 europe-west1-docker eur9 eur3 europe-west1x",
		},
		{"eu", "cloudkms", "europe eur3 eur4 de it", "eur5 eur6 eur7 eur8 global nam-eur-asia1", ""},
		{"eu", "spanner", "eur3 eur7 dual-region-germany1 regional-europe-west1", "eur5 eur6 nam3", "custom-eur3"},
		{"eu", "firestore", "eur3", "nam5 nam7", ""},
		{"eu", "bigquery", "EU aws-eu-west-1", "US azure-eastus2", "aws-eu-west-9"},
		{"eu", "artifactregistry", "europe", "us asia", ""},
		{"eu", "appengine", "europe-west", "us-central europe-west2", ""},
		{"eu", "eventarc", "eu eur3", "us asia global nam5 eur5", "europe eur7"},
		{"europe", "other", "eu europe eur5 eur7 europe-west2", "global me-west1", ""},
		{"uk", "sqladmin", "europe-west2 europe-west2-c", "eu europe europe-west1", ""},
		{"europe-west1", "compute", "europe-west1-b", "europe-west10 europe-west12-a eu", ""},
		{"india", "spanner", "dual-region-india1 asia-south2", "asia2 asia-southeast1", ""},
		{"jp", "storage", "asia1", "asia", ""},
		{"jp", "cloudkms", "jp", "asia1", ""},
		{"us", "spanner", "nam3 nam24 us-west8", "nam14 nam-eur-asia3", "nam99"},
		{"us,ca", "spanner", "nam14", "nam-eur-asia1", ""},
		{"us-east1", "spanner", "", "nam3", ""},
		{"us-east1,us-central1", "storage", "nam4", "us", ""},
		{"us-east1,us-central1", "spanner", "", "", "nam3"},
		{"europe-west3,europe-west10", "cloudkms", "", "europe", "de"},
		{"", "storage", "", "", "eu us-east1 global"},
	} {
		for want, names := range map[Standing]string{Inside: tc.inside, Outside: tc.outside, Unknown: tc.unknown} {
			for name := range strings.FieldsSeq(names) {
				if got := boundary(t, tc.boundary).Judge(tc.service, name).Standing; got != want {
					t.Errorf("%s %s is %s for %q; want %s", tc.service, name, got, tc.boundary, want)
				}
			}
		}
	}
}

func TestJudgement(t *testing.T) {
	london := []string{"europe-west2"}
	for _, tc := range []struct {
		service, name string
		want          Judgement
	}{
		{"storage", "EUR5", Judgement{Outside, "eur5", "Belgium and London", london, []string{"europe-west1", "europe-west2"}}},
		{
			"compute", "https://www.googleapis.com/compute/v1/projects/regions/zones/europe-west2-a",
			Judgement{Outside, "europe-west2-a", "London, GB", london, london},
		},
		{"spanner", "projects/p/instanceConfigs/regional-europe-west2", Judgement{Outside, "europe-west2", "London, GB", london, london}},
		{"cloudkms", "projects/europe-west1/locations/global/keyRings/eu", Judgement{Outside, "global", "anywhere", nil, nil}},
		{"logging", "eu", Judgement{Inside, "eu", "anywhere in the EU", nil, nil}},
		{"firestore", "nam5", Judgement{Outside, "nam5", "several regions in the US", nil, nil}},
		{"storage", "", Judgement{Unknown, "", "an unknown place", nil, nil}},
	} {
		if diff := cmp.Diff(tc.want, boundary(t, "eu").Judge(tc.service, tc.name), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s: %s", tc.name, diff)
		}
	}
}

func TestNames(t *testing.T) {
	for _, tc := range []struct {
		name, region, nearest string
		isPlace               bool
	}{
		{"europe-west2-a", "europe-west2", "eu", true},
		{"EUROPE-WEST6", "europe-west6", "eu", true},
		{"projects/p/zones/us-east1-b", "us-east1", "us", true},
		{"asia-south1", "asia-south1", "asia", true},
		{"me-west1", "me-west1", "", true},
		{"europe-west99-a", "europe-west99", "", false},
		{"nam5", "nam5", "", true},
		{"my-bucket", "my-bucket", "", false},
	} {
		region, nearest, isPlace := RegionOf(tc.name), NearestMultiRegion("sqladmin", tc.name), IsPlace(tc.name)
		if region != tc.region || nearest != tc.nearest || isPlace != tc.isPlace {
			t.Errorf("got %q, %q, %v; want %+v", region, nearest, isPlace, tc)
		}
	}
}

func TestTablesNameKnownPlaces(t *testing.T) {
	if !slices.IsSortedFunc(Regions(), func(a, b Region) int { return strings.Compare(a.Name, b.Name) }) {
		t.Error("regions are not sorted")
	}
	for name, all := range meaningsByName() {
		for _, m := range all {
			for _, member := range m.regions {
				if _, ok := Lookup(member); !ok {
					t.Errorf("%s has the unknown member %s", name, member)
				}
			}
		}
	}
	for name, places := range valueGroups() {
		if len(places) == 0 || slices.ContainsFunc(places, func(p string) bool { return !IsPlace(p) }) {
			t.Errorf("group %s holds %q", name, places)
		}
	}
}

func TestJudgePolicy(t *testing.T) {
	inside := PolicyJudgement{Standing: Inside}
	leak := func(value, places string) PolicyJudgement {
		return PolicyJudgement{Standing: Outside, Leaks: []Leak{{value, strings.Fields(places)}}}
	}
	for _, tc := range []struct {
		boundary, allowed, denied string
		want                      PolicyJudgement
	}{
		{"eu", "in:eu-locations", "", inside},
		{"eea", "eu-locations is:europe-west1 in:de-locations EU europe-west4-a", "", inside},
		{"europe", "in:europe-locations", "", inside},
		{"us", "in:us-locations", "", inside},
		{"india", "in:in-locations", "", inside},
		{"jp", "in:jp-locations", "", inside},
		{"uk", "in:gb-locations", "in:mars-locations", inside},
		{"eu", "in:eu-locations us-east1-b", "in:us-locations", inside},
		{"eu", "in:europe-low-carbon-locations", "europe-west6", inside},
		{"eu", "in:europe-locations", "", leak("in:europe-locations", "europe-west2 europe-west6 eur5 eur7")},
		{"eu", "in:europe-locations", "in:gb-locations in:ch-locations", leak("in:europe-locations", "eur5 eur7")},
		{"eu", "in:eu-locations eur8", "", leak("eur8", "eur8")},
		{"eu", "europe-west2", "europe-west2-a", leak("europe-west2", "europe-west2")},
		{"europe-west3", "in:de-locations", "", leak("in:de-locations", "europe-west10 de")},
		{"eu", "", "in:us-locations", PolicyJudgement{Standing: Outside, Unrestricted: true}},
		{"eu", "in:eu-locations in:mars-locations", "", PolicyJudgement{Standing: Unknown, Unknown: []string{"in:mars-locations"}}},
		{"eu", "us", "in:mars-locations", PolicyJudgement{
			Standing: Unknown, Leaks: []Leak{{"us", []string{"us"}}}, Unknown: []string{"in:mars-locations"},
		}},
	} {
		got := boundary(t, tc.boundary).JudgePolicy(strings.Fields(tc.allowed), strings.Fields(tc.denied))
		if diff := cmp.Diff(tc.want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s, allowing %q and denying %q: %s", tc.boundary, tc.allowed, tc.denied, diff)
		}
	}
}

func TestMembers(t *testing.T) {
	for _, tc := range []struct{ service, name, want string }{
		{"storage", "EUR8", "europe-west3 europe-west6"},
		{"cloudkms", "eur8", "europe-west6 europe-west3 europe-west10"},
		{"compute", "us-east4-b", "us-east4"},
		{"", "eur4", "europe-north1 europe-west4 europe-west1"},
		{"cloudkms", "jp", "asia-northeast1 asia-northeast2"},
		{"spanner", "nam-eur-asia1", ""},
		{"logging", "global", ""},
		{"storage", "atlantis", ""},
	} {
		var names []string
		for _, region := range Members(tc.service, tc.name) {
			names = append(names, region.Name)
		}
		if got := strings.Join(names, " "); got != tc.want {
			t.Errorf("Members(%q, %q) = %q, want %q", tc.service, tc.name, got, tc.want)
		}
	}
}
