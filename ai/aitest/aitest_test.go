package aitest_test

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai"
	"example.com/thicket/ai/aitest"
)

// A listener is a test that keeps its failures to itself.
type listener struct {
	testing.TB
	said strings.Builder
}

func (l *listener) Error(args ...any) { fmt.Fprintln(&l.said, args...) }

func (l *listener) Fatal(args ...any) {
	l.Error(args...)
	runtime.Goexit()
}

func (l *listener) Fatalf(format string, args ...any) { l.Fatal(fmt.Sprintf(format, args...)) }

func failureOf(t *testing.T, test func(testing.TB)) string {
	l := &listener{TB: t}
	var running sync.WaitGroup
	running.Go(func() { test(l) })
	running.Wait()
	return l.said.String()
}

func TestChecksPassWhenTheyShouldAndOtherwiseSayWhy(t *testing.T) {
	type run = *aitest.Run[Guard]
	for _, c := range []struct {
		do   func(run)
		want string
	}{
		{func(g run) { g.RunsWithin("Patrol", 7) }, ""},
		{func(g run) { g.RunsWithin("Patrol", 6) }, "Patrol did not run by tick 6\ntick 1\n  Guard"},
		{func(g run) { g.Runs("Flea") }, "the tree has no node Flea"},
		{func(g run) { g.Send("noise", "1"); g.Runs("Look"); g.Holds("where", "1") }, ""},
		{func(g run) { g.Tick(2); g.Set("health", "5"); g.Runs("Sleep") }, "Sleep did not run"},
		{func(g run) { g.Send("nose", "") }, "did you mean noise?"},
		{func(g run) { g.Send("noise", "far"); g.Tick(1) }, "the tree has a problem"},
		{func(g run) { g.Set("helth", "1") }, "did you mean health?"},
		{func(g run) { g.Set("health", "low") }, "not a whole number"},
		{func(g run) { g.Holds("health", "") }, "health is 100, not unset"},
		{func(g run) { g.Ends(ai.Success, 15) }, ""},
		{func(g run) { g.Ends(ai.Success, 14) }, "at tick 14 the tree's answer is running, not success"},
	} {
		got := failureOf(t, func(t testing.TB) { c.do(aitest.File(t, newRegistry(), "testdata/guard.xml", &Guard{})) })
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestANodeNeedsNoKeysAndLeavesTheRegistryStrict(t *testing.T) {
	registry := newRegistry()
	walk := aitest.Node(t, registry, `<Walk to="{goal}"/>`, &Guard{})
	walk.Set("goal", "2")
	walk.Ends(ai.Success, 2)
	if registry.AllowsUndeclaredKeys() {
		t.Error("the registry has changed")
	}
}

func TestAFolderIsCheckedAsTheGameWouldRunIt(t *testing.T) {
	file := func(body string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte(`<root BTCPP_format="4">` + body + `</root>`)}
	}
	const user = `<include path="lib.xml"/><Blackboard><Key name="goal" type="int" default="1"/></Blackboard>`
	folder := fstest.MapFS{
		"a.xml":     file(user + `<BehaviorTree ID="A"><SubTree ID="Go" _autoremap="true"/></BehaviorTree>`),
		"b.xml":     file(user + `<BehaviorTree ID="B"><Slot slot="job" _autoremap="true"/></BehaviorTree><BehaviorTree ID="Job"><Walk to="{goal}"/></BehaviorTree>`),
		"lib.xml":   file(`<BehaviorTree ID="Go"><Walk to="{goal}"/></BehaviorTree>`),
		"notes.txt": {Data: []byte("not a tree")},
	}
	check := func() string {
		return failureOf(t, func(t testing.TB) { aitest.CheckFolder(t, newRegistry(), folder) })
	}
	if got := check(); got != "" {
		t.Errorf("a good folder got %s", got)
	}
	folder["lib.xml"] = file(`<BehaviorTree ID="Go"><Wlak/></BehaviorTree>`)
	folder["c.xml"] = file(`<BehaviorTree>`)
	folder["d.xml"] = file(`<BehaviorTree ID="D"><Slot slot="job"/></BehaviorTree><BehaviorTree ID="Job"><Walk to="far"/></BehaviorTree>`)
	got := check()
	for _, want := range []string{"lib.xml:1:46: unknown node Wlak", "c.xml:1:", `"far" is not a whole number`} {
		if strings.Count(got, want) != 1 {
			t.Errorf("want %q once in\n%s", want, got)
		}
	}
	clear(folder)
	if got := check(); !strings.Contains(got, "no tree file") {
		t.Errorf("an empty folder got %q", got)
	}
}
