package source

import (
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	showsV   = "variable \"v\" { default = \"default\" }\nresource \"t_r\" \"x\" { v = var.v }\noutput \"v\" { value = var.v }\n"
	usesM    = "terraform { source = \"../m\" }\n"
	stackOfM = "variable \"v\" {\n type = any\n default = \"stack\"\n}\ncomponent \"c\" {\n source = \"./m\"\n inputs = { v = var.v }\n}\n"
)

func generating(name, contents string) string {
	return fmt.Sprintf("generate \"g\" {\n path = %q\n if_exists = \"overwrite\"\n contents = <<END\n%s\nEND\n}\n", name, contents)
}

func withArguments(body string) string {
	return "terraform {\n source = \"../m\"\n extra_arguments \"a\" {\n commands = get_terraform_commands_that_need_vars()\n" + body + "\n}\n}\ninputs = { v = \"input\" }"
}

func inCache(source string) string {
	return "u/.terragrunt-cache/elsewhere/" + terragruntDigest(source) + "/"
}

func terragruntDigest(text string) string {
	sum := sha1.Sum([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// deployed lists each instance's v, or "?" where that is unknown, then the gaps.
func deployed(loaded *Tree) []string {
	var lines []string
	for _, stack := range loaded.Stacks {
		root := strings.TrimSuffix(stack.Root+"@"+stack.Environment, "@")
		for _, inst := range stack.Instances {
			v := "?"
			if value := at(inst, "v"); value == nil {
				v = "null"
			} else if !value.IsUnknown() {
				v = value.String()
			}
			lines = append(lines, root+" "+strings.TrimSuffix(inst.Address, "t_r.x")+v)
		}
		for _, gap := range stack.Gaps {
			lines = append(lines, root+" gap "+gap.Scope)
		}
		for _, omission := range stack.LeftOut {
			lines = append(lines, "left out "+omission.Name)
		}
	}
	return lines
}

func TestWhatToolsDeploy(t *testing.T) {
	remote := "terraform { source = \"git@github.com:acme/modules.git//m?ref=v2\" }\n"
	cache := inCache("git::ssh://git@github.com/acme/modules.git")
	for name, test := range map[string]struct {
		files tree
		want  []string
	}{
		"a unit beside its Terraform": {tree{"m/terragrunt.hcl": `inputs = { v = "a" }`}, []string{`m "a"`}},
		"a parent is no unit": {
			tree{"terragrunt.hcl": `inputs = { v = path_relative_to_include() }`, "u/terragrunt.hcl": usesM + "include { path = find_in_parent_folders() }"},
			[]string{`u "u"`},
		},
		"a module with its own state stays a root": {
			tree{"u/terragrunt.hcl": usesM, "m/state.tf": "terraform {\n backend \"gcs\" { bucket = \"b\" }\n}"}, []string{`m "default"`, `u "default"`},
		},
		"an untyped variable gets JSON": {tree{"u/terragrunt.hcl": usesM + `inputs = { v = ["a"] }`}, []string{`u "[\"a\"]"`}},
		"a typed variable parses text": {
			tree{"u/terragrunt.hcl": usesM + `inputs = { v = jsonencode(["a"]) }`, "u/override.tf": `variable "v" { type = list(string) }`}, []string{`u ["a"]`},
		},
		"an override is for its unit alone": {
			tree{"a/terragrunt.hcl": usesM + generating("x_override.tf", `resource "t_r" "x" { v = "over" }`), "b/terragrunt.hcl": usesM},
			[]string{`a "over"`, `b "default"`},
		},
		"null is no default":         {tree{"u/terragrunt.hcl": usesM + `inputs = { v = null }`}, []string{`u null`}},
		"a file of values wins":      {tree{"u/terragrunt.hcl": usesM + `inputs = { v = "a" }`, "u/terraform.tfvars": `v = "file"`}, []string{`u "file"`}},
		"a generated file of values": {tree{"u/terragrunt.hcl": usesM + generating("g.auto.tfvars", `v = "made"`)}, []string{`u "made"`}},
		"the module reads the unit's files": {
			tree{"u/terragrunt.hcl": usesM, "u/a.txt": "", "u/override.tf": `resource "t_r" "x" { v = fileset(path.module, "*.txt") }`, "m/b.txt": ""},
			[]string{`u ["a.txt","b.txt"]`},
		},
		"nothing is run":              {tree{"u/terragrunt.hcl": usesM + `inputs = { v = try(run_cmd("echo", "a"), "b") }`}, []string{`u ?`}},
		"decrypted inputs may be any": {tree{"u/terragrunt.hcl": usesM + `inputs = merge({ v = "a" }, yamldecode(sops_decrypt_file("s")))`}, []string{`u ?`}},
		"but later ones stand":        {tree{"u/terragrunt.hcl": usesM + `inputs = merge(yamldecode(sops_decrypt_file("s")), { v = "a" })`}, []string{`u "a"`}},
		"a secret is not read":        {tree{"u/terragrunt.hcl": usesM + `inputs = { v = get_env("TOKEN", "none") }`}, []string{`u ?`}},
		"Terraform's variables are":   {tree{"u/terragrunt.hcl": usesM + `inputs = { v = get_env("TF_VAR_other") }`}, []string{`u "set"`}},
		"a required file of values":   {tree{"u/terragrunt.hcl": withArguments(`required_var_files = ["${get_repo_root()}/x.vars"]`), "x.vars": `v = "x"`}, []string{`u "x"`}},
		"one that is missing":         {tree{"u/terragrunt.hcl": withArguments(`required_var_files = ["x.vars"]`)}, []string{`u ?`, "u gap m/x.vars"}},
		"an optional one":             {tree{"u/terragrunt.hcl": withArguments(`optional_var_files = ["x.vars"]`)}, []string{`u "input"`}},
		"options":                     {tree{"u/terragrunt.hcl": withArguments(`arguments = ["-var=v=a", "-lock-timeout=${run_cmd("x")}", "-var", "v=b"]`)}, []string{`u "b"`}},
		"an unknown option":           {tree{"u/terragrunt.hcl": withArguments(`arguments = [run_cmd("x")]`)}, []string{`u ?`}},
		"env_vars":                    {tree{"u/terragrunt.hcl": withArguments(`env_vars = { TF_VAR_v = "e" }`)}, []string{`u "e"`}},
		"a dependency, and not its mock": {
			tree{
				"a/terragrunt.hcl": usesM + "dependency \"b\" {\n config_path = \"../b\"\n mock_outputs = { v = \"mock\" }\n}\ninputs = { v = dependency.b.outputs.v }",
				"b/terragrunt.hcl": usesM + `inputs = { v = "real" }`,
				"c/terragrunt.hcl": usesM + "dependency \"b\" {\n config_path = \"../b\"\n mock_outputs = { w = \"mock\" }\n}\ninputs = { v = try(dependency.b.outputs.w, \"t\") }",
				"d/terragrunt.hcl": usesM + "dependency \"b\" {\n config_path = \"../b\"\n skip_outputs = true\n}\ninputs = { v = dependency.b.outputs.v }",
			},
			[]string{`a "real"`, `b "real"`, `c ?`, `d ?`},
		},
		"units that need each other": {
			tree{"u/terragrunt.hcl": usesM + "dependency \"u\" { config_path = \".\" }\ninputs = { v = dependency.u.outputs.v }"}, []string{`u ?`},
		},
		"a file that reads itself": {
			tree{"u/terragrunt.hcl": usesM + `inputs = { v = read_terragrunt_config("a.hcl").locals.a }`, "u/a.hcl": `locals { a = read_terragrunt_config("a.hcl").locals.a }`},
			[]string{`u ?`, "u gap u/a.hcl"},
		},
		"a missing include":   {tree{"u/terragrunt.hcl": usesM + `include { path = "../root.hcl" }`}, []string{`u ?`, "u gap root.hcl"}},
		"an include outside":  {tree{"u/terragrunt.hcl": usesM + `include { path = "../../root.hcl" }`, "../root.hcl": `inputs = { v = "a" }`}, []string{`u ?`, "u gap ../root.hcl"}},
		"an unknown block":    {tree{"u/terragrunt.hcl": usesM + "novelty {}"}, []string{`u "default"`, "u gap u/terragrunt.hcl"}},
		"a file that is torn": {tree{"u/terragrunt.hcl": "inputs = {"}, []string{`m "default"`, "u gap u/terragrunt.hcl"}},
		"an unknown in generated text spoils only its value": {
			tree{"u/terragrunt.hcl": usesM + generating("g.tf", "resource \"t_r\" \"a\" { v = \"${run_cmd(\"x\")}\" }\nresource \"t_r\" \"b\" { v = ${run_cmd(\"x\")} }")},
			[]string{`u t_r.a?`, `u t_r.b?`, `u "default"`},
		},
		"an unknown in a generated heredoc": {
			tree{"u/terragrunt.hcl": usesM + generating("g.tf", "resource \"t_r\" \"a\" {\n v = <<TEXT\n${run_cmd(\"x\")}\nTEXT\n}")}, []string{`u t_r.a?`, `u "default"`},
		},
		"a hook that writes values": {
			tree{"u/terragrunt.hcl": "terraform {\n source = \"../m\"\n before_hook \"a\" {\n commands = [\"plan\"]\n execute = [\"cp\", \"x\", \"x.auto.tfvars\"]\n}\n" +
				"before_hook \"b\" {\n commands = [\"plan\"]\n execute = [\"tflint\", \"main.tf\"]\n}\n}"},
			[]string{`u "default"`, "u gap u/terragrunt.hcl"},
		},
		"a unit whose state another root reads": {
			tree{
				"u/terragrunt.hcl": usesM + "inputs = { v = \"a\" }\nremote_state {\n backend = \"gcs\"\n config = { bucket = \"s\", prefix = \"u\" }\n}",
				"w/terragrunt.hcl": usesM + "inputs = { v = \"b\" }\n" + generating("b.tf", "terraform {\n backend \"gcs\" {\n bucket = \"s\"\n prefix = \"w\"\n}\n}"),
				"r/main.tf": `data "terraform_remote_state" "s" {
  for_each = toset(["u", "w"])
  backend  = "gcs"
  config   = { bucket = "s", prefix = each.key }
}
resource "t_r" "x" { v = "${data.terraform_remote_state.s["u"].outputs.v}${data.terraform_remote_state.s["w"].outputs.v}" }`,
			},
			[]string{`r data.terraform_remote_state.s["u"]null`, `r data.terraform_remote_state.s["w"]null`, `r "ab"`, `u "a"`, `w "b"`},
		},
		"what an earlier generation left": {
			tree{
				"unit/terragrunt.hcl":                   "terraform { source = \"${get_repo_root()}/m\" }\ninputs = { v = values.v }",
				"s/terragrunt.stack.hcl":                "unit \"a\" {\n source = \"../unit\"\n path = \"a\"\n values = { v = \"new\" }\n}",
				"s/.terragrunt-stack/a/old.auto.tfvars": `v = "old"`,
			},
			[]string{`s/.terragrunt-stack/a "new"`},
		},
		"a catalog's unit that no stack uses": {
			tree{"u/terragrunt.hcl": `terraform { source = "github.com/acme/m?ref=${values.version}" }`}, []string{`m "default"`, "left out u"},
		},
		"a unit that can do without values": {
			tree{"u/terragrunt.hcl": `terraform { source = "github.com/acme/m?ref=${try(values.version, "v1")}" }`}, []string{`m "default"`, "u gap u/terragrunt.hcl"},
		},
		"generated blocks that are unknown": {tree{"u/terragrunt.hcl": usesM + generating("g.tf", `${run_cmd("x")}`)}, []string{`u "default"`, "u gap u/g.tf"}},
		"skip":                              {tree{"u/terragrunt.hcl": usesM + "skip = true"}, []string{"left out u"}},
		"an exclusion that is not certain": {
			tree{"u/terragrunt.hcl": usesM + "exclude {\n if = run_cmd(\"x\")\n actions = [\"all\"]\n}"}, []string{`u "default"`},
		},
		"a downloaded module, without what earlier runs left": {
			tree{
				"u/terragrunt.hcl": remote + `inputs = { v = "a" }`, cache + "m/main.tf": showsV, cache + ".terragrunt-source-version": terragruntDigest("ref=v2"),
				cache + "m/old.auto.tfvars": "# Generated by Terragrunt. Sig: nIlQXj57tbuaRZEa\nv = \"old\"",
			},
			[]string{`m "default"`, `u "a"`},
		},
		"a download of another version": {
			tree{"u/terragrunt.hcl": remote, cache + "m/main.tf": showsV, cache + ".terragrunt-source-version": terragruntDigest("ref=v1")},
			[]string{`m "default"`, "u gap u/terragrunt.hcl"},
		},
		"a stack with an autoinclude": {
			tree{
				"unit/terragrunt.hcl": "terraform { source = \"${get_repo_root()}/m\" }\ninputs = { v = values.v }",
				"s/terragrunt.stack.hcl": "unit \"a\" {\n source = \"../unit\"\n path = \"a\"\n values = { v = \"first\" }\n}\n" +
					"unit \"b\" {\n source = \"../unit\"\n path = \"b\"\n autoinclude {\n dependency \"a\" { config_path = unit.a.path }\n inputs = { v = upper(dependency.a.outputs.v) }\n}\n}\n" +
					"unit \"c\" {\n source = \"github.com/acme/units//c\"\n path = \"c\"\n}",
			},
			[]string{"s gap s/terragrunt.stack.hcl", `s/.terragrunt-stack/a "first"`, `s/.terragrunt-stack/b "FIRST"`},
		},
		"a stack that holds itself": {
			tree{"s/terragrunt.stack.hcl": "stack \"s\" {\n source = \"${get_repo_root()}/s\"\n path = \"s\"\n}"},
			[]string{`m "default"`, "s gap s/terragrunt.stack.hcl"},
		},
		"deployments": {
			tree{"a.tfcomponent.hcl": stackOfM, "a.tfdeploy.hcl": `
locals { v = "local" }
deployment "a" { inputs = { v = local.v } }
deployment "b" {}
deployment "c" { inputs = { v = store.varset.s.v } }
deployment "d" { destroy = true }`},
			[]string{`.@a component.c."local"`, `.@b component.c."stack"`, `.@c component.c.?`, "left out . (d)"},
		},
		"components that repeat and use each other": {
			tree{"a.tfcomponent.hcl": `
component "a" {
  for_each = toset(["x"])
  source   = "./m"
  inputs   = merge({ v = upper(each.key) })
}
component "b" {
  source = "./m"
  inputs = { v = component.a["x"].v }
}`},
			[]string{`. component.a["x"]."X"`, `. component.b."X"`},
		},
		"an embedded stack": {
			tree{"a.tfcomponent.hcl": stackOfM, "top/a.tfcomponent.hcl": "stack \"s\" {\n source = \"../\"\n inputs = { v = \"top\" }\n}"},
			[]string{`top stack.s.component.c."top"`},
		},
		"torn deployments":               {tree{"a.tfcomponent.hcl": stackOfM, "a.tfdeploy.hcl": "deployment {"}, []string{`. component.c.?`, ". gap a.tfdeploy.hcl"}},
		"deployments without components": {tree{"a.tfdeploy.hcl": `deployment "a" {}`}, []string{". gap .", `m "default"`}},
	} {
		t.Run(name, func(t *testing.T) {
			test.files["m/main.tf"] = showsV
			got := deployed(test.files.load(t, Options{Environ: []string{"TOKEN=secret", "TF_VAR_other=set"}}))
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestPlaceholdersOfTwoUnitsDiffer(t *testing.T) {
	loaded := tree{
		"m/main.tf":        "resource \"google_folder\" \"f\" {\n display_name = \"f\"\n parent = \"organizations/1\"\n}\nvariable \"v\" { default = \"\" }\nresource \"t_r\" \"x\" { v = var.v == google_folder.f.name }\noutput \"v\" { value = google_folder.f.name }",
		"a/terragrunt.hcl": usesM + "dependency \"b\" { config_path = \"../b\" }\ninputs = { v = dependency.b.outputs.v }",
		"b/terragrunt.hcl": usesM,
	}.load(t, Options{})
	if same := at(find(t, loaded.Stacks[0], "t_r.x"), "v"); !same.IsUnknown() {
		t.Errorf("the folders of two units compare as %s", same)
	}
}

func TestProviderInstances(t *testing.T) {
	const resource = "resource \"google_redis_instance\" \"r\" {\n name = \"r\"\n%s}\n"
	const tofu = "provider \"google\" {\n alias = \"in\"\n for_each = { eu = \"europe-west1\", us = \"us-east1\" }\n region = each.value\n}\n"
	for name, test := range map[string]struct {
		files tree
		want  string
	}{
		"a literal key":  {tree{"main.tf": tofu + fmt.Sprintf(resource, "provider = google.in[\"us\"]\n")}, "us-east1"},
		"a computed key": {tree{"main.tf": tofu + fmt.Sprintf(resource, "for_each = toset([\"eu\"])\nprovider = google.in[each.key]\n")}, "europe-west1"},
		"an unknown key": {tree{"main.tf": tofu + "variable \"k\" {}\n" + fmt.Sprintf(resource, "provider = google.in[var.k]\n")}, ""},
		"passed to a module": {
			tree{"main.tf": tofu + "module \"m\" {\n source = \"./m\"\n for_each = toset([\"us\"])\n providers = { google = google.in[each.key] }\n}", "m/main.tf": fmt.Sprintf(resource, "")},
			"us-east1",
		},
		"in a Stack": {
			tree{"m/main.tf": fmt.Sprintf(resource, ""), "a.tfcomponent.hcl": `
required_providers {
  google = { source = "hashicorp/google" }
}
provider "google" "in" {
  for_each = toset(["us-east1"])
  config { region = each.value }
}
component "c" {
  for_each  = toset(["us-east1"])
  source    = "./m"
  providers = { google = provider.google.in[each.key] }
}`},
			"us-east1",
		},
	} {
		t.Run(name, func(t *testing.T) {
			region := test.files.load(t, Options{}).Stacks[0].Instances[0].Provider.Region
			if region.IsUnknown() != (test.want == "") || region.Str() != test.want {
				t.Errorf("got %s, want %q", region, test.want)
			}
		})
	}
}

func TestHooksThatMayRewrite(t *testing.T) {
	for execute, want := range map[string]bool{
		`["./write.py"]`: true, `["python3", "-u", "write.py"]`: true, `["${get_terragrunt_dir()}/calls"]`: true, `["./absent.sh"]`: true,
		`["bash", "-c", "echo a && ./calls"]`: true, `["make", "values"]`: true, `[run_cmd("x")]`: true, `["uv", "run", "write.py"]`: true,
		`["./check.sh"]`: false, `["/bin/bash", "check.sh"]`: false, `["/bin/bash", "-ec", "echo a; tflint"]`: false, `["/usr/bin/tflint"]`: false,
		`["echo", "see write.py", run_cmd("x")]`: false,
	} {
		files := tree{
			"m/main.tf": showsV, "u/write.py": `open("a.auto.tfvars", "w")`, "u/calls": "python3 write.py", "u/check.sh": "#!/bin/sh\n# for main.tf\ngcloud auth list",
			"u/terragrunt.hcl": "terraform {\n source = \"../m\"\n before_hook \"a\" {\n commands = [\"apply\"]\n execute = " + execute + "\n}\n}",
		}
		if gaps := files.load(t, Options{}).Stacks[0].Gaps; len(gaps) > 0 != want {
			t.Errorf("%s: got the gaps %v", execute, gaps)
		}
	}
}

func TestGeneratedUnitOfAnotherVersion(t *testing.T) {
	dir := tree{
		"m/main.tf":                            showsV,
		"s/terragrunt.stack.hcl":               "unit \"a\" {\n source = \"github.com/acme/units//a?ref=v2\"\n path = \"a\"\n}",
		"s/.terragrunt-stack/a/terragrunt.hcl": `terraform { source = "${get_repo_root()}/m" }`,
	}.write(t)
	for after, want := range map[time.Duration]string{-time.Hour: `s/.terragrunt-stack/a "default"`, time.Hour: "s gap s/terragrunt.stack.hcl"} {
		must(t, os.Chtimes(filepath.Join(dir, "s", "terragrunt.stack.hcl"), time.Time{}, time.Now().Add(after)))
		loaded, err := Load(t.Context(), []string{dir}, Options{})
		must(t, err)
		if got := deployed(loaded); !slices.Contains(got, want) {
			t.Errorf("edited %v after it was generated, got %q", after, got)
		}
	}
}

func TestDefaultLabels(t *testing.T) {
	const bucket = "variable \"unset\" {}\nresource \"google_storage_bucket\" \"b\" { labels = { tier = \"own\" } }\n"
	load := func(labels string) *model.Value {
		return tree{"main.tf": bucket + "provider \"google\" { default_labels = " + labels + " }"}.load(t, Options{}).Stacks[0].Instances[0].Attributes
	}
	if got, want := load(`{ owner = "a", tier = "default" }`).Get("effective_labels").String(), `{"owner":"a","tier":"own"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := load("var.unset").Get("labels"); !got.IsUnknown() {
		t.Errorf("with unknown default labels, got %s", got)
	}
}

func TestSelectedWorkspace(t *testing.T) {
	files := tree{"main.tf": `resource "t_r" "x" { v = terraform.workspace }`, ".terraform/environment": "prod\n"}
	for want, environ := range map[string][]string{`. "prod"`: nil, `. "dev"`: {"TF_WORKSPACE=dev"}, `. ?`: {"TF_DATA_DIR=other"}} {
		if got := deployed(files.load(t, Options{Environ: environ})); got[0] != want {
			t.Errorf("with %v, got %s, want %s", environ, got[0], want)
		}
	}
}

func FuzzTools(f *testing.F) {
	names := []string{"terragrunt.hcl", "terragrunt.hcl.json", "terragrunt.stack.hcl", "a.tfcomponent.hcl", "a.tfdeploy.hcl"}
	source := "terraform { source = \"./m\" }\n"
	f.Add(source+generating("g.tf", `resource "t_r" "a" { v = "${run_cmd("x")}" }`)+`inputs = merge({ v = local.a }, deep_merge({ a = [1] }, { a = [2] }))`, uint8(0))
	f.Add(strings.Replace(withArguments(`arguments = ["-var", "v=b"]`), "../m", "./m", 1)+"\ninclude { path = \"u/terragrunt.hcl\" }", uint8(0))
	f.Add(`{"terraform": {"source": "m"}, "dependency": {"u": {"config_path": "u"}}, "inputs": {"v": "${dependency.u.outputs.v}"}}`, uint8(1))
	f.Add("unit \"a\" {\n source = \"u\"\n path = \"a\"\n values = { v = 1 }\n}", uint8(2))
	f.Add(stackOfM, uint8(3))
	f.Add(`deployment "a" { inputs = { v = local.a } }`, uint8(4))
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		if strings.HasPrefix(text, "-> ") || strings.Contains(text, "..") || strings.Contains(text, `"/`) {
			t.Skip("it could name something outside the test's folder")
		}
		files := tree{"m/main.tf": showsV, "u/terragrunt.hcl": usesM, "a.tfcomponent.hcl": stackOfM}
		files[names[int(kind)%len(names)]] = text
		for _, stack := range files.load(t, Options{}).Stacks {
			for _, gap := range stack.Gaps {
				if strings.HasPrefix(gap.Reason, internalFault) {
					t.Fatal(gap.Reason)
				}
			}
			for _, inst := range stack.Instances[:min(len(stack.Instances), 20)] {
				if places := inst.Locator.Locate([]string{"v"}); len(places) == 0 || places[0].Line == 0 {
					t.Fatalf("%s has no place", inst.Address)
				}
			}
		}
	})
}
