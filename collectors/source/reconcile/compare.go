// Package reconcile compares the values of a plan with those of its source, and fills in what the plan lacks.
package reconcile

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Difference returns the path of the first place in which a planned value cannot have come from a written one, or
// nil. prior is the value before the plan, if there is one, and repository is where the source lies now.
func Difference(planned, written, prior *model.Value, shape *schema.Attribute, repository string) []string {
	return comparison{repository: repository}.differs(planned, written, prior, shape)
}

// reasonDiffers is that of the unknown which stands in the source for a value that the plan does not bear out.
const reasonDiffers = "it is not the same in the plan as in the source"

// WithUnknownAt returns a copy of the value with an unknown at the path, from which nothing is filled in.
func WithUnknownAt(v *model.Value, path []string) *model.Value {
	if len(path) == 0 {
		unknown := model.Unknown(model.Undecided, reasonDiffers)
		unknown.Sensitive = v.HasSensitive()
		return unknown
	}
	inner := WithUnknownAt(v.Get(path[0]), path[1:])
	index, err := strconv.Atoi(path[0])
	if err != nil || !v.Is(model.KindList) {
		return v.With(path[0], inner)
	}
	changed := *v
	changed.Items = slices.Clone(v.Items)
	changed.Items[index] = inner
	return &changed
}

// comparison tells whether a planned value can have come from a written one, given that providers respell
// values, fill in defaults, and keep what is in the state when a change means nothing.
type comparison struct {
	// exact is set for pairing the members of a set, where the plan is compared with no prior state.
	exact bool
	// repository is where the source lies now, which need not be where it lay for the plan.
	repository string
}

// differs returns the path of the first difference, which is empty for the value itself, or nil.
func (c comparison) differs(planned, written, prior *model.Value, shape *schema.Attribute) []string {
	here := []string{}
	switch {
	case planned.IsUnknown() && written == nil:
		if planned.Cause != model.Omitted && shape != nil && !shape.Computed && !shape.Block {
			return here
		}
	case planned.IsUnknown() || written.IsUnknown() || shape != nil && shape.Sensitive:
	case written == nil:
		// Only blocks show that they were left out: an attribute may have a default.
		if shape != nil && shape.Block && prior == nil && !c.exact && isWritten(planned) {
			return here
		}
	case planned == nil:
		if !IsZero(written) && !written.HasUnknown() && shape != nil && prior == nil {
			return here
		}
	case written.Kind == model.KindObject && planned.Kind == model.KindObject:
		return c.fields(planned, written, prior, shape)
	case written.Kind == model.KindList && planned.Kind == model.KindList:
		return c.elements(planned, written, prior, shape)
	case c.repository != "" && strings.Contains(written.Text, c.repository):
	case len(written.Items)+len(planned.Items) == 0 && !respells(planned.Text, written.Text):
		if !model.Same(planned, prior) || !mayBeKept(planned.Text, written.Text) {
			return here
		}
	}
	return nil
}

func (c comparison) fields(planned, written, prior *model.Value, shape *schema.Attribute) []string {
	// The provider may ignore the other settings of a block that is switched off, and plan none or the state's.
	off := shape != nil && shape.Block && slices.ContainsFunc([]string{"enable", "enabled"}, func(key string) bool {
		return shape.Get(key) != nil && IsZero(planned.Get(key)) && IsZero(written.Get(key))
	})
	for i, key := range written.Keys {
		if off && (planned.Get(key) == nil || model.Same(planned.Get(key), prior.Get(key))) {
			continue
		}
		if at := c.differs(planned.Get(key), written.Items[i], prior.Get(key), shape.Get(key)); at != nil {
			return c.below(key, at, shape)
		}
	}
	for i, key := range planned.Keys {
		if inner := shape.Get(key); inner != nil && written.Get(key) == nil {
			if at := c.differs(planned.Items[i], nil, prior.Get(key), inner); at != nil {
				return c.below(key, at, shape)
			}
		}
	}
	return nil
}

