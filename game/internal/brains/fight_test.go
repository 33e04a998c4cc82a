package brains_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

type vec = world.Vec

// A fight is a sandbox in which the test plays the player, who cannot die.
type fight struct {
	*world.World
	t        *testing.T
	controls world.Controls
}

// field is an open arena of 30 by 20 tiles, with the player in the middle.
func field() string {
	edge, floor := strings.Repeat("#", 30)+" ", "#"+strings.Repeat(".", 28)+"# "
	middle := "#+" + strings.Repeat(".", 13) + "@" + strings.Repeat(".", 13) + "# "
	return edge + strings.Repeat(floor, 9) + middle + strings.Repeat(floor, 8) + edge
}

func load(t *testing.T, trees content.Trees) *world.Rules {
	t.Helper()
	rules, warnings, err := content.Load(trees)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return rules
}

func newFight(t *testing.T, arena string) *fight {
	return newFightWith(t, load(t, content.Trees{}), arena)
}

func newFightWith(t *testing.T, rules *world.Rules, text string) *fight {
	t.Helper()
	arena, err := world.ParseArena("test", text)
	if err != nil {
		t.Fatal(err)
	}
	f := &fight{World: world.New(rules, world.Setup{Mode: world.Sandbox, Seed: 1, Arena: arena}), t: t}
	f.do(world.SetInvulnerable(true))
	return f
}

func (f *fight) do(command world.Command) {
	f.t.Helper()
	if err := command(f.World); err != nil {
		f.t.Fatal(err)
	}
}

// An enemy outlasts the pointers to its body.
type enemy struct {
	f  *fight
	id ai.Entity
}

// spawn puts an enemy at an offset from the player.
func (f *fight) spawn(kind string, x, y float64) enemy {
	f.t.Helper()
	f.do(world.Spawn(kind, f.Player.At.Add(vec{X: x, Y: y})))
	return enemy{f, f.Bodies[len(f.Bodies)-1].ID}
}

func (e enemy) body() *world.Body { return e.f.Body(e.id) }

func (e enemy) gap() float64 { return e.body().Gap(&e.f.Player) }

// in reports whether a node with this name or type is running.
func (e enemy) in(label string) bool {
	view := e.body().Mind.View()
	for i, node := range view.Outline().Nodes {
		if node.Label() == label && view.Running(i) {
			return true
		}
	}
	return false
}

func (e enemy) key(name string) ai.Value {
	view := e.body().Mind.View()
	for i, key := range view.Outline().Keys {
		if key.Name == name {
			return view.Value(i)
		}
	}
	e.f.t.Fatal("no key " + name)
	return ai.Value{}
}

// play steps for a time, and calls each, if it is not nil, after every step.
func (f *fight) play(ticks int, each func()) {
	for range ticks {
		f.Step(f.controls)
		if each != nil {
			each()
		}
	}
}

// until steps until something holds, and returns how many ticks that took.
func (f *fight) until(what string, within int, holds func() bool) int {
	f.t.Helper()
	for ticks := range within + 1 {
		if holds() {
			return ticks
		}
		f.Step(f.controls)
	}
	f.t.Fatalf("not within %d ticks: %s", within, what)
	return 0
}

func (f *fight) untilIn(e enemy, label string, within int) {
	f.t.Helper()
	f.until("it runs "+label, within, func() bool { return e.in(label) })
}

// happened reports whether the last step had an event of a kind.
func (f *fight) happened(kind world.EventKind) bool {
	for _, e := range f.Events {
		if e.Kind == kind {
			return true
		}
	}
	return false
}

func (f *fight) expect(holds bool, format string, args ...any) {
	f.t.Helper()
	if !holds {
		f.t.Fatalf("tick %d: "+format, append([]any{f.Tick}, args...)...)
	}
}
