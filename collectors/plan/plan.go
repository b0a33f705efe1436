// Package plan reads what Terraform and OpenTofu write about a stack: a plan as JSON, a state as
// JSON, or a raw state file.
//
// A plan marks a value as unknown both when nobody set it and when it comes from something that does
// not exist yet. The package tells the two apart by following the plan's configuration, so that each
// unknown has a cause, a reason and, where they can be found, the attributes that it comes from.
package plan

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/textfile"
)

// The limits on an input.
const (
	// MaxSize is in bytes.
	MaxSize = 1 << 30
	// maxDepth is how deeply one value, or one resource's blocks, may nest.
	maxDepth = 200
)

// Read returns the stack as it will be after the apply. The name stands for the input in errors,
// gaps and places. No error quotes the input, which may hold secrets.
func Read(r io.Reader, name string, defaults terraform.Defaults) (*terraform.Stack, error) {
	stack, err := read(r, name, defaults)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return stack, nil
}

func read(r io.Reader, name string, defaults terraform.Defaults) (*terraform.Stack, error) {
	text, err := textfile.ReadAll(r, MaxSize)
	if err != nil {
		return nil, err
	}
	in := newInput(name, text)
	doc, err := in.document()
	if err != nil {
		return nil, err
	}
	b := newBuilder(in, doc, defaults)
	switch {
	case doc.isRawState():
		b.addRawState(doc.Resources)
	case doc.isPlan():
		b.addPlan()
	default:
		for _, resource := range doc.Values.resources() {
			b.keep(b.fromState(resource))
		}
	}
	if in.err == nil {
		in.err = b.decodeInstances()
	}
	if in.err == nil {
		b.resolve()
	}
	if in.err != nil {
		return nil, in.err
	}
	return b.stack, nil
}

// builder turns a document into a stack. Faults are left in input.err.
type builder struct {
	*input
	doc      *document
	defaults terraform.Defaults
	stack    *terraform.Stack
	root     *scope
	scopes   map[string]*scope
	// listed holds where each address was first seen.
	listed map[string]int
	// instances are all instances, before and after.
	instances []*instance
}

func newBuilder(in *input, doc *document, defaults terraform.Defaults) *builder {
	root := &scope{module: doc.Configuration.Root}
	return &builder{
		input: in, doc: doc, defaults: defaults, root: root,
		stack:  &terraform.Stack{},
		scopes: map[string]*scope{"": root},
		listed: map[string]int{},
	}
}

// resolve does what needs every instance to be in place: finding providers and explaining unknowns.
func (b *builder) resolve() {
	t := newTracer(b.input, b.stack.Variables)
	assignProviders(t, b.instances, b.doc.Configuration.Providers, b.scopeAt, b.defaults)
	instances := byAddress(b.instances)
	b.noteInputs(instances)
	keys := newKeyPlaces(t, instances)
	for _, n := range b.instances {
		if n.hasUnknown && n.Provider.Google {
			explainer{t, keys, n}.explain()
		}
		n.FindSecrets(t.literalsOf(n))
	}
	for _, s := range b.scopes {
		t.reopenBlocks(s)
	}
}

func (b *builder) addPlan() {
	b.addVariables()
	b.addCalls("", b.doc.Configuration.Root)
	prior := map[string]*stateResource{}
	resources := b.doc.PriorState.Values.resources()
	for _, resource := range resources {
		prior[resource.Address] = resource
	}
	for i := range b.doc.Changes {
		change := &b.doc.Changes[i]
		b.addChange(change, prior[change.Address])
	}
	// What a targeted or refresh-only plan does not mention stays as it is.
	changed, untouched := len(b.doc.Changes) > 0, false
	planned := maps.Clone(b.listed)
	for _, resource := range resources {
		switch _, ok := planned[resource.Address]; {
		case !ok:
			n := b.fromState(resource)
			b.keep(n)
			b.stack.Before = append(b.stack.Before, n.Instance)
			untouched = untouched || !n.DataSource
		case resource.Mode == modeData:
			b.stack.Before = append(b.stack.Before, b.fromState(resource).Instance)
		}
	}
	if !changed {
		b.checkNothingPlanned()
	}
	// OpenTofu does not say whether a plan is complete.
	b.addGaps(b.doc.Complete == nil && changed && untouched)
}

