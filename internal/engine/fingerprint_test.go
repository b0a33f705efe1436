package engine

import (
	"bytes"
	"testing"

	"github.com/bailiwick-scan/bailiwick/internal/engine/catalog"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

func TestFieldsShareAVerdictOnlyIfTheyLookAlike(t *testing.T) {
	keys := &catalog.Table{Keep: []string{"locations"}}
	disks := func(keys ...*model.Value) *model.Value {
		items := make([]*model.Value, len(keys))
		for i, key := range keys {
			items[i] = model.Object(model.Fields{"key": key})
		}
		return model.List(items...)
	}
	us := model.String("projects/a/locations/us")
	seen := func(v *model.Value) []byte {
		var f fingerprint
		f.addField(keys, wholeProbe, v, []string{model.Wildcard, "key"})
		return f.bytes
	}
	for name, test := range map[string]struct {
		other *model.Value
		alike bool
	}{
		"another project":  {disks(model.String("projects/b/locations/us")), true},
		"another place":    {disks(model.String("projects/a/locations/eu")), false},
		"one more":         {disks(us, nil), false},
		"absent":           {disks(nil), false},
		"unknown":          {disks(model.Unknown(model.Undecided, "locations/us")), false},
		"sensitive":        {disks(us.AsSensitive()), false},
		"a sensitive list": {disks(us).AsSensitive(), false},
	} {
		if got := bytes.Equal(seen(disks(us)), seen(test.other)); got != test.alike {
			t.Errorf("%s: alike is %v, want %v", name, got, test.alike)
		}
	}
}
