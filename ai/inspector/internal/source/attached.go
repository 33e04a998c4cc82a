package source

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// Attached is the source for a world in another process, which goes on whatever the inspector does.
type Attached struct {
	recorded
	remote trace.Remote
	news   trace.News
	hit    *trace.Hit           // until Observe takes it
	names  map[ai.Entity]string // those in the census
	// wanted is the agent last asked for. While awaiting is set, its first tick is on its way.
	wanted   *ai.Entity
	awaiting bool
}

// Attach returns the source for a remote world.
func Attach(remote trace.Remote) *Attached {
	a := &Attached{remote: remote, names: map[ai.Entity]string{}}
	a.Receive(false)
	return a
}

// Receive takes in what has arrived, as [trace.Remote] does.
func (a *Attached) Receive(hold bool) {
	old := a.news.Census
	a.news = a.remote.Receive(hold)
	if census := a.news.Census; len(census) != len(old) || len(old) > 0 && &census[0] != &old[0] {
		a.learnNames()
	}
	if a.news.History != a.History {
		a.History = a.news.History
		a.awaiting = a.wanted != nil
	}
	a.hit = a.news.Hit
	if a.awaiting {
		_, last := a.Range()
		arrived := a.Moment(*a.wanted, last, trace.AllEvents) != nil
		a.awaiting = !arrived && a.listing(*a.wanted) != nil
	}
}

func (a *Attached) learnNames() {
	clear(a.names)
	for _, l := range a.news.Census {
		if l.Name != "" {
			a.names[l.ID] = l.Name
		}
	}
}

// listing returns an agent's place in the census, or nil.
func (a *Attached) listing(id ai.Entity) *trace.Listing {
	if at := slices.IndexFunc(a.news.Census, func(l trace.Listing) bool { return l.ID == id }); at >= 0 {
		return &a.news.Census[at]
	}
	return nil
}

// About implements [Source].
func (a *Attached) About() About { return About{Live: true, Remote: new(a.news)} }

// Watch implements [Source].
func (a *Attached) Watch(id ai.Entity) {
	a.remote.Watch(id)
	a.wanted = &id
	a.awaiting = true
}

// StandsAt implements [Source]. It is false wherever a change would be refused.
func (a *Attached) StandsAt(tick int64) bool {
	_, last := a.Range()
	return tick == last && a.news.Current && a.news.Lost == nil && a.news.ReadOnly == nil
}

// Look implements [Source].
func (a *Attached) Look(id ai.Entity, tick int64, events int) Sight {
	sight := a.recorded.Look(id, tick, events)
	sight.CanTune = sight.Moment != nil && a.StandsAt(tick)
	if sight.Moment == nil && a.wanted != nil && *a.wanted == id && a.awaiting {
		sight.Awaited = a.listing(id)
	}
	return sight
}

// Locate implements [Source]. It knows roughly where agents that are not watched are now.
func (a *Attached) Locate(id ai.Entity, tick int64) (ai.Vector, bool) {
	at, watched := a.recorded.Locate(id, tick)
	if _, last := a.Range(); watched || tick != last {
		return at, watched
	}
	if l := a.listing(id); l != nil {
		return l.Position, true
	}
	return at, false
}

// NameOf implements [Source]. It also knows the agents that are not watched.
func (a *Attached) NameOf(id ai.Entity) string {
	name := a.History.NameOf(id)
	if name != "" {
		return name
	}
	return a.names[id]
}

// Living implements [Source].
func (a *Attached) Living() []Body {
	bodies := make([]Body, len(a.news.Census))
	for i, l := range a.news.Census {
		bodies[i] = Body{ID: l.ID, Kind: l.Kind, Position: l.Position, HasTree: !l.Mindless}
	}
	return bodies
}

// Observe implements [Source]. The tick is that of a breakpoint's hit, or else the latest.
func (a *Attached) Observe() (tick int64, hit *trace.Hit) {
	hit, a.hit = a.hit, nil
	if hit != nil {
		return hit.Tick, hit
	}
	return a.recorded.Observe()
}

// Play stays where it is, since what is received moves the world on.
func (*Attached) Play(shown int64) (next int64, ended bool) { return shown, false }

// Send implements [Source].
func (a *Attached) Send(change trace.Change) error { return a.remote.Send(change) }
