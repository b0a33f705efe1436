package access

import (
	"cmp"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/model"
)

// Firewall says whether a VM takes connections from the internet, and by which rule. With balanced,
// it is behind a load balancer, and needs no address of its own.
type Firewall func(vm *model.Resource, balanced bool) (rule *model.Resource, open Truth)

// entry is how the internet reaches a workload.
type entry struct {
	truth Truth
	// grant lets anyone invoke it, and via is a firewall rule or a backend service. Either may be nil.
	grant *grant
	via   *model.Resource
}

// The annotations of a Cloud Run service that decide who reaches it.
const (
	ingressAnnotation = "run.googleapis.com/ingress"
	noInvokerCheck    = "run.googleapis.com/invoker-iam-disabled"
	iapEnabled        = "run.googleapis.com/iap-enabled"
	noDefaultURL      = "run.googleapis.com/default-url-disabled"
)

var serviceAnnotations = []string{ingressAnnotation, noInvokerCheck, iapEnabled, noDefaultURL}

func (g *Graph) entryOf(n *node) entry {
	switch n.kind.assetType {
	case typeService:
		ingress := n.data().Get("metadata", "annotations", ingressAnnotation)
		return g.serviceEntry(n, n, Equals(ingress, "", "all"), Equals(ingress, "internal", "none").Not())
	case typeFunction, typeFunctionV1:
		return g.functionEntry(n)
	case TypeVM:
		return g.machineEntry(n)
	default:
		return entry{truth: No}
	}
}

// serviceEntry judges a Cloud Run service, or the function n that it serves. direct and balanced say whether
// the ingress admits the internet, and a load balancer.
func (g *Graph) serviceEntry(n, service *node, direct, balanced Truth) entry {
	isSet := func(annotation string) Truth {
		return Test(service.data().Get("metadata", "annotations", annotation), func(text string) bool { return strings.EqualFold(text, "true") }).Shown(g.input)
	}
	e := g.invoked(service, runInvoke)
	if unchecked := isSet(noInvokerCheck); unchecked.rank() < e.truth.rank() {
		e = entry{truth: unchecked}
	}
	e.truth = e.truth.And(isSet(iapEnabled).Not())
	return g.admitted(e, direct.And(isSet(noDefaultURL).Not()), balanced, n, service)
}

func (g *Graph) functionEntry(n *node) entry {
	data := n.data()
	settings := cmp.Or(data.Get("serviceConfig"), data)
	if trigger := data.Get("eventTrigger"); trigger != nil && !trigger.Is(model.KindUnknown) {
		return entry{truth: No}
	}
	ingress := settings.Get("ingressSettings")
	direct, balanced := Equals(ingress, "", "ALLOW_ALL", "INGRESS_SETTINGS_UNSPECIFIED"), Equals(ingress, "ALLOW_INTERNAL_ONLY").Not()
	if n.isFirstGeneration() {
		return g.admitted(g.invoked(n, functionInvoke), direct, balanced, n)
	}
	name := serviceOfFunction(data)
	r, missing := g.estate.Get(typeService, name.Str())
	if r != nil {
		return g.serviceEntry(n, g.byName[r.Name], direct, balanced)
	}
	// Without its service, only a grant on a container shows.
	e := g.invoked(n.parent, runInvoke)
	if unknown := cmp.Or(Unless(name).Unknown, missing); unknown != nil {
		e.truth = e.truth.Or(Unless(unknown).Shown(g.input))
	}
	return g.admitted(e, direct, balanced, n)
}

func serviceOfFunction(data *model.Value) *model.Value {
	return cmp.Or(data.Get("serviceConfig"), data).Get("service")
}

func (n *node) isFirstGeneration() bool {
	return n.kind.assetType == typeFunctionV1 || n.data().Get("environment").Str() == "GEN_1"
}

// anyone stands for a stranger, to whom only deny rules for everyone apply.
var anyone = &actor{Principal: Principal{Kinds: Public, ID: "allUsers"}}

// invoked says whether anyone may invoke a workload.
func (g *Graph) invoked(workload *node, permissions []string) entry {
	e := entry{truth: No}
	for n := workload; n != nil; n = n.parent {
		if n.resource != nil {
			if policy := g.estate.Part(n.resource, "iam"); policy.Is(model.KindUnknown) {
				e.truth = e.truth.Or(Unless(policy).Shown(g.input))
			}
		}
		for _, held := range g.invokers[n] {
			t := g.permits(anyone, holding{grant: held, reaches: Unless(held.member)}, permissions, workload)
			if t.rank() < e.truth.rank() {
				e = entry{truth: t, grant: held}
			}
		}
	}
	return e
}

// admitted adds to who may invoke a workload whether they can reach it. A load balancer may lead to any of its names.
func (g *Graph) admitted(e entry, direct, balanced Truth, names ...*node) entry {
	if direct == Yes || !e.truth.Possible() {
		return e
	}
	reached := direct
	for _, n := range names {
		behind := g.balancers().leadTo(n)
		if t := behind.truth.And(balanced); t.rank() < reached.rank() {
			reached, e.via = t, behind.via
		}
	}
	e.truth = e.truth.And(reached)
	return e
}

// Running says whether a VM runs or, in Terraform, is not told to do otherwise.
func Running(vm *model.Resource) Truth {
	if vm.IsAsset() {
		return Equals(vm.Data.Get("status"), "RUNNING")
	}
	desired := vm.Data.Get("desiredStatus")
	return Equals(desired, "", "RUNNING").Or(Known(isUnseen(desired)))
}

func (g *Graph) machineEntry(n *node) entry {
	running := Running(n.resource)
	if !running.Possible() {
		return entry{truth: No}
	}
	var e entry
	e.via, e.truth = g.firewall(n.resource, false)
	if behind := g.balancers().byWorkload[n.name]; e.truth != Yes && behind.via != nil {
		_, open := g.firewall(n.resource, true)
		if t := open.And(behind.truth); t.rank() < e.truth.rank() {
			e = entry{truth: t, via: behind.via}
		}
	}
	e.truth = e.truth.And(running)
	return e
}
