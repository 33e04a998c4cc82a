package ai_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

const propertyTicks = 40

// forSeeds checks a property of a number of plain random trees, and as many
// eventful ones. THICKET_SEEDS sets that number.
func forSeeds(t *testing.T, seeds int, everything bool, check func(*randomTree, *ai.Program[fidget], uint64) error) {
	t.Helper()
	t.Parallel()
	if testing.Short() {
		seeds = min(seeds, 40) // for the race detector
	}
	registry := fidgetRegistry()
	for seed := range 2 * must(strconv.ParseUint(cmp.Or(os.Getenv("THICKET_SEEDS"), strconv.Itoa(seeds)), 10, 64)) {
		tree := newRandomTree(seed, everything)
		program, err := registry.Compile(tree.def)
		if err == nil {
			err = check(tree, program, seed)
		}
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, tree)
		}
	}
}

// A play is a fidget on an instance, with a host that writes and halts at random.
type play struct {
	*ai.Instance[fidget]
	agent fidget
	group *ai.Group
	keys  [boardKeys]ai.Key[int]
}

func newPlay(program *ai.Program[fidget], seed uint64, group *ai.Group) *play {
	p := &play{
		Instance: must(program.NewInstance(ai.Options{Seed: seed, Group: group})),
		agent:    fidget{rng: *rand.NewPCG(seed, 1), patience: 4 + 6*int(seed%4), isEventful: isEventful(seed)},
		group:    group,
	}
	for i := range p.keys {
		p.keys[i] = must(ai.KeyOf[int](program, fmt.Sprint("k", i)))
	}
	return p
}

// A mind is what the host drives: the engine, or the reference interpreter.
type mind interface {
	board
	tickBy(ticks int) ai.Status
	haltAll()
	// These two do nothing if the tree has no place for it now.
	send(event string, payload int)
	plug(slot, tree string)
}

// turn is one pass with the host's doings, and returns what the agent logged.
func (a *fidget) turn(m mind) []string {
	a.log = nil
	a.scribble(m, 2)
	a.scribble(m, 4)
	ticks := 1
	if a.isEventful {
		ticks = a.meddle(m)
	}
	status := m.tickBy(ticks)
	a.log = append(a.log, "root "+status.String())
	if a.roll(15) == 0 {
		m.haltAll()
	}
	return a.log
}

// meddle sends and plugs at random, and returns the length of the next pass.
func (a *fidget) meddle(m mind) (ticks int) {
	if a.roll(3) == 0 {
		m.send(fmt.Sprint("e", a.roll(2)), a.roll(4)-1)
	}
	if a.roll(3) == 0 {
		slot := fmt.Sprint("s", a.roll(maxRandomSlots))
		m.plug(slot, [...]string{"", slot + "a", slot + "a", slot + "b", slot + "b"}[a.roll(5)])
	}
	return [...]int{1, 1, 1, 2, 3, 7}[a.roll(6)]
}

func (p *play) turn() []string { return p.agent.turn(p) }

func (p *play) read(key int) (int, bool)   { return engineBoard{&p.keys, p.Context()}.read(key) }
func (p *play) write(key, value int)       { engineBoard{&p.keys, p.Context()}.write(key, value) }
func (p *play) tickBy(ticks int) ai.Status { return p.TickBy(&p.agent, ticks) }
func (p *play) haltAll()                   { p.Halt(&p.agent) }
func (p *play) plug(slot, tree string)     { _ = p.Plug(&p.agent, slot, tree) }

func (p *play) send(event string, payload int) {
	var value ai.Value
	if payload >= 0 {
		value = ai.ValueOf(payload)
	}
	_ = p.Send(event, value)
}

func differs(tick int, got, want []string) error {
	if slices.Equal(got, want) {
		return nil
	}
	return fmt.Errorf("tick %d:\n got %s\nwant %s", tick+1, strings.Join(got, ", "), strings.Join(want, ", "))
}

// keepsStep checks that two plays log the same and have the same state from here on.
func (p *play) keepsStep(other *play) error {
	for tick := range propertyTicks {
		if err := differs(tick, other.turn(), p.turn()); err != nil {
			return err
		}
		if !bytes.Equal(p.AppendState(nil), other.AppendState(nil)) {
			return fmt.Errorf("tick %d: the states differ", tick+1)
		}
		if p.Work() != other.Work() || p.HitLimit() != other.HitLimit() {
			return fmt.Errorf("tick %d: the work differs", tick+1)
		}
	}
	return nil
}

func TestTheEngineAgreesWithAPollingInterpreter(t *testing.T) {
	forSeeds(t, 1500, false, func(tree *randomTree, program *ai.Program[fidget], seed uint64) error {
		p, twin := newPlay(program, seed, nil), newPlay(program, seed, nil)
		ref := newReference(tree, &twin.agent, twin.Context())
		for tick := range propertyTicks {
			want := twin.agent.turn(ref)
			if ref.spinning() {
				break
			}
			if err := differs(tick, p.turn(), want); err != nil {
				return err
			}
		}
		return nil
	})
}

