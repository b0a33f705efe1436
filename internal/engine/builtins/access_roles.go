package builtins

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

var roleReads = map[string]*model.Shape{access.TypeRole: model.DataShape(strings.Fields(access.RoleFields)...)}

// roleAllows is access.allows(role, permissions).
func roleAllows(view *estate.View, args []*model.Value) (*model.Value, error) {
	permissions, err := keptPermissions(args[1])
	if err != nil {
		return nil, err
	}
	answer := askRole(view, args[0], permissions)
	result := model.String("no")
	switch {
	case answer.unread != nil:
		result.Text = "unknown"
	case answer.allows:
		result.Text = "yes"
	}
	result.Sensitive = answer.sensitive
	return result, nil
}

// keptPermissions refuses a permission that the table of roles does not keep, since no predefined role would seem to hold it.
func keptPermissions(list *model.Value) ([]string, error) {
	permissions := list.Texts()
	if at := slices.IndexFunc(permissions, func(p string) bool { return !access.Kept(p) }); at >= 0 {
		return nil, fmt.Errorf("the table of roles does not keep the permission %q", permissions[at])
	}
	return permissions, nil
}

// roleAnswer says whether a role holds any of some permissions.
type roleAnswer struct {
	allows bool
	// unread is an unknown if that cannot be told.
	unread    *model.Value
	sensitive bool
}

func (a roleAnswer) possible() bool { return a.allows || a.unread != nil }

type roleKey string

func askRole(view *estate.View, name *model.Value, permissions []string) roleAnswer {
	if name.Is(model.KindUnknown) {
		return roleAnswer{unread: name}
	}
	role := estate.Once(view, roleKey(name.Str()), func() *access.Permissions { return access.ReadRole(view, name) })
	holds := role.Holds(permissions...)
	return roleAnswer{allows: holds == access.Yes, unread: holds.Unknown, sensitive: role.Sensitive}
}

// rolePowers is access.powers(role, type).
func rolePowers(view *estate.View, args []*model.Value) (*model.Value, error) {
	role := access.ReadRole(view, args[0])
	powers := slices.DeleteFunc(slices.Clone(access.Powers), func(power model.Power) bool {
		return !role.Gives(power, args[1].Str(), func() access.Truth { return access.No }).Possible()
	})
	result := model.Strings(powers)
	result.Sensitive = role.Sensitive
	return result, nil
}