func (b *builder) addVariables() {
	b.stack.Variables = make(map[string]*model.Value, len(b.doc.Variables))
	for name, variable := range b.doc.Variables {
		secret := b.root.variable(name).Sensitive
		if value := b.value(variable.Value, nil, markIf(secret), nil); value != nil {
			b.stack.Variables[name] = value
		}
	}
}

var knownActions = []string{"no-op", "create", "read", "update", "delete", "forget"}

func (b *builder) addChange(entry *resourceChange, prior *stateResource) {
	change := &entry.Change
	has := func(action string) bool { return slices.Contains(change.Actions, action) }
	switch {
	case len(change.Actions) == 0:
		b.damaged(entry.offset, "a resource change has no actions")
		return
	case slices.ContainsFunc(change.Actions, func(action string) bool { return !slices.Contains(knownActions, action) }):
		b.fail(fmt.Errorf("the resource change at %s has an action that this version does not know; upgrade scan", b.position(entry.offset)))
		return
	case entry.Deposed != "":
		return
	}

	var after *instance
	if has("create") || has("update") || has("no-op") || has("read") {
		after = b.newInstance(&entry.identity, encoded{values: change.After, unknown: change.AfterUnknown, sensitive: change.AfterSensitive})
		after.PreviousAddress, after.created = entry.PreviousAddress, has("create")
		b.keep(after)
	} else {
		b.list(entry.Address, entry.offset)
	}

	var before *instance
	switch {
	case entry.Mode == modeData, change.Importing.present():
		return
	case has("no-op"):
		before = after
	case change.Before.present():
		before = b.newInstance(&entry.identity, encoded{values: change.Before, sensitive: change.BeforeSensitive})
	case prior != nil:
		before = b.fromState(prior)
	default:
		return
	}
	before.PreviousAddress = entry.PreviousAddress
	b.stack.Before = append(b.stack.Before, before.Instance)
	if after == nil && has("forget") {
		b.stack.Forgotten = append(b.stack.Forgotten, before.Instance)
	}
}

// keep records an instance that will exist.
func (b *builder) keep(n *instance) {
	b.list(n.Address, n.offset)
	b.stack.Instances = append(b.stack.Instances, n.Instance)
	n.scope.add(n)
}

func (b *builder) list(address string, offset int) {
	if first, twice := b.listed[address]; twice && b.err == nil {
		b.fail(fmt.Errorf("the resources at %s and %s have the same address; scan each stack's plan as a file of its own, without merging them",
			b.position(first), b.position(offset)))
	}
	b.listed[address] = offset
}

// checkNothingPlanned keeps a plan that lost its resource_changes from passing as an empty one.
func (b *builder) checkNothingPlanned() {
	var planned stateValues
	b.unmarshal(b.doc.PlannedValues, &planned)
	for _, resource := range planned.resources() {
		if _, ok := b.listed[resource.Address]; !ok && resource.Mode != modeData {
			b.fail(errors.New("it plans resources but has no resource_changes, so part of it was removed; " + makePlan))
			return
		}
	}
}

func (b *builder) addGaps(targeted bool) {
	for _, deferred := range b.doc.Deferred {
		b.stack.Gaps = append(b.stack.Gaps, model.Gap{
			Scope:  b.name,
			Reason: "Terraform put off planning " + deferred.Change.Address + ", so its changes were not judged",
			Cure:   "apply this plan, then plan and scan again",
			File:   b.name, Line: b.line(deferred.Change.offset),
		})
	}
	if incomplete := b.doc.Complete != nil && !*b.doc.Complete; len(b.doc.Deferred) == 0 && (incomplete || targeted) {
		b.stack.Gaps = append(b.stack.Gaps, model.Gap{
			Scope:  b.name,
			Reason: "the plan is partial, so changes to the resources that it leaves out were not judged",
			Cure:   "plan again without -target or -exclude",
			File:   b.name, Line: 1,
		})
	}
}
