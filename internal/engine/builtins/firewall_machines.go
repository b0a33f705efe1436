package builtins

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bailiwick-scan/bailiwick/internal/analysis/access"
	"github.com/bailiwick-scan/bailiwick/internal/engine/estate"
	"github.com/bailiwick-scan/bailiwick/internal/model"
)

const (
	typeTemplate       = "compute.googleapis.com/InstanceTemplate"
	typeGroupManager   = "compute.googleapis.com/InstanceGroupManager"
	typeForwardingRule = "compute.googleapis.com/ForwardingRule"
	typeBackendService = "compute.googleapis.com/BackendService"
	typeCluster        = "container.googleapis.com/Cluster"
	typeNodePool       = "container.googleapis.com/NodePool"
	typeDataproc       = "dataproc.googleapis.com/Cluster"
)

// machineSource says where a type that is a machine, or makes machines, keeps what firewall rules go by.
type machineSource struct {
	assetType string
	// interfaces is the path to the objects that hold network and subnetwork.
	interfaces, network, subnetwork string
	tags                            []string
	// accounts is empty where Google may choose the account.
	accounts string
	// tagPrefixes start the tags that Google adds.
	tagPrefixes []string
}

var machineSources = []machineSource{
	{access.TypeVM, "networkInterfaces.*", "network", "subnetwork", []string{"tags.items.*"}, "serviceAccounts.*.email", nil},
	{typeTemplate, "properties.networkInterfaces.*", "network", "subnetwork", []string{"properties.tags.items.*"}, "properties.serviceAccounts.*.email", nil},
	{
		typeCluster, "networkConfig", "network", "subnetwork",
		[]string{"nodeConfig.tags.*", "nodePools.*.config.tags.*", "nodePoolAutoConfig.networkTags.tags.*"}, "", []string{"gke-", "gk3-"},
	},
	{typeNodePool, "networkConfig", "network", "subnetwork", []string{"config.tags.*"}, "", nil},
	{typeDataproc, "config.gceClusterConfig", "networkUri", "subnetworkUri", []string{"config.gceClusterConfig.tags.*"}, "", nil},
}

var templatePaths = []string{"instanceTemplate", "versions.*.instanceTemplate"}

// indexedReads is what indexMachines reads.
func indexedReads() map[string]*model.Shape {
	scheme := dataShape([]string{"loadBalancingScheme"})
	reads := map[string]*model.Shape{
		typeGroupManager: dataShape(templatePaths), typeForwardingRule: scheme, typeBackendService: scheme, typeSubnetwork: dataShape([]string{"network"}),
	}
	for _, s := range machineSources {
		paths := append([]string{s.interfaces + "." + s.network, s.interfaces + "." + s.subnetwork}, s.tags...)
		if s.accounts != "" {
			paths = append(paths, s.accounts)
		}
		reads[s.assetType] = dataShape(paths)
	}
	reads[access.TypeVM] = reads[access.TypeVM].Union(dataShape([]string{
		"status", "networkInterfaces.*.accessConfigs.*.type", "networkInterfaces.*.ipv6AccessConfigs.*.type",
	}))
	return reads
}

// machine is one interface of a VM, or of those that a template, group or cluster may add.
type machine struct {
	resource *model.Resource
	// network is empty where it is not known, and names are its tags and accounts.
	network string
	names   []string
	// v4 and v6 are set where it has an external address, and balanced where a load balancer may lead to it.
	v4, v6, balanced bool
	// running is set for a VM that runs now, and of which all is known.
	running   bool
	sensitive bool
}

// What a machine is filed under, beside its tags and accounts. No tag can be spelt so.
const (
	everyMachine = ""
	anyName      = "*"
	anyAccount   = "@"
)

// machines holds the interfaces by place and name. A place is a network, a container above it, or "" for one that is not known.
type machines struct {
	all []*machine
	// complete is set if the input shows all that is or makes a machine.
	complete bool
}

type machinesKey struct{}

func machinesOf(view *estate.View) *machines {
	return estate.Once(view, machinesKey{}, func() *machines { return indexMachines(view) })
}

