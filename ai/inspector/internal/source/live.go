package source

import (
	"errors"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// ErrGone is Send's error when the agent is no longer alive.
var ErrGone = errors.New("has gone")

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
	agents []trace.Agent // scratch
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

func hasTree(a trace.Agent) bool { return a.View != ai.View{} }

// list returns the living agents. They are good until it is next called.
func (l *live) list() []trace.Agent {
	l.agents = l.game.World.AppendAgents(l.agents[:0])
	return l.agents
}

func (l *live) find(id ai.Entity) (agent trace.Agent, alive bool) {
	if finder, ok := l.game.World.(trace.Finder); ok {
		return finder.FindAgent(id)
	}
	agents := l.list()
	if at := slices.IndexFunc(agents, func(a trace.Agent) bool { return a.ID == id }); at >= 0 {
		return agents[at], true
	}
	return trace.Agent{}, false
}

func (l *live) Look(id ai.Entity, tick int64, events int) Sight {
	sight := l.recorded.Look(id, tick, events)
	if !l.StandsAt(tick) {
		return sight
	}
	agent, alive := l.find(id)
	if !alive || !hasTree(agent) {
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
	agent, alive := l.find(id)
	return agent.Position, alive
}

func (l *live) Living() []Body {
	var bodies []Body
	for _, a := range l.list() {
		bodies = append(bodies, Body{ID: a.ID, Kind: a.Kind, Position: a.Position, HasTree: hasTree(a)})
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

// apply changes the agent, and with a Tune all the others that run its tree.
func (l *live) apply(change trace.Change) error {
	agent, alive := l.find(change.Agent)
	if !alive || !hasTree(agent) {
		return ErrGone
	}
	if err := change.Apply(agent.View); err != nil || change.Action != trace.Tune {
		return err
	}
	for _, other := range l.list() {
		if other.Kind != change.Kind || !hasTree(other) || other.View.Outline() != agent.View.Outline() {
			continue
		}
		if err := change.Apply(other.View); err != nil {
			return err
		}
	}
	return nil
}
