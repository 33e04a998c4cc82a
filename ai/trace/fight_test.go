package trace_test

import (
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
)

// A fighter's Sense reports what a test has put in it, and each of its tasks
// runs until the test gives it a result.
type fighter struct {
	id      ai.Entity
	sees    bool
	health  int
	results map[string]ai.Status
	at      ai.Vector
	mind    *ai.Instance[fighter]
}

type fight struct {
	testing.TB
	tick     int64
	program  *ai.Program[fighter]
	fighters []*fighter
	history  *trace.History
	listings int
}

func compile(t testing.TB, body string) *ai.Program[fighter] {
	t.Helper()
	r := ai.NewRegistry[fighter]()
	addOwnTypes(r)
	r.Service(ai.Spec{Name: "Sense"}, func(s *ai.Setup) ai.Service[fighter] {
		sees := ai.Output[bool](s, ai.Port{Name: "sees", Default: "{=}"})
		health := ai.Output[int](s, ai.Port{Name: "health", Default: "{=}"})
		return ai.Service[fighter]{Run: func(f *fighter, c ai.Context) {
			sees.Set(c, f.sees)
			health.Set(c, f.health)
		}}
	})
	r.Decorator(ai.Spec{Name: "Brave"}, func(*ai.Setup) ai.Decorator[fighter] {
		return ai.Decorator[fighter]{Allow: func(f *fighter, _ ai.Context) bool { return f.health > 100 }}
	})
	r.Task(ai.Spec{Name: "Lumber"}, func(*ai.Setup) ai.Task[fighter] {
		return ai.Task[fighter]{
			Tick: func(*fighter, ai.Context) ai.Status { return ai.Running }, WindDown: func(*fighter, ai.Context) bool { return false },
		}
	})
	for name, behaviour := range map[string]string{"Idle": "idle", "Move": "move", "Attack": "attack", "Hyper": ""} {
		r.Task(ai.Spec{Name: name, Behaviour: behaviour}, func(*ai.Setup) ai.Task[fighter] {
			return ai.Task[fighter]{Tick: func(f *fighter, _ ai.Context) ai.Status {
				if result, ok := f.results[name]; ok {
					delete(f.results, name)
					return result
				}
				f.at.X++
				return ai.Running
			}}
		})
	}
	file, err := treefile.Parse("t.xml", []byte(`<root BTCPP_format="4"><BehaviorTree ID="Grunt"><Sense>`+body+`</Sense></BehaviorTree></root>`))
	if err != nil {
		t.Fatal(err)
	}
	def := &file.Definition
	def.Trees[0].Keys = []ai.KeyDecl{
		{Name: "sees", Type: ai.TypeBool, Default: "false"}, {Name: "health", Type: ai.TypeInt},
		{Name: "alarm", Type: ai.TypeBool, Default: "false", Shared: true},
	}
	p, err := r.Compile(def)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const grunt = `<Selector>
	<When test="health &lt; 30" aborts="both"><WeightedRandom name="Strike" weights="70;30"><Attack/><Hyper/></WeightedRandom></When>
	<When test="sees" aborts="both"><Move/></When>
	<Idle/></Selector>`

// newFight starts at tick 400, so that the world's clock and the agents' differ.
func newFight(t testing.TB, body string, fighters int, limits trace.Limits) *fight {
	f := &fight{TB: t, tick: 400, program: compile(t, body), history: trace.NewHistory(limits)}
	for range fighters {
		f.spawn(ai.Entity(len(f.fighters) + 1))
	}
	f.history.Observe(f)
	return f
}

func (f *fight) spawn(id ai.Entity) *fighter {
	mind, err := f.program.NewInstance(ai.Options{Seed: uint64(id)})
	if err != nil {
		f.Fatal(err)
	}
	one := &fighter{id: id, health: 100, results: map[string]ai.Status{}, mind: mind}
	f.fighters = append(f.fighters, one)
	return one
}

func (f *fight) Tick() int64 { return f.tick }

func (one *fighter) agent() trace.Agent {
	return trace.Agent{ID: one.id, Kind: "Grunt", Position: one.at, View: one.mind.View()}
}

func (f *fight) AppendAgents(agents []trace.Agent) []trace.Agent {
	f.listings++
	for _, one := range f.fighters {
		agents = append(agents, one.agent())
	}
	return agents
}

func (f *fight) FindAgent(id ai.Entity) (trace.Agent, bool) {
	i, ok := slices.BinarySearchFunc(f.fighters, id, func(one *fighter, id ai.Entity) int { return int(one.id - id) })
	if !ok {
		return trace.Agent{}, false
	}
	return f.fighters[i].agent(), true
}

func (f *fight) AppendScenery(boxes []trace.Box) []trace.Box {
	return append(boxes, trace.Box{Max: ai.Vector{X: 10, Y: 2}})
}

// run steps until a breakpoint is hit or the ticks are up.
func (f *fight) run(ticks int) (trace.Hit, bool) {
	for range ticks {
		f.tick++
		for _, one := range f.fighters {
			one.mind.Tick(one)
		}
		if hit, ok := f.history.Observe(f); ok {
			return hit, ok
		}
	}
	return trace.Hit{}, false
}

func (f *fight) now() *trace.Moment { return f.history.Moment(1, f.tick, trace.AllEvents) }

func nodeOf(m *trace.Moment, label string) int {
	return slices.IndexFunc(m.Tree.Nodes, func(n ai.NodeInfo) bool { return n.Label() == label })
}

// skirmish plays a fixed script in which every branch of grunt runs.
func (f *fight) skirmish(ticks int) {
	for range ticks {
		for _, one := range f.fighters {
			phase := (f.tick + int64(one.id)*7) % 60
			one.sees, one.health = phase > 15, 100-int(phase)*3/2
			if f.tick%5 == 0 {
				one.results["Attack"], one.results["Hyper"] = ai.Success, ai.Failure
			}
		}
		f.run(1)
	}
}
