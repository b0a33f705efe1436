package values

import (
	"reflect"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
)

const (
	// large is the number of members from which a collection is worth remembering.
	large = 32
	// maxRemembered bounds the collections that a Memory keeps alive.
	maxRemembered = 1024
)

// Memory keeps what was worked out about large collections, so that one which is handed to every instance of a
// module is surveyed and converted only once. A nil one keeps nothing. It is not safe for concurrent use.
type Memory map[identity]*remembered

// identity is where cty keeps the members of a collection. Values never change, so it stands for them.
type identity struct {
	address uintptr
	members int
}

type remembered struct {
	// value keeps the address from being used again.
	value cty.Value
	// survey is that of its members, which were within the limits at that depth.
	survey *Survey
	depth  int
	// conformed holds the value as each type that it was converted to.
	conformed []conformed
}

type conformed struct {
	want     cty.Type
	defaults *typeexpr.Defaults
	value    cty.Value
}

// of returns what is remembered of an unmarked value, or nil if it is not a large collection.
func (m Memory) of(v cty.Value) *remembered {
	if m == nil || !IsCollection(v) || v.LengthInt() < large {
		return nil
	}
	// cty offers no way to tell that two values are one, short of comparing all their members.
	members := reflect.ValueOf(v).FieldByName("v").Elem()
	if members.Kind() == reflect.Struct {
		members = members.FieldByName("vals")
	}
	id := identity{members.Pointer(), v.LengthInt()}
	if m[id] == nil {
		if len(m) >= maxRemembered {
			clear(m)
		}
		m[id] = &remembered{value: v}
	}
	return m[id]
}
