package builtins

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/firewall"
	"github.com/bailiwick-scan/bailiwick/internal/analysis/netrange"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	typeFirewallPolicy = "compute.googleapis.com/FirewallPolicy"
	typeNetwork        = "compute.googleapis.com/Network"
	typeSubnetwork     = "compute.googleapis.com/Subnetwork"
)

var machineReads = map[string]*model.Shape{
	typeFirewall:       dataShape(vpcRuleFields),
	typeFirewallPolicy: dataShape([]string{"rules", "associations.*.attachmentTarget"}),
	typeNetwork:        dataShape([]string{"networkFirewallPolicyEnforcementOrder"}),
	typeSubnetwork:     dataShape([]string{"network"}),
	access.TypeVM: dataShape([]string{
		"status", "tags.items", "serviceAccounts.*.email", "networkInterfaces.*.network", "networkInterfaces.*.subnetwork", "networkInterfaces.*.networkIP",
		"networkInterfaces.*.accessConfigs.*.natIP", "networkInterfaces.*.ipv6AccessConfigs.*.externalIpv6",
	}),
}

// opening is a VPC rule or a firewall policy that lets the internet reach a VM. The rule is nil where the input may lack it.
type opening struct {
	rule  *model.Resource
	truth access.Truth
}

func (o opening) or(other opening) opening {
	if o.truth.Or(other.truth) != o.truth {
		return other
	}
	return o
}

// googleProxies are the ranges that Google's load balancers connect from.
var googleProxies = netrange.NewSet(netip.MustParsePrefix("35.191.0.0/16"), netip.MustParsePrefix("130.211.0.0/22"))

// families are the fields of an interface that give it an external address, in the order of netrange.Everything.
var families = [][2]string{{"accessConfigs", "natIP"}, {"ipv6AccessConfigs", "externalIpv6"}}

// surestOpening is an access.Firewall. Behind a load balancer it needs no address, and Google's proxies count as the internet.
func surestOpening(view *estate.View, vm *model.Resource, balanced bool) (*model.Resource, access.Truth) {
	best := opening{truth: access.No}
	for _, nic := range vm.Data.Get("networkInterfaces").Members() {
		for i, family := range families {
			configs, addressed := nic.Get(family[0]).Members(), access.Known(balanced && i == 0)
			for _, config := range configs {
				addressed = addressed.Or(access.Unless(config).Shown(view.Estate))
			}
			if !addressed.Possible() {
				continue
			}
			p := &probe{vm: vm, network: networkOf(view, nic.Get("network"), nic.Get("subnetwork")), family: netrange.Everything()[i : i+1], balanced: balanced}
			p.addresses = []*model.Value{nic.Get("networkIP"), nic.Get(family[0], "0", family[1])}
			found := p.follow(view)
			if missing := view.Missing(typeFirewall, model.ScopeOf(p.network.Str())); missing != nil && !view.Terraform {
				found = found.or(opening{truth: access.Unless(missing)})
			}
			best = best.or(opening{found.rule, found.truth.And(addressed)})
		}
	}
	return best.rule, best.truth
}

// networkOf returns the canonical name of an interface's network, or an unknown.
func networkOf(view *estate.View, network, subnetwork *model.Value) *model.Value {
	if network.Str() == "" && subnetwork != nil {
		network = subnetwork
		if subnetwork.Is(model.KindString) {
			var found *model.Resource
			found, network = view.Get(typeSubnetwork, subnetwork.Text)
			if found != nil {
				network = found.Data.Get("network")
			}
		}
	}
	if network.Is(model.KindString) {
		return model.String(view.Canonical(network.Text))
	}
	return cmp.Or(network, unseenNetwork)
}

var unseenNetwork = model.Unknown(model.Unseen, "its network is not in this input")

func regionOf(vm *model.Resource) string {
	zone := vm.Location.Str()
	return zone[:max(0, strings.LastIndexByte(zone, '-'))]
}

// ingressRule is a firewall rule for ingress, in its place.
type ingressRule struct {
	*firewallRule
	value  *model.Value
	source *model.Resource
	index  int
	// network is that of a VPC rule, and exists says whether the rule does, and is attached.
	network *model.Value
	exists  access.Truth
}

