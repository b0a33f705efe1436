package plan

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/bailiwick-scan/bailiwick/collectors/terraform/schema"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// marks says which parts of a value are unknown, or which are sensitive. Nil marks nothing.
type marks struct {
	all bool
	// parts are the marked keys of an object, or the marked indexes of a list in decimal.
	parts map[string]*marks
	list  bool
}

var everything = &marks{all: true}

func markIf(marked bool) *marks {
	if marked {
		return everything
	}
	return nil
}

func (m *marks) whole() bool { return m != nil && m.all }

func (m *marks) at(step string) *marks {
	if m == nil || m.all {
		return m
	}
	return m.parts[step]
}

func (m *marks) index(i int) *marks {
	if m == nil {
		return nil
	}
	return m.at(strconv.Itoa(i))
}

// with returns the marks with those of one part added. It may change them.
func (m *marks) with(step string, part *marks) *marks {
	if part == nil || m.whole() {
		return m
	}
	if m == nil {
		m = &marks{parts: map[string]*marks{}}
	}
	m.parts[step] = part
	return m
}

// marks reads a tree such as after_unknown, in which only true marks anything. Most instances of a block have
// the same, so equal text is read once, and the result must not be changed.
func (in *input) marks(s span) *marks {
	if !s.present() {
		return nil
	}
	text := in.text[s.start:s.end]
	read, ok := in.markTrees[string(text)]
	if !ok {
		in.open(s)
		read = in.readMarks(s)
		in.markTrees[string(text)] = read
	}
	return read
}

// clone returns marks to which parts can be added.
func (m *marks) clone() *marks { return &marks{parts: maps.Clone(m.parts), list: m.list} }

func (in *input) readMarks(s span) *marks {
	if in.dec.StackDepth() > maxDepth {
		in.tooDeep(s.start)
		return nil
	}
	var m *marks
	switch in.token().Kind() {
	case 't':
		return everything
	case '{':
		for in.more() {
			key := in.key()
			m = m.with(key, in.readMarks(s))
		}
	case '[':
		for i := 0; in.more(); i++ {
			if part := in.readMarks(s); part != nil {
				m = m.with(strconv.Itoa(i), part)
				m.list = true
			}
		}
	case '"', '0':
		in.damaged(s.start, "a mark of unknown or sensitive values is not true or false")
	}
	return m
}

// Most of a resource's values are one of these.
var (
	trueValue   = model.Bool(true)
	falseValue  = model.Bool(false)
	emptyString = model.String("")
	emptyList   = model.List()
)

// value decodes a span and merges its marks into it. Each unknown is a value of its own, so that it
// can be given its cause later. The schema, if any, adds what older formats do not mark as sensitive.
func (in *input) value(s span, unknown, sensitive *marks, attribute *schema.Attribute) *model.Value {
	if !s.present() {
		return onlyUnknown(unknown, sensitive)
	}
	in.open(s)
	return in.readValue(s, unknown, sensitive, attribute)
}

func (in *input) readValue(s span, unknown, sensitive *marks, attribute *schema.Attribute) *model.Value {
	if in.dec.StackDepth() > maxDepth {
		in.tooDeep(s.start)
		return nil
	}
	if attribute != nil && attribute.Sensitive {
		sensitive = everything
	}
	if unknown.whole() {
		in.skip()
		return onlyUnknown(unknown, sensitive)
	}
	var value *model.Value
	switch token := in.token(); token.Kind() {
	case '{':
		value = in.readObject(s, unknown, sensitive, attribute)
	case '[':
		value = in.readList(s, unknown, sensitive, attribute)
	case '"':
		value = emptyString
		if text := token.String(); text != "" {
			value = model.String(text)
		}
	case '0':
		value = model.Number(token.String())
	case 't':
		value = trueValue
	case 'f':
		value = falseValue
	default:
		return onlyUnknown(unknown, sensitive)
	}
	if sensitive.whole() {
		return value.AsSensitive()
	}
	return value
}

func (in *input) readObject(s span, unknown, sensitive *marks, attribute *schema.Attribute) *model.Value {
	members := make([]model.Member, 0, 64)
	for in.more() {
		key := in.key()
		if value := in.readValue(s, unknown.at(key), sensitive.at(key), attribute.Get(key)); value != nil {
			members = append(members, model.Member{Key: key, Value: value})
		}
	}
	return object(members, unknown, sensitive)
}

// object returns the members, with the unknown ones that are not among them.
func object(members []model.Member, unknown, sensitive *marks) *model.Value {
	if unknown == nil {
		return model.ObjectOf(members)
	}
	slices.SortFunc(members, func(a, b model.Member) int { return strings.Compare(a.Key, b.Key) })
	read := members
	for key, part := range unknown.parts {
		_, found := slices.BinarySearchFunc(read, key, func(m model.Member, key string) int { return strings.Compare(m.Key, key) })
		if !found {
			members = append(members, model.Member{Key: key, Value: onlyUnknown(part, sensitive.at(key))})
		}
	}
	return model.ObjectOf(members)
}

func (in *input) readList(s span, unknown, sensitive *marks, attribute *schema.Attribute) *model.Value {
	var items []*model.Value
	for in.more() {
		items = append(items, in.readValue(s, unknown.index(len(items)), sensitive.index(len(items)), attribute))
	}
	return list(items, unknown, sensitive)
}

// list returns the items, followed by the unknown ones that lie beyond them.
func list(items []*model.Value, unknown, sensitive *marks) *model.Value {
	if unknown != nil {
		var beyond []int
		for step := range unknown.parts {
			if i, err := strconv.Atoi(step); err == nil && i >= len(items) {
				beyond = append(beyond, i)
			}
		}
		slices.Sort(beyond)
		for _, i := range beyond {
			items = append(items, onlyUnknown(unknown.index(i), sensitive.index(i)))
		}
	}
	if len(items) == 0 {
		return emptyList
	}
	return model.List(items...)
}

// onlyUnknown builds a value of which the plan holds nothing but its marks.
func onlyUnknown(unknown, sensitive *marks) *model.Value {
	var value *model.Value
	switch {
	case unknown == nil:
		return nil
	case unknown.all:
		value = model.Unknown(model.Undecided, reasonAtApply)
		value.Sensitive = sensitive.whole()
		return value
	case unknown.list:
		value = list(nil, unknown, sensitive)
	default:
		value = object(nil, unknown, sensitive)
	}
	if sensitive.whole() {
		return value.AsSensitive()
	}
	return value
}
