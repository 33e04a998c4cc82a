package ai

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/thicket/ai/internal/near"
	"example.com/thicket/ai/internal/script"
)

// The limits of a program, after its subtrees are expanded.
const (
	maxDepth       = 256
	maxNodes       = 100_000
	maxText        = 4 << 20 // bytes of names, parameters and keys
	maxDiagnostics = 200
	// maxRepeats is how often errors may recur, in further uses of their trees, before compiling stops.
	maxRepeats = 1000
)

// Compile checks def and compiles its main tree. The error, if any, is a
// [Diagnostics] with every fault found.
func (r *Registry[A]) Compile(def *Definition) (*Program[A], error) {
	p := &Program[A]{}
	c := newCompiler(&r.registry, def, &p.program)
	c.compile()
	if err := c.diagnostics.Err(); err != nil {
		return nil, err
	}
	c.finish()
	if len(p.sockets) > 0 {
		p.family = c.newFamily()
	}
	return p, nil
}

// A compiler holds what is needed only while one program is made.
type compiler struct {
	registry *registry
	def      *Definition
	program  *program
	trees    map[string]*Tree // by ID

	scopeUses   map[string]int   // how many uses of subtrees have asked for each prefix
	sharedSlots map[string]*slot // by name
	subtreeKeys map[*slot]bool   // the keys that are a subtree's own
	keyUses     []keyUse
	repeats     int
	missing     map[missingName]bool
	doubts      map[keyUser]doubtedName
	keyedInputs []keyedInput
	writes      map[*slot][]script.Value // see noteWrite

	basicTypes [script.Entity + 1]*script.Type
	dataTypes  map[string]*DataType // by name

	guards    []*guard
	observed  int // how many keys have a dirty bit
	lastTimer *timer
	places    map[string]int // how many cooldowns decorate each kind of thing

	plugs     plugs           // of the variant that is being compiled
	originals map[*Node]*Node // see family
	scored    map[*Node]bool  // the nodes whose _score is used
	lastSteps []func()        // see whenAllAreCompiled

	diagnostics Diagnostics
	reported    map[Diagnostic]bool
	text        int  // counted against maxText
	overLimit   bool // no more nodes are compiled
}

func newCompiler(r *registry, def *Definition, p *program) *compiler {
	p.slotsByName = map[string]*slot{}
	p.cooldownsByPlace = map[string]*cooldownTimer{}
	p.base = p
	p.limits = r.limits
	p.vocabulary = &r.vocabulary
	p.goTypes = r.goTypes
	p.ticksPerSecond = int64(r.ticksPerSecond)
	p.layout.reserve(wordSize) // randomState
	return &compiler{
		registry:    r,
		def:         cmp.Or(def, &Definition{}),
		program:     p,
		trees:       map[string]*Tree{},
		scopeUses:   map[string]int{},
		sharedSlots: map[string]*slot{},
		subtreeKeys: map[*slot]bool{},
		writes:      map[*slot][]script.Value{},
		scored:      map[*Node]bool{},
		places:      map[string]int{},
		diagnostics: slices.Clone(r.faults),
		missing:     map[missingName]bool{},
		doubts:      map[keyUser]doubtedName{},
		dataTypes:   map[string]*DataType{},
		reported:    map[Diagnostic]bool{},
	}
}

// report drops repeats, which a subtree used many times would make.
func (c *compiler) report(d Diagnostic) {
	if c.reported[d] && !d.Warning {
		c.repeats++
		c.overLimit = c.overLimit || c.repeats >= maxRepeats
	}
	if c.reported[d] || d.Warning && c.hasTooManyFaults() {
		return
	}
	c.reported[d] = true
	c.diagnostics = append(c.diagnostics, d)
	if c.hasTooManyFaults() && !d.Warning {
		c.overLimit = true
	}
}

// A missingName is one that a node of the definition gives, and that names nothing.
type missingName struct {
	user      *Node
	name      string
	isWarning bool
}

// isWorthReporting is true once for each missing name, however often its tree is
// used, since the search for a suggestion is slow.
func (c *compiler) isWorthReporting(user *Setup, name string, isWarning bool) bool {
	missing := missingName{user.source, name, isWarning}
	isNew := !c.missing[missing]
	c.missing[missing] = true
	return isNew && !c.hasTooManyFaults()
}

func (c *compiler) hasTooManyFaults() bool { return len(c.diagnostics) >= maxDiagnostics }

