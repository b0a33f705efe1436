package fix_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"golang.org/x/text/encoding/unicode"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	subnet = `# Größe 𝄞
resource "google_compute_subnetwork" "s" {
  /* 𝄞 */ private_ip_google_access = false
}`
	fixedSubnet = `# Größe 𝄞
resource "google_compute_subnetwork" "s" {
  /* 𝄞 */ private_ip_google_access = true

  log_config {
    flow_sampling = 1
  }
}`
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func asNamed(name string) string { return name }

// applied returns what a program makes of a file and a diff, or false if the program is not installed.
func applied(t *testing.T, name, text, diff string, command ...string) (string, bool) {
	t.Helper()
	if _, err := exec.LookPath(command[0]); err != nil {
		return "", false
	}
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, name), text)
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(diff)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s\n%s", command[0], err, out, diff)
	}
	return readFile(t, filepath.Join(dir, name)), true
}

func checkApplies(t *testing.T, name, before, after, diff string) {
	t.Helper()
	for _, command := range [][]string{{"git", "apply"}, {"patch", "-p1", "--fuzz=0"}} {
		if got, ran := applied(t, name, before, diff, command...); ran && got != after {
			t.Errorf("%s gives another file than Write:\n%s", command[0], cmp.Diff(after, got))
		}
	}
}

func TestEveryOtherByteStays(t *testing.T) {
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf(text))
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"no last line end": asNamed,
		"crlf":             func(text string) string { return crlf(text + "\n") },
		"mixed":            func(text string) string { return strings.Replace(text, "\n", "\r\n", 1) },
		"mark \"é\"":       func(text string) string { return "\uFEFF" + text },
		"utf16le":          utf16(unicode.LittleEndian),
		"utf16be":          utf16(unicode.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			path := filepath.Join(dir, name+".tf")
			writeFile(t, path, save(subnet))
			_ = os.Chmod(path, 0o640)
			_, plan := planFor(t, newSession(dir), nil)
			diff := plan.Diff(asNamed)
			if err := plan.Write(t.Context()); err != nil {
				t.Fatal(err)
			}
			if difference := cmp.Diff(save(fixedSubnet), readFile(t, path)); difference != "" {
				t.Error(difference)
			}
			if info, _ := os.Stat(path); info.Mode().Perm() != 0o640 {
				t.Errorf("the mode became %v", info.Mode())
			}
			if isUTF16 := strings.HasPrefix(name, "utf16"); isUTF16 != (len(diff.Notes) > 0) {
				t.Errorf("notes: %q", diff.Notes)
			} else if !isUTF16 {
				checkApplies(t, name+".tf", save(subnet), save(fixedSubnet), diff.Text)
			}
		})
	}
}

func TestEachEditStandsAlone(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "main.tf"), subnet)
	_, plan := planFor(t, newSession(dir), nil)
	got := map[string][]model.Replacement{}
	for _, edit := range plan.Edits() {
		got[edit.Rule] = edit.Replacements
	}
	want := map[string][]model.Replacement{
		"network.private_google_access": {{Place: model.Place{File: "main.tf", Line: 3, Column: 38, EndLine: 3, EndColumn: 43}, Text: "true"}},
		"network.flow_logs": {{
			Place: model.Place{File: "main.tf", Line: 4, Column: 1, EndLine: 4, EndColumn: 1}, Text: "\n  log_config {\n    flow_sampling = 1\n  }\n",
		}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDiffShowsNoSecret(t *testing.T) {
	const database = `
variable "pw" { sensitive = true }
variable "mode" {}
resource "google_sql_database_instance" "db" {
  root_password = local.harmless
  settings {
    ip_configuration {
      ssl_mode = var.mode
    }
  }
}
resource "google_sql_user" "u" {
  password = var.pw
}
`
	for name, test := range map[string]struct{ file, text, note string }{
		"sensitive variable":       {file: "terraform.tfvars", text: "pw = \"s3cr3t\"\nmode = \"X\"\n\n"},
		"right after the edit":     {file: "terraform.tfvars", text: "mode = \"X\"\npw = \"s3cr3t\"\n", note: "--unidiff-zero"},
		"on the same line":         {file: "terraform.tfvars.json", text: `{"mode": "X", "pw": "s3cr3t"}`, note: "leaves out the edit"},
		"local that is a password": {file: "more.tf", text: "locals {\n  harmless = \"s3cr3t\"\n}\nresource \"google_storage_bucket\" \"b\" {}\n"},
		"comment":                  {file: "more.tf", text: "resource \"google_storage_bucket\" \"b\" {\n  # the password is s3cr3t\n}\n"},
		"script":                   {file: "more.tf", text: "resource \"google_compute_instance\" \"v\" {\n  description = <<E\n  s3cr3t\nE\n}\n"},
		"metadata":                 {file: "more.tf", text: "resource \"google_compute_instance\" \"v\" {\n  metadata = {\n    k = \"s3cr3t\"\n  }\n}\n"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			writeFile(t, filepath.Join(dir, "main.tf"), database)
			writeFile(t, filepath.Join(dir, test.file), test.text)
			_, plan := planFor(t, newSession(dir), func(r *model.Result) bool {
				return r.Rule.ID == "sql.tls" || r.Subject.Terraform.Type != "google_sql_database_instance"
			})
			diff := plan.Diff(asNamed)
			shown := diff.Text
			for _, edit := range plan.Edits() {
				shown += edit.Diff + edit.Title
			}
			if strings.Contains(shown, "s3cr3t") || !slices.Contains(plan.Files(), test.file) {
				t.Errorf("files %q, diff:\n%s", plan.Files(), shown)
			}
			if notes := strings.Join(diff.Notes, "\n"); !strings.Contains(notes, test.note) || test.note == "" && notes != "" {
				t.Errorf("notes: %s", notes)
			}
			if err := plan.Write(t.Context()); err != nil {
				t.Fatal(err)
			}
			if test.note == "" {
				checkApplies(t, test.file, test.text, readFile(t, filepath.Join(dir, test.file)), diff.Text)
			}
		})
	}
}

func TestNothingIsWrittenIfAFileChanged(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "a", "main.tf"), subnet)
	writeFile(t, filepath.Join(dir, "b", "main.tf"), subnet)
	_, plan := planFor(t, newSession(dir), nil)
	changed := strings.Replace(subnet, `"s"`, `"t"`, 1)
	writeFile(t, filepath.Join(dir, "b", "main.tf"), changed)
	if err := plan.Write(t.Context()); err == nil || !strings.Contains(err.Error(), "b/main.tf has changed") {
		t.Errorf("error: %v", err)
	}
	if readFile(t, filepath.Join(dir, "a", "main.tf")) != subnet || readFile(t, filepath.Join(dir, "b", "main.tf")) != changed {
		t.Error("a file was written")
	}
}

