// Package edit changes an [ai.Definition] in place, with undo and redo. It draws nothing.
//
// An edit either happens whole, as one step of a [History], or returns an error
// and changes nothing. It may leave a definition that does not compile: compile
// whenever [Editor.Revision] changes, and run the last program that did. Nodes
// and trees keep their addresses through every edit, undo and redo.
//
// A card is a task or composite with the decorators and services that wrap it.
// Deleting, duplicating or moving any node of a card acts on the whole card.
package edit

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/thicket/ai"
)

// Options sets up an [Editor].
type Options struct {
	// Types are those of the registry that compiles the definition.
	Types []ai.NodeType
	// Language is that registry. If nil, only the built-in types and functions are known.
	Language Language
	// Ghosts says what new trees and composites come with. If nil, they come empty.
	Ghosts *Ghosts
	// History may be shared by several editors and their host. If nil, the editor has its own.
	History *History
	// Allow, if set, is shown the definition as each edit would leave it. Its
	// error refuses the edit. Undo and redo are not asked about.
	Allow func(*ai.Definition) error
}

// An Editor edits one definition, which nothing else may change meanwhile.
type Editor struct {
	reader
	ghosts   *Ghosts
	history  *History
	allow    func(*ai.Definition) error
	revision int
	// What the edit in progress has touched, as it was before.
	nodes journal[ai.Node]
	trees journal[ai.Tree]
	last  difference
}

// New returns an editor of def.
func New(def *ai.Definition, options Options) *Editor {
	e := &Editor{reader: newReader(def, options), ghosts: options.Ghosts, history: options.History, allow: options.Allow}
	if e.history == nil {
		e.history = &History{}
	}
	return e
}

// Definition returns the definition that is being edited.
func (e *Editor) Definition() *ai.Definition { return e.def }

// History returns the history that undoes and redoes the edits.
func (e *Editor) History() *History { return e.history }

// Revision grows whenever an edit, an undo or a redo changes the definition.
func (e *Editor) Revision() int { return e.revision }

// Close takes the editor's steps out of its history, for when its definition
// has been replaced, as by a reload.
func (e *Editor) Close() { e.history.remove(e) }

// SetAside is Close for a definition that is only hidden for a while. Calling
// putBack makes its steps the next to be undone and redone.
func (e *Editor) SetAside() (putBack func()) {
	steps := e.history.remove(e)
	return func() {
		e.history.End()
		e.history.done = append(e.history.done, steps.done...)
		e.history.undone = append(e.history.undone, steps.undone...)
		steps = History{}
	}
}

// A journal holds values to put back at their addresses.
type journal[T ai.Node | ai.Tree] map[*T]T

// exchange swaps what the journal holds with what is there now, which makes it
// both undo and redo.
func (j journal[T]) exchange() {
	for at, value := range j {
		j[at], *at = *at, value
	}
}

func (j journal[T]) unchanged(same func(a, b T) bool) bool {
	for at, value := range j {
		if !same(*at, value) {
			return false
		}
	}
	return true
}

func sameNode(a, b ai.Node) bool {
	return a.Name == b.Name && a.Presence == b.Presence && slices.Equal(a.Attrs, b.Attrs) && slices.Equal(a.Children, b.Children)
}

func sameTree(a, b ai.Tree) bool {
	return a.ID == b.ID && slices.Equal(a.Keys, b.Keys) && slices.Equal(a.Children, b.Children) &&
		slices.Equal(a.PortDefaults, b.PortDefaults)
}

// touch must come before any change to n. It gives n lists of its own, so the journal's stay as they are.
func (e *Editor) touch(n *ai.Node) *ai.Node {
	if _, ok := e.nodes[n]; !ok {
		e.nodes[n] = *n
		n.Attrs = slices.Clone(n.Attrs)
		n.Children = slices.Clone(n.Children)
	}
	return n
}

func (e *Editor) touchTree(t *ai.Tree) *ai.Tree {
	if _, ok := e.trees[t]; !ok {
		e.trees[t] = *t
		t.Keys = slices.Clone(t.Keys)
		t.Children = slices.Clone(t.Children)
		t.PortDefaults = slices.Clone(t.PortDefaults)
	}
	return t
}

// do makes change one step, or takes it back if it fails or changes nothing.
func (e *Editor) do(label string, change func() error) error {
	nodes := journal[ai.Node]{}
	trees := journal[ai.Tree]{}
	def := *e.def
	e.nodes = nodes
	e.trees = trees
	e.def.Trees = slices.Clone(def.Trees)
	e.def.Enums = slices.Clone(def.Enums)
	err := change()
	e.nodes = nil
	e.trees = nil

	exchange := func() {
		nodes.exchange()
		trees.exchange()
		def, *e.def = *e.def, def
	}
	sameDeclared := slices.Equal(def.Trees, e.def.Trees) && slices.EqualFunc(def.Enums, e.def.Enums, sameEnum)
	unchanged := nodes.unchanged(sameNode) && trees.unchanged(sameTree) && sameDeclared
	if err == nil && !unchanged && e.allow != nil {
		err = e.allow(e.def)
	}
	if err != nil || unchanged {
		exchange()
		return err
	}
	note := func() {
		e.revision++
		e.last = difference{nodes: nodes, trees: trees}
	}
	note()
	undoOrRedo := func() {
		exchange()
		note()
	}
	e.history.push(entry{Action: Action{Label: label, Undo: undoOrRedo, Redo: undoOrRedo}, editor: e})
	return nil
}

// doAt is do for an edit of a node, which is given its place.
func (e *Editor) doAt(verb string, n *ai.Node, change func(Place) error) error {
	at, ok := e.Find(n)
	if !ok {
		return errGone
	}
	return e.do(verb+" "+labelOf(n), func() error { return change(at) })
}

// doTo is do for an edit of a node's own fields, which may be outside the definition.
func (e *Editor) doTo(verb string, n *ai.Node, change func() error) error {
	if n == nil {
		return errGone
	}
	return e.do(verb+" "+labelOf(n), func() error {
		e.makeReal(n)
		return change()
	})
}

var errGone = errors.New("that part of the tree is no longer there")

func labelOf(n *ai.Node) string {
	if n.Name != "" {
		return n.Name
	}
	return n.Type
}

// checkText refuses what a tree file could not hold, so that saving cannot fail on it.
func checkText(text string) error {
	unwritable := func(r rune) bool {
		return unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unwritable) {
		return errors.New("the text holds a control character")
	}
	return nil
}
