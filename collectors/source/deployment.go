package source

import (
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/files"
)

// deployment is a root module with one set of values: what one `terraform apply` would be given.
type deployment struct {
	top *folder
	// name and environment are the root and the environment of its findings.
	name, environment string
	// values are the paths of the environment's variable files. Later ones win.
	values []string
	// guessed is set if it is not certain that they are the root's.
	guessed bool
	// fallback is set where the root has environments too, so that this may never be applied.
	fallback bool
	// tool is set if Terragrunt or Terraform Stacks deploys the module.
	tool *deploy.Root
	// evaluated is set once it has been evaluated because another root needs its outputs.
	evaluated *root
}

// plain returns the deployment of a folder with only the values that Terraform finds by itself.
func (l *loader) plain(top *folder) *deployment {
	return &deployment{top: top, name: l.tree.Name(top.dir)}
}

// onDefaults reports whether the root is a module that waits for a caller: it takes variables, and nothing
// shows that it is applied by itself.
func (r *root) onDefaults() bool {
	top := r.top.folder
	if r.deployment.tool != nil {
		return r.deployment.tool.Declared == nil && len(top.Variables) > 0
	}
	if top.err != nil || top.deployed() || r.deployment.environment != "" || len(top.Variables) == 0 {
		return false
	}
	for name := range top.Variables {
		if _, supplied := r.supplies[name]; supplied {
			return false
		}
	}
	for _, block := range top.Blocks {
		if block.Type == "provider" {
			return slices.Contains(files.Segments(r.deployment.name), "modules")
		}
	}
	return true
}
