package report_test

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
)

// An ocsfObject is what OCSF 1.8.0 says of an object, as far as the events use it. The facts are from
// https://github.com/ocsf/ocsf-schema.
type ocsfObject struct {
	// types gives each attribute its type: another object, "string", "integer" or "object", and "[]" before it for a list.
	types           map[string]string
	required, oneOf []string
	// captions gives, for an enumeration, the attribute that names its value, and the names.
	captions map[string]ocsfCaptions
}

type ocsfCaptions struct {
	sibling string
	names   map[float64]string
}

var ocsfObjects = map[string]ocsfObject{
	"compliance_finding": {
		types: map[string]string{
			"activity_id": "integer", "activity_name": "string", "category_uid": "integer", "category_name": "string",
			"class_uid": "integer", "class_name": "string", "type_uid": "integer", "time": "integer", "message": "string",
			"severity_id": "integer", "severity": "string", "status_id": "integer", "status": "string", "status_detail": "string",
			"cloud": "cloud", "compliance": "compliance", "finding_info": "finding_info", "metadata": "metadata",
			"remediation": "remediation", "resources": "[]resource_details", "unmapped": "object",
		},
		required: []string{"activity_id", "category_uid", "class_uid", "cloud", "compliance", "finding_info", "metadata", "severity_id", "time", "type_uid"},
		captions: map[string]ocsfCaptions{
			"category_uid": {"category_name", map[float64]string{2: "Findings"}},
			"class_uid":    {"class_name", map[float64]string{2003: "Compliance Finding"}},
			"activity_id":  {"activity_name", map[float64]string{1: "Create", 2: "Update", 3: "Close"}},
			"severity_id":  {"severity", map[float64]string{1: "Informational", 2: "Low", 3: "Medium", 4: "High", 5: "Critical"}},
			"status_id":    {"status", map[float64]string{1: "New", 2: "In Progress", 3: "Suppressed", 4: "Resolved"}},
		},
	},
	"cloud": {types: map[string]string{"provider": "string", "account": "account"}, required: []string{"provider"}},
	"account": {
		types: map[string]string{"uid": "string", "type_id": "integer", "type": "string"}, oneOf: []string{"name", "uid"},
		captions: map[string]ocsfCaptions{"type_id": {"type", map[float64]string{5: "GCP Account", 11: "GCP Project"}}},
	},
	"compliance": {
		types:    map[string]string{"control": "string", "requirements": "[]string", "standards": "[]string", "status_id": "integer", "status": "string"},
		captions: map[string]ocsfCaptions{"status_id": {"status", map[float64]string{0: "Unknown", 1: "Pass", 2: "Warning", 3: "Fail"}}},
	},
	"finding_info": {
		types: map[string]string{
			"uid": "string", "title": "string", "types": "[]string", "analytic": "analytic", "first_seen_time": "integer", "last_seen_time": "integer",
		},
		required: []string{"uid"},
	},
	"analytic": {
		types: map[string]string{"uid": "string", "type_id": "integer", "type": "string"}, required: []string{"type_id"}, oneOf: []string{"name", "uid"},
		captions: map[string]ocsfCaptions{"type_id": {"type", map[float64]string{1: "Rule"}}},
	},
	"metadata":         {types: map[string]string{"version": "string", "profiles": "[]string", "product": "product"}, required: []string{"product", "version"}},
	"product":          {types: map[string]string{"name": "string", "vendor_name": "string", "version": "string"}, oneOf: []string{"name", "uid"}},
	"remediation":      {types: map[string]string{"desc": "string", "references": "[]string"}, required: []string{"desc"}},
	"resource_details": {types: map[string]string{"uid": "string", "type": "string", "owner": "user", "group": "group"}, oneOf: []string{"name", "uid"}},
	"user":             {types: map[string]string{"name": "string"}, oneOf: []string{"account", "name", "uid"}},
	"group":            {types: map[string]string{"uid": "string"}, oneOf: []string{"name", "uid"}},
}

func TestOCSFFitsTheSchema(t *testing.T) {
	checkOCSF(t, render(t, "ocsf", sample()))
	checkOCSF(t, render(t, "ocsf", audit(200)))
}

func checkOCSF(t *testing.T, text string) {
	t.Helper()
	if text == "" {
		t.Error("there is no OCSF event")
	}
	for line := range strings.Lines(text) {
		var event map[string]any
		err := json.Unmarshal([]byte(line), &event)
		if err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		checkOCSFValue(t, "event", "compliance_finding", event)
		activity, _ := event["activity_id"].(float64)
		if event["type_uid"] != 2003*100+activity {
			t.Errorf("type_uid is not made of the class and the activity in %s", line)
		}
	}
}

func checkOCSFValue(t *testing.T, path, wanted string, value any) {
	t.Helper()
	itemType, isList := strings.CutPrefix(wanted, "[]")
	schema, isDefined := ocsfObjects[wanted]
	fits := false
	switch value := value.(type) {
	case string:
		fits = wanted == "string"
	case float64:
		fits = wanted == "integer" && value == math.Trunc(value)
	case []any:
		fits = isList
		for _, item := range value {
			checkOCSFValue(t, path+"[]", itemType, item)
		}
	case map[string]any:
		fits = isDefined || wanted == "object"
		if isDefined {
			checkOCSFObject(t, path, schema, value)
		}
	}
	if !fits {
		t.Errorf("%s is %v, and the schema has the type %q for it", path, value, wanted)
	}
}

func checkOCSFObject(t *testing.T, path string, schema ocsfObject, object map[string]any) {
	t.Helper()
	has := func(name string) bool { return object[name] != nil }
	for _, name := range slices.Sorted(maps.Keys(object)) {
		checkOCSFValue(t, path+"."+name, schema.types[name], object[name])
	}
	for _, name := range schema.required {
		if !has(name) {
			t.Errorf("%s lacks %s", path, name)
		}
	}
	if len(schema.oneOf) > 0 && !slices.ContainsFunc(schema.oneOf, has) {
		t.Errorf("%s has none of %v", path, schema.oneOf)
	}
	for name, captions := range schema.captions {
		id, _ := object[name].(float64)
		if has(name) && captions.names[id] != object[captions.sibling] {
			t.Errorf("%s has %s %v with %s %v", path, name, id, captions.sibling, object[captions.sibling])
		}
	}
}
