package inspector

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A subject is the agent on show.
type subject struct {
	id     ai.Entity
	chosen bool
	kind   string
	// byKind is set while a kind is shown for itself, with any agent of it or none.
	byKind bool
	// standsIn is set if it was picked only for want of any other, as a bot is between waves.
	standsIn bool

	// These hold for one Update.
	moment *trace.Moment // nil if it is not there at the tick on show
	// current is set if the live instance runs the moment's tree.
	current bool
	view    ai.View      // zero unless the live instance is at that moment
	steps   []trace.Step // of the tick, while paused
}

// Selected returns the agent on show, if there is one.
func (i *Inspector) Selected() (id ai.Entity, ok bool) { return i.subject.id, i.subject.chosen }

// Select shows an agent, and in a crowd starts to watch it.
func (i *Inspector) Select(id ai.Entity) {
	s := &i.subject
	s.standsIn = false
	if s.chosen && s.id == id {
		return
	}
	s.id, s.chosen, s.byKind, i.clock.events = id, true, false, trace.AllEvents
	i.history.Watch(id)
}

// SelectKind shows an agent of a kind, as soon as there is one.
func (i *Inspector) SelectKind(kind string) {
	if s := &i.subject; s.kind != kind || !s.chosen {
		s.kind, s.chosen, s.byKind = kind, false, true
	}
	i.subject.standsIn = false
}

func (i *Inspector) find(id ai.Entity) (trace.Agent, bool) {
	if f, ok := i.world.(trace.Finder); ok {
		return f.FindAgent(id)
	}
	agents := i.living()
	if at := slices.IndexFunc(agents, func(a trace.Agent) bool { return a.ID == id }); at >= 0 {
		return agents[at], true
	}
	return trace.Agent{}, false
}

func (i *Inspector) living() []trace.Agent {
	i.agents = i.world.AppendAgents(i.agents[:0])
	return i.agents
}

// refresh finds what there is to show at the clock's tick.
func (i *Inspector) refresh() {
	s := &i.subject
	i.applyEdits()
	i.lanes = i.history.AppendLanes(i.lanes[:0])
	i.look()
	if s.moment == nil && !s.chosen || !i.clock.paused && (s.moment == nil || s.standsIn) {
		i.pickAnother()
		i.look()
	}
	s.steps = nil
	if i.clock.paused {
		s.steps = i.steps()
	}
	i.refreshGraph()
}

func (i *Inspector) look() {
	s, c := &i.subject, i.clock
	s.moment, s.view, s.current = nil, (ai.View{}), false
	if !s.chosen {
		return
	}
	s.moment = i.history.Moment(s.id, c.tick, c.events)
	if i.inWorld() {
		if a, alive := i.find(s.id); alive {
			if s.moment == nil {
				s.moment = i.history.Glance(a, c.tick)
			}
			s.current = s.moment.Tree != nil && a.View != (ai.View{}) && a.View.Outline() == s.moment.Tree.Outline
			if s.current && c.events == trace.AllEvents {
				s.view = a.View
			}
		}
	}
	if s.moment != nil && s.moment.Tree == nil {
		s.moment = nil
	}
	if s.moment != nil {
		s.kind = s.moment.Kind
	} else if lane := i.ownLane(); lane != nil && !lane.Mindless {
		s.kind = lane.Kind
	}
}

// ownLane returns the lane of the agent on show, or nil.
func (i *Inspector) ownLane() *trace.Lane {
	if at := slices.IndexFunc(i.lanes, func(l trace.Lane) bool { return l.ID == i.subject.id }); at >= 0 && i.subject.chosen {
		return &i.lanes[at]
	}
	return nil
}

// pickAnother selects a living agent, of the same kind if there is one.
func (i *Inspector) pickAnother() {
	s := &i.subject
	var others []ai.Entity
	bereft := s.chosen && s.moment == nil
	for at := range i.lanes {
		switch lane := &i.lanes[at]; {
		case lane.Mindless || !lane.At(i.clock.tick).Present || s.standsIn && lane.ID == s.id:
		case lane.Kind == s.kind:
			byKind := s.byKind
			i.Select(lane.ID)
			s.byKind = byKind
			return
		default:
			others = append(others, lane.ID)
		}
	}
	// Someone at work on a tree stays with it, though its last agent has died.
	if len(others) > 0 && !s.byKind && i.tree.selected == nil && !i.kit.Typing() {
		// After a death the newest is the likeliest to matter.
		if bereft || s.standsIn {
			slices.Reverse(others)
		}
		i.Select(others[0])
		s.standsIn = bereft && len(others) == 1
	}
}

