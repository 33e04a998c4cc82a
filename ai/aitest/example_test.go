package aitest_test

import (
	"os"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/aitest"
)

type Guard struct{ At int }

func newRegistry() *ai.Registry[Guard] {
	registry := ai.NewRegistry[Guard]()
	registry.Task(ai.Spec{Name: "Walk"}, func(s *ai.Setup) ai.Task[Guard] {
		to := ai.Input[int](s, ai.Port{Name: "to"})
		return ai.Task[Guard]{Tick: func(g *Guard, c ai.Context) ai.Status {
			g.At += max(-1, min(1, to.Get(c)-g.At))
			if g.At == to.Get(c) {
				return ai.Success
			}
			return ai.Running
		}}
	})
	return registry
}

func TestAHurtGuardFlees(t *testing.T) {
	guard := aitest.File(t, newRegistry(), "testdata/guard.xml", &Guard{})
	guard.Set("health", "10")
	guard.Runs("Flee")
}

func TestWalkArrives(t *testing.T) {
	aitest.Node(t, newRegistry(), `<Walk to="3"/>`, &Guard{}).Ends(ai.Success, 3)
}

func TestTrees(t *testing.T) {
	aitest.CheckFolder(t, newRegistry(), os.DirFS("testdata"))
}
