package brains_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// An extremist picks the values that a tree file or the inspector would accept, and no one expects.
type extremist struct {
	*rand.Rand
	t *testing.T
}

func oneOf[T any](x extremist, choices ...T) T { return choices[x.IntN(len(choices))] }

func (x extremist) kind(k *world.Kind) *world.Kind {
	var err error
	for i, stat := range k.List() {
		k, err = k.WithStat(i, oneOf(x, stat.Least, stat.Most, stat.Value, stat.Value))
		if err != nil {
			x.t.Fatal(err)
		}
	}
	for i, tunable := range k.Program.Outline().Tunables {
		if x.IntN(3) > 0 {
			continue
		}
		k, err = k.WithTunable(i, oneOf(x, tunable.Min, tunable.Max, x.tiny(tunable)))
		if err != nil {
			x.t.Fatal(err)
		}
	}
	return k
}

func (x extremist) tiny(tunable ai.Tunable) float64 {
	if tunable.Type == ai.TypeFloat {
		return tunable.Min + math.SmallestNonzeroFloat64
	}
	return tunable.Min
}

func (x extremist) value(t ai.Type, w *world.World) ai.Value {
	far := func() float64 { return oneOf(x, 0, -1, 20, 1e-300, 1e9, -1e19, math.MaxFloat64, -math.MaxFloat64) }
	switch {
	case x.IntN(6) == 0:
		return ai.Value{}
	case t == ai.TypeBool:
		return ai.ValueOf(x.IntN(2) == 0)
	case t == ai.TypeInt:
		return ai.ValueOf(oneOf(x, 0, -1, math.MaxInt, math.MinInt))
	case t == ai.TypeEntity:
		return ai.ValueOf(ai.Entity(oneOf(x, 0, -1, math.MaxInt, x.IntN(len(w.Bodies)+w.Kills+2))))
	}
	return ai.ValueOf(oneOf(x, ai.Vector{X: far(), Y: far()}, ai.Vector(w.Player.At)))
}

func (x extremist) list(t *ai.DataType, w *world.World) ai.Value {
	var items []string
	for range x.IntN(4) {
		if item := x.value(t.Item.Type, w); item.IsSet() {
			items = append(items, item.String())
		}
	}
	list, err := t.Parse(strings.Join(items, "|"))
	if err != nil {
		x.t.Fatal(err)
	}
	return list
}

func (x extremist) meddle(b *world.Body) {
	view := b.Mind.View()
	key := x.IntN(len(view.Outline().Keys))
	info := view.Outline().Keys[key]
	value := x.value(info.Type, b.World)
	if info.DataType != nil {
		value = x.list(info.DataType, b.World)
	}
	if err := view.Set(key, value); err != nil {
		x.t.Fatal(err)
	}
	view.Pin(key, x.IntN(2) == 0)
}

func TestExtremeValuesNeverPanicOrHang(t *testing.T) {
	shipped := load(t, content.Trees{})
	for seed := range uint64(60) {
		x, rules := extremist{rand.New(rand.NewPCG(seed, 0)), t}, *shipped
		rules.Bot, rules.Kinds = x.kind(shipped.Bot), nil
		for _, k := range shipped.Kinds {
			rules.Kinds = append(rules.Kinds, x.kind(k))
		}
		setup := world.Setup{Seed: seed, Autopilot: true, Mode: oneOf[world.Mode](x, world.Run, world.Endless, world.Crowd), Enemies: 20, Wave: 1 + x.IntN(10)}
		f := &fight{World: world.New(&rules, setup), t: t}
		f.do(world.SetInvulnerable(true))
		for _, k := range rules.Kinds {
			f.do(world.Spawn(k.ID, oneOf(x, f.Player.At, vec{}, vec{X: -1e300, Y: 1e300})))
		}
		f.play(400, func() {
			bodies := []*world.Body{&f.Player}
			for i := range f.Bodies {
				bodies = append(bodies, &f.Bodies[i])
			}
			x.meddle(oneOf(x, bodies...))
			for _, b := range bodies {
				onFloor := f.Arena.NearestFloor(b.At) == b.At
				f.expect(onFloor && math.Abs(b.Facing.Len()-1) < 0.01 && !math.IsNaN(b.Health), "seed %d: %s is %+v", seed, b.Species.ID, b.BodyState)
			}
		})
	}
}
