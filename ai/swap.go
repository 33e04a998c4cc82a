package ai

import (
	"cmp"
	"errors"
	"fmt"
)

// Swap halts the instance and moves it to another program, with that program's
// tuning or nil. Keys of the same name keep their values where the types
// agree, unless a SubTree now gives them another literal. Nodes that are in both
// keep their cooldowns. Called from one of the instance's callbacks, it acts
// after the tick. On an error, which is as for [Program.NewInstance], the old
// program runs on.
func (in *Instance[A]) Swap(agent *A, p *Program[A], tuning *Tuning) error {
	if p == nil {
		return errors.New("there is no program to swap to")
	}
	to, err := p.envFor(Options{Tuning: tuning, Group: in.state.env.group})
	if err != nil {
		return err
	}
	in.state.ownEnv().swapTo = to
	in.state.requestHalt(addressOf(agent))
	return nil
}

func (in *state) moveTo(to *env) {
	old := *in
	in.start(to, *old.mem.rng())
	if old.env.tracer != nil {
		in.ownEnv().tracer = old.env.tracer
	}
	if old.mode&in.mode&grouped != 0 {
		*in.memberNumber() = *old.memberNumber()
	}
	for _, sl := range in.env.program.slots {
		from := old.env.program.slotsByName[sl.name]
		if from == nil || sl.storage == inGroup || sl.literal != nil && sl.first != from.first {
			continue
		}
		if v := old.load(from); v.IsSet() {
			if v, err := v.As(sl.kind); err == nil {
				in.put(sl, v)
			}
		} else if from.kind == sl.kind {
			in.put(sl, v)
		}
	}
	in.keepPins(&old)
	in.keepCooldowns(&old)
}

func (in *state) keepCooldowns(old *state) {
	survives := map[cooldownID]bool{}
	for _, c := range in.env.program.cooldowns {
		survives[c.bySource] = true
	}
	timers := map[cooldownID]offset{}
	for _, c := range old.env.program.cooldowns {
		if survives[c.bySource] {
			timers[c.bySource] = c.ready
		} else {
			timers[c.byPlace] = c.ready
		}
	}
	for _, c := range in.env.program.cooldowns {
		if from := cmp.Or(timers[c.bySource], timers[c.byPlace]); from != 0 {
			*in.mem.time(c.ready) = *old.mem.time(from)
		}
	}
}

// A cooldownTimer can be found again in another program: by its node, if the
// same definition was edited, or else by its tag or what it decorates.
type cooldownTimer struct {
	ready             offset
	bySource, byPlace cooldownID
}

type cooldownID struct {
	source *Node
	text   string
}

// cooldownTimer returns where the agent keeps the time at which this node is ready.
func (s *Setup) cooldownTimer(tag string) offset {
	p := s.program
	seen := s.compiler.cooldowns
	id := cooldownID{text: "tag " + tag}
	t := cooldownTimer{bySource: id, byPlace: id}
	if tag == "" {
		place := s.scope.prefix + s.placeName()
		s.compiler.places[place]++
		t.bySource = cooldownID{s.source, s.scope.prefix}
		t.byPlace = cooldownID{text: fmt.Sprintf("node %s %d", place, s.compiler.places[place])}
	}
	ready, ok := seen[t.byPlace]
	if !ok {
		ready = p.layout.reserveTime()
		t.ready = ready
		seen[t.byPlace] = ready
		p.cooldowns = append(p.cooldowns, t)
	}
	return ready
}

// placeName is the node's name, or that of the first thing below it that is not a decorator.
func (s *Setup) placeName() string {
	n := s.source
	for depth := 0; n.Name == "" && len(n.Children) == 1 && n.Children[0] != nil && depth < maxDepth; depth++ {
		n = n.Children[0]
	}
	return n.Type + " " + n.Name
}