// kindName spells a kind for people, since kinds are often named as their files are.
func kindName(kind string) string { return sentence(strings.ReplaceAll(kind, "-", " ")) }

func agentName(kind string, id ai.Entity) string {
	return fmt.Sprintf("%s #%d", cmp.Or(kindName(kind), "Agent"), id)
}

func (i *Inspector) openAgents() {
	var list []widget.Item
	for _, lane := range i.lanes {
		if lane.Mindless {
			continue
		}
		span := lane.At(i.clock.tick)
		item := widget.Item{Label: agentName(lane.Kind, lane.ID), Note: "not here now", Do: func() { i.Select(lane.ID) }}
		if span.Present {
			item.Note = span.Behaviour
			item.Color, item.Icon = ui.Behaviour(span.Behaviour)
		}
		item.Lit = i.subject.chosen && lane.ID == i.subject.id
		list = append(list, item)
	}
	if w := i.options.Workshop; w != nil {
		for _, kind := range w.Kinds() {
			list = append(list, widget.Item{Label: kindName(kind), Icon: "root", Note: "its tree", Do: func() { i.SelectKind(kind) }})
		}
	}
	i.kit.Open(widget.Menu{At: ui.Pt(8, toolbarHeight), Hint: "Find an agent", Items: list})
}

// state returns a row's node at the moment on show, or nil.
func (i *Inspector) state(row *graph.Row) *trace.NodeState {
	if m := i.subject.moment; m != nil && row.Node >= 0 {
		return &m.Nodes[row.Node]
	}
	return nil
}

func (i *Inspector) runningRow() *graph.Row {
	if m := i.subject.moment; m != nil && m.Tree == i.tree.of && i.tree.graph != nil {
		return i.tree.graph.OfNode(m.Current())
	}
	return nil
}

// change asks for a change to the agent on show.
func (i *Inspector) change(c trace.Change) {
	if i.report(i.send(c)) {
		i.history.Credit(i.world, c)
		i.branched = true
		i.pending = append(slices.DeleteFunc(i.pending, func(old trace.Change) bool {
			old.Number, old.Value = c.Number, c.Value
			return old == c
		}), c)
	}
}

// changeOf begins a change to the agent on show. It is taken early, since a
// field commits its text after the selection may have moved on.
func (i *Inspector) changeOf(action trace.Action) trace.Change {
	return trace.Change{Action: action, Agent: i.subject.id, Kind: i.subject.kind}
}

func (i *Inspector) send(c trace.Change) error {
	if i.options.Command != nil {
		return i.options.Command(c)
	}
	agent, alive := i.find(c.Agent)
	if !alive || agent.View == (ai.View{}) {
		return fmt.Errorf("%s has gone", agentName(c.Kind, c.Agent))
	}
	if err := c.Apply(agent.View); err != nil || c.Action != trace.Tune {
		return err
	}
	for _, other := range i.living() {
		if other.Kind == c.Kind && other.View != (ai.View{}) && other.View.Outline() == agent.View.Outline() {
			if err := c.Apply(other.View); err != nil {
				return err
			}
		}
	}
	return nil
}

// tunable returns a tunable's value, with any change that is on its way.
func (i *Inspector) tunable(index int) float64 {
	for _, c := range slices.Backward(i.pending) {
		if c.Action == trace.Tune && c.Kind == i.subject.kind && c.Tunable == index {
			return c.Number
		}
	}
	if v := i.subject.view; v != (ai.View{}) {
		return v.Tunable(index)
	}
	return i.subject.moment.Tunables[index]
}

// key is the same for a key. waits is set if a change is on its way.
func (i *Inspector) key(index int) (key trace.KeyState, waits bool) {
	m := i.subject.moment
	key = m.Keys[index]
	for _, c := range i.pending {
		if c.Action == trace.Tune || c.Agent != i.subject.id || c.Key != m.Tree.Keys[index].Name {
			continue
		}
		if c.Action == trace.SetKey {
			key.Value, waits = c.Value, true
		} else {
			key.Pinned = c.Action == trace.PinKey
		}
	}
	return key, waits
}
