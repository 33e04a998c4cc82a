package ai_test

import (
	"fmt"
	"testing"

	"example.com/thicket/ai"
)

func newPicker(items int) (*ai.Instance[sentry], *sentry) {
	def := sentryTree(sentryKeys+`<Key name="best" type="Vec3"/>`,
		`<Survey into="{spots}"><PickBest from="{spots}" where="it.z > 0" score="-distance(it, goal)" into="{best}"/></Survey>`)
	agent := &sentry{}
	for i := range items {
		agent.route = append(agent.route, vec3{X: float32(i * 7 % 31), Y: float32(i * 11 % 29), Z: float32(i % 4)})
	}
	return must(must(sentryRegistry().Compile(def)).NewInstance(ai.Options{})), agent
}

// refillAndPick changes the list first, as a real generator would.
func refillAndPick(mind *ai.Instance[sentry], agent *sentry) ai.Status {
	agent.route[0].X++
	return mind.Tick(agent)
}

func TestAPickAllocatesNothing(t *testing.T) {
	mind, agent := newPicker(100)
	if got := refillAndPick(mind, agent); got != ai.Success {
		t.Fatal(got, mind.Problems())
	}
	if allocations := testing.AllocsPerRun(20, func() { refillAndPick(mind, agent) }); allocations != 0 {
		t.Errorf("it makes %v allocations", allocations)
	}
}

// BenchmarkPickBest shows linear growth: the time for an item holds as the list grows.
func BenchmarkPickBest(b *testing.B) {
	for _, items := range []int{100, 1000} {
		b.Run(fmt.Sprint(items), func(b *testing.B) {
			mind, agent := newPicker(items)
			refillAndPick(mind, agent)
			b.ReportAllocs()
			for b.Loop() {
				refillAndPick(mind, agent)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*items), "ns/item")
		})
	}
}

// BenchmarkSaves saves and loads crowds of two sizes, on the tree of the saves' fixture.
func BenchmarkSaves(b *testing.B) {
	for _, agents := range []int{1000, 10_000} {
		program, group := savedProgram(), &ai.Group{}
		minds := make([]*ai.Instance[spy], agents)
		saves := make([][]byte, agents)
		for i := range minds {
			agent := &spy{}
			minds[i] = must(program.NewInstance(ai.Options{Seed: uint64(i), Group: group}))
			must(0, minds[i].Plug(agent, "job", "Dig"))
			for range 2 + i%9 {
				minds[i].Tick(agent)
			}
			saves[i] = must(minds[i].MarshalBinary())
		}
		each := func(name string, do func(i int)) {
			b.Run(fmt.Sprintf("%s/%d", name, agents), func(b *testing.B) {
				for b.Loop() {
					for i := range minds {
						do(i)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*agents), "ns/agent")
				b.ReportMetric(float64(len(saves[0])), "bytes/agent")
			})
		}
		each("save", func(i int) { saves[i] = must(minds[i].MarshalBinary()) })
		each("load", func(i int) { must(minds[i].Load(saves[i])) })
	}
}
