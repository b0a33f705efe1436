package source

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/zclconf/go-cty/cty"

	"github.com/bailiwick-scan/bailiwick/collectors/source/config"
	"github.com/bailiwick-scan/bailiwick/collectors/source/expr"
	"github.com/bailiwick-scan/bailiwick/collectors/source/values"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	// maxInstances bounds the instances of resources and modules in one root module.
	maxInstances = 100_000
	// anyKey ends the address of the instance that stands for those whose keys are not known.
	anyKey = "[*]"
)

var errTooMany = values.LimitError(fmt.Sprintf("the root module passes the limit of %d instances", maxInstances))

// repeat is one instance's place in a count or for_each.
type repeat struct {
	// key is the index or key as text, and suffix how an address shows it.
	key, suffix string
	// scope is that of the block's arguments, with count or each bound.
	scope *expr.Scope
	// uncertain is an unknown where the instance may not exist.
	uncertain *model.Value
}

// element is what count, each, or the iterator of a dynamic block refers to.
type element struct {
	// keyName is "key" or, for count, "index".
	keyName    string
	key, value cty.Value
	// from is the count or for_each, and outer its scope.
	from  *config.Attribute
	outer *expr.Scope
}

// Part implements expr.Referent.
func (e *element) Part(name string) expr.Referent {
	switch name {
	case e.keyName:
		return expr.Fixed(e.key)
	case "value":
		return expr.Fixed(e.value)
	default:
		return nil
	}
}

// Value implements expr.Referent.
func (e *element) Value() cty.Value {
	return cty.ObjectVal(map[string]cty.Value{e.keyName: e.key, "value": e.value})
}

// group is the instances of one resource or module block in one frame.
type group struct {
	shape   shape
	members []expr.Referent
	byKey   map[string]expr.Referent
	// unknown is the group's value where not all its keys are known.
	unknown *cty.Value
	whole   *cty.Value
}

// shape is what a reference to a whole group gives.
type shape uint8

const (
	single shape = iota
	counted
	keyed
)

func unknownGroup(unknown cty.Value) *group { return &group{shape: keyed, unknown: &unknown} }

func (f *frame) group(block *config.Block) *group {
	g, ok := cell(&f.groups, block).get(func() *group {
		if block.IsCall() {
			return f.expandCall(block)
		}
		return f.expandResource(block)
	})
	if !ok {
		return unknownGroup(f.root.Cycle(block.Name(), block.Header))
	}
	return g
}

func (g *group) add(r repeat, member expr.Referent) {
	g.members = append(g.members, member)
	if g.shape != single && r.uncertain == nil {
		if g.byKey == nil {
			g.byKey = map[string]expr.Referent{}
		}
		g.byKey[r.key] = member
	}
}

// Part implements expr.Referent.
func (g *group) Part(key string) expr.Referent {
	if g.shape == single && g.unknown == nil && len(g.members) == 1 {
		return g.members[0].Part(key)
	}
	return g.byKey[key]
}

// Elements implements expr.Sequence.
func (g *group) Elements() ([]expr.Referent, bool) {
	return g.members, g.shape != keyed && g.unknown == nil
}

// Value implements expr.Referent.
func (g *group) Value() cty.Value {
	if g.unknown != nil {
		return *g.unknown
	}
	if g.whole == nil {
		// A cycle through here also passes through a member, which reports it.
		g.whole = new(g.gather())
	}
	return *g.whole
}

func (g *group) gather() cty.Value {
	all := make([]cty.Value, len(g.members))
	valueOf := make(map[expr.Referent]cty.Value, len(g.members))
	for i, member := range g.members {
		all[i] = member.Value()
		valueOf[member] = all[i]
	}
	switch {
	case g.shape == counted:
		return cty.TupleVal(all)
	case g.shape == keyed:
		attributes := make(map[string]cty.Value, len(all))
		for key, member := range g.byKey {
			attributes[key] = valueOf[member]
		}
		return cty.ObjectVal(attributes)
	case len(all) == 0:
		return cty.NullVal(cty.DynamicPseudoType)
	default:
		return all[0]
	}
}

// expand evaluates a block's count or for_each, and returns an empty group with its repeats.
func (f *frame) expand(block *config.Block) (*group, []repeat) {
	from := cmp.Or(block.Attribute("count"), block.Attribute("for_each"), block.Block("lifecycle").Attribute("enabled"))
	x := expansion{frame: f, from: from, group: &group{}}
	switch {
	case from == nil:
		x.repeats = []repeat{{scope: f.names}}
	case from.Name == "count":
		x.count()
	case from.Name == "for_each":
		x.forEach()
	default:
		x.enabled()
	}
	if f.root.expanded > maxInstances || !f.root.Spend(len(x.repeats), block) {
		return unknownGroup(values.Unknown(errTooMany.Error())), nil
	}
	f.root.expanded += len(x.repeats)
	if f.root.expanded > maxInstances {
		f.root.ReportLimit(block.Header, errTooMany)
	}
	return x.group, x.repeats
}

