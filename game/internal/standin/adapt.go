package standin

import (
	"cmp"
	"fmt"
	"iter"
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
	roles    map[string]Role // by the type's name in def

	known, host, model map[string]ai.NodeType
	as                 map[string]string
	trees              map[string]bool
	actions            map[string]bool // IDs of trees that, as a tag, mean an action of the same name
	ours               bool            // the file declares keys, so Cooldown and the like mean ours
	substitutes        []*substitute
	byUse              map[use]*substitute
}

func byName(types []ai.NodeType) map[string]ai.NodeType {
	named := map[string]ai.NodeType{}
	for _, t := range types {
		named[t.Name] = t
	}
	return named
}

func adapt[A any](registry *ai.Registry[A], file *treefile.File, options Options, result func(*A, int) ai.Status) *adapter {
	a := &adapter{
		def: &ai.Definition{Main: file.Definition.Main}, roles: map[string]Role{}, trees: map[string]bool{}, byUse: map[use]*substitute{},
		known: byName(registry.Types()), host: byName(options.Host), model: byName(file.Model), as: options.As,
	}
	for _, tree := range file.Definition.Trees {
		twin := *tree
		if a.trees[tree.ID] {
			twin.ID = fmt.Sprintf("%s (%s:%d:%d)", tree.ID, tree.Pos.File, tree.Pos.Line, tree.Pos.Column)
			a.warn(tree.Pos, fmt.Sprintf("there are two trees with the ID %q: the first is used", tree.ID))
		}
		a.trees[twin.ID], a.ours, a.def.Trees = true, a.ours || len(tree.Keys) > 0, append(a.def.Trees, &twin)
	}
	a.findActions()
	for _, tree := range a.def.Trees {
		tree.Children = a.nodes(tree.Children)
		if len(tree.Children) == 0 {
			a.warn(tree.Pos, "the tree "+tree.ID+" is empty")
			tree.Children = []*ai.Node{{Type: "AlwaysFailure", Name: "empty", Pos: tree.Pos}}
		}
	}
	a.chooseMain(file.Name)
	registry.AllowUndeclaredKeys()
	places := 0
	for _, s := range a.substitutes {
		register(registry, s, &places, result)
	}
	return a
}

func (a *adapter) warn(at ai.Pos, message string) {
	if len(a.warnings) < maxWarnings {
		a.warnings = append(a.warnings, ai.Diagnostic{Pos: at, Warning: true, Message: message})
	}
}

// findActions notes the trees that are named after an action: one that the model
// describes, or that would otherwise be a tree within itself.
func (a *adapter) findActions() {
	a.actions = map[string]bool{a.def.Main: true}
	for _, tree := range a.def.Trees {
		_, described := a.model[tree.ID]
		for n := range within(tree) {
			a.actions[tree.ID] = a.actions[tree.ID] || described || n.Type == tree.ID
		}
	}
}

// within yields every node of a tree.
func within(tree *ai.Tree) iter.Seq[*ai.Node] {
	return func(yield func(*ai.Node) bool) {
		next := slices.Clone(tree.Children)
		for len(next) > 0 && yield(next[0]) {
			next = append(next[1:], next[0].Children...)
		}
	}
}

// chooseMain prefers, where the file names no main tree, one that is not a subtree.
func (a *adapter) chooseMain(file string) {
	if a.def.Main != "" && !a.trees[a.def.Main] {
		a.warn(ai.Pos{File: file}, "the main tree "+a.def.Main+" is not there")
		a.def.Main = ""
	}
	_, used := subtreeUses(a.def.Trees)
	if i := slices.IndexFunc(a.def.Trees, func(t *ai.Tree) bool { return !used[t.ID] }); i >= 0 && a.def.Main == "" && !a.ours {
		a.def.Main = a.def.Trees[i].ID
	}
}

func (a *adapter) nodes(written []*ai.Node) []*ai.Node {
	var twins []*ai.Node
	for _, n := range written {
		twin := *n
		twin.Attrs = slices.Clone(n.Attrs)
		a.fit(&twin)
		twin.Children = a.nodes(n.Children)
		twins = append(twins, &twin)
	}
	return twins
}

