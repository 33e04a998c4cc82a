package ai

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Plug puts a tree of the program's definition, by its ID, in the Slots of a
// name, for this agent alone. An empty ID empties them. What ran there is
// halted, and its own keys are dropped, even if the tree is the same. All else
// goes on, and a Slot that is running starts its new tree in the next pass.
//
// Agents with the same trees in their slots share one compiled form, which is
// made when first needed, and which [View.Outline] then describes. Called from one
// of the instance's callbacks, Plug acts after the tick. It fails, and changes
// nothing, if there is no such slot, or the tree does not compile there.
func (in *Instance[A]) Plug(agent *A, slot, tree string) error {
	s := &in.state
	planned, err := plannedProgram(s).withPlug(slot, tree)
	if err == nil {
		_, err = plannedEnv(s).forVariant(planned)
	}
	if err != nil {
		return err
	}
	owed := s.owe()
	owed.sparesTree = owed.sparesTree || s.mode&haltOwed == 0
	owed.plugs = append(owed.plugs, plugRequest{slot, tree})
	s.settleSoon(addressOf(agent))
	return nil
}

// Plugged returns the ID of the tree in a slot, or "" if there is none.
func (in *Instance[A]) Plugged(slot string) string { return in.state.env.program.plugs[slot] }

type plugRequest struct{ slot, tree string }

// plannedProgram is what the instance will run once all that it owes is done.
func plannedProgram(in *state) *program {
	p := in.env.program
	owed := in.env.owed
	if owed == nil {
		return p
	}
	if owed.swapTo != nil {
		p, _ = owed.swapTo.program.withPlugs(p.plugs)
	}
	for _, request := range owed.plugs {
		if next, err := p.withPlug(request.slot, request.tree); err == nil {
			p = next
		}
	}
	return p
}

// plannedEnv has the options that the instance will then have.
func plannedEnv(in *state) *env {
	if owed := in.env.owed; owed != nil && owed.swapTo != nil {
		return owed.swapTo
	}
	return in.env
}

// forVariant returns a shared env with e's options, for a variant of its program.
func (e *env) forVariant(p *program) (*env, error) {
	return p.envFor(Options{Tuning: e.tuning.forVariant(p), Group: e.group, Counts: e.counts.forVariant(p)})
}

func (request plugRequest) carryOut(r run) {
	from := r.env.program
	p, err := from.withPlug(request.slot, request.tree)
	var to *env
	if err == nil {
		to, err = r.env.forVariant(p)
	}
	if !r.accept(from.nodes[0], err) {
		return // a swap has come in between
	}
	sockets := slices.DeleteFunc(slices.Clone(from.sockets), func(s socket) bool { return s.name != request.slot })
	for _, s := range sockets {
		r.resumeFromIfWithin(s.node)
		unhooked(s.node.behaviour).halt(r, s.node)
		*r.bitsOf(s.node) &^= spareA | spareB
	}
	saved := captureWithProgress(r.state)
	for _, s := range sockets {
		saved.leaveOut(from, s)
	}
	old := r.changeEnv(to)
	applier{r.state}.apply(saved)
	_ = applier{r.state}.applyProgress(saved) // the sockets have other fields now
	if old.problems != nil {
		r.ownEnv().problems = old.problems
	}
	takeHoldings(r.state, old, sockets)
	request.announce(r.state)
	old.holdings.release()
}

func (r run) resumeFromIfWithin(n *node) {
	if r.at.isWithin(n) {
		r.at = n
	}
}

func (n *node) isWithin(top *node) bool {
	for n != nil && n.index > top.index {
		n = n.parent
	}
	return n == top
}

// leaveOut drops all that belongs to the tree in a socket of the program that was captured.
func (saved *savedInstance) leaveOut(p *program, s socket) {
	saved.nodes = slices.DeleteFunc(saved.nodes, func(each savedNode) bool {
		n := p.nodesByPlace[each.place]
		return n != s.node && n.isWithin(s.node)
	})
	saved.keys = slices.DeleteFunc(saved.keys, func(key savedKey) bool {
		// A key that has never had a value may get a default from the new tree.
		isUntouched := key == savedKey{name: key.name, kind: key.kind}
		return isUntouched || strings.HasPrefix(key.name, s.prefix)
	})
	saved.cooldowns = slices.DeleteFunc(saved.cooldowns, func(c savedCooldown) bool {
		return strings.HasPrefix(c.place, "node "+s.prefix)
	})
}

// takeHoldings moves over what the nodes outside the sockets hold.
func takeHoldings(in *state, old *env, sockets []socket) {
	if old.holdings == nil {
		return
	}
	in.holdings().owesResume = old.holdings.owesResume
	for _, was := range old.program.nodes {
		n := in.env.program.nodesByPlace[was.place]
		if n == nil || slices.ContainsFunc(sockets, func(s socket) bool { return was.isWithin(s.node) }) {
			continue
		}
		for i, index := range was.held[:min(len(was.held), len(n.held))] {
			in.env.holdings.values[n.held[i]] = old.holdings.values[index]
			old.holdings.values[index] = nil
		}
	}
}

// announce tells the tracer, and has the new tree's guards asked, so that one which holds takes over.
func (request plugRequest) announce(in *state) {
	p := in.env.program
	for _, s := range p.sockets {
		if s.name != request.slot {
			continue
		}
		for i := range p.guards {
			if g := &p.guards[i]; g.node.isWithin(s.node) {
				in.dirty |= g.mask
			}
		}
		if in.mode&traced != 0 {
			in.emit(Event{Kind: Plugged, Node: s.node.number(), Key: -1, Name: request.tree})
		}
	}
}

// replugged returns the env of a base program's variant that has as many of the
// wanted trees as it can, and a sentence for each that it cannot have.
func (e *env) replugged(wanted plugs) (to *env, refusals []string) {
	if len(wanted) == 0 {
		return e, nil
	}
	p, refused := e.program.withPlugs(wanted)
	to, err := e.forVariant(p)
	if err != nil {
		return e, []string{"the trees that were in its slots: " + err.Error()}
	}
	for _, slot := range slices.Sorted(maps.Keys(refused)) {
		refusals = append(refusals, fmt.Sprintf("the tree %s, which was in the slot %s: %v", wanted[slot], slot, refused[slot]))
	}
	return to, refusals
}