// A layer is the rules of one policy, or the VPC rules, in the order in which they are tried.
type layer []ingressRule

func (l layer) sorted() layer {
	// A rule whose priority is unknown comes first, and among VPC rules a deny wins a tie.
	allows := func(r ingressRule) int { return r.allowed.most.Ports.Width() }
	slices.SortStableFunc(l, func(a, b ingressRule) int {
		return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(min(1, allows(a)), min(1, allows(b))))
	})
	return l
}

func (l layer) with(rule ingressRule) layer {
	rule.firewallRule = readFirewallRule(rule.value, "INGRESS")
	if rule.allowed.most.Ports.Empty() && rule.stopped.most.Ports.Empty() {
		return l
	}
	return append(l, rule)
}

// firewalls holds the VPC rules by network, and the policies by what they are attached to. "" stands for what is not known.
type firewalls struct {
	rules    map[string][]*model.Resource
	policies map[string][]layer
}

type firewallsKey struct{}

func indexFirewalls(view *estate.View) firewalls {
	all := firewalls{rules: map[string][]*model.Resource{}, policies: map[string][]layer{}}
	for _, r := range view.OfType(typeFirewall) {
		name := view.Canonical(r.Data.Get("network").Str())
		all.rules[name] = append(all.rules[name], r)
	}
	for _, r := range view.OfType(typeFirewallPolicy) {
		for _, association := range r.Data.Get("associations").Members() {
			target := association.Get("attachmentTarget")
			attached := access.Unless(target).And(access.Exists(r)).Shown(view.Estate)
			var rules layer
			for i, rule := range r.Data.Get("rules").Members() {
				if attached.And(access.Unless(rule)).Shown(view.Estate).Possible() {
					rules = rules.with(ingressRule{value: rule, source: r, index: i, exists: attached})
				}
			}
			if name := view.Canonical(target.Str()); len(rules) > 0 {
				all.policies[name] = append(all.policies[name], rules.sorted())
			}
		}
	}
	return all
}

func firewallsOf(view *estate.View) firewalls {
	return estate.Once(view, firewallsKey{}, func() firewalls { return indexFirewalls(view) })
}

type layersKey struct{ network, region string }

// layersFor returns the layers that traffic to a network passes through, in order.
func layersFor(view *estate.View, network, region string) []layer {
	all := firewallsOf(view)
	if len(all.policies[network]) == 0 {
		region = ""
	}
	return estate.Once(view, layersKey{network, region}, func() []layer {
		before, after := all.policiesAround(view, network, region)
		return slices.Concat(before, []layer{all.vpcRules(network)}, after)
	})
}

// vpcRules returns the VPC rules that may be in a network, and may bear on the internet.
func (all firewalls) vpcRules(network string) layer {
	names := []string{network, ""}
	if network == "" {
		names = slices.Sorted(maps.Keys(all.rules))
	}
	var rules layer
	for _, name := range names {
		known := model.String(name)
		for _, r := range all.rules[name] {
			rule := ingressRule{value: r.Data, source: r, network: known, exists: access.Exists(r)}
			if name == "" {
				rule.network = r.Data.Get("network")
			}
			rules = rules.with(rule)
		}
	}
	return slices.Clone(slices.DeleteFunc(rules, ingressRule.staysInside)).sorted()
}

// staysInside reports whether a rule cannot bear on traffic from the internet or from Google's proxies.
func (r ingressRule) staysInside() bool {
	peers := netrange.NewSet(slices.Concat(r.allowedPeers().most.Peers, r.stopped.most.Peers)...)
	return len(peers.Blocks()) == 0 && slices.Equal(googleProxies.Without(peers), googleProxies)
}

