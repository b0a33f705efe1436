package access

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// RoleFields are the fields that are read of a custom role's data.
const RoleFields = "includedPermissions stage deleted"

// Permissions is what the input shows of a role.
type Permissions struct {
	known Role
	// unknownRest is an unknown if it may hold other permissions, and unknownState if it may be switched off.
	unknownRest, unknownState *model.Value
	// Sensitive is set if its definition holds a sensitive value.
	Sensitive bool
}

// ReadRole finds a role in the table of predefined ones, or else in the estate.
func ReadRole(estate Estate, name *model.Value) *Permissions {
	switch {
	case name.Is(model.KindUnknown):
		return &Permissions{unknownRest: name}
	case IsCustom(name.Str()):
		return readCustomRole(estate, name.Str())
	}
	role, listed := Predefined(name.Text)
	if !listed {
		return &Permissions{unknownRest: model.Unknown(model.Undecided, name.Text+" is not in this release's table of predefined roles")}
	}
	return &Permissions{known: role}
}

func readCustomRole(estate Estate, name string) *Permissions {
	r, missing := estate.Get(TypeRole, name)
	if r == nil {
		// An export can trail a new role by days, so even a complete one does not show that there is none.
		cause := model.Unseen
		if missing != nil {
			cause = missing.Cause
		}
		return &Permissions{unknownRest: model.Unknown(cause, "the permissions of "+name+" are not in this input")}
	}
	stage, deleted := r.Data.Get("stage"), r.Data.Get("deleted")
	role := &Permissions{Sensitive: r.Data.HasSensitive()}
	if stage.Str() == "DISABLED" || deleted.True() {
		return role
	}
	firstUnknown := func(values ...*model.Value) *model.Value {
		at := slices.IndexFunc(values, (*model.Value).IsUnknown)
		if at < 0 {
			return nil
		}
		return model.Unknown(values[at].Cause, "what "+name+" allows is not known: "+values[at].Text)
	}
	permissions := r.Data.Get("includedPermissions")
	var known []string
	for _, permission := range permissions.Elements() {
		known = append(known, permission.Str())
	}
	role.known = NewRole(known)
	role.unknownRest, role.unknownState = firstUnknown(permissions.Members()...), firstUnknown(stage, deleted)
	return role
}

// Holds says whether the role holds any of the permissions, as Role.Allows takes them.
func (p *Permissions) Holds(permissions ...string) Truth {
	switch {
	case p.known.Allows(permissions):
		return Truth{Unknown: p.unknownState}
	case p.unknownRest != nil && len(permissions) > 0:
		return Truth{Unknown: p.unknownRest}
	default:
		return No
	}
}

// Gives says whether the role, granted on a resource of the type, gives a power over it or over a kind
// of thing that can lie beneath it. Acting as an account counts only where deploys says so.
func (p *Permissions) Gives(power model.Power, assetType string, deploys func() Truth) Truth {
	table, gives := kindsOf(), No
	on := table.byType[assetType]
	if on == nil {
		return No
	}
	for _, k := range table.all {
		if on.beneath&k.bit != 0 {
			gives = gives.Or(p.Holds(k.uses[power]...))
		}
	}
	actAs := p.Holds(actAsPermissions...)
	if power == model.PowerBecome && on.beneath&table.accounts != 0 && gives != Yes && actAs.Possible() {
		gives = gives.Or(actAs.And(deploys()))
	}
	return gives
}

// role is a role, with what the search asks of it worked out.
type role struct {
	*Permissions
	name *model.Value
	// kinds are those over which it may give a power, or that it may alter.
	kinds kindSet
	// team is the kind of member, such as "projectOwner", that holding it on a project makes one.
	team             string
	deploys, invokes bool
}

var teams = map[string]string{"roles/owner": "projectowner", "roles/editor": "projecteditor", "roles/viewer": "projectviewer"}

func newRole(estate Estate, name *model.Value) *role {
	r := &role{Permissions: ReadRole(estate, name), name: name, team: teams[cmp.Or(newerBasicRoles[name.Str()], name.Str())]}
	table := kindsOf()
	for _, k := range table.all {
		if r.Holds(slices.Concat(k.read, k.write, k.decrypt, k.control, k.administer, k.become, k.alter)...).Possible() {
			r.kinds |= k.bit
		}
	}
	if r.Holds(actAsPermissions...).Possible() {
		r.kinds |= table.accounts
	}
	r.deploys = r.kinds&table.workloads != 0 || r.Holds(deployPermissions...).Possible()
	r.invokes = r.Holds(slices.Concat(runInvoke, functionInvoke)...).Possible()
	return r
}

// serviceOf returns the resource.service that a condition sees when a permission is checked on a resource.
func serviceOf(permission string, on *node) string {
	if slices.Contains(deployPermissions, permission) {
		return permission[:strings.IndexByte(permission, '.')] + ".googleapis.com"
	}
	assetType := on.kind.assetType
	switch {
	case strings.HasPrefix(permission, "iam."):
		assetType = typeAccount
	case strings.HasPrefix(permission, "resourcemanager."):
		assetType = model.TypeProject
	}
	return assetType[:strings.IndexByte(assetType, '/')]
}
