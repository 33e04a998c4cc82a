package edit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// AddTree adds a tree with only ghosts in it. In an empty definition it is the main tree.
func (e *Editor) AddTree(id string) (*ai.Tree, error) {
	tree := &ai.Tree{ID: strings.TrimSpace(id)}
	err := e.do("add the tree "+tree.ID, func() error {
		if err := e.checkID(tree.ID); err != nil {
			return err
		}
		e.def.Trees = append(e.def.Trees, tree)
		e.addGhosts(Place{Tree: tree})
		return nil
	})
	return unlessFailed(tree, err)
}

func (r *reader) checkID(id string) error {
	_, isType := r.types[id]
	switch {
	case id == "":
		return errors.New("a tree needs a name")
	case slices.ContainsFunc(r.def.Trees, func(t *ai.Tree) bool { return t.ID == id }):
		return fmt.Errorf("there is already a tree called %s", id)
	case isType:
		return fmt.Errorf("%s is the name of a node type", id)
	}
	return checkText(id)
}

func (e *Editor) doIn(label string, tree *ai.Tree, change func() error) error {
	if tree == nil || !slices.Contains(e.def.Trees, tree) {
		return errGone
	}
	return e.do(label, change)
}

// uses returns the SubTree nodes that name a tree.
func (r *reader) uses(tree *ai.Tree) []*ai.Node {
	var found []*ai.Node
	for n := range walk(r.def.Trees...) {
		if id, _ := n.Attr("ID"); id == tree.ID && r.typeOf(n).Kind == ai.KindSubTree {
			found = append(found, n)
		}
	}
	return found
}

// RenameTree changes a tree's ID, and every use of it in the definition.
func (e *Editor) RenameTree(tree *ai.Tree, id string) error {
	id = strings.TrimSpace(id)
	return e.doIn("rename the tree to "+id, tree, func() error {
		if id == tree.ID {
			return nil
		}
		if err := e.checkID(id); err != nil {
			return err
		}
		for _, use := range e.uses(tree) {
			e.touch(use).With("ID", id)
		}
		if e.def.Main != "" && e.def.Main == tree.ID {
			e.def.Main = id
		}
		e.touchTree(tree).ID = id
		return nil
	})
}

// DeleteTree removes a tree that is not the main one, and that nothing uses.
func (e *Editor) DeleteTree(tree *ai.Tree) error {
	return e.doIn("delete a tree", tree, func() error {
		if tree == e.def.MainTree() || len(e.uses(tree)) > 0 {
			return fmt.Errorf("the tree %s is in use", tree.ID)
		}
		e.def.Trees = slices.DeleteFunc(e.def.Trees, func(t *ai.Tree) bool { return t == tree })
		return nil
	})
}

var privateKey = regexp.MustCompile(`(?:^|[^\pL\pN_@'"])(_[\pL\pN_]+)`)

// Extract moves n and all below it into a new tree, and leaves a SubTree in its
// place, which it returns. Decorators above n stay where they are. The subtree
// shares its parent's keys, so the behaviour does not change.
func (e *Editor) Extract(n *ai.Node, id string) (*ai.Node, error) {
	id = strings.TrimSpace(id)
	use := ai.Use("SubTree").With("ID", id).With("_autoremap", "true")
	err := e.doAt("make a subtree of", n, func(at Place) error {
		if card := e.Card(n); card[len(card)-1].Presence != ai.Enabled {
			return errors.New("only a branch that is enabled can become a subtree")
		}
		for below := range branch(n) {
			for _, a := range below.Attrs {
				if m := privateKey.FindStringSubmatch(a.Value); m != nil && a.Name != "_description" {
					return fmt.Errorf("a subtree cannot share the key %s, since its name starts with _", m[1])
				}
			}
		}
		if err := e.checkID(id); err != nil {
			return err
		}
		// The new tree is saved beside the one that uses it, which may be in an included file.
		tree := &ai.Tree{ID: id, Children: []*ai.Node{n}, Pos: ai.Pos{File: at.Tree.Pos.File}}
		score := e.scoreOf(n)
		e.def.Trees = slices.Insert(e.def.Trees, slices.Index(e.def.Trees, at.Tree)+1, tree)
		e.replace(at, use)
		e.fitScore(n, "")
		e.fitScore(use, score)
		return nil
	})
	return unlessFailed(use, err)
}
