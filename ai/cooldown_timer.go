package ai

import (
	"cmp"
	"fmt"

	"example.com/thicket/ai/internal/near"
)

// A cooldownTimer belongs to one Cooldown, or to all those of a tag. It can be
// found again in another program: by its node, if the same definition was
// edited, or else by its place, which is its tag or what it decorates.
type cooldownTimer struct {
	ready    offset
	tag      string
	place    string
	bySource cooldownSource
	guards   []*node // the Cooldowns that take over when it is up
}

// A cooldownSource is a node of a definition in one use of its tree, or else a tag.
type cooldownSource struct {
	node  *Node
	scope string
}

func newCooldownTimer(s *Setup, tag string) *cooldownTimer {
	c := s.compiler
	t := &cooldownTimer{tag: tag, place: "tag " + tag, bySource: cooldownSource{scope: tag}}
	if tag == "" {
		place := s.scope.prefix + placeName(s)
		c.places[place]++
		t.place = fmt.Sprintf("node %s %d", place, c.places[place])
		t.bySource = cooldownSource{s.node.source, s.scope.prefix}
	}
	if shared := s.program.cooldownsByPlace[t.place]; shared != nil {
		return shared
	}
	t.ready = s.program.layout.reserveTime()
	s.program.cooldownsByPlace[t.place] = t
	s.program.cooldowns = append(s.program.cooldowns, t)
	return t
}

// placeName is the node's name, or that of the first thing below it that is not a decorator.
func placeName(s *Setup) string {
	n := s.source
	for depth := 0; n.Name == "" && len(n.Children) == 1 && n.Children[0] != nil && depth < maxDepth; depth++ {
		n = n.Children[0]
	}
	return n.Type + " " + n.Name
}

func keepCooldowns(in, old *state) {
	survives := map[cooldownSource]bool{}
	for _, c := range in.env.program.cooldowns {
		survives[c.bySource] = true
	}
	bySource := map[cooldownSource]offset{}
	byPlace := map[string]offset{}
	for _, c := range old.env.program.cooldowns {
		if survives[c.bySource] {
			bySource[c.bySource] = c.ready
		} else {
			byPlace[c.place] = c.ready
		}
	}
	for _, c := range in.env.program.cooldowns {
		if from := cmp.Or(bySource[c.bySource], byPlace[c.place]); from != 0 {
			*in.mem.time(c.ready) = *old.mem.time(from)
		}
	}
}

// ResetCooldowns makes all of the agent's cooldowns ready. One that aborts lower
// priority then takes over, as it does when its time is up.
func (in *Instance[A]) ResetCooldowns() {
	for _, t := range in.state.env.program.cooldowns {
		t.reset(&in.state)
	}
}

func (t *cooldownTimer) reset(in *state) {
	if in.hasReached(t.ready) {
		return
	}
	*in.mem.time(t.ready) = 0
	for _, n := range t.guards {
		*in.mem.bits(n.bits) |= wasReset
		in.dirty |= timeBit
	}
}

type resetCooldown struct {
	stateless
	timer *cooldownTimer // nil if no Cooldown has the tag
}

func (r *registry) addResetCooldown() {
	t := thicketType(KindTask, "ResetCooldown", "clock", "Makes the cooldowns of a tag ready, and succeeds.")
	r.addReplaceable(t, func(s *Setup) behaviour {
		tag := Setting[string](s, Port{Name: "tag", Doc: "The tag of a Cooldown."})
		reset := &resetCooldown{}
		s.whenAllAreCompiled(func() { reset.timer = findCooldown(s, tag) })
		return reset
	})
}

func findCooldown(s *Setup, tag string) *cooldownTimer {
	if t := s.program.cooldownsByPlace["tag "+tag]; t != nil {
		return t
	}
	if !s.compiler.isWorthReporting(s, tag, true) {
		return nil
	}
	var tags []string
	for _, t := range s.program.cooldowns {
		if t.tag != "" {
			tags = append(tags, t.tag)
		}
	}
	s.Warn(fmt.Sprintf("no Cooldown has the tag %q%s", tag, near.Hint(tag, tags)))
	return nil
}

func (c *resetCooldown) tick(r run, _ *node, _ bool) Status {
	if c.timer != nil {
		r.work += int32(len(c.timer.guards))
		c.timer.reset(r.state)
	}
	return Success
}
