package treefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// Bytes returns the file as well-formed XML in UTF-8, with its own trees and
// extras as they are now. Whatever has not changed since it was read is written
// as it was, but a character that cannot be seen becomes a reference such as &#8238;.
// Comments go with their tree, node or key, which is known by its Pos.
// It fails only for what no tree file can hold, such as a control character.
func (f *File) Bytes() ([]byte, error) { return f.render(wellFormed) }

func (f *File) render(values spelling) ([]byte, error) {
	d := drafter{doc: f.source, taken: map[*element]bool{}, boards: map[*element]*draft{}}
	if d.doc == nil {
		d.doc = newDocument()
	}
	root := d.draftRoot(f)
	if d.err != nil {
		return nil, d.err
	}
	if model := draftModel(f.Model); f.source == nil && len(model.children) > 0 {
		root.children = append(root.children, model)
	}
	d.draftPortDefaults(f, root)
	return d.doc.render(root, values)
}

func newDocument() *document { return &document{declaration: utf8Declaration} }

// A draft is an element to write, and the one that was read for it, if any.
type draft struct {
	name     string
	attrs    []ai.Attr
	children []*draft
	text     string
	from     *element
}

func (d *draft) set(name, value string) {
	if i := slices.IndexFunc(d.attrs, func(a ai.Attr) bool { return a.Name == name }); i >= 0 {
		d.attrs[i].Value = value
	} else {
		d.attrs = append(d.attrs, ai.Attr{Name: name, Value: value})
	}
}

func (d *draft) remove(name string) {
	d.attrs = slices.DeleteFunc(d.attrs, func(a ai.Attr) bool { return a.Name == name })
}

// setOptional is set, but removes the attribute if the value is empty.
func (d *draft) setOptional(name, value string) {
	if value == "" {
		d.remove(name)
	} else {
		d.set(name, value)
	}
}

// wasRead reports whether an attribute was read with a value, give or take its outer spaces.
func (d *draft) wasRead(name, value string) bool {
	return d.from != nil && d.from.has(name) && d.from.word(name) == value
}

// setWord is set, but leaves a value that differs only by its outer spaces.
func (d *draft) setWord(name, value string) {
	if !d.wasRead(name, value) {
		d.set(name, value)
	}
}

// setOptionalWord is setWord, but removes an attribute that has become empty.
func (d *draft) setOptionalWord(name, value string) {
	if !d.wasRead(name, value) {
		d.setOptional(name, value)
	}
}

func attrsOf(e *element) []ai.Attr {
	attrs := make([]ai.Attr, len(e.attrs))
	for i, a := range e.attrs {
		attrs[i] = ai.Attr{Name: a.name, Value: a.value}
	}
	return attrs
}

func verbatimDraft(e *element) *draft {
	d := &draft{name: e.name, attrs: attrsOf(e), from: e}
	for _, child := range e.children {
		d.children = append(d.children, verbatimDraft(child))
	}
	return d
}

// A drafter matches a File's fields with the elements that they were read from.
type drafter struct {
	doc    *document
	taken  map[*element]bool
	boards map[*element]*draft
	nodes  int
	err    error
}

// take returns the element read at pos, unless a copy has already taken it.
func (d *drafter) take(pos ai.Pos, as role) *element {
	e := d.doc.elements[pos]
	if e == nil || e.role != as || d.taken[e] {
		return nil
	}
	d.taken[e] = true
	return e
}

// A group is drafts that stay together: a tree, after its new Blackboard if it has one.
type group []*draft

func (d *drafter) draftRoot(f *File) *draft {
	root := &draft{name: "root", from: d.doc.root}
	var written []*element
	if root.from != nil {
		root.attrs = attrsOf(root.from)
		written = root.from.children
	}
	root.setWord("BTCPP_format", "4")
	root.setOptionalWord("main_tree_to_execute", f.Definition.Main)
	enums := f.ownEnums()
	if needed := versionNeeded(f.OwnTrees(), enums); needed != d.doc.versionNeeded {
		root.set(versionAttr, needed)
	}
	// Trees and extras take, in their new order, the places where such elements stood.
	queues := map[role][]group{treeRole: d.draftTrees(f, written)}
	newEnums := d.draftEnums(enums)
	for _, extra := range d.draftNodes(f.Extras, extraRole, 1) {
		queues[extraRole] = append(queues[extraRole], group{extra})
	}
	if !slices.ContainsFunc(written, func(e *element) bool { return e.role == extraRole && d.taken[e] }) {
		// No extra has a place, so they go first.
		root.children = slices.Concat(queues[extraRole]...)
		queues[extraRole] = nil
	}
	for _, e := range written {
		switch {
		case e.role == verbatim:
			root.children = append(root.children, verbatimDraft(e))
		case d.boards[e] != nil:
			root.children = append(root.children, d.boards[e])
		case d.taken[e]:
			root.children, queues[e.role] = fillPlace(root.children, queues[e.role])
		}
	}
	for _, unplaced := range slices.Concat(queues[extraRole], queues[treeRole]) {
		root.children = append(root.children, unplaced...)
	}
	addEnums(root, newEnums)
	return root
}

