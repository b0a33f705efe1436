package builtins

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
	"github.com/bailiwick-scan/bailiwick/internal/pattern"
)

// Grants names the function that lists grants. The engine knows that it reads only the places that it is given.
const Grants = "access.grants"

// noGrants is the answer for most resources.
var noGrants = model.List()

func listOfGrants(grants []*model.Value) *model.Value {
	if len(grants) == 0 {
		return noGrants
	}
	return model.List(grants...)
}

// listedGrants is access.grants(resource, places, query, now).
func listedGrants(args []*model.Value) (*model.Value, error) {
	query, err := grantQueryOf(nil, args[2], args[3])
	if err != nil {
		return nil, err
	}
	var grants []*model.Value
	for _, path := range args[1].Elements() {
		place, found := access.PlaceAt(path.Str())
		if !found {
			return nil, fmt.Errorf("%q is not where a resource keeps its grants", path.Str())
		}
		if place.MayName(args[0], query.kinds) {
			grants = append(grants, query.grants(place.BindingsOf(args[0]), nil)...)
		}
	}
	return listOfGrants(grants), nil
}

// permittedGrants is access.permitted(bindings, query, now).
func permittedGrants(view *estate.View, args []*model.Value) (*model.Value, error) {
	query, err := grantQueryOf(view, args[1], args[2])
	if err != nil {
		return nil, err
	}
	return listOfGrants(query.grants(access.Policy.Bindings(args[0]), nil)), nil
}

// grantQuery says which grants a rule wants. A grant is left out only if it surely is not one of them.
type grantQuery struct {
	view  *estate.View
	kinds access.Kinds
	// A role will do if it fits one of the patterns in roles or holds one of the permissions.
	roles, permissions []string
	anyRole            bool
	// except names the roles that will not do.
	except []string
	now    time.Time
	// asked holds a roleAnswer for each role that was asked about.
	asked sync.Map
}

type grantQueriesKey struct{}

// queriesOfNoEstate are those of access.grants.
var queriesOfNoEstate = &memo.Cache[[2]*model.Value, *grantQuery]{Limit: maxQueries}

// maxQueries bounds the tables of queries that were read. The engine asks about many resources with the very same values.
const maxQueries = 256

// grantQueryOf is newGrantQuery, once for the same values.
func grantQueryOf(view *estate.View, query, now *model.Value) (q *grantQuery, err error) {
	queries := queriesOfNoEstate
	if view != nil {
		queries = estate.Once(view, grantQueriesKey{}, func() *memo.Cache[[2]*model.Value, *grantQuery] {
			return &memo.Cache[[2]*model.Value, *grantQuery]{Limit: maxQueries}
		})
	}
	q = queries.Get([2]*model.Value{query, now}, func([2]*model.Value) *grantQuery {
		q, _ := newGrantQuery(view, query, now)
		return q
	})
	if q == nil {
		return newGrantQuery(view, query, now)
	}
	return q, nil
}

// newGrantQuery reads a query. Without a view it cannot ask about permissions.
func newGrantQuery(view *estate.View, query, now *model.Value) (*grantQuery, error) {
	if !query.Get("kinds").Is(model.KindList) || query.Has(func(v *model.Value) bool { return v.Is(model.KindUnknown) }) {
		return nil, errors.New("its query must be known, and list kinds")
	}
	for _, key := range query.Keys {
		if key != "kinds" && key != "roles" && key != "except" && (key != "permissions" || view == nil) {
			return nil, fmt.Errorf("its query takes no %s", key)
		}
	}
	moment, err := timeOf(now)
	if err != nil {
		return nil, err
	}
	q := &grantQuery{
		view: view, roles: query.Get("roles").Texts(), except: query.Get("except").Texts(), now: moment,
		anyRole: query.Get("roles") == nil && query.Get("permissions") == nil,
	}
	q.kinds, err = access.ParseKinds(query.Get("kinds").Texts())
	if err != nil {
		return nil, err
	}
	q.permissions, err = keptPermissions(query.Get("permissions"))
	if err != nil {
		return nil, err
	}
	return q, nil
}

// grants returns the wanted grants among the bindings. container holds them, unless the rule's own resource does.
func (q *grantQuery) grants(bindings []access.Binding, container *model.Resource) []*model.Value {
	var grants []*model.Value
	for _, b := range bindings {
		role := q.judge(b)
		if !role.possible() {
			continue
		}
		for _, member := range b.Members {
			if principal := b.Principal(member); principal.Kinds&q.kinds != 0 {
				grants = append(grants, describeGrant(b, member, principal, role, container))
			}
		}
	}
	return grants
}

// judge says whether a binding gives a role that is wanted, and has not expired.
func (q *grantQuery) judge(b access.Binding) roleAnswer {
	var answer roleAnswer
	if b.Role.Is(model.KindUnknown) {
		answer = q.judgeRole(b.Role)
	} else if known, isKnown := q.asked.Load(b.Role.Text); isKnown {
		answer = known.(roleAnswer)
	} else {
		answer = q.judgeRole(b.Role)
		q.asked.Store(b.Role.Text, answer)
	}
	if answer.possible() && access.Expired(b.Condition.Str(), q.now) {
		return roleAnswer{}
	}
	return answer
}

func (q *grantQuery) judgeRole(role *model.Value) roleAnswer {
	fits := func(text string) bool { return pattern.Match(text, role.Text) }
	switch {
	case slices.Contains(q.except, role.Str()):
		return roleAnswer{}
	case q.anyRole || role.Is(model.KindUnknown) || slices.ContainsFunc(q.roles, fits):
		return roleAnswer{allows: true}
	case len(q.permissions) > 0:
		return askRole(q.view, role, q.permissions)
	default:
		return roleAnswer{}
	}
}

// describeGrant makes the object that docs/iam.md describes.
func describeGrant(b access.Binding, member *model.Value, principal access.Principal, role roleAnswer, container *model.Resource) *model.Value {
	ofMember := func(text string) *model.Value {
		if member.Is(model.KindUnknown) {
			return member
		}
		return model.String(text)
	}
	var kinds []*model.Value
	for _, name := range principal.Kinds.Names() {
		kinds = append(kinds, model.String(name))
	}
	fields := model.Fields{
		"path": model.String(b.Path), "role": b.Role, "written_role": b.WrittenRole, "member": member, "object": b.Object, "in_force": model.Bool(true),
		"kinds": model.List(kinds...), "id": ofMember(principal.ID), "domain": ofMember(principal.Domain), "home": ofMember(principal.Scope),
	}
	if b.Condition.Is(model.KindUnknown) {
		fields["in_force"] = b.Condition
	}
	if role.unread != nil {
		fields["unread"] = model.Object(model.Fields{"problem": model.String(role.unread.Text), "elsewhere": model.Bool(role.unread.Cause == model.Unseen)})
	}
	sensitive := b.Sensitive || role.sensitive
	if container != nil {
		fields["scope"] = model.String(container.Scope)
		sensitive = sensitive || container.Sensitive
	}
	grant := model.Object(fields)
	grant.Sensitive = sensitive
	return grant
}
