package ai

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/thicket/ai/internal/script"
)

// A scope is the blackboard of one use of a tree. Names are resolved through
// it to slots while compiling, so remapping costs nothing in a tick.
type scope struct {
	tree      *Tree
	parent    *scope
	user      *Setup // of the SubTree that uses the tree; nil for the main tree
	prefix    string // makes its keys' names unique in the program
	slots     map[string]*slot
	aliases   map[string]string // its names for the parent's keys
	literals  map[string]string // its keys that the SubTree gives a first value
	autoremap bool
}

// A subtreeLiteral is the attribute port="text" of a SubTree.
type subtreeLiteral struct {
	user       *Setup // of the SubTree; nil once the program is compiled
	port, text string
}

func (c *compiler) newScope(tree *Tree, parent *scope, label string) *scope {
	sc := &scope{tree: tree, parent: parent, slots: map[string]*slot{}}
	if parent != nil {
		sc.prefix = parent.prefix + label
		c.scopeUses[sc.prefix]++
		if n := c.scopeUses[sc.prefix]; n > 1 {
			sc.prefix += fmt.Sprintf("#%d", n)
		}
		sc.prefix += "/"
	}
	// A prefix counts for less than other text, since it is copied but not compiled.
	c.text += len(sc.prefix) / 16
	for _, decl := range tree.Keys {
		c.text += len(`<Key name="" type="" default=""/>`) + len(sc.prefix) + len(decl.Name) + len(decl.TypeName) + len(decl.Default)
	}
	return sc
}

// home follows a name through the remappings to the scope that holds its key.
func (sc *scope) home(name string) (*scope, string) {
	name, global := strings.CutPrefix(name, "@")
	if sc.parent == nil {
		return sc, name
	}
	if global {
		return sc.parent.home("@" + name)
	}
	if alias, ok := sc.aliases[name]; ok {
		return sc.parent.home(alias)
	}
	if sc.remapsByItself(name) {
		return sc.parent.home(name)
	}
	return sc, name
}

// remapsByItself reports whether _autoremap makes a name the parent's key of that name.
func (sc *scope) remapsByItself(name string) bool {
	_, literal := sc.literals[name]
	return sc.autoremap && !literal && !strings.HasPrefix(name, "_")
}

// hasKey reports whether a name is that of a key which exists so far, or which a SubTree maps.
func (sc *scope) hasKey(name string) bool {
	home, local := sc.home(name)
	_, mapped := sc.origin(name)
	return mapped || home.slots[local] != nil && home.slots[local].exists
}

// key resolves a name for this node. A script may create the key later in the
// tree, so whether it exists is settled at the end, by checkKeyUses.
func (s *Setup) key(name string, creates, optional bool) *slot {
	home, local := s.scope.home(name)
	sl := home.slots[local]
	if sl == nil {
		sl = s.compiler.newSlot(home, KeyDecl{Name: local})
	}
	sl.exists = sl.exists || creates && local != ""
	if !sl.exists {
		s.compiler.keyUses = append(s.compiler.keyUses, keyUse{s, name, sl, optional})
	}
	return sl
}

func (c *compiler) newSlot(home *scope, decl KeyDecl) *slot {
	p := c.program
	if sl := c.sharedSlots[decl.Name]; sl != nil && decl.Shared {
		home.slots[decl.Name] = sl
		return sl
	}
	t := c.typeOfKey(decl)
	sl := &slot{program: p, index: len(p.slots), name: decl.Name, kind: t.Kind, typ: t.IfObject()}
	c.text += len(home.prefix) / 64
	if c.text <= maxText { // or else the tree is about to be refused
		sl.name = home.prefix + decl.Name
	}
	c.subtreeKeys[sl] = home.parent != nil
	switch {
	case decl.Shared:
		sl.name = decl.Name
		sl.storage = inGroup
		sl.cell = len(p.shared)
		p.shared = append(p.shared, sl)
		c.sharedSlots[decl.Name] = sl
	case sl.kind == script.Unknown || sl.kind == script.String || sl.kind >= script.Host:
		sl.storage = inBox
		sl.cell = p.boxes
		p.boxes++
	default:
		sl.value = p.layout.reserve(sl.size())
		sl.isSet = p.layout.reserveBits()
		sl.inBlockOf = p
		sl.uncountedIn = p
	}
	p.slots = append(p.slots, sl)
	p.slotsByName[sl.name] = sl
	home.slots[decl.Name] = sl
	return sl
}

// declareKeys gives a scope its tree's declared keys and its SubTree's
// literals. Clashes with a parent are the fault of the node that uses the tree.
func (c *compiler) declareKeys(sc *scope, user *Setup) {
	seen := map[string]bool{}
	for _, decl := range sc.tree.Keys {
		fault := func(reason string) {
			c.report(Diagnostic{Pos: decl.Pos, Message: fmt.Sprintf("%skey %s: %s", treeLabel(sc.tree.ID), decl.Name, reason)})
		}
		switch {
		case decl.Name == "" || strings.ContainsAny(decl.Name, "@/{} "):
			fault("a name cannot be empty, or hold a space or any of @ / { }")
		case seen[decl.Name]:
			fault("declared twice")
		case decl.Type > TypeEntity && decl.TypeName == "":
			fault("its type is invalid")
		default:
			if err := c.declareKey(sc, decl, user); err != nil {
				fault("default: " + err.Error())
			}
		}
		seen[decl.Name] = true
	}
	for _, name := range slices.Sorted(maps.Keys(sc.literals)) {
		sl := user.keyIn(sc, name)
		v, err := c.parse(c.typeOfSlot(sl), sc.literals[name])
		if err != nil {
			user.Refuse(fmt.Sprintf("the key %s of tree %s: %v", name, sc.tree.ID, err))
		}
		sl.first = v
		sl.exists = true
		sl.literal = &subtreeLiteral{user: user, port: name, text: sc.literals[name]}
	}
}

func (s *Setup) keyIn(sc *scope, name string) *slot {
	if sl := sc.slots[name]; sl != nil {
		return sl
	}
	return s.compiler.newSlot(sc, KeyDecl{Name: name})
}

func (c *compiler) declareKey(sc *scope, decl KeyDecl, user *Setup) error {
	home, local := sc.home(decl.Name)
	sl := home.slots[local]
	if sl == nil {
		mapped := decl
		mapped.Name = local
		sl = c.newSlot(home, mapped)
		if _, explicit := sc.aliases[decl.Name]; explicit {
			// The parent named this key, so the parent must have it.
			c.keyUses = append(c.keyUses, keyUse{setup: &Setup{scope: sc}, name: decl.Name, slot: sl})
			return nil
		}
	}
	sl.exists = true
	t := c.typeOfKey(decl)
	if !sl.isOfType(t) {
		user.Refuse(fmt.Sprintf("tree %s declares its key %s as %s, but is given %s, which is %s",
			sc.tree.ID, decl.Name, t.Name, sl.name, sl.typeName()))
		return nil
	}
	if decl.Default == "" {
		return nil
	}
	first, err := c.parse(t, decl.Default)
	if err == nil && !sl.first.IsSet() {
		sl.first, err = sl.adopt(first)
	}
	return err
}