func indexMachines(view *estate.View) *machines {
	in := &machines{complete: len(view.LeftOut)+len(view.Gaps) == 0}
	for assetType := range indexedReads() {
		in.complete = in.complete && view.Missing(assetType, "") == nil
	}
	balanced := map[string]bool{}
	for _, r := range slices.Concat(view.OfType(typeForwardingRule), view.OfType(typeBackendService)) {
		balanced[r.Scope] = balanced[r.Scope] || !strings.HasPrefix(r.Data.Get("loadBalancingScheme").Str(), "INTERNAL")
	}
	for _, source := range machineSources {
		for _, r := range view.OfType(source.assetType) {
			for _, m := range source.read(view, r) {
				m.balanced = m.balanced || balanced[r.Scope]
				in.all = append(in.all, m)
			}
		}
	}
	for _, group := range view.OfType(typeGroupManager) {
		isShown := func(name *model.Value) bool {
			template, _ := view.Get(typeTemplate, name.Str())
			return template != nil
		}
		templates := group.Data.AllAt(templatePaths...)
		if len(templates) == 0 || slices.ContainsFunc(templates, func(name *model.Value) bool { return !isShown(name) }) {
			in.all = append(in.all, &machine{resource: group, names: []string{anyName}, balanced: true})
		}
	}
	return in
}

type targetsKey struct{ ofPolicy bool }

// machinesByTarget files the machines under their names and their network and, for ofPolicy, the containers above it.
func machinesByTarget(view *estate.View, ofPolicy bool) map[target][]*machine {
	return estate.Once(view, targetsKey{ofPolicy}, func() map[target][]*machine {
		byTarget := map[target][]*machine{}
		for _, m := range machinesOf(view).all {
			places := []string{m.network}
			if ofPolicy {
				places = append(places, view.Lineage(model.ScopeOf(m.network))...)
			}
			for _, place := range places {
				for _, name := range append(m.names, everyMachine) {
					byTarget[target{place, name}] = append(byTarget[target{place, name}], m)
				}
			}
		}
		return byTarget
	})
}

func (s machineSource) read(view *estate.View, r *model.Resource) []*machine {
	template := machine{resource: r, names: slices.Clone(s.tagPrefixes), balanced: true}
	written := r.Data.AllAt(s.tags...)
	if s.accounts == "" {
		template.names = append(template.names, anyAccount)
	} else {
		written = append(written, r.Data.AllAt(s.accounts)...)
	}
	for _, name := range written {
		text := cmp.Or(strings.ToLower(name.Str()), anyName)
		if text == "default" && r.Type == typeTemplate {
			template.names = append(template.names, anyAccount)
		}
		template.names, template.sensitive = append(template.names, text), template.sensitive || name.Sensitive
	}
	slices.Sort(template.names)
	template.names = slices.Clip(slices.Compact(template.names))
	interfaces := r.Data.AllAt(s.interfaces)
	if name, _, inCluster := strings.Cut(r.Name, "/nodePools/"); inCluster {
		interfaces = nil
		if cluster, _ := view.Get(typeCluster, name); cluster != nil {
			interfaces = cluster.Data.AllAt(s.interfaces)
		}
	}
	if len(interfaces) == 0 {
		return []*machine{&template}
	}
	all := make([]*machine, len(interfaces))
	for i, nic := range interfaces {
		m := template
		m.network = wholeNetwork(networkOf(view, nic.Get(s.network), nic.Get(s.subnetwork)).Str())
		if r.Type == access.TypeVM {
			m.readAddresses(nic)
		}
		all[i] = &m
	}
	return all
}

func (m *machine) readAddresses(nic *model.Value) {
	v4, v6 := nic.Get("accessConfigs"), nic.Get("ipv6AccessConfigs")
	m.v4, m.v6, m.balanced = len(v4.Members()) > 0, len(v6.Members()) > 0, false
	m.running = access.Running(m.resource) == access.Yes && isKnown(v4) && isKnown(v6) && m.network != "" && !slices.Contains(m.names, anyName)
}

// wholeNetwork returns a canonical name if it is that of a network, with its project, and otherwise "".
func wholeNetwork(name string) string {
	if model.ScopeOf(name) == "" || !strings.Contains(name, "/global/networks/") {
		return ""
	}
	return name
}

// namesMatching returns all that a machine may be filed under if a rule for these tags or accounts is for it.
func namesMatching(targets []string) []string {
	if len(targets) == 0 {
		return []string{everyMachine}
	}
	names := []string{anyName}
	for _, name := range targets {
		names = append(names, strings.ToLower(name))
		if strings.Contains(name, "@") {
			names = append(names, anyAccount)
		} else if start, _, found := strings.Cut(name, "-"); found {
			names = append(names, start+"-")
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
