package source

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
)

// echo is a module with one variable, which it puts in a resource and an output.
const echo = `variable "v" { default = "default" }
resource "t_r" "x" { v = var.v }
output "v" { value = var.v }
`

const manifest = `{"Modules": [{"Key": "", "Source": "", "Dir": "."},
{"Key": "m", "Source": "registry.terraform.io/acme/echo/google", "Version": "1.2.0", "Dir": ".terraform/modules/m"}]}`

func TestLoad(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("resource \"t_r\" \"x\" {\r\n v = <<E\r\né\r\nE\r\n}\r\n")
	must(t, err)
	for name, test := range map[string]struct {
		files tree
		want  []string
	}{
		"roots, without the modules that they call or the copies that tools keep": {
			tree{
				"b/main.tf": `module "m" { source = "../modules/m" }`, "a/main.tf": echo, "modules/m/main.tf": echo,
				"a/.terraform/modules/x/main.tf": echo, "a/.hidden.tf": "{", "a/main.tf.bak": "{",
			},
			[]string{`a: t_r.x {"v":"default"}`, `b: module.m.t_r.x {"v":"default"}`},
		},
		"a called folder stays a root if it has a backend or variable files": {
			tree{
				"backend/main.tf": echo, "backend/state.tf": "terraform {\n backend \"gcs\" {}\n}",
				"cloud/main.tf": echo, "cloud/state.tf.json": `{"terraform": {"cloud": {"organization": "shop"}}}`,
				"json/main.tf": echo, "json/state.tf.json": `{"terraform": {"backend": {"gcs": {"bucket": "state"}}}}`,
				"values/main.tf": echo, "values/a.auto.tfvars.json": `{"v": "own"}`,
				"module/main.tf": echo, "module/terraform.tfvars.example": `v = "own"`,
				"test/main.tf": `module "backend" { source = "../backend" }
					module "cloud" { source = "../cloud" }
					module "json" { source = "../json" }
					module "values" { source = "../${"values"}" }
					module "module" { source = "../module" }`,
			},
			[]string{
				`backend: t_r.x {"v":"default"}`, `cloud: t_r.x {"v":"default"}`, `json: t_r.x {"v":"default"}`,
				`test: module.backend.t_r.x {"v":"default"}`, `test: module.cloud.t_r.x {"v":"default"}`, `test: module.json.t_r.x {"v":"default"}`,
				`test: module.values.t_r.x {"v":"default"}`, `test: module.module.t_r.x {"v":"default"}`, `values: t_r.x {"v":"own"}`,
			},
		},
		"a source from a variable": {
			tree{"main.tf": "variable \"s\" { default = \"./m\" }\nmodule \"m\" { source = var.s }", "m/main.tf": echo},
			[]string{`module.m.t_r.x {"v":"default"}`},
		},
		"a file as PowerShell saves it": {tree{"main.tf": utf16}, []string{`t_r.x {"v":"é\n"}`}},
		"values take the types of the schema": {
			tree{"main.tf": `resource "google_compute_firewall" "f" {
				disabled      = "true"
				priority      = "10"
				description   = null
				name          = ["a"]
				source_ranges = ["a", "a", null]
				depends_on    = [a.b]
				allow { ports = [80] }
				allow { ports = ["80"] }
				timeouts { create = "1m" }
			}`},
			[]string{`google_compute_firewall.f {"allow":[{"ports":["80"]}],"disabled":true,` +
				`"name":{"unknown":"the value at main.tf:5 does not have the type of its attribute"},"priority":10,"source_ranges":["a"]}`},
		},
		"unknown count and for_each": {
			tree{"m/main.tf": echo, "main.tf": `variable "u" { type = string }
				resource "t_r" "c" {
					count = var.u
					v     = [count.index, 1]
				}
				resource "t_r" "e" {
					for_each = toset(["allUsers", var.u])
					v        = each.key
				}
				resource "t_r" "f" {
					for_each = { for m in ["allUsers", var.u] : "viewer ${m}" => m }
					v        = each.value
				}
				resource "t_r" "s" { for_each = sensitive({ secret = 1 }) }
				module "m" {
					source   = "./m"
					for_each = var.u
				}`},
			[]string{
				`t_r.c[*] {"v":[{"unknown":"var.u has no value"},1]}`, `t_r.e["allUsers"] {"v":"allUsers"}`,
				`t_r.e[*] {"v":{"unknown":"var.u has no value"}}`, `t_r.f["viewer allUsers"] {"v":"allUsers"}`,
				`t_r.f[*] {"v":{"unknown":"var.u has no value"}}`, `t_r.s[*] {}`, `module.m[*].t_r.x {"v":"default"}`,
			},
		},
		"modules that use each other's outputs": {
			tree{"m/main.tf": echo + `output "fixed" { value = "fixed" }`, "main.tf": `
				module "a" {
					source = "./m"
					count  = 1
					v      = module.b.v
				}
				module "b" {
					source = "./m"
					v      = module.a[*].fixed
				}`},
			[]string{`module.a[0].t_r.x {"v":["fixed"]}`, `module.b.t_r.x {"v":["fixed"]}`},
		},
		"null is passed on, unless the variable is not nullable": {
			tree{
				"main.tf":   "module \"m\" {\n source = \"./m\"\n v = null\n w = null\n}",
				"m/main.tf": echo + "variable \"w\" {\n default = 1\n nullable = false\n}\nresource \"t_r\" \"y\" { w = var.w }",
			},
			[]string{`module.m.t_r.x {}`, `module.m.t_r.y {"w":1}`},
		},
		"overrides replace blocks by type": {
			tree{
				"main.tf":          "locals { l = 1 }\nresource \"t_r\" \"x\" {\n v = local.l\n a { n = 1 }\n a { n = 2 }\n b { n = 3 }\n}",
				"override.tf.json": `{"locals": {"l": 2}, "resource": {"t_r": {"x": {"dynamic": {"a": {"for_each": [9], "content": {"n": "${a.value}"}}}}}}}`,
			},
			[]string{`t_r.x {"a":[{"n":9}],"b":[{"n":3}],"v":2}`},
		},
		"JSON": {
			tree{"main.tf.json": `{"variable": {"v": {"type": "list(string)", "default": [1, "${literal}"]}},
				"resource": [{"google_storage_bucket": {"b": {"//": "note", "count": 1, "name": "${var.v[1]}-$${x}", "labels": {"${var.v[0]}": 2},
				"lifecycle_rule": [{"action": {"type": "Delete"}}], "versioning": null, "lifecycle": {"ignore_changes": ["name"]}}}}]}`},
			[]string{`google_storage_bucket.b[0] {"labels":{"1":"2"},"lifecycle_rule":[{"action":[{"type":"Delete"}]}],"name":"${literal}-${x}"}`},
		},
		"an IAM policy": {
			tree{"main.tf": `variable "u" { type = string }
				data "google_iam_policy" "p" {
					for_each = { known = "a", partly = var.u }
					binding {
						role    = "r"
						members = ["b", each.value]
					}
				}
				resource "google_storage_bucket_iam_policy" "p" {
					for_each    = data.google_iam_policy.p
					policy_data = each.value.policy_data
				}`},
			[]string{
				`data.google_iam_policy.p["known"] {"binding":[{"members":["b","a"],"role":"r"}],"policy_data":"{\"bindings\":[{\"members\":[\"a\",\"b\"],\"role\":\"r\"}]}"}`,
				`data.google_iam_policy.p["partly"] {"binding":[{"members":["b",{"unknown":"var.u has no value"}],"role":"r"}],"policy_data":{"bindings":[{"members":[{"unknown":"var.u has no value"},"b"],"role":"r"}]}}`,
				`google_storage_bucket_iam_policy.p["known"] {"policy_data":"{\"bindings\":[{\"members\":[\"a\",\"b\"],\"role\":\"r\"}]}"}`,
				`google_storage_bucket_iam_policy.p["partly"] {"policy_data":{"bindings":[{"members":[{"unknown":"var.u has no value"},"b"],"role":"r"}]}}`,
			},
		},
		"a downloaded module": {
			tree{
				"main.tf": "module \"m\" {\n source = \"acme/echo/google\"\n version = \"~> 1.0\"\n}", ".terraform/modules/modules.json": manifest,
				".terraform/modules/m/main.tf": `module "inner" { source = "./inner" }`, ".terraform/modules/m/inner/main.tf": echo,
			},
			[]string{`module.m.module.inner.t_r.x {"v":"default"}`},
		},
		"a download of another version": {
			tree{"main.tf": "module \"m\" {\n source = \"acme/echo/google\"\n version = \"2.0.0\"\n}", ".terraform/modules/modules.json": manifest, ".terraform/modules/m/main.tf": echo},
			[]string{"gap: module.m at main.tf:1 was not read: the downloaded copy is of another source or version"},
		},
		"modules that are not there": {
			tree{"main.tf": "module \"m\" { source = \"git::https://u:token@example.com/m\" }\nmodule \"n\" { source = \"./n\" }\nresource \"t_r\" \"x\" { v = try(module.m.v, 1) }"},
			[]string{
				`t_r.x {"v":{"unknown":"module.m was not read"}}`, "gap: module.m at main.tf:1 was not read: it has not been downloaded",
				"gap: module.n at main.tf:2 was not read: no such file or directory",
			},
		},
		"a file that does not parse": {
			tree{"main.tf": `resource "t_r" "x" { v = [1, local.l] }`, "bad.tf": "locals {\n l = \"secret\n}"},
			[]string{
				`t_r.x {"v":[1,{"unknown":"local.l is not declared, unless in bad.tf, which was not read"}]}`,
				"gap: bad.tf does not parse: line 2, column 13: invalid multi-line string",
			},
		},
		"values that do not parse hide the defaults": {
			tree{"main.tf": echo, "terraform.tfvars": "v = secret secret"},
			[]string{
				`t_r.x {"v":{"unknown":"var.v may be set in terraform.tfvars, which was not read"}}`,
				"gap: terraform.tfvars does not parse: line 1, column 12: missing newline after argument",
			},
		},
		"an override that does not parse hides everything": {
			tree{"main.tf": echo, "a_override.tf": "}"},
			[]string{
				`t_r.x {"unknown":"a_override.tf may override it, and was not read"}`,
				"gap: a_override.tf does not parse: line 1, column 1: argument or block definition required; it may override any value in its module",
			},
		},
		"what Terraform would refuse": {
			tree{"main.tf": "resource \"t_r\" \"x\" {}\nresource \"t_r\" \"x\" {}\nresources \"t_r\" \"y\" {}\nresource \"t_r\" {}"},
			[]string{
				"t_r.x {}", "gap: main.tf:2 is not valid Terraform: t_r.x is declared twice",
				`gap: main.tf:3 is not valid Terraform: "resources" is not a kind of block that is known`,
				"gap: main.tf:4 is not valid Terraform: a resource block takes 2 labels",
			},
		},
		"links stay in the repository": {
			tree{
				"../outside/main.tf": echo, "inside.txt": `resource "t_r" "x" { v = file("link.txt") }`,
				"in.tf": "-> inside.txt", "out.tf": "-> ../outside/main.tf", "link.txt": "-> ../outside/main.tf",
				"m": "-> ../outside", "main.tf": `module "m" { source = "./m" }`,
			},
			[]string{
				`t_r.x {"v":{"unknown":"it depends on a file that was not read: it lies outside the repository"}}`,
				"gap: out.tf was not read: it is a symbolic link that leads out of the repository",
				"gap: module.m at main.tf:1 was not read: it is a symbolic link that leads out of the repository",
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, summary(test.files.load(t, Options{}))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestOrderOfVariables(t *testing.T) {
	dir := tree{
		"main.tf": `variable "a" {}
			variable "b" {}
			variable "c" {}
			variable "d" {}
			variable "e" {}
			variable "list" { type = list(number) }
			resource "t_r" "x" { v = [var.a, var.b, var.c, var.d, var.e, var.list] }`,
		"terraform.tfvars":   "b = \"tfvars\"\nc = \"tfvars\"",
		"a.auto.tfvars.json": `{"c": "auto", "d": "auto"}`,
		"prod.tfvars":        "d = \"file\"\ne = \"file\"\nundeclared = 1",
	}.write(t)
	loaded, err := Load(t.Context(), []string{dir}, Options{
		Environ: []string{"TF_VAR_a=[env]", "TF_VAR_b=env", `TF_VAR_list=["1"]`},
		Vars:    []VarOption{{Assignment: "d=early"}, {File: filepath.Join(dir, "prod.tfvars")}, {Assignment: "e=la=te"}},
	})
	must(t, err)
	if diff := cmp.Diff([]string{`t_r.x {"v":["[env]","tfvars","auto","file","la=te",[1]]}`}, summary(loaded)); diff != "" {
		t.Error(diff)
	}
}

func TestRefusals(t *testing.T) {
	dir := tree{"main.tf": echo, "empty/README": "", "bad.tfvars": `v = "secret`}.write(t)
	for want, test := range map[string]struct {
		dir    string
		option VarOption
	}{
		"it holds no .tf":              {dir: "empty", option: VarOption{Assignment: "v=1"}},
		"is a file; name its folder":   {dir: "main.tf"},
		"no such file or directory":    {dir: "absent"},
		"--var takes NAME=VALUE":       {option: VarOption{Assignment: "secret"}},
		"no root module declares this": {option: VarOption{Assignment: "w=secret"}},
		"bad.tfvars: line 1, column":   {option: VarOption{File: filepath.Join(dir, "bad.tfvars")}},
	} {
		_, err := Load(t.Context(), []string{filepath.Join(dir, test.dir)}, Options{Vars: []VarOption{test.option}})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("got %v, want %q without the value", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Load(ctx, []string{dir}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancellation", err)
	}
}

func TestProviders(t *testing.T) {
	loaded := tree{
		"main.tf": `terraform {
				required_providers { gcp = { source = "hashicorp/google-beta" } }
			}
			locals { region = "europe-west1" }
			provider "google" { region = local.region }
			provider "google" {
				alias   = "us"
				project = "other"
				region  = "us-east1"
			}
			provider "gcp" { region = "asia-east1" }
			resource "google_x" "renamed" { provider = gcp }
			resource "google_x" "undeclared" { provider = google.eu }
			resource "aws_x" "other" {}
			module "inherits" { source = "./m" }
			module "given" {
				source    = "./m"
				providers = { google = google.us }
			}`,
		"m/main.tf":   "resource \"google_x\" \"beta\" { provider = google-beta }\nmodule \"n\" { source = \"./n\" }",
		"m/n/main.tf": `resource "google_x" "x" {}`,
	}.load(t, Options{Defaults: terraform.Defaults{Project: "shop"}})
	got := map[string]string{}
	for _, inst := range loaded.Stacks[0].Instances {
		p := inst.Provider
		got[inst.Address] = map[bool]string{true: "google "}[p.Google] + p.Project.Str() + " " + p.Region.String()
	}
	want := map[string]string{
		"google_x.renamed":                    `google shop "asia-east1"`,
		"google_x.undeclared":                 `google  {"unknown":"the provider google.eu is not configured"}`,
		"aws_x.other":                         ` null`,
		"module.inherits.google_x.beta":       `google shop "asia-east1"`,
		"module.inherits.module.n.google_x.x": `google shop "europe-west1"`,
		"module.given.google_x.beta":          `google shop "asia-east1"`,
		"module.given.module.n.google_x.x":    `google other "us-east1"`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhatAnInstanceRecords(t *testing.T) {
	moved := func(from, to string) string { return "moved {\n from = " + from + "\n to = " + to + "\n}\n" }
	loaded := tree{
		"main.tf": `variable "u" {}
			resource "t_r" "c" { count = 1 }
			resource "t_r" "cc" {
				lifecycle { prevent_destroy = true }
			}
			resource "t_r" "keyed" { for_each = { k = 1, l = 2 } }
			module "new" { source = "./m" }
			module "maybe" {
				source = "./m"
				count  = var.u
			}
			` + moved("t_r.a", "t_r.b") + moved("t_r.b", "t_r.c") + moved("t_r.single", `t_r.keyed["k"]`) + moved("module.old[0]", "module.new"),
		"m/main.tf": "resource \"t_r\" \"x\" {}\n" + moved("t_r.w", "t_r.x"),
	}.load(t, Options{})
	var got []string
	for _, inst := range loaded.Stacks[0].Instances {
		got = append(got, strings.Join([]string{inst.Address, inst.PreviousAddress, inst.Lifecycle.String(), inst.ExistenceUnknown.String()}, " | "))
	}
	want := []string{
		`t_r.c[0] | t_r.a[0] | {} | null`,
		`t_r.cc |  | {"prevent_destroy":true} | null`,
		`t_r.keyed["k"] | t_r.single | {} | null`,
		`t_r.keyed["l"] |  | {} | null`,
		`module.new.t_r.x | module.old[0].t_r.w | {} | null`,
		`module.maybe[*].t_r.x | module.maybe[*].t_r.w | {} | {"unknown":"var.u has no value"}`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