// fit changes a node until the registry can take it.
func (a *adapter) fit(n *ai.Node) {
	if t, ok := a.known[a.as[n.Type]]; ok {
		n.Name, n.Type = cmp.Or(n.Name, n.Type), t.Name
		n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool { return stray(attr, t) })
		return
	}
	t, known := a.known[n.Type]
	_, hosted := a.host[n.Type]
	blank := t.Standard && !a.ours && a.dropBlanks(n, t)
	switch {
	case !known && !hosted && a.trees[n.Type] && !a.actions[n.Type] && len(n.Children) == 0:
		// Version 3 lets a tree's ID stand as the tag.
		n.With("ID", n.Type).Type = "SubTree"
	case t.Kind == ai.KindSubTree:
		if id, _ := n.Attr("ID"); id != "" && !a.trees[id] && len(n.Children) == 0 {
			a.warn(n.Pos, "unknown tree "+id+": a stand-in takes its place")
			n.Name = cmp.Or(n.Name, id)
			a.substitute(n, ai.NodeType{Spec: ai.Spec{Icon: t.Icon}}, true)
		}
	case blank && !satisfies(n, t):
		a.substitute(n, t, true)
	case known && !a.ours && a.isNamesake(n, t):
		a.warn(n.Pos, fmt.Sprintf("this %s does not fit the built-in node of that name, so it is taken for an unknown one", n.Type))
		a.substitute(n, a.model[n.Type], true)
	case !known:
		described, expected := a.host[n.Type], hosted && fits(n, a.host[n.Type]) && satisfies(n, a.host[n.Type])
		if !expected {
			described = a.model[n.Type]
		}
		a.substitute(n, described, expected)
	default:
		n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool {
			if stray(attr, t) {
				a.warn(n.Pos, fmt.Sprintf("%s: unknown parameter %s is ignored", n.Type, attr.Name))
			}
			return stray(attr, t)
		})
	}
}

// dropBlanks removes the values that Groot saved before anyone had filled them
// in, and reports whether there were any.
func (a *adapter) dropBlanks(n *ai.Node, t ai.NodeType) bool {
	before := len(n.Attrs)
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr ai.Attr) bool {
		blank := strings.TrimSpace(attr.Value) == "" && (attr.Name == "_autoremap" || slices.ContainsFunc(t.Ports, func(p ai.PortInfo) bool {
			return p.Name == attr.Name && (p.Type != ai.TypeAny || p.Role == ai.RoleScript)
		}))
		if blank {
			a.warn(n.Pos, fmt.Sprintf("%s: %s is empty, so it counts as not given", n.Type, attr.Name))
		}
		return blank
	})
	return len(n.Attrs) < before
}

// isNamesake reports whether a node is someone's own type, and not a faulty use
// of the built-in t. A standard name needs more proof than one of ours.
func (a *adapter) isNamesake(n *ai.Node, t ai.NodeType) bool {
	if !t.Standard {
		return !fits(n, t) || !satisfies(n, t)
	}
	own, described := a.model[n.Type]
	leaf := described && len(n.Children) == 0 && (own.Kind == ai.KindTask || own.Kind == ai.KindCondition)
	return !satisfies(n, t) && (leaf || !fits(n, t))
}

func stray(attr ai.Attr, t ai.NodeType) bool {
	return !strings.HasPrefix(attr.Name, "_") && !slices.ContainsFunc(t.Ports, func(p ai.PortInfo) bool { return p.Name == attr.Name })
}

// fits tells a type of ours from someone else's of the same name.
func fits(n *ai.Node, t ai.NodeType) bool {
	return !slices.ContainsFunc(n.Attrs, func(attr ai.Attr) bool { return stray(attr, t) })
}

// satisfies reports whether a node has the children and the parameters that a type needs.
func satisfies(n *ai.Node, t ai.NodeType) bool {
	return len(n.Children) >= t.MinChildren && len(n.Children) <= t.MaxChildren && !slices.ContainsFunc(t.Ports, func(p ai.PortInfo) bool {
		_, given := n.Attr(p.Name)
		return !given && !p.Optional && p.Default == ""
	})
}
