package access

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Truth is yes, no, or unknown for a reason. The zero value is Yes.
type Truth struct {
	no bool
	// Unknown is set if it is neither.
	Unknown *model.Value
}

// The two certain answers.
var (
	Yes = Truth{}
	No  = Truth{no: true}
)

// Known returns Yes or No.
func Known(holds bool) Truth { return Truth{no: !holds} }

// Unless returns Yes, or that it is unknown if the value is an unknown.
func Unless(value *model.Value) Truth {
	if value.Is(model.KindUnknown) {
		return Truth{Unknown: value}
	}
	return Yes
}

// Test returns what holds says of the value's text, which is empty if it is absent, unless the value is unknown.
func Test(value *model.Value, holds func(text string) bool) Truth {
	return Unless(value).And(Known(value.Is(model.KindUnknown) || holds(value.Str())))
}

// Equals is Test for any of some texts.
func Equals(value *model.Value, texts ...string) Truth {
	return Test(value, func(text string) bool { return slices.Contains(texts, text) })
}

// Any is Test for any element of a list.
func Any(list *model.Value, holds func(text string) bool) Truth {
	some := No
	for _, item := range list.Members() {
		some = some.Or(Test(item, holds))
	}
	return some
}

func undecided(reason string) Truth { return Truth{Unknown: model.Unknown(model.Undecided, reason)} }

// rank orders truths, so that "and" is the greater of two and "or" the lesser.
type rank int8

const (
	rankYes rank = iota
	rankUndecided
	// rankUnseen rests on something outside the input, such as another Terraform stack.
	rankUnseen
	rankNo
)

func (t Truth) rank() rank {
	switch {
	case t.no:
		return rankNo
	case t.Unknown == nil:
		return rankYes
	case t.Unknown.Cause == model.Unseen:
		return rankUnseen
	default:
		return rankUndecided
	}
}

// Possible reports whether it is anything but No.
func (t Truth) Possible() bool { return !t.no }

// And returns whether both hold.
func (t Truth) And(other Truth) Truth {
	if other.rank() > t.rank() {
		return other
	}
	return t
}

// Or returns whether either holds.
func (t Truth) Or(other Truth) Truth {
	if other.rank() < t.rank() {
		return other
	}
	return t
}

// Not returns the opposite.
func (t Truth) Not() Truth {
	if t.Unknown != nil {
		return t
	}
	return Known(t.no)
}

// Shown returns No in place of an unknown that only stands for what another Terraform stack may hold.
func (t Truth) Shown(estate *model.Estate) Truth {
	if estate.Terraform && t.rank() == rankUnseen {
		return No
	}
	return t
}

// Exists returns Yes, unless the resource is one whose count is not known.
func Exists(r *model.Resource) Truth { return Unless(r.ExistenceUnknown()) }