func (c *compiler) compile() {
	c.declareEnums()
	var ids []string
	for _, tree := range c.def.Trees {
		if tree == nil {
			continue
		}
		if c.trees[tree.ID] != nil {
			c.report(Diagnostic{Pos: tree.Pos, Message: fmt.Sprintf("there are two trees with the ID %q", tree.ID)})
		}
		c.trees[tree.ID] = tree
		c.checkKeyTypes(tree)
		ids = append(ids, tree.ID)
	}
	main := c.def.MainTree()
	switch {
	case len(ids) == 0:
		c.report(Diagnostic{Message: "there is no tree to run"})
	case main == nil:
		c.report(Diagnostic{Message: "the main tree " + c.def.Main + " is not there" + near.Hint(c.def.Main, ids)})
	default:
		c.compileRoot(main)
	}
	if c.text > maxText && !c.overLimit {
		c.exceedText(nil)
	}
	if !c.overLimit {
		c.checkKeyUses()
		for _, step := range c.lastSteps {
			step()
		}
	}
	if c.diagnostics.Err() == nil {
		c.warnOfUnreachable(c.program.nodes[0])
		c.warnOfUnfitInputs()
	}
	slices.SortStableFunc(c.diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
}

func (c *compiler) compileRoot(main *Tree) {
	root := &nodeType{
		NodeType: thicketType(KindRoot, "Root", "root", "").withChildren(1, math.MaxInt).withTraits(Traits{UntilFailure: true}),
		build: func(s *Setup) behaviour {
			c.declareKeys(s.scope, s)
			return newRoot(s)
		},
	}
	source := &Node{Type: root.Name, Children: main.Children, Pos: main.Pos}
	s := c.newSetup(source, root, nil, c.newScope(main, nil, ""))
	info := &c.program.outline.Nodes[0]
	info.Name = main.ID
	info.Source = nil
	s.node.source = nil
	c.build(s, root)
}

func (c *compiler) compileNode(source *Node, parent *node, sc *scope) {
	c.text += len(source.Name)
	for _, attr := range source.Attrs {
		c.text += len(attr.Name) + len(attr.Value)
	}
	switch {
	case c.overLimit:
		return
	case c.text > maxText:
		c.exceedText(source)
		return
	case len(c.program.nodes) >= maxNodes:
		c.exceed(source, fmt.Sprintf("more nodes than the limit of %d, once subtrees are expanded", maxNodes))
		return
	case c.program.outline.Nodes[parent.index].Depth >= maxDepth:
		c.exceed(source, fmt.Sprintf("deeper than the limit of %d levels", maxDepth))
		return
	}
	t := c.registry.types[source.Type]
	if t == nil {
		t = c.unknownType(source)
	}
	c.build(c.newSetup(source, t, parent, sc), t)
}

func (c *compiler) exceedText(at *Node) {
	c.exceed(at, fmt.Sprintf("more parameters and keys than the limit of %d MiB, once subtrees are expanded", maxText>>20))
}

// exceed reports a limit, at the node that went over it if that is known.
func (c *compiler) exceed(at *Node, limit string) {
	c.overLimit = true
	d := Diagnostic{Node: c.original(at), Limit: true, Message: "the tree is too big: " + limit}
	if at != nil {
		d.Pos = at.Pos
	}
	c.report(d)
}

// unknownType reports a type that is not registered, and returns a stand-in
// through which the faults below it are found too.
func (c *compiler) unknownType(source *Node) *nodeType {
	message := "unknown node " + source.Type + near.Hint(source.Type, c.registry.names)
	c.report(Diagnostic{Pos: source.Pos, Node: c.original(source), Message: message})
	t := thicketType(KindComposite, source.Type, "", "").withChildren(0, math.MaxInt)
	return &nodeType{NodeType: t, build: func(s *Setup) behaviour {
		s.anyAttr = true
		s.node.ranking = &ranking{}
		return always(Failure)
	}}
}

// newSetup adds a node to the program.
func (c *compiler) newSetup(source *Node, t *nodeType, parent *node, sc *scope) *Setup {
	p := c.program
	n := &node{
		index: int32(len(p.nodes)), bits: p.layout.reserveBits(), parent: parent, direct: parent == nil || parent.open,
		treeID: sc.tree.ID, typeName: source.Type, name: source.Name, source: c.original(source), pos: source.Pos,
	}
	info := NodeInfo{
		Type: t.Name, Name: source.Name, Kind: t.Kind, Icon: t.Icon, Behaviour: t.Behaviour, Traits: t.Traits,
		Attrs: slices.Clone(source.Attrs), Parent: parent.number(), Source: n.source,
	}
	n.resume = n
	if !n.direct {
		n.resume = parent.resume
	}
	if parent != nil {
		above := &p.outline.Nodes[parent.index]
		parent.children = append(parent.children, n)
		above.Children = append(above.Children, int(n.index))
		info.Depth = above.Depth + 1
		info.Behaviour = cmp.Or(above.Behaviour, info.Behaviour)
	}
	if label, ok := source.Attr("_behaviour"); ok {
		info.Behaviour = label
	}
	p.nodes = append(p.nodes, n)
	p.outline.Nodes = append(p.outline.Nodes, info)
	s := &Setup{compiler: c, program: p, scope: sc, source: source, node: n}
	s.setChildren(source.Children)
	return s
}

func (c *compiler) build(s *Setup, t *nodeType) {
	n := s.node
	outer := s.scope
	s.checkArity(t)
	n.behaviour = t.build(s)
	checkTraits(s, t.Traits)
	n.gate, _ = n.behaviour.(gate)
	_, n.observes = n.behaviour.(observer)
	// A SubTree has moved s into its own scope, but its attributes are its parent's.
	inner := s.scope
	s.scope = outer
	addHooks(s)
	s.refuseStrayAttrs()
	s.warnOfUnusedScore()
	n.open = n.direct && !n.polled
	n.chooseRoute()
	n.cost = 1
	if n.polled {
		n.cost += int32(len(s.children))
	}
	for _, child := range s.children {
		c.compileNode(child, n, inner)
	}
	if n.slow && n.parent != nil {
		n.parent.slow = true
	}
}
