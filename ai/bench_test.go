package ai_test

import (
	"fmt"
	"runtime"
	"strconv"
	"testing"
	"time"

	"example.com/thicket/ai"
)

// The workloads are described in docs/performance.md.
const (
	benchAgents = 10_000
	benchTicks  = 600
)

type workload struct {
	name       string
	period     int
	full, tiny uint32 // the checksums of 10,000 agents and of 100
}

func workloads() []workload {
	return []workload{
		{"brawler", 10, 832558592, 3761030880},
		{"churn", 1, 50732218, 2957988586},
		{"wide", 30, 3697542656, 2938371936},
		{"soldier", 6, 4177125840, 1600878909},
	}
}

type benchAgent struct {
	rng, sum uint32
	mind     *ai.Instance[benchAgent]
}

func benchSeed(i int) uint32 { return uint32(i+1)*2654435761 | 1 }

func xorshift(x uint32) uint32 {
	x ^= x << 13
	x ^= x >> 17
	return x ^ x<<5
}

func benchRegistry() *ai.Registry[benchAgent] {
	r := ai.NewRegistry[benchAgent]()
	r.Task(ai.Spec{Name: "Action"}, func(s *ai.Setup) ai.Task[benchAgent] {
		k := uint32(ai.Setting[int](s, ai.Port{Name: "k"}))
		return ai.Task[benchAgent]{Tick: func(a *benchAgent, _ ai.Context) ai.Status {
			a.sum = a.sum*31 + k
			return ai.Running
		}}
	})
	r.Service(ai.Spec{Name: "Brawl"}, func(s *ai.Setup) ai.Service[benchAgent] {
		distance := ai.Output[int](s, ai.Port{Name: "distance", Default: "{=}"})
		rage := ai.Output[int](s, ai.Port{Name: "rage", Default: "{=}"})
		return ai.Service[benchAgent]{Run: func(a *benchAgent, c ai.Context) {
			a.rng = xorshift(a.rng)
			distance.Set(c, int(a.rng%400))
			rage.Set(c, int(a.rng>>16%110))
		}}
	})
	r.Service(ai.Spec{Name: "Mode"}, func(s *ai.Setup) ai.Service[benchAgent] {
		mode := ai.Output[int](s, ai.Port{Name: "mode", Default: "{=}"})
		return ai.Service[benchAgent]{Run: func(a *benchAgent, c ai.Context) {
			a.rng = xorshift(a.rng)
			mode.Set(c, int(a.rng%64))
		}}
	})
	addSoldierNodes(r)
	return r
}

func (w workload) definition() *ai.Definition {
	if w.name == "soldier" {
		return soldierDefinition()
	}
	action := func(k int) *ai.Node { return ai.Use("Action").With("k", strconv.Itoa(k)) }
	branch := func(test string, k int) *ai.Node {
		return ai.Use("When", action(k)).With("test", test).With("aborts", "both")
	}
	service, keys := "Brawl", []ai.KeyDecl{{Name: "distance", Type: ai.TypeInt}, {Name: "rage", Type: ai.TypeInt}}
	branches := []*ai.Node{branch("rage >= 100", 4), branch("distance < 40", 3), branch("distance < 250", 2), action(1)}
	if w.name == "wide" {
		service, keys, branches = "Mode", []ai.KeyDecl{{Name: "mode", Type: ai.TypeInt}}, nil
		for j := range 64 {
			branches = append(branches, branch(fmt.Sprintf("mode == %d", j), j+1))
		}
	}
	return ai.Define(w.name, keys, ai.Use(service, ai.Use("Selector", branches...)).With("interval", strconv.Itoa(w.period)))
}

// A contender builds its agents, and returns what ticks them and gives the checksum.
type contender func(agents int) (run func() uint32)

func (w workload) engine() contender {
	return engineOn(must(benchRegistry().Compile(w.definition())), ai.Options{})
}

// inGame sets the agents up as a game would: with a shared key, a tuning and counts.
func (w workload) inGame() contender {
	def := w.definition()
	def.Trees[0].Keys = append(def.Trees[0].Keys, ai.KeyDecl{Name: "alarm", Type: ai.TypeVector, Shared: true})
	program := must(benchRegistry().Compile(def))
	return engineOn(program, ai.Options{Group: &ai.Group{}, Tuning: program.NewTuning(), Counts: program.NewCounts()})
}