// policiesAround returns the policies that have their turn before the VPC rules of a network, and those that come after.
func (all firewalls) policiesAround(view *estate.View, network, region string) (before, after []layer) {
	before = slices.Clone(all.policies[""])
	for _, container := range slices.Backward(view.Lineage(model.ScopeOf(network))) {
		before = append(before, all.policies[container]...)
	}
	var global, regional []layer
	for _, policy := range all.policies[network] {
		switch name := policy[0].source.Name; {
		case network == "":
		case !strings.Contains(name, "/regions/"):
			global = append(global, policy)
		case strings.Contains(name, "/regions/"+region+"/"):
			regional = append(regional, policy)
		}
	}
	if r, _ := view.Get(typeNetwork, network); r != nil && r.Data.Get("networkFirewallPolicyEnforcementOrder").Str() == "BEFORE_CLASSIC_FIREWALL" {
		return slices.Concat(before, global, regional), nil
	}
	return before, slices.Concat(global, regional)
}

// probe is traffic of one address family from the internet to one interface.
type probe struct {
	vm        *model.Resource
	network   *model.Value
	addresses []*model.Value
	family    netrange.Set
	balanced  bool
}

// stopped is the traffic that is surely kept out, and the most that may be.
type stopped struct {
	least, most []firewall.Match
	unknown     *model.Value
}

// tagged is a layer's rules that can bear on the internet, by their places in it. "" holds those that any VM must be tried against.
type tagged map[string][]int

type taggedKey struct{ first *ingressRule }

// candidates returns the rules of a layer that may be for the VM, in order.
func (p *probe) candidates(view *estate.View, rules layer) []*ingressRule {
	if len(rules) == 0 {
		return nil
	}
	byTarget := estate.Once(view, taggedKey{&rules[0]}, func() tagged {
		byTarget := tagged{}
		for i, rule := range rules {
			if rule.staysInside() {
				continue
			}
			names := rule.names
			if len(names) == 0 || slices.Contains(names, "") {
				names = []string{""}
			}
			for _, name := range names {
				byTarget[strings.ToLower(name)] = append(byTarget[strings.ToLower(name)], i)
			}
		}
		return byTarget
	})
	places := slices.Clone(byTarget[""])
	for _, name := range slices.Concat(p.vm.Data.Get("tags", "items").Members(), []*model.Value{p.vm.Data.Get("serviceAccounts", "0", "email")}) {
		if !isKnown(name) || name.Str() == "default" {
			places = slices.Concat(slices.Collect(maps.Values(byTarget))...)
			break
		}
		places = append(places, byTarget[strings.ToLower(name.Str())]...)
	}
	slices.Sort(places)
	var found []*ingressRule
	for _, i := range slices.Compact(places) {
		found = append(found, &rules[i])
	}
	return found
}

// follow takes the traffic through the layers, and returns the first of the surest rules that let some of it in.
func (p *probe) follow(view *estate.View) opening {
	best := opening{truth: access.No}
	var denied stopped
	for _, rules := range layersFor(view, p.network.Str(), regionOf(p.vm)) {
		// What goto_next takes skips the rest of its own layer.
		var passedOn stopped
		for _, rule := range p.candidates(view, rules) {
			applies := p.targetedBy(rule)
			if !applies.Possible() {
				continue
			}
			unknown := model.Graver(applies.Unknown, rule.unknown)
			allowed := rule.allowedPeers()
			if p.enters(allowed.most, denied.least, passedOn.least) {
				truth := applies.And(access.Unless(rule.value.Get("priority")))
				if !p.enters(allowed.least, denied.most, passedOn.most) {
					truth = access.Unless(cmp.Or(unknown, denied.unknown, passedOn.unknown))
				}
				best = best.or(opening{rule.source, truth})
			}
			if best.truth == access.Yes {
				return best
			}
			least, most := p.blocks(rule.stopped.least), p.blocks(rule.stopped.most)
			if applies != access.Yes || rule.first != rule.last {
				least = nil
			}
			if rule.value.Get("action").Str() == "goto_next" {
				passedOn = stopped{append(passedOn.least, least...), append(passedOn.most, most...), model.Graver(passedOn.unknown, unknown)}
			} else if len(most) > 0 {
				denied.least = append(denied.least, firewall.Remaining(least, passedOn.most)...)
				denied.most = append(denied.most, firewall.Remaining(most, passedOn.least)...)
				denied.unknown = model.Graver(model.Graver(denied.unknown, unknown), passedOn.unknown)
			}
		}
	}
	return best
}