// A ledger follows which tasks and services have started and not ended.
type ledger map[string]string

func (l ledger) follow(log []string) error {
	for _, entry := range log {
		verb, name, _ := strings.Cut(entry, " ")
		last, started := l[name]
		switch {
		case verb == "root":
			if name != "running" && len(l) > 0 {
				return fmt.Errorf("the root has ended, but not %v", l)
			}
		case started == (verb == "start"), last == "wind" && verb != "wind" && verb != "aborted":
			return fmt.Errorf("%q after %q", entry, last)
		case slices.Contains([]string{"success", "failure", "aborted", "stop"}, verb):
			delete(l, name)
		default:
			l[name] = verb
		}
	}
	return nil
}

func TestEveryTaskAndServiceThatStartsEndsExactlyOnce(t *testing.T) {
	registry := fidgetRegistry()
	forSeeds(t, 200, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		p, open := newPlay(program, seed, nil), ledger{}
		for _, next := range []*ai.Program[fidget]{must(registry.Compile(newRandomTree(seed+1, true).def)), program} {
			for range propertyTicks {
				if err := open.follow(p.turn()); err != nil {
					return err
				}
			}
			p.agent.log = nil
			if err := cmp.Or(p.Swap(&p.agent, next, nil), open.follow(append(p.agent.log, "root swapped"))); err != nil {
				return err
			}
		}
		return nil
	})
}

func TestARestoredSnapshotContinuesIdentically(t *testing.T) {
	forSeeds(t, 200, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		p := newPlay(program, seed, &ai.Group{})
		for range seed % 20 {
			p.turn()
		}
		var snapshot ai.Snapshot
		p.Save(&snapshot)
		// The instance to restore into has a past of its own.
		restored := newPlay(program, seed+1, p.group.Clone())
		if seed%3 != 0 {
			restored.turn()
		}
		restored.agent = p.agent
		return cmp.Or(restored.Restore(&snapshot), p.keepsStep(restored))
	})
}

func TestATracedRunEqualsAnUntracedOneAndItsEventsNest(t *testing.T) {
	forSeeds(t, 200, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		traced := newPlay(program, seed, nil)
		events := traced.trace()
		if err := newPlay(program, seed, nil).keepsStep(traced); err != nil {
			return err
		}
		traced.Halt(&traced.agent)
		return events.checkNesting()
	})
}

func TestCountsAgreeWithATrace(t *testing.T) {
	forSeeds(t, 200, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		counted := newPlay(program, seed, nil)
		traced := newPlay(program, seed, nil)
		counts := program.NewCounts()
		events := traced.trace()
		if err := cmp.Or(counted.SetCounts(counts), counted.keepsStep(traced)); err != nil {
			return err
		}
		want := map[*ai.Node]int{}
		for _, e := range events.list {
			if e.Kind == ai.Entered {
				want[e.node.Source]++
			}
		}
		clone := counts.Clone()
		counted.turn()
		for i, node := range program.Outline().Nodes {
			if got := clone.Entered(i); got != want[node.Source] {
				return fmt.Errorf("node %d was entered %d times, but counted %d", i, want[node.Source], got)
			}
		}
		return nil
	})
}

// A namedEvent has its node as that was at the time, since plugging changes the indexes.
type namedEvent struct {
	ai.Event
	node, parent ai.NodeInfo
}

type namedEvents struct {
	view ai.View
	list []namedEvent
}

func (p *play) trace() *namedEvents {
	events := &namedEvents{view: p.View()}
	p.SetTracer(events)
	return events
}

func (l *namedEvents) Trace(e ai.Event) {
	named := namedEvent{Event: e}
	if nodes := l.view.Outline().Nodes; e.Node >= 0 {
		named.node = nodes[e.Node]
		named.parent = nodes[max(named.node.Parent, 0)]
	}
	l.list = append(l.list, named)
}

func (l *namedEvents) checkNesting() error {
	running := map[*ai.Node]bool{} // the root is nil
	for _, e := range l.list {
		if e.Kind != ai.Entered && e.Kind != ai.Ended {
			continue
		}
		if running[e.node.Source] == (e.Kind == ai.Entered) || e.node.Parent >= 0 && !running[e.parent.Source] {
			return fmt.Errorf("%+v of %s is out of turn", e.Event, e.node.Label())
		}
		running[e.node.Source] = e.Kind == ai.Entered
	}
	for node, isRunning := range running {
		if isRunning {
			return fmt.Errorf("%v never ended", node)
		}
	}
	return nil
}
