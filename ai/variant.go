package ai

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/thicket/ai/internal/near"
)

// A program with a Slot has variants: the same definition, compiled with other
// trees in its slots. Plugging moves an instance from one to another, so a
// plugged tree costs what a subtree does. Users hold only the base, whose slots are empty.

// plugs says which tree is in each slot that has one.
type plugs map[string]string

func (ps plugs) with(slot, tree string) plugs {
	changed := plugs{}
	maps.Copy(changed, ps)
	changed[slot] = tree
	if tree == "" {
		delete(changed, slot)
	}
	return changed
}

func (ps plugs) slots() []string { return slices.Sorted(maps.Keys(ps)) }

// key is equal for equal plugs.
func (ps plugs) key() string {
	var key []byte
	for _, slot := range ps.slots() {
		key = strconv.AppendQuote(key, slot)
		key = strconv.AppendQuote(key, ps[slot])
	}
	return string(key)
}

// A family is all that is needed to compile a program's variants, and those made so far.
type family struct {
	registry   registry
	definition *Definition     // a copy, since the user's may be edited
	originals  map[*Node]*Node // the user's nodes, by their copies
	// hasSharedKeys is true if any tree of the definition declares one.
	hasSharedKeys bool

	mutex    sync.Mutex
	variants map[string]*program // by the key of their plugs
}

func (c *compiler) newFamily() *family {
	f := &family{registry: *c.registry, originals: map[*Node]*Node{}, variants: map[string]*program{"": c.program}}
	f.registry.types = maps.Clone(f.registry.types)
	f.registry.names = slices.Clone(f.registry.names)
	f.definition = new(*c.def)
	f.definition.Enums = slices.Clone(c.def.Enums)
	for i, enum := range c.def.Enums {
		f.definition.Enums[i].Values = slices.Clone(enum.Values)
	}
	f.definition.Trees = nil
	copies := map[*Node]*Node{}
	for _, tree := range c.def.Trees {
		if tree == nil {
			continue
		}
		tree = new(*tree)
		tree.Keys = slices.Clone(tree.Keys)
		f.hasSharedKeys = f.hasSharedKeys || slices.ContainsFunc(tree.Keys, func(key KeyDecl) bool { return key.Shared })
		tree.PortDefaults = slices.Clone(tree.PortDefaults)
		tree.Children = f.copyNodes(tree.Children, copies)
		f.definition.Trees = append(f.definition.Trees, tree)
	}
	return f
}

// copyNodes copies each node once, so it ends even if a tree that nothing uses has a cycle.
func (f *family) copyNodes(nodes []*Node, copies map[*Node]*Node) []*Node {
	copied := make([]*Node, len(nodes))
	for i, n := range nodes {
		if n != nil && copies[n] == nil {
			twin := new(*n)
			copies[n] = twin
			f.originals[twin] = n
			twin.Attrs = slices.Clone(n.Attrs)
			twin.Children = f.copyNodes(n.Children, copies)
		}
		copied[i] = copies[n]
	}
	return copied
}

// variant returns the program that has the wanted trees in its slots. Plugs for slots that it lacks are left out.
func (p *program) variant(wanted plugs) (*program, error) {
	f := p.base.family
	if f == nil {
		return p, nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if v := f.variants[wanted.key()]; v != nil {
		return v, nil
	}
	v, err := f.compile(p.base, wanted)
	if err != nil {
		return nil, err
	}
	if same := f.variants[v.plugs.key()]; same != nil {
		v = same
	}
	f.variants[v.plugs.key()] = v
	f.variants[wanted.key()] = v
	return v, nil
}

func (f *family) compile(base *program, wanted plugs) (*program, error) {
	v := &program{}
	c := newCompiler(&f.registry, f.definition, v)
	v.base = base
	c.plugs = wanted
	c.originals = f.originals
	c.compile()
	if err := c.diagnostics.Err(); err != nil {
		return nil, err
	}
	c.finish()
	for _, s := range v.sockets {
		v.plugs = v.plugs.with(s.name, wanted[s.name])
	}
	return v, nil
}

// original returns the user's node for one of a family's copies.
func (c *compiler) original(n *Node) *Node {
	if original := c.originals[n]; original != nil {
		return original
	}
	return n
}

// mayShareKeys reports whether the program or any of its variants can have a shared key.
func (p *program) mayShareKeys() bool {
	return len(p.shared) > 0 || p.base.family != nil && p.base.family.hasSharedKeys
}

func (p *program) hasSlot(name string) bool {
	return slices.ContainsFunc(p.sockets, func(s socket) bool { return s.name == name })
}

// withPlug returns the variant that differs from p in one slot.
func (p *program) withPlug(slot, tree string) (*program, error) {
	if p.hasSlot(slot) {
		return p.variant(p.plugs.with(slot, tree))
	}
	var names []string
	for _, s := range p.sockets {
		names = append(names, s.name)
	}
	hint := near.Hint(slot, names)
	if hint == "" && len(names) > 0 {
		hint = ": it has " + strings.Join(slices.Compact(slices.Sorted(slices.Values(names))), ", ")
	}
	return nil, fmt.Errorf("the tree has no slot %q%s", slot, hint)
}

// withPlugs plugs in as many of the wanted trees as it can, and says why not of each of the rest.
func (p *program) withPlugs(wanted plugs) (v *program, refused map[string]error) {
	v = p
	refused = map[string]error{}
	// A slot may be inside a plugged tree, so each round can bring more within reach.
	for changed := true; changed; {
		changed = false
		for _, slot := range wanted.slots() {
			if v.plugs[slot] != "" {
				continue
			}
			next, err := v.withPlug(slot, wanted[slot])
			refused[slot] = err
			if err == nil {
				v = next
				changed = true
				delete(refused, slot)
			}
		}
	}
	return v, refused
}

// CheckPlug reports what [Instance.Plug] would of an instance with all its slots
// empty. Call it when the game loads, to find faults then and to have the tree
// compiled before it is needed. The warnings are those of the whole program.
func (p *Program[A]) CheckPlug(slot, tree string) (warnings Diagnostics, err error) {
	v, err := p.withPlug(slot, tree)
	if err != nil {
		return nil, err
	}
	return v.warnings, nil
}
