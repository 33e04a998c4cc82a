package standin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// maxWarnings keeps a file of nothing but oddities from burying its errors.
const maxWarnings = 500

// An adapter makes a copy of a definition that a registry can compile, once it
// has been given the substitutes.
type adapter struct {
	def      *ai.Definition
	warnings ai.Diagnostics

	// The node types that are known of, by name.
	registered map[string]ai.NodeType
	hosted     map[string]ai.NodeType // see Options.Host
	modelled   map[string]ai.NodeType // those that the file describes
	runAs      map[string]string      // see Options.As

	treeIDs   map[string]bool
	actionIDs map[string]bool // IDs of trees that, as a tag, mean an action of the same name
	// declaresKeys shows that the file was written for this engine, so a
	// Cooldown or the like in it is ours and not someone's namesake.
	declaresKeys bool
	// isStrict leaves what the registry cannot take for it to refuse.
	isStrict bool

	substitutes []*substitute
	byUse       map[use]*substitute
	roles       map[string]Role // by the type's name in def
}

func byName(types []ai.NodeType) map[string]ai.NodeType {
	named := map[string]ai.NodeType{}
	for _, t := range types {
		named[t.Name] = t
	}
	return named
}

// adapt also adds the substitutes to the registry. result gives the answer of
// a stand-in, by its node's number.
func adapt[A any](registry *ai.Registry[A], file *treefile.File, options Options, result func(*A, int) ai.Status) *adapter {
	a := &adapter{
		def:        &ai.Definition{Main: file.Definition.Main, Enums: file.Definition.Enums},
		registered: byName(registry.Types()),
		hosted:     byName(options.HostTypesIn(file)),
		modelled:   byName(file.Model),
		runAs:      options.As,
		treeIDs:    map[string]bool{},
		byUse:      map[use]*substitute{},
		roles:      map[string]Role{},
	}
	for _, tree := range file.Definition.Trees {
		a.addTree(*tree)
	}
	a.findActionIDs()
	for _, tree := range a.def.Trees {
		tree.Children = a.adaptAll(tree.Children)
		if len(tree.Children) == 0 {
			a.warn(tree.Pos, "the tree "+tree.ID+" is empty")
			tree.Children = []*ai.Node{{Type: "AlwaysFailure", Name: "empty", Pos: tree.Pos}}
		}
	}
	a.chooseMain(file.Name)
	registry.AllowUndeclaredKeys()
	for _, f := range options.Functions {
		registry.DeclareFunction(f, nil)
	}
	r := registrar[A]{registry: registry, result: result}
	for _, s := range a.substitutes {
		r.add(s)
	}
	return a
}

func (a *adapter) warn(at ai.Pos, message string) {
	if len(a.warnings) < maxWarnings {
		a.warnings = append(a.warnings, ai.Diagnostic{Pos: at, Warning: true, Message: message})
	}
}

func (a *adapter) addTree(tree ai.Tree) {
	if a.treeIDs[tree.ID] {
		a.warn(tree.Pos, fmt.Sprintf("there are two trees with the ID %q: the first is used", tree.ID))
		tree.ID = fmt.Sprintf("%s (%s:%d:%d)", tree.ID, tree.Pos.File, tree.Pos.Line, tree.Pos.Column)
	}
	a.treeIDs[tree.ID] = true
	a.declaresKeys = a.declaresKeys || len(tree.Keys) > 0
	a.def.Trees = append(a.def.Trees, &tree)
}

// findActionIDs notes the trees that are named after an action: one that the
// model describes, or that would otherwise be a tree within itself.
func (a *adapter) findActionIDs() {
	a.actionIDs = map[string]bool{a.def.Main: true}
	for _, tree := range a.def.Trees {
		_, described := a.modelled[tree.ID]
		for n := range nodesOf(tree) {
			if described || n.Type == tree.ID {
				a.actionIDs[tree.ID] = true
			}
		}
	}
}

// chooseMain prefers, where the file names no main tree, one that is not a subtree.
func (a *adapter) chooseMain(file string) {
	if a.def.Main != "" && !a.treeIDs[a.def.Main] {
		a.warn(ai.Pos{File: file}, "the main tree "+a.def.Main+" is not there")
		a.def.Main = ""
	}
	if a.def.Main != "" || a.declaresKeys {
		return
	}
	used := usedAsSubtrees(a.def.Trees)
	if i := slices.IndexFunc(a.def.Trees, func(t *ai.Tree) bool { return !used[t.ID] }); i >= 0 {
		a.def.Main = a.def.Trees[i].ID
	}
}

func (a *adapter) adaptAll(written []*ai.Node) []*ai.Node {
	var copies []*ai.Node
	for _, original := range written {
		n := *original
		n.Attrs = slices.Clone(n.Attrs)
		a.adaptNode(&n)
		n.Children = a.adaptAll(n.Children)
		copies = append(copies, &n)
	}
	return copies
}

// adaptNode changes a node until the registry can take it.
func (a *adapter) adaptNode(n *ai.Node) {
	if t, ok := a.registered[a.runAs[n.Type]]; ok {
		n.Name = cmp.Or(n.Name, n.Type)
		n.Type = t.Name
		n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool { return isStray(attr, t) })
		return
	}
	if a.isStrict {
		return
	}
	if t, ok := a.registered[n.Type]; ok && !a.isReplaced(n, t) {
		a.adaptRegistered(n, t)
	} else {
		a.adaptUnknown(n)
	}
}