// fillPlace puts the next group that was read in a place where one stood, with
// the new ones on either side of it.
func fillPlace(children []*draft, queue []group) ([]*draft, []group) {
	for filled := false; len(queue) > 0; queue = queue[1:] {
		wasRead := queue[0][len(queue[0])-1].from != nil
		if wasRead && filled {
			break
		}
		children = append(children, queue[0]...)
		filled = filled || wasRead
	}
	return children, queue
}

func (d *drafter) draftTrees(f *File, written []*element) []group {
	boards := map[ai.Pos][]*element{}
	for _, e := range written {
		if e.role == boardRole {
			boards[d.doc.owners[e]] = append(boards[d.doc.owners[e]], e)
		}
	}
	own := ai.Definition{Main: f.Definition.Main, Trees: f.OwnTrees()}
	main := own.MainTree()
	var groups []group
	named := map[string]bool{}
	for _, tree := range own.Trees {
		if named[tree.ID] && len(tree.Keys) > 0 {
			d.err = fmt.Errorf("there are two trees with the ID %q, so a file cannot say which has the keys", tree.ID)
		}
		named[tree.ID] = true
		t := &draft{name: "BehaviorTree", from: d.take(tree.Pos, treeRole), children: d.draftNodes(tree.Children, nodeRole, 2)}
		var had []*element
		if t.from != nil {
			t.attrs = attrsOf(t.from)
			had = boards[tree.Pos]
		}
		t.setOptionalWord("ID", tree.ID)
		if board := d.draftBoards(tree, had, tree == main); board != nil {
			groups = append(groups, group{board, t})
		} else {
			groups = append(groups, group{t})
		}
	}
	return groups
}

func (d *drafter) draftNodes(nodes []*ai.Node, as role, depth int) []*draft {
	var drafts []*draft
	for _, n := range nodes {
		if n == nil || d.err != nil {
			continue
		}
		d.nodes++
		if depth >= maxNesting || d.nodes > maxElements {
			d.err = fmt.Errorf("the tree is beyond the limit of %d levels or %d elements", maxNesting, maxElements)
			break
		}
		if n.Presence > ai.Ghost {
			d.err = fmt.Errorf("a %s has an invalid Presence", n.Type)
			break
		}
		node := draftNode(n, d.take(n.Pos, as), as)
		node.children = d.draftNodes(n.Children, as, depth+1)
		drafts = append(drafts, node)
	}
	return drafts
}

// A fieldAttr is an attribute that a Node has a field for, with its index among all the attributes.
type fieldAttr struct {
	ai.Attr
	index int
}

func draftNode(n *ai.Node, from *element, as role) *draft {
	d := &draft{name: n.Type, attrs: slices.Clone(n.Attrs), from: from}
	was := cmp.Or(from, &element{})
	var fields []fieldAttr
	// A field goes back where it stood, or if it is new at newIndex.
	addField := func(name, value string, newIndex int) {
		index := was.index(name)
		if index < 0 {
			index = newIndex
		}
		fields = append(fields, fieldAttr{Attr: ai.Attr{Name: name, Value: value}, index: index})
	}
	switch {
	case was.explicit && was.nodeType() == n.Type:
		d.name = was.name
		addField("ID", was.text("ID"), 0)
	case as == nodeRole && !isName(n.Type) && strings.TrimSpace(n.Type) != "":
		d.name = tagForChildren(len(n.Children))
		addField("ID", n.Type, 0)
	}
	if n.Name != "" || was.has("name") && was.text("name") == "" {
		addField("name", n.Name, len(fields))
	}
	const last = maxAttrs
	switch presence, _ := presenceOf(was); {
	case presence == n.Presence && was.has("_disabled"):
		addField("_disabled", was.text("_disabled"), last)
	case n.Presence == ai.Disabled:
		addField("_disabled", "true", last)
	case n.Presence == ai.Ghost:
		addField("_disabled", "ghost", last)
	}
	slices.SortStableFunc(fields, func(a, b fieldAttr) int { return a.index - b.index })
	for _, f := range fields {
		d.attrs = slices.Insert(d.attrs, min(f.index, len(d.attrs)), f.Attr)
	}
	return d
}

// tagForChildren returns the tag for a type whose name cannot be one.
func tagForChildren(children int) string {
	switch children {
	case 0:
		return tagOfKind(ai.KindTask)
	case 1:
		return tagOfKind(ai.KindDecorator)
	}
	return tagOfKind(ai.KindComposite)
}
