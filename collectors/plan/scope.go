package plan

// scope is one instance of a module: where the names in an expression are looked up.
type scope struct {
	parent *scope
	// call and module are nil where the configuration does not have them.
	call   *call
	module *module
	key    instanceKey
	// children and resources hold the instances of each module call and resource block.
	children  map[string]*group[*scope]
	resources map[string]*group[*instance]
	// unknownArguments is nil until tracer.unknownArguments has worked it out.
	unknownArguments []string
	hiddenUses
}

// instanceKey is the count.index or each.key of an instance, if it has one.
type instanceKey struct {
	text string
	set  bool
}

// group holds the instances of one block.
type group[T any] struct {
	all   []T
	byKey map[string]T
}

func addTo[T any](groups *map[string]*group[T], name string, key instanceKey, instance T) {
	if *groups == nil {
		*groups = map[string]*group[T]{}
	}
	g := (*groups)[name]
	if g == nil {
		g = &group[T]{}
		(*groups)[name] = g
	}
	g.all = append(g.all, instance)
	if key.set {
		if g.byKey == nil {
			g.byKey = map[string]T{}
		}
		g.byKey[key.text] = instance
	}
}

func (s *scope) add(n *instance) { addTo(&s.resources, n.resource, n.key, n) }

func (s *scope) variable(name string) variable {
	if s.module == nil {
		return variable{}
	}
	return s.module.Variables[name]
}

// find returns the instance of a module call that holds resources, or nil.
func (s *scope) find(name string, key instanceKey) *scope {
	switch g := s.children[name]; {
	case g == nil:
		return nil
	case key.set:
		return g.byKey[key.text]
	case !g.all[0].key.set:
		return g.all[0]
	default:
		return nil
	}
}

func (s *scope) newChild(name string, key instanceKey) *scope {
	child := &scope{parent: s, key: key}
	if s.module != nil && s.module.Calls[name] != nil {
		child.call = s.module.Calls[name]
		child.module = child.call.Module
	}
	return child
}

// scopeAt returns the module instance with the given address, or nil for a malformed one.
func (b *builder) scopeAt(address string) *scope {
	if s, ok := b.scopes[address]; ok {
		return s
	}
	steps := parseSteps(address)
	if steps == nil {
		return nil
	}
	s := b.root
	for len(steps) > 0 {
		if len(steps) < 2 || steps[0].text != "module" {
			return nil
		}
		name, key := steps[1].text, instanceKey{}
		steps = steps[2:]
		if len(steps) > 0 && steps[0].index {
			key, steps = instanceKey{steps[0].text, true}, steps[1:]
		}
		child := s.find(name, key)
		if child == nil {
			child = s.newChild(name, key)
			addTo(&s.children, name, key, child)
		}
		s = child
	}
	b.scopes[address] = s
	return s
}

// site is where an expression is written: in a module instance and, for count and each, in an
// instance of a block.
type site struct {
	scope   *scope
	key     instanceKey
	forEach span
}

func (n *instance) site() site { return site{n.scope, n.key, n.config.ForEach} }

// callSite is where the arguments of a module instance are written.
func (s *scope) callSite() site { return site{s.parent, s.key, s.call.ForEach} }

func (in *input) bodyOf(n *instance) body {
	if n.config.body == nil {
		n.config.body = in.body(n.config.Expressions)
	}
	return n.config.body
}

// argument returns what the call of a module instance passes for a variable, or nil.
func (in *input) argument(s *scope, name string) *expression {
	if s.call == nil {
		return nil
	}
	if s.call.body == nil {
		s.call.body = in.body(s.call.Expressions)
	}
	return s.call.body[name]
}
