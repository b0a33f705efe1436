package builtins

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/firewall"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/memo"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// AccessReads is all that an access graph reads.
var AccessReads = sync.OnceValue(func() map[string]*model.Shape { return RouteReads(model.Everything) })

// RouteReads is AccessReads, with only what is wanted of the objects that hold labels.
func RouteReads(labels *model.Shape) map[string]*model.Shape {
	reads := maps.Clone(access.Reads())
	for _, more := range []map[string]*model.Shape{firewall.OpeningReads, access.LabelReads(labels)} {
		for assetType, shape := range more {
			reads[assetType] = reads[assetType].Union(shape)
		}
	}
	return reads
}

// empoweredReads leaves out what bears only on routes.
var empoweredReads = sync.OnceValue(func() map[string]*model.Shape {
	reads := maps.Clone(access.Reads())
	delete(reads, model.TypeOrgPolicy)
	return reads
})

const findsRoutes = "access.route"

type graphKey struct{ now int64 }

// AccessGraph returns who can do what in an estate at a moment. It is worked out once.
func AccessGraph(view *estate.View, now time.Time) *access.Graph {
	return estate.Once(view, graphKey{now.Unix()}, func() *access.Graph {
		return access.NewGraph(view.Estate, view, firewallsIn(view).Opening, now)
	})
}

// RoutesThrough returns the test of whether some changes can bear on where a subject's routes lead, or nil if they can
// for any. It makes the graphs of both views at once, and must come before any other use of them.
func RoutesThrough(before, after *estate.View, now time.Time, changes []model.ResourceChange) func(name string) bool {
	var was *access.Leading
	var other sync.WaitGroup
	other.Go(func() {
		was = AccessGraph(before, now).LeadingTo(changes, func(c model.ResourceChange) *model.Resource { return c.Before })
	})
	is := AccessGraph(after, now).LeadingTo(changes, func(c model.ResourceChange) *model.Resource { return c.After })
	other.Wait()
	if was == nil || is == nil || !was.HidesAlike(is) {
		return nil
	}
	return func(name string) bool { return was.Holds(name) || is.Holds(name) }
}

func powersOf(list *model.Value) ([]model.Power, error) {
	var powers []model.Power
	for _, name := range list.Texts() {
		if !slices.Contains(access.Powers, model.Power(name)) {
			return nil, fmt.Errorf("%q is not a power", name)
		}
		powers = append(powers, model.Power(name))
	}
	if powers == nil {
		return nil, errors.New("its query must list powers")
	}
	return powers, nil
}

// NoRoute is the answer of access.route where there is none.
var NoRoute = model.Object(model.Fields{"found": model.String("no")})

// accessQuery is a query of access.route or access.empowered, as it was read.
type accessQuery struct {
	graph    *access.Graph
	question access.Question
	powers   []model.Power
	members  access.Members
}

// readAccessQuery reads the query and the time in args.
func readAccessQuery(view *estate.View, args []*model.Value, keys ...string) (*accessQuery, error) {
	return memo.Try(queriesIn[accessQuery](view), queryKey{args[1], args[2]}, func(queryKey) (*accessQuery, error) {
		query := args[1]
		joined := func(key string) string { return strings.Join(query.Get(key).Texts(), ",") }
		now, errTime := timeOf(args[2])
		powers, errPowers := powersOf(query.Get("powers"))
		kinds, errKinds := access.ParseKinds(query.Get("kinds").Texts())
		var errBoundary error
		if inside := query.Get("inside"); inside != nil {
			_, errBoundary = boundaryOf(inside)
		}
		if err := errors.Join(errTime, errPowers, errKinds, errBoundary, checkKeys(query, keys...)); err != nil {
			return nil, err
		}
		return &accessQuery{
			graph: AccessGraph(view, now), powers: powers,
			members: access.Members{Kinds: kinds, Foreign: query.Get("foreign").True(), Domains: joined("domains")},
			question: access.Question{
				FromInternet: query.Get("from_internet").True(), Gain: query.Get("gain").True(), OpenParts: query.Get("open_parts").Texts(),
				Goal: access.Goal{
					Powers: joined("powers"), Inside: query.Get("inside").Str(), ExceptDirect: query.Get("except_direct").True(),
					Labelled: query.Get("labels") != nil, Labels: joined("labels"),
				},
			},
		}, nil
	})
}