func engineOn(program *ai.Program[benchAgent], options ai.Options) contender {
	return func(count int) func() uint32 {
		agents := make([]benchAgent, count)
		for i := range agents {
			agents[i] = benchAgent{rng: benchSeed(i), mind: must(program.NewInstance(options))}
		}
		return func() (checksum uint32) {
			for range benchTicks {
				for i := range agents {
					agents[i].mind.Tick(&agents[i])
				}
			}
			for i := range agents {
				checksum += agents[i].sum
			}
			return checksum
		}
	}
}

type floorAgent struct {
	rng, sum, distance, rage, mode uint32
}

// floor does the same work with no tree: a chain of ifs over a slice of structs.
func (w workload) floor() contender {
	if w.name == "soldier" {
		return soldierFloor
	}
	tick := tickBrawlerFloor
	if w.name == "wide" {
		tick = tickWideFloor
	}
	return func(count int) func() uint32 {
		agents := make([]floorAgent, count)
		for i := range agents {
			agents[i].rng = benchSeed(i)
		}
		return func() (checksum uint32) {
			for t := range benchTicks {
				tick(agents, t%w.period == 0)
			}
			for i := range agents {
				checksum += agents[i].sum
			}
			return checksum
		}
	}
}

func tickBrawlerFloor(agents []floorAgent, serve bool) {
	for i := range agents {
		a := &agents[i]
		if serve {
			a.rng = xorshift(a.rng)
			a.distance, a.rage = a.rng%400, a.rng>>16%110
		}
		switch {
		case a.rage >= 100:
			a.sum = a.sum*31 + 4
		case a.distance < 40:
			a.sum = a.sum*31 + 3
		case a.distance < 250:
			a.sum = a.sum*31 + 2
		default:
			a.sum = a.sum*31 + 1
		}
	}
}

func tickWideFloor(agents []floorAgent, serve bool) {
	for i := range agents {
		a := &agents[i]
		if serve {
			a.rng = xorshift(a.rng)
			a.mode = a.rng % 64
		}
		for j := range uint32(64) {
			if a.mode == j {
				a.sum = a.sum*31 + j + 1
				break
			}
		}
	}
}

func BenchmarkTick(b *testing.B) {
	for _, w := range workloads() {
		b.Run(w.name+"/engine", func(b *testing.B) { measure(b, w.engine(), w.full) })
		b.Run(w.name+"/floor", func(b *testing.B) { measure(b, w.floor(), w.full) })
		b.Run(w.name+"/game", func(b *testing.B) { measure(b, w.inGame(), w.full) })
	}
}

func measure(b *testing.B, build contender, want uint32) {
	b.ReportAllocs()
	b.ResetTimer()
	var ticking time.Duration
	var bytes uint64
	for range b.N {
		b.StopTimer()
		before := allocated()
		run := build(benchAgents)
		bytes = allocated() - before
		b.StartTimer()
		start := time.Now()
		got := run()
		ticking += time.Since(start)
		if got != want {
			b.Fatalf("checksum %d, want %d", got, want)
		}
	}
	b.ReportMetric(float64(ticking.Nanoseconds())/float64(b.N)/benchAgents/benchTicks, "ns/agent-tick")
	b.ReportMetric(float64(bytes)/benchAgents, "B/agent")
}

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func TestWorkloadsReachTheirChecksumsWithoutAllocating(t *testing.T) {
	for _, w := range workloads() {
		run := w.engine()(100)
		if engine, floor := run(), w.floor()(100)(); engine != w.tiny || floor != w.tiny {
			t.Errorf("%s: engine %d, floor %d, want %d", w.name, engine, floor, w.tiny)
		}
		inGame := w.inGame()(100)
		if got := inGame(); got != w.tiny {
			t.Errorf("%s: set up as in a game %d, want %d", w.name, got, w.tiny)
		}
		refuseAllocations(t, func() { run(); run(); inGame() })
	}
}

func TestABrawlerFitsIn128Bytes(t *testing.T) {
	build := workloads()[0].engine()
	before := allocated()
	run := build(benchAgents)
	if each := float64(allocated()-before) / benchAgents; each > 128 {
		t.Errorf("%.1f bytes for each agent", each)
	}
	runtime.KeepAlive(run)
}
