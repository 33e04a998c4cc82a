package sim_test

import (
	"context"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// A stepper is a world and the way to step it.
type stepper struct {
	trace.World
	step func()
}

// BenchmarkAttach gives what serving adds to a tick, in percent: observe-% is
// the call of Observe alone, and total-% also has the watched agents' tracing.
// The fight has a handful of agents, and the others 10,000. A bare world is
// nothing but small trees, and so is the worst case. Run it with -cpu=2.
func BenchmarkAttach(b *testing.B) {
	rules := shipped(b)
	ours := func(enemies int) func() stepper {
		return func() stepper {
			w := world.New(rules, sim.Options{Seed: 1, Enemies: enemies, Cores: 1}.Setup())
			return stepper{World: timeline.Observed{World: w}, step: func() { w.Step(world.Controls{}) }}
		}
	}
	bare := func() stepper { return newBareWorld(b, 10_000) }
	b.Run("fight/unwatched", func(b *testing.B) { timeServing(b, ours(0), false) })
	b.Run("crowd/unwatched", func(b *testing.B) { timeServing(b, ours(10_000), false) })
	b.Run("crowd/watched", func(b *testing.B) { timeServing(b, ours(10_000), true) })
	b.Run("bare/unwatched", func(b *testing.B) { timeServing(b, bare, false) })
	b.Run("bare/watched", func(b *testing.B) { timeServing(b, bare, true) })
}

// timeServing steps two equal worlds in turns, and serves one. Each step counts
// with its best time in any round.
func timeServing(b *testing.B, newWorld func() stepper, watched bool) {
	plain := slices.Repeat([]time.Duration{time.Hour}, window)
	served, observing, clock := slices.Clone(plain), slices.Clone(plain), slices.Clone(plain)
	timed := func(best *time.Duration, do func()) {
		began := time.Now()
		do()
		*best = min(*best, time.Since(began))
	}
	for b.Loop() {
		alone, shown := newWorld(), newWorld()
		server := remote.NewServer(remote.Options{})
		stop := func() {}
		if watched {
			stop = watch(b, server)
		}
		for i := range window {
			timed(&plain[i], alone.step)
			timed(&served[i], shown.step)
			timed(&observing[i], func() { server.Observe(shown.World) })
			timed(&clock[i], func() {})
		}
		stop()
	}
	mean := func(times []time.Duration) float64 { return sim.TimingOf(times).Mean }
	observe := mean(observing) - mean(clock)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(mean(plain), "ms/step")
	b.ReportMetric(100*observe/mean(plain), "observe-%")
	b.ReportMetric(100*((mean(served)+observe)/mean(plain)-1), "total-%")
}

// watch attaches a viewer over loopback. stop fails the benchmark unless it sees every tick.
func watch(b *testing.B, server *remote.Server) (stop func()) {
	host := httptest.NewServer(server)
	link, err := remote.Dial(b.Context(), host.URL, remote.DialOptions{})
	if err != nil {
		b.Fatal(err)
	}
	ctx, giveUp := context.WithCancel(b.Context())
	var first, last int64
	var viewing sync.WaitGroup
	viewing.Go(func() {
		for ; last < window && ctx.Err() == nil; time.Sleep(time.Second / 60) {
			first, last = link.Receive(false).History.Range()
		}
	})
	return func() {
		defer time.AfterFunc(time.Minute, giveUp).Stop()
		viewing.Wait()
		link.Close()
		host.Close()
		if first != 1 || last != window {
			b.Fatalf("the viewer saw the ticks from %d to %d", first, last)
		}
	}
}

// A bareWorld's agents drift about, and sleep for short random times.
type bareWorld struct {
	tick  int64
	minds []*ai.Instance[struct{}]
}

func newBareWorld(b *testing.B, agents int) stepper {
	nap := func(msec string) *ai.Node { return ai.Use("Sleep").With("msec", msec) }
	keys := []ai.KeyDecl{{Name: "alarm", Type: ai.TypeBool, Default: "false"}}
	program, err := ai.NewRegistry[struct{}]().Compile(ai.Define("Napper", keys, ai.Use("Selector",
		ai.Use("When", nap("1000")).With("test", "alarm").With("aborts", "both"),
		ai.Use("WeightedRandom", nap("100"), nap("300")).With("weights", "1;1"))))
	w := &bareWorld{minds: make([]*ai.Instance[struct{}], agents)}
	for i := 0; i < agents && err == nil; i++ {
		w.minds[i], err = program.NewInstance(ai.Options{Seed: uint64(i)})
	}
	if err != nil {
		b.Fatal(err)
	}
	return stepper{World: w, step: w.step}
}

func (w *bareWorld) step() {
	w.tick++
	for _, mind := range w.minds {
		mind.Tick(&struct{}{})
	}
}

func (w *bareWorld) Tick() int64 { return w.tick }

func (w *bareWorld) FindAgent(id ai.Entity) (trace.Agent, bool) {
	return trace.Agent{ID: id, Kind: "napper", Position: ai.Vector{X: float64(id), Y: float64(w.tick)}, View: w.minds[id].View()}, true
}

func (w *bareWorld) AppendAgents(agents []trace.Agent) []trace.Agent {
	for id := range w.minds {
		agent, _ := w.FindAgent(ai.Entity(id))
		agents = append(agents, agent)
	}
	return agents
}
