package main

import (
	"context"

	"example.com/thicket/ai"
)

// goods are what a worker can carry. Trees know them as Goods.
type goods int

const (
	nothing goods = iota
	food
	wood
)

func newRegistry() *ai.Registry[settler] {
	r := ai.NewRegistry[settler]()
	ai.AddType(r, ai.HostType[spot]{Name: "Spot", Doc: "A place, in pixels."})
	ai.AddEnum(r, "Goods", map[goods]string{nothing: "Nothing", food: "Food", wood: "Wood"})
	ai.AddFunction2(r, ai.Function{Name: "sees", Doc: "Whether no wall stands between two spots.", Pure: true},
		func(_ *settler, from, to spot) bool { return sees(from, to) })

	r.Service(ai.Spec{Name: "Look", Icon: "eye", Doc: "Says where the settler is, and the wolf if it is in sight."}, look)
	r.Service(ai.Spec{Name: "Needs", Doc: "Says how hungry the settler is, and what is in the store."}, needs)
	r.Task(ai.Spec{Name: "List", Doc: "Lists the spots of one kind."}, list)
	r.Task(ai.Spec{Name: "FindPath", Doc: "Finds a way, on a goroutine."}, findPathTask)
	r.Task(ai.Spec{Name: "Walk", Behaviour: "move", Doc: "Walks straight to a spot."}, walk)
	r.Task(ai.Spec{Name: "TakeJob", Doc: "Plugs a tree into the slot job."}, takeJob)
	r.Task(ai.Spec{Name: "Carry", Doc: "Picks up goods, in place of any others."}, carry)
	r.Action("Deliver", deliver)
	r.Action("Eat", eat)
	return r
}

func look(s *ai.Setup) ai.Service[settler] {
	me := ai.HostOutput[spot](s, ai.Port{Name: "me", Default: "{=}"})
	wolf := ai.HostOutput[spot](s, ai.Port{Name: "wolf", Default: "{=}"})
	sight := ai.Input[float64](s, ai.Port{Name: "sight", Doc: "In pixels.", Default: "140", Max: 640})
	return ai.Service[settler]{Run: func(a *settler, c ai.Context) {
		me.Set(c, a.At)
		if at := a.colony.Wolf; a.At.distanceTo(at) < sight.Get(c) && sees(a.At, at) {
			wolf.Set(c, at)
		} else {
			wolf.Unset(c)
		}
	}}
}

func needs(s *ai.Setup) ai.Service[settler] {
	hunger := ai.Output[int](s, ai.Port{Name: "hunger", Default: "{=}"})
	foodLeft := ai.Output[int](s, ai.Port{Name: "food", Default: "{=}"})
	woodLeft := ai.Output[int](s, ai.Port{Name: "wood", Default: "{=}"})
	return ai.Service[settler]{Run: func(a *settler, c ai.Context) {
		hunger.Set(c, int(a.Hunger))
		foodLeft.Set(c, a.colony.Food)
		woodLeft.Set(c, a.colony.Wood)
	}}
}

func list(s *ai.Setup) ai.Task[settler] {
	var spots []spot
	switch ai.Setting[string](s, ai.Port{Name: "of", Choices: []string{"berries", "timber", "cover"}}) {
	case "berries":
		spots = spotsOf('b')
	case "timber":
		spots = spotsOf('t')
	default:
		spots = appendSpots(nil, spot.isBesideWall)
	}
	into := ai.HostOutput[[]spot](s, ai.Port{Name: "into"})
	return ai.Task[settler]{Tick: func(_ *settler, c ai.Context) ai.Status {
		into.Set(c, spots)
		return ai.Success
	}}
}

func findPathTask(s *ai.Setup) ai.Task[settler] {
	goal := ai.HostInput[spot](s, ai.Port{Name: "to"})
	path := ai.HostOutput[[]spot](s, ai.Port{Name: "path"})
	start := func(a *settler, c ai.Context) func(context.Context) ([]spot, error) {
		from, to := a.At, goal.Get(c)
		return func(ctx context.Context) ([]spot, error) { return findPath(ctx, from, to) }
	}
	return ai.Async(s, start, func(_ *settler, c ai.Context, found []spot) { path.Set(c, found) })
}

func walk(s *ai.Setup) ai.Task[settler] {
	goal := ai.HostInput[spot](s, ai.Port{Name: "to"})
	speed := ai.Input[float64](s, ai.Port{Name: "speed", Doc: "Pixels a second.", Default: "60", Max: 300})
	started := ai.Local[int64](s)
	return ai.Task[settler]{
		Start: func(_ *settler, c ai.Context) { *started.Of(c) = c.Now() },
		Tick: func(a *settler, c ai.Context) ai.Status {
			// The time before this walk began was spent on something else.
			if c.Now() > *started.Of(c) {
				a.At = a.At.towards(goal.Get(c), speed.Get(c)*c.ElapsedSeconds())
			}
			if a.At == goal.Get(c) {
				return ai.Success
			}
			return ai.Running
		},
	}
}

func takeJob(s *ai.Setup) ai.Task[settler] {
	job := ai.Setting[string](s, ai.Port{Name: "job", Doc: "The ID of a tree."})
	return ai.Task[settler]{Tick: func(a *settler, c ai.Context) ai.Status {
		if a.mind.Plugged("job") == job {
			return ai.Success
		}
		if err := a.mind.Plug(a, "job", job); err != nil {
			c.Complain(err.Error())
			return ai.Failure
		}
		return ai.Running // the plug acts when this tick ends
	}}
}

func carry(s *ai.Setup) ai.Task[settler] {
	what := ai.HostInput[goods](s, ai.Port{Name: "goods"})
	return ai.Task[settler]{Tick: func(a *settler, c ai.Context) ai.Status {
		a.Carries = what.Get(c)
		return ai.Success
	}}
}

func deliver(a *settler, _ ai.Context) ai.Status {
	switch a.Carries {
	case food:
		a.colony.Food += 2
	case wood:
		a.colony.Wood++
	default:
		return ai.Failure
	}
	a.Carries = nothing
	return ai.Success
}

func eat(a *settler, _ ai.Context) ai.Status {
	if a.colony.Food == 0 {
		return ai.Failure
	}
	a.colony.Food--
	a.Hunger = 0
	return ai.Success
}
