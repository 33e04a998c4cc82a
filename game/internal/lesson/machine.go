package lesson

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// MachineType is the node that is a finite-state machine. Its children are what
// the states do, in the order of the behaviours, so that it fights with the
// same tasks as a tree.
const MachineType = "StateMachine"

// facts are what the transitions test.
type facts struct{ sees, near, rested bool }

// A Transition leads from one state to another.
type Transition struct {
	From, To world.Behaviour
	holds    func(facts) bool
}

// Transitions returns the table of a machine with three states, or with
// hyper-attack as a fourth. The first that holds is taken.
func Transitions(states int) []Transition {
	var (
		lost  = func(f facts) bool { return !f.sees }
		far   = func(f facts) bool { return f.sees && !f.near }
		near  = func(f facts) bool { return f.near }
		ready = func(f facts) bool { return f.near && f.rested }
	)
	table := []Transition{
		{world.Idle, world.Attack, near}, {world.Idle, world.Move, far},
		{world.Move, world.Attack, near}, {world.Move, world.Idle, lost},
		{world.Attack, world.Move, far}, {world.Attack, world.Idle, lost},
	}
	if states <= int(world.HyperAttack) {
		return table
	}
	return append([]Transition{
		{world.Idle, world.HyperAttack, ready}, {world.Move, world.HyperAttack, ready}, {world.Attack, world.HyperAttack, ready},
		{world.HyperAttack, world.Attack, near}, {world.HyperAttack, world.Move, far}, {world.HyperAttack, world.Idle, lost},
	}, table...)
}

type machineMemory struct {
	state    world.Behaviour
	restedAt int64
}

func addMachine(r *ai.Registry[world.Body]) {
	r.Composite(ai.Spec{Name: MachineType, Icon: "branch", Doc: "Runs its present state's child, then follows a transition."},
		func(s *ai.Setup) ai.Composite[world.Body] {
			const reach, rest = 28, 240
			sees := ai.Input[bool](s, ai.Port{Name: "sees_player", Default: "{=}"})
			distance := ai.Input[int](s, ai.Port{Name: "distance", Default: "{=}"})
			table, memory := Transitions(s.Children()), ai.Kept[machineMemory](s)
			return ai.Composite[world.Body]{Next: func(_ *world.Body, c ai.Context, _ int, _ ai.Status) ai.Step {
				m := memory.Of(c)
				if m.state == world.HyperAttack {
					m.restedAt = c.Now() + rest
				}
				now := facts{sees.Get(c), sees.Get(c) && distance.Get(c) < reach, c.Now() >= m.restedAt}
				for _, t := range table {
					if t.From == m.state && t.holds(now) {
						m.state = t.To
						break
					}
				}
				return ai.RunChild(int(m.state))
			}}
		})
}
