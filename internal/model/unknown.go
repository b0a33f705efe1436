package model

// Graver returns the first of two unknowns, either of which may be nil, unless it only stands for
// what lies outside the input and the second does not.
func Graver(first, second *Value) *Value {
	if first == nil || second != nil && first.Cause == Unseen && second.Cause != Unseen {
		return second
	}
	return first
}

// GravestUnknown returns an unknown that the value is or holds, as Graver chooses, or nil.
func (v *Value) GravestUnknown() (unknown *Value) {
	if v == nil || v.IsUnknown() {
		return v
	}
	for _, item := range v.Items {
		unknown = Graver(unknown, item.GravestUnknown())
	}
	return unknown
}
