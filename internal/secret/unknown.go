package secret

import (
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// The unknowns that stand for the two markers. Their reasons tell them from any other.
var (
	masked           = model.Unknown(model.Undecided, "it may be secret, so the audit masked it")
	maskedCredential = model.Unknown(model.Undecided, "it looks like a credential, so the audit masked it")
)

// AsUnknown returns masked data with an unknown for each text that has lost anything to Mask, so that no
// rule judges a marker as if it were the value.
func AsUnknown(data *model.Value) *model.Value {
	switch {
	case !data.Is(model.KindString):
		return data.MapItems("", func(_ string, item *model.Value) *model.Value { return AsUnknown(item) })
	case !strings.Contains(data.Text, "(hidden"):
		return data
	case data.Text == HiddenCredential:
		return maskedCredential
	case data.Text == Hidden:
		return masked
	case strings.Contains(data.Text, "://"):
		address := *masked
		start, _, _ := strings.Cut(data.Text, "(hidden")
		address.Sources = &model.Sources{Prefix: start}
		return &address
	default:
		return data
	}
}

// AsMarker returns the marker of an unknown that AsUnknown made, and any other value as it is.
func AsMarker(value *model.Value) *model.Value {
	switch {
	case !value.Is(model.KindUnknown):
		return value
	case value.Text == masked.Text:
		return model.String(Hidden)
	case value.Text == maskedCredential.Text:
		return model.String(HiddenCredential)
	default:
		return value
	}
}
