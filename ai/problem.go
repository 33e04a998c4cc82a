package ai

import (
	"errors"
	"slices"

	"example.com/thicket/ai/internal/script"
)

// A topic is what a problem is about, so that each is reported once: a node, or one of these.
type topic int64

const (
	spinning topic = -1 - iota
	overwork
	unplugged
)

// topic is never negative, and stays the same when a tree is plugged in.
func (n *node) topic() topic { return topic(n.place >> 1) }

// maxProblems bounds the problems of single nodes that an instance keeps.
const maxProblems = 100

// Problems lists what has gone wrong at run time, such as a script error, an
// input with no value or a tree that would spin, once for each node and for up
// to 100 nodes. A built-in node with an error fails, and the tree runs on. A
// swap clears the list. The caller must not change it.
func (in *Instance[A]) Problems() Diagnostics {
	if list := in.state.env.problems; list != nil {
		return list.problems
	}
	return nil
}

type problemList struct {
	problems Diagnostics
	topics   []topic // one for each problem
}

// Complain gives the node whose callback this is a problem, unless it has one
// already: see [Instance.Problems]. It does nothing in the host's context.
func (c Context) Complain(reason string) {
	if c.node != nil {
		c.in.complain(c.node, reason)
	}
}

func (in *state) hasComplained(about topic) bool {
	list := in.env.problems
	return list != nil && (about >= 0 && len(list.topics) >= maxProblems || slices.Contains(list.topics, about))
}

// mayComplain reports whether a problem of n would be news, and so is worth putting into words.
func (in *state) mayComplain(n *node) bool { return !in.hasComplained(n.topic()) }

func (in *state) complain(n *node, reason string) {
	if in.mayComplain(n) {
		in.addProblem(n.topic(), n, reason, false)
	}
}

// accept reports whether err is nil, and otherwise makes it a problem of n.
func (in *state) accept(n *node, err error) bool {
	if err == nil {
		return true
	}
	in.spend(errorWork)
	_, isLimit := errors.AsType[script.LimitError](err)
	if isLimit {
		in.mode |= limitHit
	}
	if in.mayComplain(n) {
		in.addProblem(n.topic(), n, err.Error(), isLimit)
	}
	return false
}

func (in *state) addProblem(about topic, n *node, reason string, isLimit bool) {
	d := n.diagnostic(reason)
	d.Warning = about == spinning || about == overwork // the tree has only yielded
	d.Limit = isLimit
	e := in.ownEnv()
	if e.problems == nil {
		e.problems = &problemList{}
	}
	e.problems.topics = append(e.problems.topics, about)
	e.problems.problems = append(e.problems.problems, d)
	if in.mode&traced != 0 {
		in.emit(Event{Kind: Complained, Node: int(n.index), Key: -1, Problem: reason})
	}
}
