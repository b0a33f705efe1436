package inventory

import (
	"bytes"
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/slab"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// An interner decodes JSON so that equal values share one *model.Value. An estate repeats itself so
// much that this saves most of its memory, and most allocations.
type interner struct {
	seed   maphash.Seed
	values *cache[*model.Value]
	keys   *cache[[]string]
	slabs
	// members is a stack of the members of the objects and lists being decoded.
	members []member
	scratch []byte
	// budget is how many more values the asset may have.
	budget int
	// findsKeys is set while a part that the shape does not want is kept all the same if it names a Cloud KMS key.
	findsKeys bool
	unwanted  textDecoder
	// replacesTop is set while the outermost value, at depth 0, is likely to be replaced by a copy, and so is kept out of the slabs.
	replacesTop bool
	depth       int
}

// slabs are where the parts of an estate are allocated. They are nil for changes, which come and go one by one.
type slabs struct {
	resources *slab.Of[model.Resource]
	nodes     *slab.Of[model.Value]
	items     *slab.Of[*model.Value]
	texts     *slab.Text
}

func newSlabs() slabs {
	return slabs{&slab.Of[model.Resource]{}, &slab.Of[model.Value]{}, &slab.Of[*model.Value]{}, &slab.Text{}}
}

type member struct {
	key           string
	value         *model.Value
	keyHash, hash uint64
}

// keyCollection has no slashes, since JSON may escape them.
var keyCollection = []byte(strings.Trim(model.KeyCollection, "/"))

// keyStyle says what to do with the keys of objects.
type keyStyle uint8

const (
	asWritten keyStyle = iota
	toCamel
	// asData leaves out the fields that hold an empty string, which to Google is one that is not set.
	asData
)

func newInterner() *interner {
	return &interner{seed: maphash.MakeSeed(), values: newCache[*model.Value](), keys: newCache[[]string]()}
}

// decode reads the next value, keeping what the shape wants. Nulls are absent.
func (in *interner) decode(dec *jsontext.Decoder, shape *model.Shape, style keyStyle) (*model.Value, error) {
	in.members, in.depth, in.budget, in.findsKeys = in.members[:0], 0, maxValues, shape != nil && shape.Keys
	value, _, err := in.value(dec, nil, shape, style)
	return value, err
}

// value reads the value of a key, which is as it is written, or nil.
func (in *interner) value(dec *jsontext.Decoder, under []byte, shape *model.Shape, style keyStyle) (*model.Value, uint64, error) {
	if shape == nil {
		raw, err := dec.ReadValue()
		if err != nil || !in.findsKeys || !bytes.Contains(raw, keyCollection) {
			return nil, 0, err
		}
		return in.value(in.unwanted.reset(raw), under, model.Everything, style)
	}
	in.budget--
	if in.budget < 0 {
		return nil, 0, errTooMany
	}
	if kind := dec.PeekKind(); kind == '{' || kind == '[' {
		return in.composite(dec, kind, under, shape, style)
	}
	raw, err := dec.ReadValue()
	if err != nil {
		return nil, 0, err
	}
	kind := model.KindNumber
	switch raw[0] {
	case 'n':
		return nil, 0, nil
	case '"':
		kind, raw = model.KindString, in.unquote(raw)
	case 't', 'f':
		kind = model.KindBool
	default:
		if bytes.ContainsAny(raw, ".eE") {
			raw = []byte(model.Number(string(raw)).Text)
		}
	}
	value, hash := in.scalar(kind, raw)
	return value, hash, nil
}

func (in *interner) composite(dec *jsontext.Decoder, kind jsontext.Kind, under []byte, shape *model.Shape, style keyStyle) (*model.Value, uint64, error) {
	if _, err := dec.ReadToken(); err != nil {
		return nil, 0, err
	}
	if dec.StackDepth() > maxDepth {
		return nil, 0, errTooDeep
	}
	base := len(in.members)
	in.depth++
	for next := dec.PeekKind(); next != '}' && next != ']'; next = dec.PeekKind() {
		var m member
		var key []byte
		var err error
		wanted := shape.Element()
		if kind == '{' {
			key, wanted, err = in.key(dec, shape, style)
			if err != nil {
				return nil, 0, err
			}
		}
		m.value, m.hash, err = in.value(dec, key, wanted, style)
		if err != nil {
			return nil, 0, err
		}
		if m.value == nil || style == asData && kind == '{' && in.isUnset(under, key, m.value) {
			continue
		}
		if kind == '{' {
			name, hash := in.scalar(model.KindString, in.name(key, style))
			m.key, m.keyHash = name.Text, hash
		}
		in.members = append(in.members, m)
	}
	if _, err := dec.ReadToken(); err != nil {
		return nil, 0, err
	}
	in.depth--
	members := in.members[base:]
	in.members = in.members[:base]
	if kind == '[' {
		value, hash := in.share(model.KindList, nil, 0, members)
		return value, hash, nil
	}
	members = sortMembers(members)
	keys, keysHash := in.keysOf(members)
	value, hash := in.share(model.KindObject, keys, keysHash, members)
	return value, hash, nil
}

// isUnset reports whether a member is an empty field. A label or a variable is there even if its value is empty.
func (in *interner) isUnset(under, key []byte, value *model.Value) bool {
	return value.Kind == model.KindString && value.Text == "" && string(key) != `"value"` && !holdsText(string(in.unquote(under)))
}

// key reads an object's key, and returns it as it is written, with what is wanted of its value.
func (in *interner) key(dec *jsontext.Decoder, shape *model.Shape, style keyStyle) ([]byte, *model.Shape, error) {
	raw, err := dec.ReadValue()
	if err != nil || shape.Whole {
		return raw, shape, err
	}
	// This is Shape.Field, written out because only a map index converts bytes without copying them.
	if field, named := shape.Fields[string(in.name(raw, style))]; named {
		return raw, field, nil
	}
	return raw, shape.Each, nil
}

// name returns the text of a key. It lasts until the next string is unquoted.
func (in *interner) name(raw []byte, style keyStyle) []byte {
	if style == toCamel {
		return camelCase(in.unquote(raw))
	}
	return in.unquote(raw)
}

// unquote returns the text of a valid JSON string, if there is one. It lasts until the next call.
func (in *interner) unquote(raw []byte) []byte {
	if raw == nil {
		return nil
	}
	if bytes.IndexByte(raw, '\\') < 0 {
		return raw[1 : len(raw)-1]
	}
	in.scratch, _ = jsontext.AppendUnquote(in.scratch[:0], raw) // The decoder has validated it.
	return in.scratch
}

func (in *interner) scalar(kind model.Kind, text []byte) (*model.Value, uint64) {
	hash := maphash.Bytes(in.seed, text) + uint64(kind)
	if value, ok := in.values.get(hash); ok && value.Kind == kind && value.Text == string(text) {
		return value, hash
	}
	value := in.nodes.New(model.Value{Kind: kind, Text: in.texts.New(text)})
	in.values.put(hash, value)
	return value, hash
}

func (in *interner) keysOf(members []member) ([]string, uint64) {
	if len(members) == 0 {
		return nil, 0
	}
	var hash uint64
	for i := range members {
		hash = mix(hash, members[i].keyHash)
	}
	keys, ok := in.keys.get(hash)
	if !ok || !slices.EqualFunc(keys, members, func(key string, m member) bool { return key == m.key }) {
		keys = make([]string, len(members))
		for i := range members {
			keys[i] = members[i].key
		}
		in.keys.put(hash, keys)
	}
	return keys, hash
}

// share returns the list or object of these members. They are shared already, so comparing
// pointers is enough.
func (in *interner) share(kind model.Kind, keys []string, hash uint64, members []member) (*model.Value, uint64) {
	hash = mix(hash, uint64(kind))
	for i := range members {
		hash = mix(hash, members[i].hash)
	}
	if value, ok := in.values.get(hash); ok && value.Kind == kind && slices.Equal(value.Keys, keys) &&
		slices.EqualFunc(value.Items, members, func(item *model.Value, m member) bool { return item == m.value }) {
		return value, hash
	}
	nodes, items := in.nodes, in.items
	if in.replacesTop && in.depth == 0 {
		nodes, items = nil, nil
	}
	value := nodes.New(model.Value{Kind: kind, Keys: keys})
	if len(members) > 0 {
		value.Items = items.Make(len(members))
		for i := range members {
			value.Items[i] = members[i].value
		}
	}
	in.values.put(hash, value)
	return value, hash
}

// sortMembers sorts by key. Of a repeated key the last counts, as in most JSON readers.
func sortMembers(members []member) []member {
	slices.SortStableFunc(members, func(a, b member) int { return strings.Compare(a.key, b.key) })
	kept := members[:0]
	for i := range members {
		if i+1 == len(members) || members[i].key != members[i+1].key {
			kept = append(kept, members[i])
		}
	}
	return kept
}

// camelCase converts a snake_case field name. Anything else, such as the key of a map, is kept.
func camelCase(name []byte) []byte {
	notSnake := func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	if bytes.IndexByte(name, '_') < 0 || bytes.ContainsFunc(name, notSnake) {
		return name
	}
	return []byte(model.CamelCase(string(name)))
}

// skip passes over a value. It is faster than Decoder.SkipValue, which goes token by token.
func skip(dec *jsontext.Decoder) error {
	_, err := dec.ReadValue()
	return err
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd1b54a32d192ed03)
	return high ^ low
}
