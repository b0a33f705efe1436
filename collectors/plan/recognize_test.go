package plan_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/bailiwick-scan/bailiwick/collectors/plan"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	goodChange = `{"address":"x_y.SECRET","mode":"managed","type":"x_y","name":"SECRET","change":{"actions":["create"],"after":{"a":"SECRET"}}}`
	goodPlan   = `{"format_version":"1.2","resource_changes":[` + goodChange + `]}`
)

func edited(old, replacement string) string { return strings.Replace(goodPlan, old, replacement, 1) }

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

var badInputs = map[string]struct{ text, want string }{
	"empty":              {" \r\n", "it is empty"},
	"only a mark":        {"\xff\xfe", "it is empty"},
	"truncated":          {goodPlan[:len(goodPlan)-9], "cut short"},
	"binary plan":        {"PK\x03\x04\x00SECRET", "binary plan"},
	"UTF-16 unmarked":    {"{\x00\"\x00", "not text in UTF-8"},
	"log":                {`{"@level":"info","@message":"SECRET"}` + "\n" + `{"@level":"info"}`, "log of `terraform plan -json`"},
	"printed plan":       {"Terraform will perform the following actions: SECRET", "for people to read"},
	"source":             {`resource "x_y" "SECRET" {}`, "scan source"},
	"other text":         {"SECRET", "it is not JSON"},
	"errored":            {edited(`"resource_changes"`, `"errored":true,"resource_changes"`), "planning failed"},
	"text before":        {"[command]terraform show -json SECRET\n" + goodPlan, "comes before the JSON"},
	"text after":         {goodPlan + "\n::debug::SECRET", "follows the JSON at line 2, column 1"},
	"joined":             {goodPlan + "\n" + goodPlan, "several JSON documents"},
	"list of plans":      {"[" + goodPlan + "]", "plans inside"},
	"newer format":       {edited("1.2", "2.SECRET"), "format_version is not one"},
	"newer and changed":  {`{"format_version":"2.0","resource_changes":{}}`, "format_version is not one"},
	"empty object":       {"{}", "neither a Terraform plan nor a state"},
	"null":               {"null", "neither a Terraform plan nor a state"},
	"other JSON":         {`{"resources":"SECRET"}`, "neither a Terraform plan nor a state"},
	"provider schemas":   {`{"format_version":"1.0","provider_schemas":{}}`, "neither a Terraform plan nor a state"},
	"empty state":        {`{"format_version":"1.0"}`, "given no plan file"},
	"old state":          {`{"version":3,"lineage":"SECRET","modules":[]}`, "version other than 4"},
	"encrypted state":    {`{"lineage":"l","encrypted_data":"SECRET"}`, "encrypted"},
	"export":             {`{"name":"SECRET","asset_type":"t"}` + "\n{}", "scan inventory"},
	"export as a list":   {`[{"assetType":"SECRET"}]`, "scan inventory"},
	"SARIF":              {`{"version":"2.1.0","runs":[]}`, "SARIF"},
	"bad syntax":         {edited(`"SECRET"}`, `SECRET}`), "not valid JSON, at line 1"},
	"repeated key":       {edited(`"a":`, `"SECRET":1,"SECRET":`), "same key twice"},
	"repeated address":   {edited(goodChange, goodChange+",\n"+goodChange), "line 1, column 45 and line 2, column 1 have the same address"},
	"wrong type":         {edited(`["create"]`, `"SECRET"`), "wrong type, at line 1"},
	"values of a string": {edited(`{"a":"SECRET"}`, `"SECRET"`), "values are missing or are not an object"},
	"no values":          {edited(`{"a":"SECRET"}`, `null`), "values are missing"},
	"bad marks":          {edited(`"after"`, `"after_unknown":{"a":"SECRET"},"after"`), "not true or false"},
	"no actions":         {edited(`["create"]`, `[]`), "no actions"},
	"null change":        {edited(goodChange, "null"), "no actions"},
	"new action":         {edited("create", "SECRET"), "an action that this version does not know"},
	"no type":            {edited(`"type":"x_y",`, ""), "type or mode is missing"},
	"bad module":         {edited(`"mode"`, `"module_address":"SECRET[","mode"`), "malformed"},
	"deep value":         {edited(`"SECRET"}`, nested(300)+"}"), "limit of 200 levels"},
	"very deep value":    {edited(`"SECRET"}`, nested(20000)+"}"), "limit of 200 levels"},
	"changes removed": {
		`{"format_version":"1.2","planned_values":{"root_module":{"resources":[{"address":"x_y.SECRET","mode":"managed"}]}}}`,
		"no resource_changes",
	},
}

func TestBadInput(t *testing.T) {
	for name, test := range badInputs {
		_, err := plan.Read(strings.NewReader(test.text), "plan.json", terraform.Defaults{})
		if err == nil {
			t.Errorf("%s: it was read", name)
			continue
		}
		if got := err.Error(); !strings.HasPrefix(got, "plan.json: ") || !strings.Contains(got, test.want) || strings.Contains(got, "SECRET") {
			t.Errorf("%s: got %q, want the file's name, %q and nothing of its content", name, got, test.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range badInputs {
		if len(test.text) < 1000 {
			f.Add([]byte(test.text))
		}
	}
	for _, file := range []string{"actions/terraform.json", "actions/state.json", "actions/terraform.tfstate", "references/terraform.json"} {
		f.Add(load(f, file))
	}
	f.Add(manyInstances(2))
	f.Fuzz(func(t *testing.T, text []byte) {
		stack, err := plan.Read(bytes.NewReader(text), "plan.json", terraform.Defaults{})
		if err != nil {
			if strings.Contains(err.Error(), "SECRET") {
				t.Fatalf("the error quotes the input: %v", err)
			}
			return
		}
		for _, instance := range slices.Concat(stack.Instances, stack.Before, stack.Forgotten) {
			malformed := instance.Attributes.Has(func(v *model.Value) bool { return slices.Contains(v.Items, nil) || !slices.IsSorted(v.Keys) })
			if malformed || instance.Provider == nil || !instance.Attributes.Is(model.KindObject) {
				t.Fatalf("%+v is malformed", *instance)
			}
		}
		terraform.Map(stack)
	})
}
