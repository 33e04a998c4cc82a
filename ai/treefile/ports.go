package treefile

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// This file reads and writes the defaults of a subtree's ports, which stand in
// a SubTree entry of a TreeNodesModel. An entry may be in another file than its tree.

// A subtreeEntry is a SubTree element of a TreeNodesModel, with the file that holds it.
type subtreeEntry struct {
	element *element
	in      *document
}

// A portModel is what the entries of one tree said when they were read.
type portModel struct {
	id       string
	defaults []ai.Attr
}

func isPort(tag string) bool { return strings.HasSuffix(tag, "_port") }

func (r fileReader) noteSubtreeEntries(model *element) {
	for _, e := range model.children {
		if e.name == "SubTree" {
			r.subtreeEntries = append(r.subtreeEntries, subtreeEntry{element: e, in: r.file.source})
		}
	}
}

// applyPortDefaults gives the trees the defaults of the entries that have been
// read. Of two for one port the later wins, and a file comes after those that it includes.
func (r *reader) applyPortDefaults(top *File) {
	byID := map[string]*ai.Tree{}
	for _, tree := range slices.Backward(top.Definition.Trees) {
		byID[tree.ID] = tree
	}
	ports := map[*ai.Tree][]*element{}
	for _, entry := range r.subtreeEntries {
		if tree := byID[entry.element.word("ID")]; tree != nil {
			entry.in.describes[entry.element] = tree.Pos
			ports[tree] = append(ports[tree], entry.element.children...)
		}
	}
	top.portModels = map[ai.Pos]portModel{}
	for _, tree := range top.Definition.Trees {
		if _, described := ports[tree]; !described {
			continue
		}
		tree.PortDefaults = defaultsOf(ports[tree])
		if len(tree.PortDefaults) > maxAttrs {
			r.fail(tree.Pos, "the model of this tree has more defaults than a SubTree can have attributes")
			tree.PortDefaults = nil
		}
		top.portModels[tree.Pos] = portModel{id: tree.ID, defaults: slices.Clone(tree.PortDefaults)}
	}
}

func defaultsOf(ports []*element) []ai.Attr {
	var defaults []ai.Attr
	places := map[string]int{}
	for _, port := range ports {
		attr := ai.Attr{Name: port.word("name"), Value: port.text("default")}
		if !isPort(port.name) || attr.Name == "" {
			continue
		}
		if i, seen := places[attr.Name]; seen {
			defaults[i] = attr
		} else {
			places[attr.Name] = len(defaults)
			defaults = append(defaults, attr)
		}
	}
	defaults = slices.DeleteFunc(defaults, func(attr ai.Attr) bool { return attr.Value == "" })
	if len(defaults) == 0 {
		return nil
	}
	return defaults
}

// draftPortDefaults brings the SubTree entries under root up to date with the
// trees' IDs and defaults, and adds entries for own trees that need one.
func (d *drafter) draftPortDefaults(f *File, root *draft) {
	top := f.top()
	trees := map[ai.Pos]*ai.Tree{}
	for _, tree := range slices.Backward(top.Definition.Trees) {
		if tree != nil {
			trees[tree.Pos] = tree
		}
	}
	var model *draft
	for _, child := range root.children {
		if child.name != "TreeNodesModel" {
			continue
		}
		model = child
		for _, entry := range model.children {
			at, describes := d.doc.describes[entry.from]
			if describes && trees[at] != nil {
				updateEntry(entry, trees[at], top.portModels[at])
			}
		}
	}
	for _, tree := range f.OwnTrees() {
		_, described := top.portModels[tree.Pos]
		if len(tree.PortDefaults) == 0 || described && trees[tree.Pos] == tree {
			continue
		}
		if model == nil {
			model = &draft{name: "TreeNodesModel"}
			root.children = append(root.children, model)
		}
		entry := &draft{name: "SubTree"}
		updateEntry(entry, tree, portModel{})
		model.children = append(model.children, entry)
	}
}

// updateEntry changes in an entry only what has changed in its tree since it was read.
func updateEntry(entry *draft, tree *ai.Tree, was portModel) {
	if tree.ID != was.id {
		entry.set("ID", tree.ID)
	}
	isNamed := func(name string) func(*draft) bool {
		return func(port *draft) bool { return isPort(port.name) && port.from != nil && port.from.word("name") == name }
	}
	for _, old := range was.defaults {
		if !slices.ContainsFunc(tree.PortDefaults, func(now ai.Attr) bool { return now.Name == old.Name }) {
			// Left with no default, it would be a port that every SubTree must give.
			entry.children = slices.DeleteFunc(entry.children, isNamed(old.Name))
		}
	}
	for _, attr := range tree.PortDefaults {
		if slices.Contains(was.defaults, attr) {
			continue
		}
		i := slices.IndexFunc(entry.children, isNamed(attr.Name))
		if i < 0 {
			i = len(entry.children)
			entry.children = append(entry.children, &draft{name: "inout_port", attrs: []ai.Attr{{Name: "name", Value: attr.Name}}})
		}
		entry.children[i].set("default", attr.Value)
	}
}
