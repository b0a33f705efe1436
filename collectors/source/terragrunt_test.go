package source

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/bailiwick-scan/bailiwick/collectors/source/terragrunt"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

var realTerragrunt = flag.String("terragrunt", "", "renew testdata/terragrunt.json with this program")

// rendered is the part of `terragrunt render --json` that is compared.
type rendered struct {
	Inputs    json.RawMessage `json:"inputs"`
	Terraform struct {
		Source string `json:"source"`
	} `json:"terraform"`
	Generate map[string]struct {
		Path     string `json:"path"`
		Contents string `json:"contents"`
	} `json:"generate"`
}

const repositoryMark = "/REPOSITORY"

func TestUnitsAreAsTerragruntRendersThem(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/terragrunt.txtar")
	must(t, err)
	files := tree{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	if *realTerragrunt != "" {
		must(t, os.WriteFile("testdata/terragrunt.json", render(t, repo.Resolve(files.write(t))), 0o600))
	}
	dir := repo.Resolve(files.write(t))
	recorded, err := os.ReadFile("testdata/terragrunt.json")
	must(t, err)
	var units map[string]rendered
	must(t, json.Unmarshal(bytes.ReplaceAll(recorded, []byte(repositoryMark), []byte(filepath.ToSlash(dir))), &units))

	l, err := newLoader([]string{dir}, Options{})
	must(t, err)
	defer l.close()
	var paths []string
	for name := range files {
		if terragrunt.IsFile(filepath.Base(name)) {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	roots, _ := l.terragrunt(t.Context(), nil).Read(paths)
	if len(roots) != len(units) {
		t.Errorf("got %d units, want %d", len(roots), len(units))
	}
	for _, root := range roots {
		t.Run(l.tree.Name(root.Dir), func(t *testing.T) {
			want, found := units[l.tree.Name(root.Dir)]
			if !found || len(root.Gaps) > 0 {
				t.Fatalf("Terragrunt has it: %t; gaps: %v", found, root.Gaps)
			}
			if module := filepath.Clean(repo.From(root.Dir, want.Terraform.Source)); root.Disk.Dir != module {
				t.Errorf("the module is %s, want %s", root.Disk.Dir, module)
			}
			if diff := cmp.Diff(decoded(t, want.Inputs), decoded(t, encoded(t, root.Inputs[0].Object))); diff != "" {
				t.Errorf("inputs (-want +got):\n%s", diff)
			}
			generated := map[string]*string{}
			for _, file := range want.Generate {
				generated[filepath.Join(root.Disk.Dir, file.Path)] = &file.Contents
			}
			if diff := cmp.Diff(generated, root.Disk.Generated); diff != "" {
				t.Errorf("generated files (-want +got):\n%s", diff)
			}
		})
	}
}

func encoded(t *testing.T, value cty.Value) []byte {
	t.Helper()
	text, err := ctyjson.SimpleJSONValue{Value: cty.UnknownAsNull(value)}.MarshalJSON()
	if err != nil {
		t.Fatalf("%v in %#v", err, value)
	}
	return text
}

func decoded(t *testing.T, text []byte) (value any) {
	t.Helper()
	must(t, json.Unmarshal(text, &value))
	return value
}

// render runs the real Terragrunt on each unit below live.
func render(t *testing.T, dir string) []byte {
	t.Helper()
	run := func(dir, program string, args ...string) []byte {
		command := exec.CommandContext(t.Context(), program, args...)
		command.Dir, command.Stderr = dir, os.Stderr
		out, err := command.Output()
		must(t, err)
		return out
	}
	run(dir, "git", "init", "--quiet")
	run(filepath.Join(dir, "live/prod/stack"), *realTerragrunt, "stack", "generate")
	units := map[string]rendered{}
	must(t, fs.WalkDir(os.DirFS(dir), "live", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && strings.HasPrefix(entry.Name(), "terragrunt.hcl") {
			var unit rendered
			err = json.Unmarshal(run(filepath.Join(dir, filepath.Dir(name)), *realTerragrunt, "render", "--json"), &unit)
			units[filepath.Dir(name)] = unit
		}
		return err
	}))
	text, err := json.MarshalIndent(units, "", "  ")
	must(t, err)
	return append(bytes.ReplaceAll(text, []byte(dir), []byte(repositoryMark)), '\n')
}
