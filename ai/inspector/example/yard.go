package main

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

const (
	width, height = 640, 360
	keptTicks     = 1800
)

// A yard is the world. Tick and AppendAgents are all that the inspector needs of it.
type yard struct {
	registry   *ai.Registry[guard]
	definition *ai.Definition
	program    *ai.Program[guard]
	tick       int64
	thief      ai.Vector
	guards     []guard
	// past has a copy for each tick, which is the simplest way to rewind a small world.
	past []saved
}

type saved struct {
	tick    int64
	program *ai.Program[guard]
	thief   ai.Vector
	guards  []guard
	minds   []ai.Snapshot
}

func newYard() (y *yard, err error) {
	y = &yard{registry: newRegistry(), definition: guardTree(), thief: ai.Vector{X: width / 2, Y: height / 2}}
	y.program, err = y.registry.Compile(y.definition)
	if err != nil {
		return nil, err
	}
	for n, at := range []ai.Vector{{X: 60, Y: 60}, {X: 580, Y: 80}, {X: 120, Y: 320}} {
		mind, err := y.program.NewInstance(ai.Options{Seed: uint64(n)})
		if err != nil {
			return nil, err
		}
		y.guards = append(y.guards, guard{yard: y, mind: mind, at: at})
	}
	y.save()
	return y, nil
}

func (y *yard) Tick() int64 { return y.tick }

func (y *yard) AppendAgents(agents []trace.Agent) []trace.Agent {
	for n, g := range y.guards {
		agents = append(agents, trace.Agent{ID: ai.Entity(n + 1), Kind: "Guard", Position: g.at, View: g.mind.View()})
	}
	return append(agents, trace.Agent{Kind: "Thief", Position: y.thief})
}

func (y *yard) step(push ai.Vector) {
	y.past = y.past[:y.tick-y.past[0].tick+1] // a step from the past drops what came after
	y.tick++
	y.thief = ai.Vector{X: min(max(y.thief.X+3*push.X, 0), width), Y: min(max(y.thief.Y+3*push.Y, 0), height)}
	for n := range y.guards {
		y.guards[n].mind.Tick(&y.guards[n])
	}
	y.save()
}

func (y *yard) save() {
	s := saved{tick: y.tick, program: y.program, thief: y.thief, guards: slices.Clone(y.guards)}
	s.minds = make([]ai.Snapshot, len(y.guards))
	for n, g := range y.guards {
		g.mind.Save(&s.minds[n])
	}
	y.past = append(y.past[max(0, len(y.past)-keptTicks):], s)
}

func (y *yard) Range() (first, last int64) { return y.past[0].tick, y.past[len(y.past)-1].tick }

func (y *yard) SeekTo(tick int64) (err error) {
	s := &y.past[tick-y.past[0].tick]
	y.tick = tick
	y.program = s.program
	y.thief = s.thief
	y.guards = slices.Clone(s.guards)
	for n := range y.guards {
		g := &y.guards[n]
		g.mind, err = s.program.NewInstance(ai.Options{})
		if err != nil {
			return err
		}
		err = g.mind.Restore(&s.minds[n])
		if err != nil {
			return err
		}
	}
	return nil
}

func (y *yard) swap(_ string, p *ai.Program[guard]) error {
	y.program = p
	for n := range y.guards {
		if err := y.guards[n].mind.Swap(&y.guards[n], p, nil); err != nil {
			return err
		}
	}
	return nil
}