// findRoute is access.route(name, query, now).
func findRoute(view *estate.View, args []*model.Value) (*model.Value, error) {
	query, err := readAccessQuery(view, args, "powers", "labels", "inside", "except_direct", "from_internet", "gain", "open_parts")
	if err != nil {
		return nil, err
	}
	question := query.question
	question.Name = args[0].Str()
	answer := query.graph.Ask(question)
	switch {
	case answer == nil:
		return nil, nil
	case !answer.Truth.Possible():
		return NoRoute, nil
	case answer.Route == nil && answer.Truth.Unknown.Cause == model.Stripped:
		// The engine knows what to make of a field that only its own service gives.
		return model.Object(model.Fields{"found": answer.Truth.Unknown}), nil
	}
	fields := model.Fields{"found": model.String("yes")}
	if unknown := answer.Truth.Unknown; unknown != nil {
		fields["found"], fields["why"], fields["elsewhere"] = model.String("unknown"), model.String(unknown.Text), model.Bool(unknown.Cause == model.Unseen)
	}
	if answer.Route != nil {
		fields["route"], fields["words"], fields["remove"] = model.RouteValue(answer.Route), model.String(answer.Words), model.String(answer.Remove)
		fields["targets"], fields["count"] = model.Strings(answer.Targets), model.Int(int64(len(answer.Targets)))
	}
	if all := answer.All; all != nil {
		fields["rest"], fields["count"] = model.String(all.Fault), model.Int(int64(all.Count))
		reachesOf(view).Store(all.Fault, all)
	}
	result := model.Object(fields)
	result.Sensitive = answer.Sensitive
	return result, nil
}

type reachesKey struct{}

// reachesOf holds each access.Reach that a rule was told of, by its fault.
func reachesOf(view *estate.View) *sync.Map {
	return estate.Once(view, reachesKey{}, func() *sync.Map { return &sync.Map{} })
}

// ReachBehind returns all the targets of a finding whose last fault stands for those that it does not name, or else nil.
func ReachBehind(view *estate.View, faults []string) *access.Reach {
	held, _ := reachesOf(view).Load(faults[len(faults)-1])
	all, _ := held.(*access.Reach)
	return all
}

// poolParts is access.pool_parts(provider, now).
func poolParts(view *estate.View, args []*model.Value) (*model.Value, error) {
	now, err := timeOf(args[1])
	if err != nil {
		return nil, err
	}
	var parts []*model.Value
	for _, part := range AccessGraph(view, now).PoolParts(args[0].Str()) {
		parts = append(parts, model.Object(model.Fields{
			"member": model.String(part.Member), "attribute": model.String(part.Attribute), "value": model.String(part.Value),
		}))
	}
	return model.List(parts...), nil
}

// empoweredGrants is access.empowered(name, query, now).
func empoweredGrants(view *estate.View, args []*model.Value) (*model.Value, error) {
	query, err := readAccessQuery(view, args, "kinds", "powers", "foreign", "domains")
	if err != nil {
		return nil, err
	}
	if query.members.Kinds == 0 {
		return nil, errors.New("its query must list kinds")
	}
	r := query.graph.Resource(args[0].Str())
	if r == nil {
		return nil, nil
	}
	var grants []*model.Value
	for _, own := range query.graph.OwnGrants(r, query.powers, query.members) {
		member, role := own.Member, roleAnswer{unread: own.Truth.Unknown, sensitive: own.RoleSensitive || own.Member.Sensitive}
		// A rule that met the unknown itself would be undecided about every other grant on the resource too.
		if member.Is(model.KindUnknown) && !query.members.Foreign {
			member, role.unread = model.String("a member that is not known"), own.Truth.And(access.Unless(member)).Unknown
		}
		grant := describeGrant(own.Binding, member, own.Principal, role, nil)
		grants = append(grants, grant.With("powers", model.Strings(own.Powers)).With("route", model.RouteValue([]model.Step{own.Step})))
	}
	return listOfGrants(grants), nil
}
