package builtins

import (
	"cmp"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/location"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// judgePlace is place.judge(boundary, type, name), where type is an asset type or a service's name.
func judgePlace(args []*model.Value) (*model.Value, error) {
	boundary, err := boundaryOf(args[0])
	if err != nil {
		return nil, err
	}
	return model.Encode(boundary.Judge(serviceOf(args[1]), args[2].Str()))
}

// judgeLocationPolicy is place.judge_policy(boundary, allowed, denied).
func judgeLocationPolicy(args []*model.Value) (*model.Value, error) {
	boundary, err := boundaryOf(args[0])
	if err != nil {
		return nil, err
	}
	return model.Encode(boundary.JudgePolicy(args[1].Texts(), args[2].Texts()))
}

// nearestMultiRegion is place.nearest_multi_region(type, region), "" where Google does not say.
func nearestMultiRegion(args []*model.Value) (*model.Value, error) {
	return model.String(location.NearestMultiRegion(serviceOf(args[0]), args[1].Str())), nil
}

// holdsCountry is place.holds_country(boundary, code).
func holdsCountry(args []*model.Value) (*model.Value, error) {
	boundary, err := boundaryOf(args[0])
	return model.Bool(boundary.HasCountry(args[1].Str())), err
}

// holdsNoData is place.holds_no_data(type).
func holdsNoData(args []*model.Value) (*model.Value, error) {
	return model.Bool(location.HoldsNoData(args[0].Str())), nil
}

var boundaries = memo.Cache[string, memo.Result[location.Boundary]]{Limit: 64}

func boundaryOf(name *model.Value) (location.Boundary, error) {
	return memo.Try(&boundaries, name.Str(), func(name string) (location.Boundary, error) { return location.ParseBoundary([]string{name}) })
}

func serviceOf(typeOrService *model.Value) string {
	return cmp.Or(model.Service(typeOrService.Str()), typeOrService.Str())
}
