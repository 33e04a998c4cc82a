package ai

import "slices"

// A topic is what a problem is about, so that each is reported once: a node's
// index, or spinning.
type topic int32

const spinning topic = -1

// Problems lists what has gone wrong at run time, such as a script error or a
// tree that would spin, once for each node. A node with an error fails, and
// the tree runs on. A swap clears the list. The caller must not change it.
func (in *Instance[A]) Problems() Diagnostics { return in.state.env.problems }

func (in *state) hasComplained(about topic) bool { return slices.Contains(in.env.topics, about) }

func (in *state) complain(n *node, reason string) { in.complainOnce(topic(n.index), n, reason) }

func (in *state) complainOnce(about topic, n *node, reason string) {
	if in.hasComplained(about) {
		return
	}
	e, d := in.ownEnv(), n.diagnostic(reason)
	d.Warning = about == spinning
	e.topics, e.problems = append(e.topics, about), append(e.problems, d)
	if in.mode&traced != 0 {
		in.emit(Event{Kind: Complained, Node: int(n.index), Key: -1, Problem: reason})
	}
}