// expansion is a count or for_each being worked out.
type expansion struct {
	*frame
	from    *config.Attribute
	group   *group
	repeats []repeat
}

func (x *expansion) bind(key, value cty.Value) *expr.Scope {
	name, keyName := "each", "key"
	if x.group.shape == counted {
		name, keyName = "count", "index"
	}
	return x.names.Bind(name, &element{keyName: keyName, key: key, value: value, from: x.from, outer: x.names})
}

// addUnknown adds the one instance that stands for all whose keys are not known.
func (x *expansion) addUnknown(cause values.Marks) {
	if cause.Why.Reason == "" {
		cause.Why.Reason = fmt.Sprintf("the %s at %s is not valid", x.from.Name, expr.Position(x.from.Range))
	}
	unknown := cause.Derive(cty.DynamicVal)
	r := repeat{scope: x.names, uncertain: model.Unknown(model.Undecided, cause.Why.Reason)}
	if x.group.shape != single {
		r.suffix, r.scope = anyKey, x.bind(unknown, unknown)
	}
	x.group.unknown, x.repeats = &unknown, append(x.repeats, r)
}

// fits reports whether the root has room for n more instances. If not, one stands for them all.
func (x *expansion) fits(n int64) bool {
	if n <= int64(maxInstances-x.root.expanded) {
		return true
	}
	x.root.ReportLimit(x.from.Range, errTooMany)
	x.addUnknown(values.Marks{Why: values.Why{Reason: errTooMany.Error()}})
	return false
}

func (x *expansion) enabled() {
	switch on, own, err := values.Scalar(x.eval(x.from.Expr, x.names), cty.Bool); {
	case err != nil || !on.IsKnown():
		x.addUnknown(own)
	case on.True():
		x.repeats = []repeat{{scope: x.names}}
	}
}

func (x *expansion) count() {
	x.group.shape = counted
	number, own, err := values.Scalar(x.eval(x.from.Expr, x.names), cty.Number)
	if err != nil || !number.IsKnown() || !number.AsBigFloat().IsInt() || number.AsBigFloat().Sign() < 0 {
		x.addUnknown(own)
		return
	}
	if n, _ := number.AsBigFloat().Int64(); x.fits(n) {
		for i := range n {
			index, key := cty.NumberIntVal(i), strconv.FormatInt(i, 10)
			x.repeats = append(x.repeats, repeat{key: key, suffix: "[" + key + "]", scope: x.bind(index, index)})
		}
	}
}

func (x *expansion) forEach() {
	x.group.shape = keyed
	collection, own := values.Split(x.eval(x.from.Expr, x.names))
	if t := collection.Type(); t.IsTupleType() || t.IsListType() {
		// Terraform takes only sets here, but a conditional can leave one looking like a list.
		if set, err := values.Convert(own.Restore(collection), cty.Set(cty.String)); err == nil {
			collection, own = values.Split(set)
		}
	}
	if own.Sensitive {
		// The keys would be printed in addresses.
		own.Why.Reason = fmt.Sprintf("the for_each at %s is sensitive", expr.Position(x.from.Range))
	}
	t := collection.Type()
	if own.Sensitive || !collection.IsKnown() || collection.IsNull() || !t.IsSetType() && !t.IsMapType() && !t.IsObjectType() {
		x.addUnknown(own)
	} else if x.fits(int64(collection.LengthInt())) {
		x.addElements(collection, own)
	}
}

func (x *expansion) addElements(collection cty.Value, own values.Marks) {
	complete := true
	for key, value := range collection.Elements() {
		value = own.Pass(value)
		key, _, err := values.Scalar(key, cty.String)
		if err != nil || !key.IsKnown() {
			complete = false
			continue
		}
		if key.AsString() == values.Rest {
			_, others := values.Split(value)
			own, complete = others.Join(own), false
			continue
		}
		if values.HasPlaceholder(key) {
			// Terraform will know the key by the time it plans this, but no address can be given for it now.
			own, complete = own.Join(values.Generated), false
			continue
		}
		x.repeats = append(x.repeats, repeat{key: key.AsString(), suffix: config.KeySuffix(key.AsString()), scope: x.bind(key, value)})
	}
	if !complete {
		x.addUnknown(own)
	}
}
