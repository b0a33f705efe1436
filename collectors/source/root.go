package source

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/fetch"
	"github.com/bailiwick-scan/bailiwick/collectors/source/funcs"
	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// root is the evaluation of one root module, on one goroutine. Afterwards only locators read it.
type root struct {
	*loader
	*expr.Evaluator
	deployment *deployment
	stack      *terraform.Stack
	top        *frame
	// plan is nil unless the root is evaluated for Enrich.
	plan *planned
	// supplies holds where each variable gets its value, other than from its default.
	supplies map[string]supply
	// unreadValues names a file of variable values that could not be read.
	unreadValues string
	downloads    fetch.Manifest

	instances []*instance
	// unloaded are the calls whose module could not be read.
	unloaded []*call
	// computedSources are the modules that were called through a source that is not a literal.
	computedSources []*folder
	// forOutputs is set for a second evaluation, which only gives other roots its outputs.
	forOutputs bool
	// opened are the files that its expressions have read, and entries indexes the data among them.
	opened  map[string][]byte
	entries func() entries
	// instantiated says of each block, by its address without keys, whether it has an instance in any module instance.
	instantiated map[string]bool
	// unwritten are the variable files that are links to files which the user has yet to write.
	unwritten []string
	// contradicted is set if a plan gives a variable another value than a tool is known to.
	contradicted bool
	// expanded counts instances of resources and modules.
	expanded int
	reported map[model.Gap]bool
	// moduleDirs holds the folders of its modules, and writers the deployments whose state it has read.
	moduleDirs map[string]bool
	writers    map[*deployment]bool
}

// internalFault begins the reason of the gap for a panic.
const internalFault = "the scanner failed on"

func newRoot(ctx context.Context, l *loader, d *deployment, plan *planned) *root {
	r := &root{loader: l, deployment: d, plan: plan, stack: &terraform.Stack{Root: d.name, Environment: d.environment}, reported: map[model.Gap]bool{}}
	r.moduleDirs, r.writers = map[string]bool{}, map[*deployment]bool{}
	disk := *cmp.Or(d.top.disk, &funcs.Disk{Tree: l.tree, Dir: d.top.dir})
	disk.Opened = map[string][]byte{}
	r.Evaluator, r.opened, r.entries = expr.New(ctx, disk, r.report), disk.Opened, sync.OnceValue(r.readEntries)
	if d.tool != nil {
		r.stack.LeftOut, r.stack.Unchecked = slices.Clip(d.tool.LeftOut), slices.Clip(d.tool.Unchecked)
		if d.tool.Call != nil {
			r.stack.AddCall(d.tool.Call)
		}
		for _, gap := range d.tool.Gaps {
			r.report(gap)
		}
	}
	r.top, r.instantiated = newFrame(r, d.top, nil), map[string]bool{}
	return r
}

func evaluate(ctx context.Context, l *loader, d *deployment, plan *planned) (r *root) {
	r = newRoot(ctx, l, d, plan)
	if d.top.err != nil {
		r.report(folderGap(r.stack.Root, d.top.err))
		return r
	}
	// cty panics on values that it does not expect. That should cost one root, and its text may quote a secret.
	defer func() {
		if recover() != nil {
			r.report(model.Gap{
				Scope: r.stack.Root, Reason: internalFault + " the root module " + r.stack.Root + ", and judged only part of it",
				Cure: "check it with `terraform validate`, and report the fault if it is valid",
			})
		}
	}()
	r.gatherSupplies()
	r.top.collect()
	return r
}

// report adds a gap, once however many instances run into it.
func (r *root) report(gap model.Gap) {
	if !r.reported[gap] {
		r.reported[gap] = true
		r.stack.Gaps = append(r.stack.Gaps, gap)
	}
}

// collect evaluates every instance in a frame and below it.
func (f *frame) collect() {
	for _, gap := range f.folder.Gaps {
		f.root.report(gap)
	}
	for _, block := range f.folder.Resources {
		for _, member := range f.judged(block) {
			inst := member.(*instance)
			inst.evaluate()
			inst.result.FindSecrets(inst.literal)
			f.root.instances = append(f.root.instances, inst)
			f.root.stack.Instances = append(f.root.stack.Instances, inst.result)
		}
	}
	for _, block := range f.folder.Calls {
		f.noteCall(block)
		for _, member := range f.judged(block) {
			member.(*frame).collect()
		}
	}
}

// judged returns the instances of a block, and records why where there are none to judge.
func (f *frame) judged(block *config.Block) []expr.Referent {
	if omission, skipped := f.root.skips.OfFile(block.File.Name); skipped {
		f.root.stack.LeftOut = append(f.root.stack.LeftOut, omission)
		return nil
	}
	g := f.group(block)
	if block.Type != "data" {
		name := f.nameOf(block)
		f.root.instantiated[name] = f.root.instantiated[name] || len(g.members) > 0 || g.unknown != nil
	}
	return g.members
}
