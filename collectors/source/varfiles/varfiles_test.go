package varfiles

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
)

// FuzzAssign holds that every variable file, wherever it lies, is applied in an environment or else is named.
func FuzzAssign(f *testing.F) {
	f.Add("infra/app", "envs/prod", "envs/common")
	f.Add("modules/app", "a/dev/terraform", "b/dev/terraform")
	f.Add(".", "prod", "prod.secrets")
	repository := f.TempDir()
	main, _ := config.ParseFile("main.tf", []byte(`variable "region" {}`))
	values, _ := config.ParseValues("any.tfvars", []byte(`region = "a"`))
	f.Fuzz(func(t *testing.T, root, first, second string) {
		first, second = filepath.Clean(first+".tfvars"), filepath.Clean(second+".tfvars")
		if !filepath.IsLocal(root) || !filepath.IsLocal(first) || !filepath.IsLocal(second) || first == second {
			t.Skip()
		}
		dir, owners := filepath.Join(repository, root), NewOwners(repository)
		owners.Modules[dir] = true
		owners.AddRoot(&Root{Module: config.NewModule([]config.Source{{Name: "main.tf", Top: main}}), Dir: dir})
		var all []*File
		for _, name := range []string{first, second} {
			all = append(all, NewFile(filepath.Join(repository, name), config.Source{Name: name, Top: values}))
		}
		owned, stray := owners.Assign(all)
		applied, names := map[string]bool{}, map[string]bool{}
		for _, environment := range owned[dir].Environments() {
			if environment.Name == "" || names[environment.Name] {
				t.Errorf("the name %q does not tell an environment apart", environment.Name)
			}
			names[environment.Name] = true
			for _, path := range environment.Paths {
				applied[path] = true
			}
		}
		for _, file := range all {
			if applied[file.Path] == slices.Contains(stray, file) {
				t.Errorf("%s is applied: %t", file.Name, applied[file.Path])
			}
		}
	})
}
