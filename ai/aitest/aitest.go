// Package aitest tests nodes and trees in a few lines.
//
//	guard := aitest.File(t, registry, "trees/guard.xml", &Guard{})
//	guard.Set("health", "10")
//	guard.Runs("Flee")
//
// Values are spelt as in a tree file. A check that fails stops the test and
// prints the agent's trace. So does any problem that the tree has as it runs.
package aitest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
)

// A Run is one agent under test.
type Run[A any] struct {
	Agent    *A
	Instance *ai.Instance[A]

	t    testing.TB
	text *trace.Text
	log  strings.Builder
}

// Tree starts an agent on a definition.
func Tree[A any](t testing.TB, registry *ai.Registry[A], def *ai.Definition, agent *A) *Run[A] {
	t.Helper()
	program, err := registry.Compile(def)
	if err != nil {
		t.Fatal(err)
	}
	instance, err := program.NewInstance(ai.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	r := &Run[A]{Agent: agent, Instance: instance, t: t}
	r.text = trace.NewText(&r.log, instance.View())
	instance.View().AddTracer(r.text)
	t.Cleanup(func() { instance.Halt(agent) }) // so that no task's goroutine outlives the test
	return r
}

// File starts an agent on a tree file and those that it includes.
func File[A any](t testing.TB, registry *ai.Registry[A], path string, agent *A) *Run[A] {
	t.Helper()
	file, err := treefile.Load(disk{}, filepath.ToSlash(path))
	if err != nil {
		t.Fatal(err)
	}
	return Tree(t, registry, &file.Definition, agent)
}

// disk opens any path, so that a file can include one from the folder above it.
type disk struct{}

func (disk) Open(name string) (fs.File, error) { return os.Open(filepath.FromSlash(name)) }

// Node starts an agent on one node or branch, written as in a tree file. Its keys need no declaring.
func Node[A any](t testing.TB, registry *ai.Registry[A], xml string, agent *A) *Run[A] {
	t.Helper()
	file, err := treefile.Parse("node", []byte(`<root BTCPP_format="4"><BehaviorTree ID="Test">`+xml+`</BehaviorTree></root>`))
	if err != nil {
		t.Fatal(err)
	}
	lenient := *registry
	lenient.AllowUndeclaredKeys()
	return Tree(t, &lenient, &file.Definition, agent)
}

// Tick runs a number of ticks, and returns the root's last answer.
func (r *Run[A]) Tick(ticks int) (answer ai.Status) {
	r.t.Helper()
	for range ticks {
		answer = r.Instance.Tick(r.Agent)
		if problems := r.Instance.Problems(); len(problems) > 0 {
			r.fail("the tree has a problem: %v", problems)
		}
	}
	return answer
}

// Runs ticks once, and checks that a node of that name or type ran in the tick.
func (r *Run[A]) Runs(node string) {
	r.t.Helper()
	r.RunsWithin(node, 1)
}

// RunsWithin ticks until a node of that name or type runs, and checks that this takes no more than a number of ticks.
func (r *Run[A]) RunsWithin(node string, ticks int) {
	r.t.Helper()
	watch := &watcher{view: r.Instance.View(), label: node}
	defer watch.view.AddTracer(watch)()
	for range ticks {
		r.Tick(1)
		if watch.hasRun() {
			return
		}
	}
	if _, found := watch.view.Outline().FindNode(node); !found {
		r.fail("the tree has no node %s", node)
	}
	r.fail("%s did not run by tick %d", node, watch.view.Now())
}

// A watcher notices a node that starts or ends, even if it does both in one tick.
type watcher struct {
	view  ai.View
	label string
	seen  bool
}

func (w *watcher) Trace(e ai.Event) {
	ran := e.Kind == ai.Entered || e.Kind == ai.Ended && e.Status != ai.Aborted
	w.seen = w.seen || ran && w.isCalled(w.view.Outline().Nodes[e.Node])
}

func (w *watcher) isCalled(node ai.NodeInfo) bool {
	return node.Name == w.label || node.Type == w.label
}

func (w *watcher) hasRun() bool {
	for i, node := range w.view.Outline().Nodes {
		if w.isCalled(node) && w.view.Running(i) {
			return true
		}
	}
	return w.seen
}

// Ends ticks until the root finishes, and checks its answer, and that this takes no more than a number of ticks.
func (r *Run[A]) Ends(want ai.Status, ticks int) {
	r.t.Helper()
	answer := ai.Running
	for n := 0; n < ticks && answer == ai.Running; n++ {
		answer = r.Tick(1)
	}
	if answer != want {
		r.fail("at tick %d the tree's answer is %s, not %s", r.Instance.View().Now(), answer, want)
	}
}

func (r *Run[A]) fail(format string, args ...any) {
	r.t.Helper()
	const mostLines = 60
	_ = r.text.Flush() // a strings.Builder takes anything
	lines := strings.Split(strings.TrimSpace(r.log.String()), "\n")
	r.t.Fatalf("%s\n%s", fmt.Sprintf(format, args...), strings.Join(lines[max(0, len(lines)-mostLines):], "\n"))
}
