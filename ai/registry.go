package ai

import (
	"fmt"
	"math"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// Kind is a node's part in a tree.
type Kind uint8

// The kinds of node. Later releases may add more.
const (
	KindTask Kind = iota
	KindCondition
	KindComposite
	KindDecorator
	KindService
	KindSubTree
	KindRoot
)

func (k Kind) String() string {
	if k > KindRoot {
		return "invalid"
	}
	return [...]string{"task", "condition", "composite", "decorator", "service", "subtree", "root"}[k]
}

// A Spec names and describes a node type.
type Spec struct {
	// Name is the type's name in trees.
	Name string
	// Doc says in a sentence or two what the node does.
	Doc string
	// Icon names the picture that tools draw for the node.
	Icon string
	// Behaviour labels what an agent is doing while a task of this type runs.
	// A node's _behaviour attribute overrides it for that node and all below.
	Behaviour string
	// Traits let tools draw and explain the node.
	Traits Traits
}

// A NodeType is all that a registry knows of a type, for tools.
type NodeType struct {
	Spec
	Kind  Kind
	Ports []PortInfo
	// MaxChildren is math.MaxInt where there is no limit.
	MinChildren, MaxChildren int
	// Standard marks the nodes that BehaviorTree.CPP has built in.
	Standard bool
	// Ranked marks a composite whose children may abort lower priority.
	Ranked bool
	// Replaceable marks a built-in type that gives way to a user's of the same name.
	Replaceable bool
}

type nodeType struct {
	NodeType
	build func(*Setup) behaviour
}

// A Registry holds the node types of trees whose agents are of type A. Once
// its types are added, it may compile on any number of goroutines.
//
// Each type has a setup function, which is called once for each node of that
// type in a program. It declares the node's parameters and memory on the
// [Setup], always the same ones, and returns the functions that every agent
// will share. Those must keep what changes in [Memory], never in variables of
// their own. Mistakes in a registration are reported by [Registry.Compile].
type Registry[A any] struct {
	registry
}

type registry struct {
	types          map[string]*nodeType
	names          []string // in the order added
	faults         Diagnostics
	ticksPerSecond int
	limits         Limits
	openKeys       bool

	vocabulary script.Vocabulary
	goTypes    goTypes
	hostTypes  []*hostType
	refreshers []func() // each works out the fields of a type again
}

// NewRegistry returns a registry of the built-in nodes.
func NewRegistry[A any]() *Registry[A] {
	r := &Registry[A]{registry{types: map[string]*nodeType{}, ticksPerSecond: 60}}
	r.SetLimits(Limits{})
	r.addSequences()
	r.addSimpleParallel()
	addWeightedRandom(r)
	addUtility(r)
	r.types["Utility"].Replaceable = true
	r.addWhen()
	r.addOn()
	r.addCooldown()
	r.addResetCooldown()
	r.addTimeLimit()
	r.addLoopWhile()
	r.addChance()
	r.addForEach()
	r.addPickBest()
	r.addSubTree()
	r.addSlot()
	r.addResultChangers()
	r.addRepeats()
	r.addRunOnce()
	r.addPrecondition()
	r.addReactives()
	r.addParallels()
	r.addIfThenElse()
	r.addWhileDoElse()
	r.addSwitches()
	r.addClocks()
	r.addScripts()
	r.addBlackboardNodes()
	r.addListLoops()
	r.addTryCatch()
	r.addUpdateNodes()
	return r
}

// SetTickRate says how many ticks make a second, for [Instance.Advance] and the
// nodes whose times are in seconds or milliseconds. It is 60 unless set.
func (r *Registry[A]) SetTickRate(perSecond int) {
	if perSecond <= 0 {
		r.fault(fmt.Sprintf("the tick rate must be above 0, not %d", perSecond))
		return
	}
	r.ticksPerSecond = perSecond
}

// AllowUndeclaredKeys makes a key that nothing declares or creates a warning in
// place of an error. It is for BehaviorTree.CPP's trees, which declare none.
func (r *Registry[A]) AllowUndeclaredKeys() { r.openKeys = true }

// Types lists the node types, the built-in ones first.
func (r *Registry[A]) Types() []NodeType {
	types := make([]NodeType, len(r.names))
	for i, name := range r.names {
		types[i], _ = r.Type(name)
	}
	return types
}

// Type returns the node type of the given name.
func (r *Registry[A]) Type(name string) (NodeType, bool) {
	t, ok := r.types[name]
	if !ok {
		return NodeType{}, false
	}
	return r.describe(t), true
}

// describe learns a type's ports and ranking by setting up a blank node of it.
func (r *registry) describe(t *nodeType) NodeType {
	c := newCompiler(r, nil, &program{})
	s := c.newSetup(&Node{Type: t.Name}, t, nil, c.newScope(&Tree{}, nil, ""))
	t.build(s)
	described := t.NodeType
	described.Ports = slices.Clip(s.ports)
	described.Ranked = s.node.ranking != nil
	return described
}

func (r *registry) fault(message string) {
	r.faults = append(r.faults, Diagnostic{Message: message})
}

func (r *registry) add(t NodeType, build func(*Setup) behaviour) {
	if old := r.types[t.Name]; old != nil && old.Replaceable {
		delete(r.types, t.Name)
		r.names = slices.DeleteFunc(r.names, func(name string) bool { return name == t.Name })
	}
	switch _, taken := r.types[t.Name]; {
	case t.Name == "":
		r.fault(fmt.Sprintf("a %s was registered with no name", t.Kind))
	case taken:
		r.fault(fmt.Sprintf("the node type %s is registered twice", t.Name))
	default:
		r.types[t.Name] = &nodeType{NodeType: t, build: build}
		r.names = append(r.names, t.Name)
	}
}

// addReplaceable adds a built-in type that is newer than the first release, so
// that users may already have a type of its name. Theirs wins.
func (r *registry) addReplaceable(t NodeType, build func(*Setup) behaviour) {
	t.Replaceable = true
	r.add(t, build)
}

// typeOf gives a type the usual number of children for its kind.
func typeOf(kind Kind, spec Spec) NodeType {
	t := NodeType{Spec: spec, Kind: kind}
	switch kind {
	case KindComposite:
		t.MinChildren, t.MaxChildren = 1, math.MaxInt
	case KindDecorator, KindService:
		t.MinChildren, t.MaxChildren = 1, 1
	default:
	}
	return t
}

func thicketType(kind Kind, name, icon, doc string) NodeType {
	return typeOf(kind, Spec{Name: name, Icon: icon, Doc: doc})
}

func standardType(kind Kind, name, icon, doc string) NodeType {
	t := thicketType(kind, name, icon, doc)
	t.Standard = true
	return t
}

func (t NodeType) withChildren(least, most int) NodeType {
	t.MinChildren, t.MaxChildren = least, most
	return t
}

// addCustom registers a type whose setup function is the user's.
func addCustom[T any](r *registry, kind Kind, spec Spec, setup func(*Setup) T, build func(*Setup, T) behaviour) {
	if setup == nil {
		r.fault(fmt.Sprintf("the node type %s has no setup function", spec.Name))
		return
	}
	r.add(typeOf(kind, spec), func(s *Setup) behaviour { return build(s, setup(s)) })
}
