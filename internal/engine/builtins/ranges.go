package builtins

import (
	"cmp"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/netrange"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// rangesOpen is ranges.open(list). An unknown element matters only if the others are not open.
func rangesOpen(args []*model.Value) (*model.Value, error) {
	set, unknown := netrange.Read(args[0])
	if len(set.Open()) > 0 {
		return model.Bool(true), nil
	}
	return cmp.Or(unknown, model.Bool(false)), nil
}

// rangesOutside is ranges.outside(list, allowed).
func rangesOutside(args []*model.Value) (*model.Value, error) {
	allowed, _ := netrange.Read(args[1])
	var outside []*model.Value
	for _, item := range args[0].Elements() {
		if prefix, ok := netrange.Parse(item.Str()); !ok || len(netrange.NewSet(prefix).Without(allowed)) > 0 {
			outside = append(outside, item)
		}
	}
	return model.List(outside...), nil
}
