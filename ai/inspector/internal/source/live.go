package source

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/internal/agents"
	"example.com/thicket/ai/trace"
)

// ErrGone is Send's error when the agent is no longer alive.
var ErrGone = agents.ErrGone

// A Game is a world in this process.
type Game struct {
	World trace.World
	// Rewinder is nil if the world cannot go back.
	Rewinder Rewinder
	// Command makes a change. If it is nil, changes go straight to the instances.
	Command func(trace.Change) error
}

// A Rewinder is a world that can be put back as it was.
type Rewinder interface {
	Range() (first, last int64)
	SeekTo(tick int64) error
}

// Live returns the source for a game, whose past it keeps in a history.
func Live(history *trace.History, game Game) Source {
	return &live{recorded: recorded{History: history}, game: game}
}

// A live source is a recording that is still being made, and the world at its end.
type live struct {
	recorded
	game   Game
	lister agents.Lister
}

func (*live) About() About { return About{Live: true} }

func (l *live) Reach() (first, last int64) {
	first, last = l.Range()
	if l.game.Rewinder != nil {
		from, to := l.game.Rewinder.Range()
		last = min(last, to)
		first = min(max(first, from), last)
	}
	return first, last
}

func (l *live) StandsAt(tick int64) bool { return l.game.World.Tick() == tick }

func (l *live) Look(id ai.Entity, tick int64, events int) Sight {
	sight := l.recorded.Look(id, tick, events)
	if !l.StandsAt(tick) {
		return sight
	}
	agent, alive := l.lister.Find(l.game.World, id)
	if !alive || !agents.HasTree(agent) {
		return sight
	}
	if sight.Moment == nil {
		sight.Moment = l.Glance(agent, tick)
	}
	sight.CanTune = agent.View.Outline() == sight.Moment.Tree.Outline
	if sight.CanTune && events == trace.AllEvents {
		sight.Fresh = agent.View
	}
	return sight
}

func (l *live) Locate(id ai.Entity, tick int64) (ai.Vector, bool) {
	if !l.StandsAt(tick) {
		return l.recorded.Locate(id, tick)
	}
	agent, alive := l.lister.Find(l.game.World, id)
	return agent.Position, alive
}

// NameOf also knows the agents that are not watched.
func (l *live) NameOf(id ai.Entity) string {
	name := l.History.NameOf(id)
	if namer, hasNames := l.game.World.(trace.Namer); hasNames && name == "" {
		return namer.NameOf(id)
	}
	return name
}

func (l *live) Living() []Body {
	var bodies []Body
	for _, a := range l.lister.List(l.game.World) {
		bodies = append(bodies, Body{ID: a.ID, Kind: a.Kind, Position: a.Position, HasTree: agents.HasTree(a)})
	}
	return bodies
}

func (l *live) Observe() (int64, *trace.Hit) {
	if hit, stopped := l.History.Observe(l.game.World); stopped {
		return l.game.World.Tick(), new(hit)
	}
	return l.game.World.Tick(), nil
}

// Play stays where it is, since the game's own steps move a live world on.
func (*live) Play(shown int64) (next int64, ended bool) { return shown, false }

func (l *live) SeekTo(tick int64) (shown int64, moved bool, err error) {
	if l.game.Rewinder == nil || l.StandsAt(tick) {
		return tick, false, nil
	}
	err = l.game.Rewinder.SeekTo(tick)
	l.Rewound(l.game.World)
	return l.game.World.Tick(), true, err
}

func (l *live) Send(change trace.Change) error {
	send := l.game.Command
	if send == nil {
		send = l.apply
	}
	if err := send(change); err != nil {
		return err
	}
	l.Credit(l.game.World, change)
	return nil
}

func (l *live) apply(change trace.Change) error { return l.lister.Apply(l.game.World, change) }
