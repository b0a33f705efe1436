package reads

import (
	"maps"
	"slices"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// flow is everything that a Rego term may turn out to be, as far as that bears on what is read.
// Flows are never changed once built.
type flow struct {
	// places are the parts of resources that it may be.
	places []*place
	// texts are the string literals that it may be.
	texts []string
	// other is set if it may be something else again.
	other bool
	// built is set if it may be a collection that the rule built. fields and each are what that may
	// hold: under a key that is spelt out, and under any key.
	built  bool
	fields map[string]*flow
	each   *flow
}

// place is a part of the input or of a looked-up resource that a rule reaches, and what it asks of it.
type place struct {
	whole bool
	tests []model.Test
	// handed is set if it goes whole to a built-in that takes tokens.
	handed bool
	// below are the parts reached from it, by key or under model.Wildcard.
	below map[string]*place
}

func (p *place) reach(key string) *place {
	if p.below == nil {
		p.below = map[string]*place{}
	}
	if p.below[key] == nil {
		p.below[key] = &place{}
	}
	return p.below[key]
}

// shape returns what is read below the place, with or without what is only handed to built-ins.
func (p *place) shape(withHanded bool) *model.Shape {
	if p == nil {
		return nil
	}
	if p.whole || p.handed && withHanded {
		return model.Everything
	}
	shape := &model.Shape{Tests: p.tests, Each: p.below[model.Wildcard].shape(withHanded), Fields: make(map[string]*model.Shape, len(p.below))}
	for key, below := range p.below {
		if key != model.Wildcard {
			shape.Fields[key] = below.shape(withHanded).Union(shape.Each)
		}
	}
	return shape
}

// opaque is a value that holds nothing unread.
var opaque = &flow{other: true}

func literal(texts ...string) *flow { return &flow{texts: texts} }

func collection(each *flow) *flow { return &flow{built: true, each: each} }

// constant reports whether the flow can only be one of its texts.
func (f *flow) constant() bool {
	return len(f.texts) > 0 && !f.other && !f.built && len(f.places) == 0
}

// or returns the flow that may be either. Both may be nil.
func (f *flow) or(g *flow) *flow {
	if f == nil || f == g {
		return g
	}
	if g == nil {
		return f
	}
	union := &flow{places: slices.Clone(f.places), other: f.other || g.other, built: f.built || g.built, each: f.each.or(g.each), fields: maps.Clone(f.fields)}
	for _, at := range g.places {
		if !slices.Contains(f.places, at) {
			union.places = append(union.places, at)
		}
	}
	union.texts = slices.Clip(f.texts)
	for _, text := range g.texts {
		if !slices.Contains(f.texts, text) {
			union.texts = append(union.texts, text)
		}
	}
	for key, field := range g.fields {
		if union.fields == nil {
			union.fields = map[string]*flow{}
		}
		union.fields[key] = union.fields[key].or(field)
	}
	return union
}

// under returns what may lie under a key, or under any key for model.Wildcard.
func (f *flow) under(key string) *flow {
	next := &flow{other: f.other}
	for _, at := range f.places {
		next.places = append(next.places, at.reach(key))
	}
	next = next.or(f.each).or(f.fields[key])
	if key == model.Wildcard {
		for _, field := range f.fields {
			next = next.or(field)
		}
	}
	return next
}

// at returns what may lie under a key, which is then read at least for its presence.
func (f *flow) at(key *flow) *flow {
	if !key.constant() {
		key.use()
		return f.under(model.Wildcard)
	}
	var next *flow
	for _, text := range key.texts {
		next = next.or(f.under(text))
	}
	return next
}

// use records that everything in the flow is read.
func (f *flow) use() { f.eachPlace(func(at *place) { at.whole = true }) }

// hand records that the flows go to a built-in that takes tokens.
func hand(flows []*flow) {
	for _, f := range flows {
		f.eachPlace(func(at *place) { at.handed = true })
	}
}

func (f *flow) eachPlace(visit func(*place)) {
	if f == nil {
		return
	}
	for _, at := range f.places {
		visit(at)
	}
	f.each.eachPlace(visit)
	for _, field := range f.fields {
		field.eachPlace(visit)
	}
}

// compare records what comparing two flows reads: of a string that is compared with literals, only
// which of them it is.
func (f *flow) compare(g *flow) {
	if !f.test("equal", g) && !g.test("equal", f) {
		f.use()
		g.use()
	}
}

// readKind records that the flow is told from values of other kinds.
func (f *flow) readKind() { f.test("kind", literal("")) }

// test records that a question about a string is put to the flow. It reports false if the operand is not a literal.
func (f *flow) test(name string, operand *flow) bool {
	if !operand.constant() {
		return false
	}
	for _, at := range f.places {
		for _, text := range operand.texts {
			if test := (model.Test{Name: name, Operand: text}); !slices.Contains(at.tests, test) {
				at.tests = append(at.tests, test)
			}
		}
	}
	return true
}
