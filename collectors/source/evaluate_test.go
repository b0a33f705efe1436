package source

import (
	"testing"
)

const prelude = `
provider "google" { project = "shop" }
variable "unset" {}
variable "text" { type = string }
variable "other" { type = string }
variable "secret" {
  sensitive = true
  default   = "s"
}
resource "google_folder" "f" {
  display_name = "f"
  parent       = "organizations/1"
}
resource "google_storage_bucket" "b" {
  name     = "b"
  location = "EU"
  versioning { enabled = "true" }
}
resource "other_thing" "x" { size = 1 }
resource "other_thing" "none" { count = 0 }
resource "other_thing" "some" { count = var.unset }
locals {
  mixed  = { known = "k", a = var.text, b = var.other }
  broken = {}.missing
}
resource "google_project" "p" { project_id = "p" }
locals {
  set     = toset(["a", var.text])
  listed  = [for x in local.set : x]
  objects = toset([{ k = "a", v = "1" }, { k = "b", v = var.text }])
}
`

func TestExpressions(t *testing.T) {
	const (
		unset     = `{"unknown":"var.unset has no value"}`
		text      = `{"unknown":"var.text has no value"}`
		generated = `{"unknown":"it depends on an identifier that Google makes at apply"}`
		sensitive = `"(sensitive)"`
	)
	for expression, want := range map[string]string{
		// An unknown spoils only what depends on it, and names its own cause.
		`local.mixed.known`:                       `"k"`,
		`local.mixed.b`:                           `{"unknown":"var.other has no value"}`,
		`merge(local.mixed, { c = 1 }).a`:         text,
		`lookup(local.mixed, "known", var.unset)`: `"k"`,
		`lookup(var.unset, "a", "fallback")`:      unset,
		`[for v in local.mixed : upper(v)]`:       `[` + text + `,{"unknown":"var.other has no value"},"K"]`,
		`[for v in [1] : v if var.unset]`:         unset,
		`{ (var.text) = 1 }`:                      text,
		`concat(["allUsers"], [var.text])`:        `["allUsers",` + text + `]`,
		`flatten([["a"], [{ b = var.unset }]])`:   `["a",{"b":` + unset + `}]`,
		`flatten([["a"], var.unset])`:             unset,
		`toset(["a", var.text])`:                  `["a",` + text + `]`,
		`"%{for v in var.unset}${v}%{endfor}"`:    unset,
		`max(var.unset...)`:                       unset,
		`-var.unset`:                              unset,
		`var.unset[*].a`:                          unset,
		`var.unset ? "a" : "a"`:                   `"a"`,
		`var.unset ? "a" : "b"`:                   unset,
		`true ? ["a"] : [var.unset]`:              `["a"]`,
		`length(true ? merge({ for i in range(40) : i => i }, { a = [] }) : {})`: `41`,
		`toset(["a", var.unset])`:                                                               `["a",` + unset + `]`,
		`tomap({ a = "a", b = var.unset }).a`:                                                   `"a"`,
		`[for i in [1, 2] : [length(range(100)), length(range(100 * i))]]`:                      `[[100,100],[100,200]]`,
		`tolist(concat(range(1000), ["a", null]))[7]`:                                           `"7"`,
		`{ for k in ["a", var.text] : k => 1 }.a`:                                               `1`,
		`{ for k in ["a", var.text] : k => 1 }`:                                                 text,
		`try({ for k in ["a", var.text] : k => 1 }.b, 2)`:                                       text,
		`length({ for k in ["a", var.text] : k => 1 })`:                                         text,
		`{ for k in ["a", var.text] : k => 1 if k != "b" } == { a = 1 }`:                        text,
		`lookup(convert({ for k in ["a", var.text] : k => 1 }, map(string)), "b", 2)`:           text,
		`merge({ b = 2 }, { for k in ["a", var.text] : k => 1 }).b`:                             text,
		`{ for k in ["a", var.text] : k => 1... }.a`:                                            text,
		`convert({ for k in ["a", var.text] : k => 1 }, object({ b = optional(number, 2) })).b`: text,
		`var.unset && false`:                                                                    `false`,
		`var.text == null`:                                                                      text,
		`"a${var.text}" == null`:                                                                `false`,
		`contains(["a", var.text], "a")`:                                                        `true`,
		`contains(["a", var.text], "b")`:                                                        text,
		`coalesce("a", var.unset)`:                                                              `"a"`,
		`coalesce(var.text, "a")`:                                                               text,
		`anytrue([var.unset, true])`:                                                            `true`,
		`length(other_thing.some)`:                                                              unset,
		`terraform.workspace`:                                                                   `{"unknown":"terraform.workspace has no value (TF_WORKSPACE is not set)"}`,

		// A set with an unknown in it keeps its members, but not their order or number.
		`local.listed`:                                                         `["a",` + text + `]`,
		`concat(local.listed, ["b"])`:                                          `["a",` + text + `,"b"]`,
		`contains(local.listed, "a")`:                                          `true`,
		`length(local.listed) > 0`:                                             `true`,
		`local.listed == []`:                                                   `false`,
		`{ for x in local.listed : x => 1 }.a`:                                 `1`,
		`[for x in toset([var.text]) : "a"][0]`:                                `"a"`,
		`[for x in toset(["b", "a"]) : x][0]`:                                  `"a"`,
		`concat([{ l = local.listed, k = 1 }], [])[0].k`:                       `1`,
		`merge([for o in local.objects : { (o.k) = o.k }]...).a`:               `"a"`,
		`local.listed[0]`:                                                      text,
		`try(local.listed[2], "a")`:                                            text,
		`element(local.listed, 0)`:                                             text,
		`length(local.listed)`:                                                 text,
		`length(local.set)`:                                                    text,
		`try(one(local.listed), "a")`:                                          text,
		`index(local.listed, "a")`:                                             text,
		`slice(local.listed, 0, 1)`:                                            text,
		`chunklist(local.listed, 1)[0]`:                                        text,
		`zipmap(["x", "y"], local.listed).x`:                                   text,
		`reverse(local.listed)[1]`:                                             text,
		`concat(local.listed, ["b"])[0]`:                                       text,
		`coalescelist(local.listed, ["b"])[0]`:                                 text,
		`flatten([local.set])[0]`:                                              text,
		`flatten([[local.listed]])[0]`:                                         text,
		`formatlist("%s", local.listed)[0]`:                                    text,
		`setproduct(local.listed, ["b"])[0][0]`:                                text,
		`tolist(local.set)[0]`:                                                 text,
		`tolist(local.listed)[0]`:                                              text,
		`convert({ l = local.listed }, object({ l = list(string) })).l[0]`:     text,
		`(true ? local.listed : [])[0]`:                                        text,
		`lookup({ l = local.listed }, "l", [])[0]`:                             text,
		`values({ l = local.listed })[0][0]`:                                   text,
		`coalesce(local.set...)`:                                               text,
		`[for x in local.listed : x][0]`:                                       text,
		`(local.listed[*])[0]`:                                                 text,
		`{ for i, x in local.listed : i => x }[0]`:                             text,
		`{ for x in local.set : "k" => x... }.k[0]`:                            text,
		`local.listed == ["b", "a"]`:                                           text,
		`local.objects == toset([{ k = "a", v = "1" }, { k = "b", v = "1" }])`: text,
		`[{ for k in ["a", var.text] : k => 1 }] == [{ a = 1, b = 1 }]`:        text,
		`[for x in toset(["a", google_folder.f.id]) : x][0]`:                   generated,
		`tolist(toset(["a", google_folder.f.id]))[0]`:                          generated,
		`sort(["folders/5", google_folder.f.id])[0]`:                           generated,
		`values({ "folders/5" = 1, (google_folder.f.id) = 2 })[0]`:             generated,
		`merge([for x in toset(["a", google_folder.f.id]) : { k = x }]...).k`:  generated,
		`"%{for x in toset(["a", google_folder.f.id])}${x}%{endfor}"`:          generated,

		// What fails is unknown, never absent.
		`{}.a`:               `{"unknown":"the expression at test.tf:1 cannot be evaluated: there is no such attribute or element"}`,
		`tonumber("secret")`: `{"unknown":"the expression at test.tf:1 cannot be evaluated: the call of tonumber fails"}`,
		`local.absent`:       `{"unknown":"local.absent is not declared"}`,

		// try and can catch only what Terraform would.
		`try(var.unset.a, "fallback")`:                       unset,
		`can(var.unset.a)`:                                   unset,
		`try([var.unset.a], "fallback")`:                     unset,
		`try(local.mixed, {}).known`:                         `"k"`,
		`try(local.mixed.absent, "fallback")`:                `"fallback"`,
		`try(other_thing.none[0].id, "fallback")`:            `"fallback"`,
		`try(other_thing.some[0].size, "fallback")`:          unset,
		`try(provider::google::name_from_id("a"), 1)`:        `{"unknown":"the function provider::google::name_from_id at test.tf:1 is not supported"}`,
		`try(local.broken, "fallback")`:                      `{"unknown":"the expression at main.tf:24 cannot be evaluated: there is no such attribute or element"}`,
		`try(file("../outside.txt"), "fallback")`:            `{"unknown":"it depends on a file that was not read: it lies outside the repository"}`,
		`fileexists("~/a")`:                                  `{"unknown":"it depends on a file that was not read: it lies outside the repository"}`,
		`try([other_thing.x][0].colour, "fallback")`:         `{"unknown":"not every attribute of other_thing.x is known until apply"}`,
		`lookup(other_thing.x, "colour", "fallback")`:        `{"unknown":"not every attribute of other_thing.x is known until apply"}`,
		`try(google_storage_bucket.b.website[0], 1)`:         `{"unknown":"google_storage_bucket.b.website is not known until apply"}`,
		`try(google_storage_bucket.b.versioning[0].beta, 1)`: `{"unknown":"google_storage_bucket.b.versioning is not known until apply"}`,
		`google_storage_bucket.b.versioning[0].enabled`:      `true`,
		`other_thing.x[*].size`:                              `[1]`,

		// Nothing is concluded from the text of a placeholder.
		`google_folder.f.id == google_folder.f.id`:         `true`,
		`google_folder.f.id != ""`:                         `true`,
		`google_folder.f.id == "projects/1"`:               `false`,
		`google_folder.f.id == "folders/1"`:                generated,
		`contains(["folders/1"], google_folder.f.id)`:      generated,
		`length(google_folder.f.id) > 0`:                   `true`,
		`length(google_folder.f.id) > 12`:                  generated,
		`md5(google_folder.f.id)`:                          generated,
		`can(regex("^folders/\\d+$", google_folder.f.id))`: generated,
		`split("/", google_folder.f.id)[0]`:                `"folders"`,
		`upper(google_folder.f.id)`:                        generated,
		`startswith(google_folder.f.id, "folders/")`:       `true`,
		`startswith(google_folder.f.id, "projects/")`:      `false`,
		`endswith(google_folder.f.id, "1")`:                generated,
		`lookup({ a = 1 }, google_folder.f.id, 2)`:         generated,

		// A number that Google makes at apply fits the type number.
		`convert({ n = google_folder.f.folder_id, a = "US" }, object({ n = number, a = string })).a`:                `"US"`,
		`convert({ n = google_project.p.number }, object({ n = number })).n`:                                        generated,
		`convert([{ n = google_project.p.number }], list(object({ n = number, a = optional(string, "US") })))[0].a`: `"US"`,
		`convert(tomap({ n = google_project.p.number, m = "1" }), map(number)).m`:                                   `1`,
		`convert(tolist([google_project.p.number, "1"]), list(number))`:                                             `[` + generated + `,1]`,

		// Secrets stay marked.
		`"a${var.secret}"`:                            sensitive,
		`{ a = var.secret, b = 1 }`:                   `{"a":"(sensitive)","b":1}`,
		`jsonencode({ a = var.secret })`:              sensitive,
		`yamldecode(yamlencode([var.secret]))`:        sensitive,
		`[for c in split("", var.secret) : c][0]`:     sensitive,
		`{ for v in [var.secret] : v => 1 }`:          sensitive,
		`keys({ (var.secret) = 1 })`:                  sensitive,
		`{ s = 1 }[var.secret]`:                       sensitive,
		`flatten([sensitive([["a"]])])`:               sensitive,
		`merge(sensitive({ a = 1 }), {}).a`:           sensitive,
		`element(sensitive(["a"]), 0)`:                sensitive,
		`one(toset([var.secret]))`:                    sensitive,
		`distinct([var.secret])`:                      sensitive,
		`coalesce(null, var.secret)`:                  sensitive,
		`try(var.secret, 1)`:                          sensitive,
		`format("%s", sensitive(["a"])...)`:           sensitive,
		`templatestring("$${a}", { a = var.secret })`: sensitive,
		`sensitive([{ a = 1 }])[*].a`:                 sensitive,
		`nonsensitive(var.secret)`:                    `"s"`,
	} {
		t.Run(expression, func(t *testing.T) {
			loaded := tree{
				"main.tf": prelude, "../outside.txt": "outside",
				"test.tf": `resource "terraform_data" "test" { input = ` + expression + " }",
			}.load(t, Options{})
			stack := loaded.Stacks[0]
			if len(stack.Gaps) > 0 {
				t.Fatal(stack.Gaps)
			}
			if got := at(find(t, stack, "terraform_data.test"), "input").String(); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestUnknownTextKeepsItsStart(t *testing.T) {
	for expression, want := range map[string]string{
		`"user:${var.unset}@example.com"`:                  "user:",
		`"${"user:${var.unset}"}@example.com"`:             "user:",
		`format("group:%s", var.unset)`:                    "group:",
		`formatlist("group:%s", ["a", var.unset])[1]`:      "group:",
		`join(":", ["domain", var.unset])`:                 "domain:",
		`var.unset ? "user:a@x" : "user:${var.text}"`:      "user:",
		`one(toset(["user-${var.text}"]))`:                 "user-",
		`"${other_thing.y.member}@example.com"`:            "user:",
		`"folders/${google_project.p.number}/${var.text}"`: "folders/",
		`var.unset ? "allUsers" : "user:${var.text}"`:      "",
		`var.unset ? null : "user:${var.text}"`:            "",
		`"${var.text}user:"`:                               "",
		`replace("user:${var.text}", "user:", "")`:         "",
		`join(":", toset(["domain", var.text]))`:           "",
		`"${var.secret}:${var.text}"`:                      "",
		`format("${var.secret}:%s", var.text)`:             "",
	} {
		files := tree{"main.tf": prelude, "test.tf": `resource "other_thing" "y" { member = "user:${var.text}" }
			resource "terraform_data" "test" { input = ` + expression + " }"}
		got := at(find(t, files.load(t, Options{}).Stacks[0], "terraform_data.test"), "input")
		if !got.IsUnknown() || got.Prefix() != want {
			t.Errorf("%s is %s with the prefix %q, want an unknown with %q", expression, got, got.Prefix(), want)
		}
	}
}