func TestOnlyTheRepositoryIsEdited(t *testing.T) {
	top := t.TempDir()
	in := func(name string) string { return filepath.Join(top, name) }
	untouched := []string{"outside/main.tf", "repo/submodule/main.tf", "repo/.terraform/copy.tf"}
	for _, name := range append(untouched, "repo/common/subnet.txt", "repo/.git/HEAD", "repo/submodule/.git") {
		writeFile(t, in(name), subnet)
	}
	writeFile(t, in("repo/caller/main.tf"), `module "m" { source = "../../outside" }`)
	for link, target := range map[string]string{"a": "repo/common/subnet.txt", "b": "repo/common/subnet.txt", "out": untouched[0], "copy": untouched[2]} {
		_ = os.Mkdir(in("repo/"+link), 0o755)
		if err := os.Symlink(in(target), in("repo/"+link+"/main.tf")); err != nil {
			t.Skip(err)
		}
	}
	_, plan := planFor(t, newSession(in("repo")), nil)
	if err := plan.Write(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, name := range untouched {
		if readFile(t, in(name)) != subnet {
			t.Errorf("%s was edited", name)
		}
	}
	if _, err := os.Readlink(in("repo/a/main.tf")); err != nil || readFile(t, in("repo/common/subnet.txt")) != fixedSubnet {
		t.Errorf("a file that two roots link to must be edited once, and the links stay: %v", err)
	}
}

// FuzzFix holds that the edits to any file leave it parsing, and leave nothing for a second run.
func FuzzFix(f *testing.F) {
	f.Add(subnet)
	f.Add("resource \"google_compute_instance\" \"v\" {\n  metadata = {}\n  network_interface {\n\n    access_config {} # gone\n  }\n}\n")
	f.Add("resource \"google_compute_instance\" \"v\" { metadata = { a = 1, /* b */ } }\n")
	f.Add("resource \"google_compute_instance\" \"v\" {\n  metadata = {\n    a = <<E\nb\nE\n  }\n  shielded_instance_config { /* c */ }\n}")
	f.Add("resource \"google_sql_database_instance\" \"d\" {\n database_version = \"MYSQL_8_4\"\n settings { tier = (\n\"a\") }\n}\n")
	dir := f.TempDir()
	path, session := filepath.Join(dir, "main.tf"), newSession(dir, "all")
	f.Fuzz(func(t *testing.T, text string) {
		writeFile(t, path, text)
		_, plan := planFor(t, session, nil)
		plan.Diff(asNamed)
		if err := plan.Write(t.Context()); err != nil {
			t.Fatal(err)
		}
		for _, left := range plan.Left {
			if strings.Contains(left.Reason.Error(), "keep the scan from reading") {
				t.Errorf("the edit for %s does not parse", left.Result.Rule.ID)
			}
		}
		after := readFile(t, path)
		if _, diags := hclsyntax.ParseConfig([]byte(after), "", hcl.InitialPos); after != text && diags.HasErrors() && !strings.HasPrefix(after, "\xff") {
			t.Errorf("%v:\n%s", diags, after)
		}
		_, again := planFor(t, session, nil)
		if len(again.Files()) > 0 {
			t.Errorf("a second run would %s", again.Summaries()[0].Title)
		}
	})
}
