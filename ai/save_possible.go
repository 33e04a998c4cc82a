package ai

import "slices"

// A loadedState is one that came from bytes, and so may be forged.
type loadedState struct{ *state }

// isPossible reports whether ticks could have left the instance as it is, as
// far as the runner relies on that.
func (in loadedState) isPossible() bool {
	p := in.env.program
	if !in.at.direct || in.at.parent != nil && !in.isRunning(in.at) {
		return false
	}
	for n := in.at; n.parent != nil; n = n.parent {
		if *in.mem.bits(n.parent.bits)&(pending|aborting) != 0 {
			return false
		}
	}
	return !slices.ContainsFunc(p.nodes, func(n *node) bool { return !in.nodeIsPossible(n) })
}

func (in loadedState) isRunning(n *node) bool { return *in.mem.bits(n.bits)&running != 0 }

func (in loadedState) nodeIsPossible(n *node) bool {
	b := *in.mem.bits(n.bits)
	isRunning := b&running != 0
	switch {
	case isRunning && n.parent != nil && !in.isRunning(n.parent):
		return false
	case !isRunning && b&(aborting|pending) != 0, b&aborting != 0 && !n.slow:
		return false
	case n.cursor != 0 && !in.cursorIsPossible(n):
		return false
	}
	checker, hasRules := unhooked(n.behaviour).(stateChecker)
	return !hasRules || checker.isPossible(in.state, n)
}

// cursorIsPossible checks that no child runs but the one under the cursor, or else one that is winding down.
func (in loadedState) cursorIsPossible(n *node) bool {
	b := *in.mem.bits(n.bits)
	cursor := int(*in.mem.count(n.cursor))
	if b&running == 0 {
		return n.ranking == nil || cursor == 0
	}
	for i, child := range n.children {
		childBits := *in.mem.bits(child.bits)
		if childBits&running != 0 && (b&pending == 0 && i != cursor || b&pending != 0 && childBits&aborting == 0) {
			return false
		}
	}
	return len(n.children) > 0
}

// usersNode is embedded by the behaviours that owe a callback for each start.
type usersNode struct{}

func (usersNode) isPossible(in *state, n *node) bool {
	return *in.mem.bits(n.bits)&(lingering|ending) == 0
}
