package reconcile

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Filler completes a planned value from the source's. It never replaces anything that the plan knows.
type Filler struct {
	DataSource bool
	// Whole is set if all of the source was read.
	Whole bool
}

// Fill returns the planned value with its unknowns replaced, and with what the source marks as sensitive.
func (f Filler) Fill(planned, written *model.Value, shape *schema.Attribute) *model.Value {
	var filled *model.Value
	switch {
	case planned == nil:
		return nil
	case written.IsUnknown() && written.Text == reasonDiffers:
		filled = planned
	case planned.IsUnknown():
		filled = f.replace(planned, written)
	case written.IsUnknown() || written == nil || planned.Kind != written.Kind || len(planned.Items) == 0:
		filled = planned
	case planned.HasUnknown() || written.HasSensitive():
		filled = f.fillItems(planned, written, shape)
	default:
		filled = planned
	}
	if planned.Sensitive || written != nil && written.Sensitive {
		return filled.AsSensitive()
	}
	return filled
}

func (f Filler) replace(unknown, written *model.Value) *model.Value {
	switch {
	case written == nil && (f.DataSource || unknown.Cause == model.Omitted):
		return unknown
	case written == nil:
		return model.Unknown(model.Omitted, "it is not set, so the provider chooses it at apply")
	case written.Prefix() != "":
		return written
	case written.IsUnknown() && (written.Sources == nil || written.Sources.Partial) && unknown.Cause != model.Omitted:
		explained := *written
		explained.Sources = unknown.Sources
		if f.Whole && written.Sources == nil && unknown.Sources != nil {
			// The source shows that it is computed from what it refers to, and is not just that.
			explained.Sources = &model.Sources{References: unknown.Sources.References, Partial: true}
		}
		return &explained
	default:
		return written
	}
}

func (f Filler) fillItems(planned, written *model.Value, shape *schema.Attribute) *model.Value {
	filled := *planned
	filled.Items = slices.Clone(planned.Items)
	if planned.Kind == model.KindObject {
		for i, key := range planned.Keys {
			filled.Items[i] = f.Fill(planned.Items[i], written.Get(key), shape.Get(key))
		}
		return &filled
	}
	for i, j := range align(planned, written, shape) {
		if j >= 0 {
			filled.Items[i] = f.Fill(planned.Items[i], written.Items[j], shape)
		} else if slices.ContainsFunc(written.Items, (*model.Value).HasSensitive) {
			filled.Items[i] = planned.Items[i].AsSensitive()
		}
	}
	return &filled
}

// maxAligned bounds the sets whose members are paired up, which takes quadratic time.
const maxAligned = 1000

// align returns, for each element of a planned list, the index of the written one that it is, or -1 where
// that is not certain. A plan does not keep the order of a set.
func align(planned, written *model.Value, shape *schema.Attribute) []int {
	n := len(planned.Items)
	partners := slices.Repeat([]int{-1}, n)
	switch {
	case n != len(written.Items):
	case n == 1 || shape.Kind() == schema.List:
		for i := range partners {
			partners[i] = i
		}
	case n <= maxAligned:
		if !alignSet(partners, planned.Items, written.Items, shape) {
			return slices.Repeat([]int{-1}, n)
		}
	}
	return partners
}

// alignSet pairs members by elimination. It returns false if a planned member is left with no possible partner.
func alignSet(partners []int, planned, written []*model.Value, shape *schema.Attribute) bool {
	candidates := make([][]int, len(planned))
	for i, member := range planned {
		for j, candidate := range written {
			if (comparison{exact: true}).differs(member, candidate, nil, shape) == nil {
				candidates[i] = append(candidates[i], j)
			}
		}
	}
	taken := make([]bool, len(written))
	for progress := true; progress; {
		progress = false
		for i := range planned {
			if partners[i] >= 0 {
				continue
			}
			candidates[i] = slices.DeleteFunc(candidates[i], func(j int) bool { return taken[j] })
			if len(candidates[i]) == 0 {
				return false
			}
			if len(candidates[i]) == 1 || interchangeable(i, partners, candidates[i], planned) {
				partners[i], taken[candidates[i][0]], progress = candidates[i][0], true, true
			}
		}
	}
	return true
}

// interchangeable reports whether member i has as many unpaired twins, itself included, as candidates. Then
// those are the twins' candidates too, and it does not matter which takes which.
func interchangeable(i int, partners, candidates []int, planned []*model.Value) bool {
	twins := 0
	for k, member := range planned {
		if partners[k] < 0 && model.Alike(planned[i], member) {
			twins++
		}
	}
	return twins == len(candidates)
}

// PartnerOf is align for one element, in linear time where that element is like no other.
func PartnerOf(planned, written *model.Value, shape *schema.Attribute, index int) int {
	if index < 0 || index >= len(planned.Items) {
		return -1
	}
	if shape.Kind() == schema.Set {
		fits := func(candidate *model.Value) bool {
			return comparison{exact: true}.differs(planned.Items[index], candidate, nil, shape) == nil
		}
		if first := slices.IndexFunc(written.Items, fits); first >= 0 && !slices.ContainsFunc(written.Items[first+1:], fits) {
			return first
		}
	}
	return align(planned, written, shape)[index]
}