// below puts a key before a path, unless it is a map's: those are the user's text, and may be sensitive.
func (c comparison) below(key string, at []string, shape *schema.Attribute) []string {
	if c.exact || shape.Get(key) == nil {
		return []string{}
	}
	return append([]string{key}, at...)
}

func (c comparison) elements(planned, written, prior *model.Value, shape *schema.Attribute) []string {
	if len(planned.Items) != len(written.Items) {
		// Unknown members of a set may turn out equal, and the provider adds members of its own to what exists.
		if planned.HasUnknown() || written.HasUnknown() || len(planned.Items) > len(written.Items) && model.Same(planned, prior) || IsZero(written) && IsZero(planned) {
			return nil
		}
		return []string{}
	}
	if len(written.Items) > maxAligned && shape.Kind() != schema.List {
		return nil
	}
	for i, item := range written.Items {
		at := c.differs(planned.Items[i], item, prior.Get(strconv.Itoa(i)), shape)
		// A provider may also keep the state's order of a list.
		ordered := len(written.Items) == 1 || shape.Kind() == schema.List && !model.Same(planned, prior)
		fits := func(member *model.Value) bool { return c.differs(member, item, priorOf(member, prior), shape) == nil }
		switch {
		case at == nil:
		case ordered:
			return append([]string{strconv.Itoa(i)}, at...)
		case !slices.ContainsFunc(planned.Items, fits):
			return []string{}
		}
	}
	return nil
}

// priorOf returns the member itself if the prior set has it too, and otherwise the first of that set.
func priorOf(member, prior *model.Value) *model.Value {
	if slices.ContainsFunc(prior.Elements(), func(old *model.Value) bool { return model.Same(old, member) }) {
		return member
	}
	return prior.Get("0")
}

// isWritten reports whether planned blocks show that somebody wrote them, and not the provider.
func isWritten(blocks *model.Value) bool {
	if blocks.HasUnknown() {
		return blocks.Has(func(part *model.Value) bool { return part.IsUnknown() && part.Cause != model.Omitted })
	}
	return !IsZero(blocks)
}

// IsZero reports whether a value holds nothing that a provider would tell from an unset one.
func IsZero(v *model.Value) bool {
	return !v.Has(func(part *model.Value) bool { return !slices.Contains([]string{"", "0", "false"}, part.Text) })
}

// respells reports whether a provider may have rewritten one text as the other.
func respells(planned, written string) bool {
	if values.MayEqual(planned, written) || strings.EqualFold(planned, written) {
		return true
	}
	if strings.HasPrefix(planned, "https://www.googleapis.com/auth/") && !strings.Contains(written, "/") {
		return true // A scope has a short name, such as storage-ro.
	}
	if strings.Contains(planned+written, "/") && !strings.ContainsAny(planned+written, " {") {
		// A name, a relative name and a URL can all stand for one resource.
		a, b := strings.Trim(planned, "/"), strings.Trim(written, "/")
		return model.HasPlaceholder(b) || strings.HasSuffix("/"+a, "/"+b) || strings.HasSuffix("/"+b, "/"+a)
	}
	if a, err := strconv.ParseFloat(planned, 64); err == nil {
		b, err := strconv.ParseFloat(written, 64)
		return err == nil && a == b
	}
	if a, err := time.ParseDuration(planned); err == nil {
		b, err := time.ParseDuration(written)
		return err == nil && a == b
	}
	// Providers normalise JSON documents, and white space in other text.
	isJSON := func(text string) bool { return strings.IndexAny(strings.TrimSpace(text), "{[") == 0 }
	return isJSON(planned) && isJSON(written) || slices.Equal(strings.Fields(planned), strings.Fields(written))
}

// mayBeKept reports whether a provider may take what is written as no change from what is in the state: an
// image family and the image that it gave, a version and a later patch, a project's id and its number.
func mayBeKept(planned, written string) bool {
	hasDigit := strings.ContainsAny(planned, "0123456789")
	return planned == "" || written == "" || strings.Contains(planned+written, "/") ||
		hasDigit && strings.ContainsAny(planned, ".:") || len(planned) >= 10 && model.IsNumber(planned)
}
