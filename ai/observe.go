package ai

import (
	"slices"
	"strconv"
)

// Aborts says which branches a guard may abort.
type Aborts uint8

// The abort modes.
const (
	AbortsNone Aborts = iota
	// AbortsSelf fails the guard's own branch when its answer turns to no.
	AbortsSelf
	// AbortsLower takes over from later branches when its answer turns to yes.
	AbortsLower
	AbortsBoth
)

func abortsWords() []string { return []string{"none", "self", "lower", "both"} }

// String returns the mode's name in a tree file.
func (a Aborts) String() string {
	if a > AbortsBoth {
		return "invalid"
	}
	return abortsWords()[a]
}

func (a Aborts) self() bool  { return a == AbortsSelf || a == AbortsBoth }
func (a Aborts) lower() bool { return a == AbortsLower || a == AbortsBoth }

// Aborts declares the parameter aborts, as a When has it, and returns its value.
func (s *Setup) Aborts() Aborts {
	return s.aborts("self fails its branch when its answer turns to no; lower takes over from later branches when it turns to yes.")
}

func (s *Setup) aborts(doc string) Aborts {
	word := Setting[string](s, Port{Name: "aborts", Doc: doc, Default: "none", Choices: abortsWords()})
	return Aborts(max(slices.Index(abortsWords(), word), 0))
}

// An Observable is a parameter, key or formula, whose value may depend on keys.
type Observable interface {
	observedKeys() []*slot
}

// Observe has the node asked again whenever a key behind one of these changes:
// see [Decorator.Aborts] and [Composite.Reconsider]. It may be asked at other times too.
func (s *Setup) Observe(sources ...Observable) {
	for _, source := range sources {
		for _, sl := range source.observedKeys() {
			if sl != nil && sl.program == s.program {
				s.observed = append(s.observed, sl)
			}
		}
	}
}

func (p Param[T]) observedKeys() []*slot { return []*slot{p.binding.slot} }

func (k Key[T]) observedKeys() []*slot { return []*slot{k.slot} }

func (p HostParam[T]) observedKeys() []*slot { return []*slot{p.binding.slot} }

func (k HostKey[T]) observedKeys() []*slot { return []*slot{k.slot} }

// observeAsDeclared makes a user's node a guard over what it observes, and its alarms.
func (s *Setup) observeAsDeclared(o observer, aborts Aborts) {
	g := s.observe(o, aborts.self(), aborts.lower(), s.observed)
	if s.alarms > 0 {
		g.mask |= timeBit
	} else if len(s.observed) == 0 {
		g.mask = 0
	}
}

// An Alarm is a timer that a node has for each agent. A node that aborts or
// reconsiders is asked again when it runs out. Tools show the first one.
type Alarm struct {
	program          *program
	deadline, length offset
}

// Alarm gives the node an alarm, which starts run out.
func (s *Setup) Alarm() Alarm {
	s.alarms++
	name := alarmName(s.alarms)
	a := Alarm{program: s.program, deadline: s.reserveTime(name), length: s.reserveCount(name+" length", maxTicks)}
	s.node.fieldNamed(name).isRegistered = true
	s.wakeGuardsAt(a.deadline)
	if s.node.timer == nil {
		s.DescribeTimer(func(c Context) (due, length int64) { return c.in.tickOf(a.deadline), int64(*c.in.mem.count(a.length)) })
	}
	return a
}

func alarmName(number int) string { return "alarm " + strconv.Itoa(number) }

// Set makes the alarm run out in a number of ticks.
func (a Alarm) Set(c Context, ticks int) {
	a.program.mustBeRunBy(c.in, "Alarm")
	ticks = min(max(ticks, 0), maxTicks)
	*c.in.mem.count(a.length) = int32(ticks)
	c.in.setDeadline(a.deadline, c.in.after(int64(ticks)))
}

// Counting reports whether the alarm has yet to run out.
func (a Alarm) Counting(c Context) bool {
	a.program.mustBeRunBy(c.in, "Alarm")
	return !c.in.hasReached(a.deadline)
}

func (p *program) mustBeRunBy(in *state, what string) {
	if p != in.env.program {
		panic("ai: " + what + " used outside the program whose Setup made it")
	}
}

// Explain lets a node say why it has made a choice, for traces and for "why".
// The function is called only if the agent is traced, and must change nothing.
func (c Context) Explain(why func() string) {
	if c.in.mode&traced == 0 || c.node == nil {
		return
	}
	spent := c.in.work
	text := why()
	c.in.work = spent
	c.in.emit(Event{Kind: Explained, Node: c.node.number(), Key: -1, Text: text})
}

// ChildLabel returns, for a composite's explanations, the name or type of what a child decorates, or of the child.
func (c Context) ChildLabel(child int) string {
	n := itemAt(c.nodeOrRoot().children, child)
	if n == nil {
		return ""
	}
	return c.in.env.program.coreLabel(n)
}

// MayEnter reports, to a composite, whether the decorators on one of its
// children would let it in now. Ask before aborting one child for another. A
// Chance is not rolled.
func MayEnter[A any](agent *A, c Context, child int) bool {
	head := itemAt(c.nodeOrRoot().children, child)
	return head != nil && run{c.in, addressOf(agent)}.chainAdmits(head, nil, false)
}
