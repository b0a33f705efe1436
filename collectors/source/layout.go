package source

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/source/deploy"
)

// Layout says what a Tree is made of, so that a change can be followed to the roots that it reaches.
type Layout struct {
	// Deployments describes all the roots, evaluated or not, with their environments, variable files and states.
	// While it stays the same, a changed file can alter only the roots that rest on it.
	Deployments string
	// Bases are those of the roots that were evaluated, by name.
	Bases map[string]*Basis
	// Skipped holds the paths of the files and folders that Options.Skip left out.
	Skipped map[string]bool
}

// Basis is what a root rests on, in all its environments.
type Basis struct {
	// Paths holds the folders of its modules and the other files that it read, and those of each root whose
	// outputs it read.
	Paths map[string]bool
	// Untraced is set where any other file may count too, as in a Stack.
	Untraced bool
	// Computed are the folders of the modules that it calls through a source which is no literal. Those are no roots.
	Computed []string
}

// RestsOn reports whether the root is known to have read a file.
func (b *Basis) RestsOn(path string) bool {
	return b.Paths[path] || b.Paths[filepath.Dir(path)] && IsInput(filepath.Base(path))
}

// narrow records the deployments for the Layout, and returns those that are wanted.
func (l *loader) narrow(deployments []*deployment, opts Options) []*deployment {
	if opts.Kept == nil {
		return deployments
	}
	var text strings.Builder
	for _, d := range deployments {
		state, _ := d.stateName()
		fmt.Fprintf(&text, "%q %q %q %q %t\n", d.name, d.environment, d.values, state, d.fallback)
	}
	l.described = text.String()
	return slices.DeleteFunc(deployments, func(d *deployment) bool { return opts.Only != nil && !opts.Only[d.name] })
}

// layout returns nil unless the source is to be loaded again.
func (l *loader) layout(roots []*root) *Layout {
	if l.kept == nil {
		return nil
	}
	layout := &Layout{Deployments: l.described, Bases: map[string]*Basis{}, Skipped: l.skips.Paths}
	for _, r := range roots {
		name := r.deployment.name
		if layout.Bases[name] == nil {
			layout.Bases[name] = &Basis{Paths: map[string]bool{}}
		}
		basis := layout.Bases[name]
		basis.addRoot(r, map[*root]bool{})
		for _, module := range r.computedSources {
			basis.Computed = append(basis.Computed, module.dir)
		}
	}
	return layout
}

func (b *Basis) addRoot(r *root, seen map[*root]bool) {
	if r == nil || seen[r] {
		return
	}
	seen[r] = true
	maps.Copy(b.Paths, r.moduleDirs)
	b.add(slices.Collect(maps.Keys(r.opened)))
	b.add(r.deployment.values)
	b.add(r.givenFiles)
	for writer := range r.writers {
		b.addRoot(r.states.started[writer], seen)
	}
	if tool := r.deployment.tool; tool != nil {
		b.addTool(r.loader, tool, seen)
	}
}

func (b *Basis) addTool(l *loader, tool *deploy.Root, seen map[*root]bool) {
	b.Paths[tool.Dir] = true
	b.add(tool.Reads)
	b.Untraced = b.Untraced || !tool.Traced
	for _, needed := range tool.Needs {
		if d := l.early[needed]; d != nil {
			b.addRoot(d.evaluated, seen)
		} else {
			b.Untraced = true
		}
	}
}

func (b *Basis) add(paths []string) {
	for _, path := range paths {
		b.Paths[path] = true
	}
}
