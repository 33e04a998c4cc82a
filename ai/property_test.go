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

// forSeeds checks a property of random trees. THICKET_SEEDS sets how many.
func forSeeds(t *testing.T, seeds int, everything bool, check func(*randomTree, *ai.Program[fidget], uint64) error) {
	t.Helper()
	t.Parallel()
	registry := fidgetRegistry()
	for seed := range must(strconv.ParseUint(cmp.Or(os.Getenv("THICKET_SEEDS"), strconv.Itoa(seeds)), 10, 64)) {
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
		agent:    fidget{rng: *rand.NewPCG(seed, 1), patience: 4 + 6*int(seed%4)}, group: group,
	}
	for i := range p.keys {
		p.keys[i] = must(ai.KeyOf[int](program, fmt.Sprint("k", i)))
	}
	return p
}

// turn is one tick with the host's doings, and returns what the agent logged.
func (a *fidget) turn(b board, tick func() ai.Status, halt func()) []string {
	a.log = nil
	a.scribble(b, 2)
	a.scribble(b, 4)
	status := tick()
	a.log = append(a.log, "root "+status.String())
	if a.roll(15) == 0 {
		halt()
	}
	return a.log
}

func (p *play) turn() []string {
	return p.agent.turn(engineBoard{&p.keys, p.Context()}, func() ai.Status { return p.Tick(&p.agent) }, func() { p.Halt(&p.agent) })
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
			want := twin.agent.turn(ref, ref.tick, func() { ref.halt(ref.root) })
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
		traced, events := newPlay(program, seed, nil), eventList{}
		traced.SetTracer(&events)
		if err := newPlay(program, seed, nil).keepsStep(traced); err != nil {
			return err
		}
		traced.Halt(&traced.agent)
		return checkNesting(events, program.Outline())
	})
}

func TestCountsAgreeWithATrace(t *testing.T) {
	forSeeds(t, 200, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		counted := newPlay(program, seed, nil)
		traced := newPlay(program, seed, nil)
		counts := program.NewCounts()
		events := eventList{}
		traced.SetTracer(&events)
		if err := cmp.Or(counted.SetCounts(counts), counted.keepsStep(traced)); err != nil {
			return err
		}
		want := make([]int, len(program.Outline().Nodes))
		for _, e := range events {
			if e.Kind == ai.Entered {
				want[e.Node]++
			}
		}
		clone := counts.Clone()
		counted.turn()
		for node := range want {
			if got := clone.Entered(node); got != want[node] {
				return fmt.Errorf("node %d was entered %d times, but counted %d", node, want[node], got)
			}
		}
		return nil
	})
}

func checkNesting(events eventList, outline *ai.Outline) error {
	running := make([]bool, len(outline.Nodes))
	for _, e := range events {
		if e.Kind != ai.Entered && e.Kind != ai.Ended {
			continue
		}
		node := outline.Nodes[e.Node]
		if running[e.Node] == (e.Kind == ai.Entered) || node.Parent >= 0 && !running[node.Parent] {
			return fmt.Errorf("%+v of %s is out of turn", e, node.Label())
		}
		running[e.Node] = e.Kind == ai.Entered
	}
	if i := slices.Index(running, true); i >= 0 {
		return fmt.Errorf("%s never ended", outline.Nodes[i].Label())
	}
	return nil
}
