package source

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/repo"
)

const remoteState = "terraform_remote_state"

// stateSettings are, for each backend, the settings that say which state is meant. The first must be given.
var stateSettings = map[string][]string{
	"gcs":     {"bucket", "prefix"},
	"s3":      {"bucket", "key", "workspace_key_prefix"},
	"azurerm": {"storage_account_name", "container_name", "key"},
	"http":    {"address"},
	"remote":  {"organization", "hostname", "workspaces.name", "workspaces.prefix"},
	"local":   {"path"},
}

// states lets the roots of a scan read each other's outputs through terraform_remote_state.
type states struct {
	// writers are the deployments under the name of their state, then by environment.
	writers map[string]map[string][]*deployment
	// start begins a second evaluation of a deployment, of which only the outputs that are read are worked out.
	start func(*deployment) *root
	// mu guards those evaluations.
	mu      sync.Mutex
	started map[*deployment]*root
}

func (l *loader) newStates(ctx context.Context, deployments []*deployment) *states {
	s := &states{writers: map[string]map[string][]*deployment{}, started: map[*deployment]*root{}}
	s.start = func(d *deployment) *root {
		r := newRoot(ctx, l, d, nil)
		r.forOutputs = true
		r.gatherSupplies()
		return r
	}
	for _, d := range deployments {
		name, named := d.stateName()
		if !named || d.fallback {
			continue
		}
		if s.writers[name] == nil {
			s.writers[name] = map[string][]*deployment{}
		}
		s.writers[name][d.environment] = append(s.writers[name][d.environment], d)
	}
	return s
}

// stateName names the state that a deployment writes, if its backend block says.
func (d *deployment) stateName() (string, bool) {
	if d.top.err != nil || d.top.Unread != "" || d.tool != nil && d.tool.Workspace != nil {
		return "", false
	}
	if d.tool != nil && !d.tool.State.IsNull() {
		return unitStateName(d.tool.State)
	}
	backend, kind := d.top.Backend, "local"
	if backend != nil && len(backend.Labels) == 1 {
		kind = backend.Labels[0]
	} else if d.top.HasBackend {
		return "", false
	}
	// A tool runs Terraform in a folder of its own.
	if d.tool != nil && kind == "local" {
		return "", false
	}
	return nameState(kind, d.top.dir, func(setting string) (string, bool) {
		block := backend
		if outer, inner, nested := strings.Cut(setting, "."); nested {
			block, setting = block.Block(outer), inner
		}
		written := block.Attribute(setting)
		if written == nil {
			return "", true
		}
		return config.Literal(written.Expr)
	})
}

// unitStateName names the state in a unit's remote_state.
func unitStateName(state cty.Value) (string, bool) {
	backend, hasBackend := deploy.Member(state, "backend")
	settings, hasSettings := deploy.Member(state, "config")
	if !hasBackend || !hasSettings {
		return "", false
	}
	kind, _ := deploy.Text(backend)
	if kind == "local" || kind == "remote" {
		return "", false
	}
	return nameState(kind, "", func(setting string) (string, bool) {
		value, set := deploy.Member(settings, setting)
		if !set {
			return "", true
		}
		return deploy.Text(value)
	})
}

// nameState joins a backend's settings. setting returns false for one that is not known.
func nameState(kind, dir string, setting func(name string) (string, bool)) (string, bool) {
	parts := []string{kind}
	for _, name := range stateSettings[kind] {
		text, known := setting(name)
		if !known {
			return "", false
		}
		if kind == "local" && text == "" {
			text = "terraform.tfstate"
		}
		if kind == "local" {
			text = repo.From(dir, filepath.FromSlash(text))
		}
		parts = append(parts, strings.TrimSuffix(text, "/"))
	}
	return strings.Join(parts, "\x00"), len(parts) > 1 && parts[1] != ""
}

// remoteOutputs returns the outputs of the root whose state a data source reads, or nil unless that is certain.
func (i *instance) remoteOutputs() expr.Referent {
	r := i.frame.root
	if r.states == nil || r.plan != nil || i.result.Type != remoteState || i.block.Attribute("defaults") != nil {
		return nil
	}
	text := func(value *model.Value) (string, bool) {
		return value.Str(), value == nil || value.Is(model.KindString) && !model.HasPlaceholder(value.Text)
	}
	settings := i.result.Attributes.Get("config")
	name, named := nameState(i.result.Attributes.Get("backend").Str(), r.top.folder.dir, func(setting string) (string, bool) {
		return text(settings.Get(strings.Split(setting, ".")...))
	})
	if !named || settings.IsUnknown() {
		return nil
	}
	workspace, known := text(i.result.Attributes.Get("workspace"))
	if slices.Equal(i.block.Attribute("workspace").Names(), []string{"terraform", "workspace"}) && r.deployment.environment != "" {
		workspace, known = r.deployment.environment, true
	}
	if workspace == "default" && r.states.writers[name][workspace] == nil {
		workspace = ""
	}
	if workspace == "" && len(r.states.writers[name]) == 1 && r.states.writers[name][r.deployment.environment] != nil {
		workspace = r.deployment.environment
	}
	// Several environments of a root whose backend names one state can only be its workspaces.
	writers := r.states.writers[name][workspace]
	if !known || len(writers) != 1 || writers[0].name == r.deployment.name {
		return nil
	}
	r.moduleDirs[writers[0].top.dir] = true
	return &outputs{reader: r, writer: writers[0], of: i}
}

// outputs are those of another root, as an expr.Referent.
type outputs struct {
	reader *root
	writer *deployment
	of     *instance
}

// Part implements expr.Referent.
func (o *outputs) Part(name string) expr.Referent {
	states := o.reader.states
	// An evaluation for outputs runs under the lock already.
	if !o.reader.forOutputs {
		states.mu.Lock()
		defer states.mu.Unlock()
	}
	if states.started[o.writer] == nil {
		states.started[o.writer] = states.start(o.writer)
	}
	o.reader.writers[o.writer] = true
	writer := states.started[o.writer]
	if writer.onDefaults() {
		return expr.Fixed(values.Unknown("the values that " + o.writer.name + " is applied with are not known"))
	}
	output := writer.top.Part(name)
	if output == nil {
		return expr.Fixed(values.Unknown(o.writer.name + " has no output " + name + ", though its state may"))
	}
	return expr.Fixed(values.Export(output.Value(), o.writer.name))
}

// Value implements expr.Referent.
func (o *outputs) Value() cty.Value {
	all := map[string]cty.Value{values.Rest: values.Unknown("the state of " + o.writer.name + " may hold other outputs")}
	for _, name := range o.writer.top.Outputs {
		all[name] = o.Part(name).Value()
	}
	return o.reader.Weigh(cty.ObjectVal(all), o.of.block)
}