// isReplaced reports whether a node is of someone's own type, to which the built-in t gives way.
func (a *adapter) isReplaced(n *ai.Node, t ai.NodeType) bool {
	if !t.Replaceable {
		return false
	}
	own, described := a.modelled[n.Type]
	otherPort := func(p ai.PortInfo) bool { return portIndex(t, p.Name) < 0 }
	otherKind := own.Kind != t.Kind && (!isLeaf(own.Kind) || !isLeaf(t.Kind))
	describedOtherwise := described && (otherKind || slices.ContainsFunc(own.Ports, otherPort))
	return describedOtherwise || hasStrays(n, t) || !isComplete(n, t)
}

func isLeaf(kind ai.Kind) bool { return kind == ai.KindTask || kind == ai.KindCondition }

func (a *adapter) adaptRegistered(n *ai.Node, t ai.NodeType) {
	hadBlanks := t.Standard && !a.declaresKeys && a.dropBlanks(n, t)
	switch {
	case t.Kind == ai.KindSubTree:
		if id, _ := n.Attr("ID"); t.Traits.Slot == "" && id != "" && !a.treeIDs[id] && len(n.Children) == 0 {
			a.warn(n.Pos, "unknown tree "+id+": a stand-in takes its place")
			n.Name = cmp.Or(n.Name, id)
			a.substitute(n, ai.NodeType{Spec: ai.Spec{Icon: t.Icon}})
		}
	case hadBlanks && !isComplete(n, t):
		a.substitute(n, t)
	case a.isNamesake(n, t):
		a.warn(n.Pos, fmt.Sprintf("this %s does not fit the built-in node of that name, so it is taken for an unknown one", n.Type))
		a.substitute(n, a.modelled[n.Type])
	default:
		for _, attr := range n.Attrs {
			if isStray(attr, t) {
				a.warn(n.Pos, fmt.Sprintf("%s: unknown parameter %s is ignored", n.Type, attr.Name))
			}
		}
		n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool { return isStray(attr, t) })
	}
}

func (a *adapter) adaptUnknown(n *ai.Node) {
	host, hosted := a.hosted[n.Type]
	switch {
	case !hosted && a.treeIDs[n.Type] && !a.actionIDs[n.Type] && len(n.Children) == 0:
		// Version 3 lets a tree's ID stand as the tag.
		n.With("ID", n.Type)
		n.Type = "SubTree"
	case hosted && !hasStrays(n, host) && isComplete(n, host):
		a.substitute(n, host)
	default:
		a.substituteWithWarning(n)
	}
}

// dropBlanks removes the values that Groot saved before anyone had filled them
// in, and reports whether there were any.
func (a *adapter) dropBlanks(n *ai.Node, t ai.NodeType) bool {
	before := len(n.Attrs)
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool {
		i := portIndex(t, attr.Name)
		if i < 0 || strings.TrimSpace(attr.Value) != "" {
			return false
		}
		port := t.Ports[i]
		takesAnyText := port.Type == ai.TypeAny && port.Role != ai.RoleScript
		if takesAnyText {
			return false
		}
		a.warn(n.Pos, fmt.Sprintf("%s: %s is empty, so it counts as not given", n.Type, attr.Name))
		return true
	})
	return len(n.Attrs) < before
}

// isNamesake reports whether a node is someone's own type, and not a faulty use
// of the built-in t. A standard name needs more proof than one of ours.
func (a *adapter) isNamesake(n *ai.Node, t ai.NodeType) bool {
	if a.declaresKeys {
		return false
	}
	if !t.Standard {
		return hasStrays(n, t) || !isComplete(n, t)
	}
	own, described := a.modelled[n.Type]
	describedAsLeaf := described && len(n.Children) == 0 && isLeaf(own.Kind)
	return !isComplete(n, t) && (describedAsLeaf || hasStrays(n, t))
}

func portIndex(t ai.NodeType, name string) int {
	return slices.IndexFunc(t.Ports, func(p ai.PortInfo) bool { return p.Name == name })
}

// isStray reports whether an attribute is a parameter that a type does not have.
// A SubTree or a Slot takes any, as the mapping of a key.
func isStray(attr ai.Attr, t ai.NodeType) bool {
	return t.Kind != ai.KindSubTree && !strings.HasPrefix(attr.Name, "_") && portIndex(t, attr.Name) < 0
}

func hasStrays(n *ai.Node, t ai.NodeType) bool {
	return slices.ContainsFunc(n.Attrs, func(attr ai.Attr) bool { return isStray(attr, t) })
}

// isComplete reports whether a node has the children and the parameters that a type needs.
func isComplete(n *ai.Node, t ai.NodeType) bool {
	if len(n.Children) < t.MinChildren || len(n.Children) > t.MaxChildren {
		return false
	}
	return !slices.ContainsFunc(t.Ports, func(p ai.PortInfo) bool { return lacks(n, t, p) })
}

// lacks reports whether a port is required, and a node gives neither it nor another in place of it.
func lacks(n *ai.Node, t ai.NodeType, port ai.PortInfo) bool {
	return !port.Optional && port.Default == "" && !slices.ContainsFunc(t.Ports, func(p ai.PortInfo) bool {
		_, given := n.Attr(p.Name)
		return given && (p.Name == port.Name || p.InPlaceOf == port.Name)
	})
}