// blocks returns as much of what a rule stops as counts. Denying some addresses in every block would leave the internet as open as before.
func (p *probe) blocks(stops firewall.Match) []firewall.Match {
	peers := stops.Peers.Blocks()
	if p.balanced {
		peers = netrange.NewSet(slices.Concat(peers, googleProxies.Without(googleProxies.Without(stops.Peers)))...)
	}
	if len(peers) == 0 || stops.Ports.Empty() {
		return nil
	}
	return []firewall.Match{{Peers: peers, Ports: stops.Ports}}
}

// enters reports whether some of what a rule allows still gets in.
func (p *probe) enters(allowed firewall.Match, denied, passedOn []firewall.Match) bool {
	if allowed.Ports.Empty() {
		return false
	}
	allowed.Peers = allowed.Peers.Without(allowed.Peers.Without(p.family))
	return slices.ContainsFunc(firewall.Remaining(firewall.Remaining([]firewall.Match{allowed}, denied), passedOn), func(piece firewall.Match) bool {
		return len(piece.Peers.Open()) > 0 || p.balanced && !slices.Equal(googleProxies.Without(piece.Peers), googleProxies)
	})
}

// targetedBy says whether a rule is for the interface.
func (p *probe) targetedBy(rule *ingressRule) access.Truth {
	// A list that a rule leaves empty does not narrow it.
	shares := func(field string, own *model.Value, same func(a, b string) bool) access.Truth {
		wanted := rule.value.Get(field).Members()
		some := access.Known(len(wanted) == 0)
		for _, target := range wanted {
			some = some.Or(access.Unless(target).And(access.Any(own, func(text string) bool { return !isKnown(target) || same(text, target.Text) })))
		}
		return some
	}
	applies := shares("targetTags", p.vm.Data.Get("tags", "items"), strings.EqualFold)
	if !applies.Possible() {
		return applies
	}
	applies = applies.And(rule.exists).
		And(shares("targetServiceAccounts", model.List(p.vm.Data.Get("serviceAccounts", "0", "email")), isSameAccount)).
		And(shares("targetResources", model.List(p.network), func(own, target string) bool {
			return model.LastSegment(own) == model.LastSegment(target) && p.inProjectOf(target)
		})).
		And(access.Equals(rule.value.Get("targetType"), "", "INSTANCES"))
	if rule.network != nil {
		applies = applies.And(access.Unless(p.network)).And(access.Unless(rule.network))
	}
	if len(rule.value.Get("targetSecureTags").Members()) > 0 {
		applies = applies.And(access.Unless(model.Unknown(model.Undecided, "a firewall policy picks its targets by secure tags, which are not read")))
	}
	return applies.And(p.addressedBy(rule.near))
}

func (p *probe) inProjectOf(network string) bool {
	return model.ScopeOf(model.RelativeName(network, nil)) == model.ScopeOf(p.network.Str())
}

// isSameAccount takes "default", which Terraform allows a VM, for any project's default account.
func isSameAccount(own, target string) bool {
	return strings.EqualFold(own, target) || own == "default" && access.ParsePrincipal("serviceAccount:"+target).Kinds&access.DefaultAccount != 0
}

// addressedBy says whether the interface is within the ranges at a rule's near end.
func (p *probe) addressedBy(ranges *model.Value) access.Truth {
	near, unknown := addressSet(ranges)
	if len(ranges.Members()) == 0 || len(p.family.Without(near)) == 0 {
		return access.Yes
	}
	within := access.Known(unknown != nil).And(access.Unless(unknown))
	for i, address := range p.addresses {
		prefix, parsed := netrange.Parse(address.Str())
		switch {
		case parsed:
			within = within.Or(access.Known(len(netrange.NewSet(prefix).Without(near)) == 0))
		case i == 0 || !p.balanced:
			within = within.Or(access.Unless(model.Unknown(model.Undecided, "a firewall rule is for some addresses, and the VM's is not known")))
		}
	}
	return within
}
