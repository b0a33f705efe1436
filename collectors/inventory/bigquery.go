package inventory

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// bigQueryTime reads a TIMESTAMP as BigQuery's tools print it, and returns zero for anything else.
func bigQueryTime(text string) time.Time {
	if parsed, err := time.Parse(time.DateTime, strings.TrimSuffix(text, " UTC")); err == nil {
		return parsed
	}
	seconds, err := strconv.ParseFloat(text, 64)
	if err == nil && seconds > 1e9 && seconds < 1e10 {
		return time.UnixMicro(int64(seconds * 1e6)).UTC()
	}
	return time.Time{}
}

// retype undoes what a table of nested records does to resource data: numbers and booleans come out
// quoted, maps and deep objects as JSON text, and absent lists as empty ones. No schema comes with
// the rows, so keys tell which strings were something else.
func (w *worker) retype(key string, v *model.Value, shape *model.Shape) *model.Value {
	switch {
	case v == nil, v.Kind == model.KindList && len(v.Items) == 0:
		return nil
	case v.Kind == model.KindList:
		return v.MapItems(key, func(_ string, item *model.Value) *model.Value { return w.retype(key, item, shape.Element()) })
	case v.Kind == model.KindObject && !holdsText(key):
		return v.MapItems(key, func(key string, item *model.Value) *model.Value { return w.retype(key, item, shape.Field(key)) })
	case v.Kind != model.KindString, key == "value", key == "name", key == "description":
		return v
	case v.Text == "true", v.Text == "false":
		return model.Bool(v.Text == "true")
	case holdsNumber(key) && isNumber([]byte(v.Text)):
		return model.Number(v.Text)
	case strings.HasPrefix(v.Text, "{"):
		style := asData
		if holdsText(key) {
			style = asWritten
		}
		object, err := w.embeddedObject([]byte(v.Text), shape, style)
		if err == nil {
			return object
		}
	}
	return v
}

// holdsText reports whether the key names a map of the user's own strings.
func holdsText(key string) bool {
	return strings.HasSuffix(key, "Labels") || strings.HasSuffix(key, "Variables") ||
		slices.Contains([]string{"labels", "annotations", "metadata", "properties", "substitutions", "databaseFlags"}, key)
}

// holdsNumber reports whether the key names a JSON number. Google's APIs write 64-bit integers, such
// as ids and sizes, as strings, so those stay as they are.
func holdsNumber(key string) bool {
	switch key {
	case "priority", "port", "count", "age", "hour", "day", "sensitivity", "sampleRate", "flowSampling",
		"thresholdValue", "keyLength", "retainedBackups", "numNewerVersions":
		return true
	default:
		return strings.HasSuffix(key, "Sec") || strings.HasSuffix(key, "Days") || strings.HasSuffix(key, "Count")
	}
}

// isNumber reports whether the text is a JSON number.
func isNumber(text []byte) bool {
	for _, char := range text {
		if (char < '0' || char > '9') && !strings.ContainsRune("+-.eE", rune(char)) {
			return false
		}
	}
	return jsontext.Value(text).IsValid()
}
