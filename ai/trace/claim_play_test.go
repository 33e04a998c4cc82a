package trace

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/thicket/ai"
)

// An input is what the game does at the end of a step: it sends an event with the value, plugs in a tree, or else writes a key.
type input struct {
	tick        int64
	event, plug string
	key, value  int
}

// A script fixes a whole run, which can so be played again with one thing changed.
type script struct {
	program *ai.Program[actor]
	seed    uint64
	// every is how many steps go to a pass. With catchesUp a pass counts for all of them.
	every     int64
	catchesUp bool
	inputs    []input
	// holds keeps tasks from ending. It may be nil.
	holds func(tick int64, task int) bool
	// pinsFrom is the tick after which only payloads and items change a key, or 0.
	pinsFrom int64
}

func randomScript(seed uint64, ticks int64) (script, error) {
	rng := rand.New(rand.NewPCG(seed, 1))
	isBusy := seed/100%4 == 3
	program, err := actorRegistry().Compile(randomDefinition(rng, isBusy))
	s := script{program: program, seed: seed, every: [...]int64{1, 1, 3, 3}[seed%4], catchesUp: seed%4 == 3}
	for tick := range ticks {
		for rng.Int64N(2*s.every+1) == 0 {
			in := input{tick: tick, key: rng.IntN(allKeys), value: rng.IntN(3)}
			if rng.IntN(4) == 0 {
				in.event = [...]string{"hit", "noise"}[rng.IntN(2)]
			}
			s.inputs = append(s.inputs, in)
		}
	}
	if isBusy {
		s.inputs = append(s.inputs, input{tick: rng.Int64N(ticks), plug: jobTree})
		slices.SortStableFunc(s.inputs, func(a, b input) int { return int(a.tick - b.tick) })
	}
	return s, err
}

// until leaves out the inputs after a tick, and adds others at that tick.
func (s script) until(tick int64, more ...input) script {
	s.inputs = slices.DeleteFunc(slices.Clone(s.inputs), func(in input) bool { return in.tick > tick })
	for _, in := range more {
		in.tick = tick
		s.inputs = append(s.inputs, in)
	}
	return s
}

// heldAfter keeps every task running after a tick.
func (s script) heldAfter(last int64) script {
	s.holds = func(tick int64, _ int) bool { return tick > last }
	return s
}

// passAfter returns the tick of the first pass after a tick.
func (s script) passAfter(tick int64) int64 { return (tick/s.every + 1) * s.every }

// A play is a script being played. Its log has the world's ticks.
type play struct {
	script
	mind *ai.Instance[actor]
	tick int64
	log  happenings
}

func (s script) start() *play {
	mind, _ := s.program.NewInstance(ai.Options{Seed: s.seed}) // there is no option that could be refused
	p := &play{script: s, mind: mind}
	mind.SetTracer(p)
	p.takeInputs()
	return p
}

func (s script) playTo(tick int64) *play {
	p := s.start()
	for p.tick < tick {
		p.step()
	}
	return p
}

func (p *play) step() {
	p.tick++
	agent := actor{seed: p.seed, holds: func(task int) bool { return p.holds != nil && p.holds(p.tick, task) }}
	switch {
	case p.tick%p.every != 0:
	case p.catchesUp:
		p.mind.TickBy(&agent, int(p.every))
	default:
		p.mind.Tick(&agent)
	}
	p.takeInputs()
}

func (p *play) takeInputs() {
	for _, in := range p.inputs {
		switch {
		case in.tick != p.tick:
		case in.event != "":
			_ = p.mind.Send(in.event, ai.ValueOf(in.value)) // the tree may not wait for it
		case in.plug != "":
			if err := p.mind.Plug(&actor{}, jobSlot, in.plug); err != nil {
				panic(err)
			}
		default:
			_ = p.mind.View().Set(in.key, ai.ValueOf(in.value)) // all are ints
		}
	}
	if p.pinsFrom > 0 && p.tick == p.pinsFrom {
		for key := range allKeys {
			p.mind.View().Pin(key, true)
		}
	}
}

func (p *play) Trace(e ai.Event) {
	e.Tick = p.tick
	p.log = append(p.log, e)
}

func (p *play) Tick() int64 { return p.tick }

func (p *play) AppendAgents(agents []Agent) []Agent {
	return append(agents, Agent{ID: 1, View: p.mind.View()})
}

// happenings are a stretch of a play's log.
type happenings []ai.Event

func (h happenings) after(tick int64) happenings {
	return slices.DeleteFunc(slices.Clone(h), func(e ai.Event) bool { return e.Tick <= tick })
}

func (h happenings) at(tick int64) happenings {
	return slices.DeleteFunc(slices.Clone(h), func(e ai.Event) bool { return e.Tick != tick })
}

func (h happenings) index(kind ai.EventKind, node int) int {
	return slices.IndexFunc(h, func(e ai.Event) bool { return e.Kind == kind && e.Node == node })
}

func (h happenings) has(kind ai.EventKind, node int) bool { return h.index(kind, node) >= 0 }

// before returns what comes before the first event of a kind at a node.
func (h happenings) before(kind ai.EventKind, node int) happenings {
	if at := h.index(kind, node); at >= 0 {
		return h[:at]
	}
	return h
}

// from returns the first event of a kind at a node, and all after it.
func (h happenings) from(kind ai.EventKind, node int) happenings {
	return h[len(h.before(kind, node)):]
}

// last returns the last event of a kind at a node, or the zero Event.
func (h happenings) last(kind ai.EventKind, node int) ai.Event {
	for _, e := range slices.Backward(h) {
		if e.Kind == kind && e.Node == node {
			return e
		}
	}
	return ai.Event{}
}

// lastWrite returns the value that a key was last given.
func (h happenings) lastWrite(key int) (value ai.Value) {
	for _, e := range h {
		if e.Kind == ai.Wrote && e.Key == key {
			value = e.Value
		}
	}
	return value
}

func isFiring(e ai.Event) bool { return e.Kind == ai.GuardAborted || e.Kind == ai.GuardTookOver }

// firstToFire returns the first guard that aborts anything, or none.
func (h happenings) firstToFire() int {
	if at := slices.IndexFunc(h, isFiring); at >= 0 {
		return h[at].Node
	}
	return none
}

func (h happenings) fires(guard int) bool {
	return h.has(ai.GuardAborted, guard) || h.has(ai.GuardTookOver, guard)
}

// tasksIn returns the ids of the tasks in a branch.
func tasksIn(t *Tree, branch int) (ids []int) {
	for node := branch; t.Within(node, branch); node++ {
		if id, err := strconv.Atoi(attrOf(&t.Nodes[node], "id")); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}
