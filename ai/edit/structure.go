package edit

import (
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/ai"
)

// Add puts a new node at a place, and returns it. It has the given parameters,
// a first value for any other that it needs, and ghosts for children.
func (e *Editor) Add(at Place, nodeType string, params ...ai.Attr) (*ai.Node, error) {
	var n *ai.Node
	err := e.do("add "+nodeType, func() (err error) {
		at, err = e.resolve(at)
		if err != nil {
			return err
		}
		n, err = e.create(at.Tree, nodeType, params)
		if err != nil {
			return err
		}
		err = e.insert(at, n, nil)
		if err != nil {
			return err
		}
		e.addGhosts(Place{Tree: at.Tree, Parent: n})
		e.makeReal(at.Parent)
		return nil
	})
	return unlessFailed(n, err)
}

// unlessFailed returns what an edit made, or nil if the edit was taken back.
func unlessFailed[T ai.Node | ai.Tree](made *T, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	return made, nil
}

// Delete removes n's card and all below it. To remove a decorator alone, see [Editor.Strip].
func (e *Editor) Delete(n *ai.Node) error {
	card := e.Card(n)
	return e.doAt("delete", card[len(card)-1], func(Place) error {
		at, _ := e.Find(card[0])
		e.remove(at)
		return nil
	})
}

// Duplicate puts a copy of n's card, and all below it, next after it. It returns n's copy.
func (e *Editor) Duplicate(n *ai.Node) (*ai.Node, error) {
	copies := map[*ai.Node]*ai.Node{}
	head := e.Card(n)[0]
	err := e.doAt("duplicate", n, func(Place) error {
		at, _ := e.Find(head)
		carried := e.entriesAt(at)
		at.Index++
		return e.insert(at, clone(head, copies), carried)
	})
	return unlessFailed(copies[n], err)
}

// clone leaves out each Pos, so that comments stay with the original.
func clone(n *ai.Node, copies map[*ai.Node]*ai.Node) *ai.Node {
	twin := &ai.Node{Type: n.Type, Name: n.Name, Attrs: slices.Clone(n.Attrs), Presence: n.Presence}
	for _, child := range n.Children {
		twin.Children = append(twin.Children, clone(child, copies))
	}
	copies[n] = twin
	return twin
}

// Move takes n's card, with all below it and its weight if it has one, to a
// place as that is before the move.
func (e *Editor) Move(n *ai.Node, to Place) error {
	head := e.Card(n)[0]
	return e.doAt("move", n, func(Place) (err error) {
		from, _ := e.Find(head)
		to, err = e.resolve(to)
		if err != nil {
			return err
		}
		for below := range branch(head) {
			if below == to.Parent {
				return errors.New("a branch cannot be moved into itself")
			}
		}
		if to.Tree == from.Tree && to.Parent == from.Parent {
			if to.Index > from.Index {
				to.Index--
			}
			if to.Index == from.Index {
				return nil
			}
		}
		carried := e.remove(from)
		err = e.insert(to, head, carried)
		if err == nil && !isGhost(head) {
			e.makeReal(to.Parent)
		}
		return err
	})
}

// Wrap puts a new decorator, service or composite directly around n, and returns it.
func (e *Editor) Wrap(n *ai.Node, nodeType string, params ...ai.Attr) (*ai.Node, error) {
	var wrapper *ai.Node
	err := e.doAt("attach "+nodeType+" to", n, func(at Place) (err error) {
		wrapper, err = e.create(at.Tree, nodeType, params)
		if err != nil {
			return err
		}
		e.makeReal(n)
		score := e.scoreOf(n)
		e.replace(at, wrapper)
		err = e.insert(Place{Parent: wrapper}, n, nil)
		e.fitScore(wrapper, score)
		return err
	})
	return unlessFailed(wrapper, err)
}

// Strip removes a node that has one child, such as a decorator or a service,
// and leaves the child in its place.
func (e *Editor) Strip(n *ai.Node) error {
	return e.doAt("remove", n, func(at Place) error {
		if len(n.Children) != 1 {
			return fmt.Errorf("%s does not have one child to leave in its place", labelOf(n))
		}
		score := e.scoreOf(n)
		e.replace(at, n.Children[0])
		e.fitScore(n.Children[0], score)
		return nil
	})
}

// Lower makes a decorator or service change places with the one directly inside it.
func (e *Editor) Lower(n *ai.Node) error {
	return e.doAt("reorder", n, func(at Place) error {
		if !e.wraps(n) || !e.wraps(n.Children[0]) {
			return fmt.Errorf("%s has no decorator or service inside it", labelOf(n))
		}
		inner := n.Children[0]
		e.touch(n).Children[0] = inner.Children[0]
		e.touch(inner).Children[0] = n
		e.replace(at, inner)
		return nil
	})
}

// SetDisabled disables or enables a node. A ghost becomes real either way.
func (e *Editor) SetDisabled(n *ai.Node, disabled bool) error {
	if disabled {
		return e.setPresence("disable", n, ai.Disabled)
	}
	return e.setPresence("enable", n, ai.Enabled)
}

func (e *Editor) setPresence(verb string, n *ai.Node, presence ai.Presence) error {
	return e.doAt(verb, n, func(Place) error {
		e.makeReal(n)
		e.touch(n).Presence = presence
		return nil
	})
}
