// Package scouttest is a world for the tests of tools. Its one agent uses
// events, scores, a pick, a slot, each kind of type, and a guard of its own.
package scouttest

import (
	_ "embed"
	"fmt"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
)

// Tree is the scout's tree file.
//
//go:embed scout.xml
var Tree string

// ID is the scout's.
const ID ai.Entity = 1

// A Place is a type of the host's.
type Place struct{ X, Y, Z float64 }

// A World has one scout, called Ada.
type World struct {
	Mind *ai.Instance[World]
	// Every is how many steps go to one pass through the tree.
	Every int

	t    testing.TB
	tick int64
}

// New returns a world whose scout runs a tree file.
func New(t testing.TB, tree string) *World {
	t.Helper()
	w := &World{t: t, Every: 1}
	file, err := treefile.Parse("scout.xml", []byte(tree))
	w.must(err)
	program, err := registry().Compile(&file.Definition)
	w.must(err)
	w.Mind, err = program.NewInstance(ai.Options{})
	w.must(err)
	return w
}

func registry() *ai.Registry[World] {
	r := ai.NewRegistry[World]()
	ai.AddType(r, ai.HostType[Place]{Name: "Place"})
	r.Task(ai.Spec{Name: "Work"}, func(*ai.Setup) ai.Task[World] {
		return ai.Task[World]{Tick: func(*World, ai.Context) ai.Status { return ai.Running }}
	})
	r.Decorator(ai.Spec{Name: "Rested"}, newRested)
	return r
}

// newRested lets its branch in with a stamina of 10, but not within 60 ticks of the last time.
func newRested(s *ai.Setup) ai.Decorator[World] {
	const enough, rest = 10, 60
	stamina := ai.Input[int](s, ai.Port{Name: "stamina"})
	s.Observe(stamina)
	alarm := s.Alarm()
	return ai.Decorator[World]{
		Aborts: s.Aborts(),
		Allow: func(_ *World, c ai.Context) bool {
			if alarm.Counting(c) {
				c.Explain(func() string { return "still out of breath" })
				return false
			}
			c.Explain(func() string { return fmt.Sprintf("stamina is %d of %d", stamina.Get(c), enough) })
			return stamina.Get(c) >= enough
		},
		After: func(_ *World, c ai.Context, result ai.Status) ai.Status {
			alarm.Set(c, rest)
			return result
		},
	}
}

func (w *World) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// Step takes one step of the world.
func (w *World) Step() {
	w.tick++
	if w.tick%int64(w.Every) == 0 {
		w.Mind.TickBy(w, w.Every)
	}
}

// Set writes a key, as a tree file spells its value.
func (w *World) Set(name, text string) {
	w.t.Helper()
	view := w.Mind.View()
	key, _ := view.Outline().FindKey(name)
	w.must(view.Set(key, ai.ValueOf(text)))
}

// Send sends an event.
func (w *World) Send(event string, payload ai.Value) { w.must(w.Mind.Send(event, payload)) }

// Plug puts a tree in the scout's slot.
func (w *World) Plug(tree string) { w.must(w.Mind.Plug(w, "job", tree)) }

// Tick implements [trace.World].
func (w *World) Tick() int64 { return w.tick }

// AppendAgents implements [trace.World].
func (w *World) AppendAgents(agents []trace.Agent) []trace.Agent {
	return append(agents, trace.Agent{ID: ID, Kind: "Scout", Position: ai.Vector{X: 60, Y: 35}, View: w.Mind.View()})
}

// NameOf implements [trace.Namer].
func (*World) NameOf(ai.Entity) string { return "Ada" }

// AppendScenery implements [trace.Scene].
func (*World) AppendScenery(boxes []trace.Box) []trace.Box {
	return append(boxes, trace.Box{Max: ai.Vector{X: 100, Y: 1}}, trace.Box{Min: ai.Vector{Y: 74}, Max: ai.Vector{X: 100, Y: 75}})
}

// Day is a script in which each of the scout's branches runs. Call it before each of 120 steps.
func (w *World) Day() {
	switch w.tick {
	case 10:
		w.Plug("Mine")
		w.Set("hunger", "11")
	case 20:
		w.Set("hunger", "28")
	case 25:
		w.Set("hunger", "31")
	case 30:
		w.Send("hit", ai.ValueOf(ID))
	case 32:
		w.Send("hit", ai.Value{})
		w.Send("noise", ai.Value{})
	case 50:
		w.Set("stamina", "12")
		w.Set("hunger", "0")
	case 70:
		w.Plug("Chop")
	case 90:
		w.Set("alert", "Combat")
	}
}
