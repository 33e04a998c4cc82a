package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

func (r rig) hit(payload ...int) {
	r.t.Helper()
	var value ai.Value
	for _, n := range payload {
		value = ai.ValueOf(n)
	}
	if err := r.Send("hit", value); err != nil {
		r.t.Fatal(err)
	}
}

func TestOneHitGivesOneFlinch(t *testing.T) {
	r := newRig(t, `<Selector><On event="hit" payload="{u}" aborts="lower"><Do name="flinch" says="RS"/></On><Do name="idle"/></Selector>`)
	r.tick(ai.Running, "+idle idle")
	r.hit(6)
	r.hit(7)
	r.tick(ai.Running, "-idle:a +flinch flinch")
	r.holds("u=7")
	r.tick(ai.Success, "flinch -flinch:s")
	r.tick(ai.Running, "+idle idle")
	r.tick(ai.Running, "idle")
	r.hit()
	r.tick(ai.Running, "-idle:a +flinch flinch")
	r.holds("u=unset")
}

func TestAHitDuringAHigherBranchGivesNoFlinchLaterUnlessKept(t *testing.T) {
	for _, test := range []struct{ keep, step, flinches int }{{0, 1, 0}, {2, 1, 0}, {3, 1, 1}, {600, 1, 1}, {17, 6, 0}, {18, 6, 1}, {0, 0, 0}} {
		r := newRig(t, fmt.Sprintf(`<Selector><When test="!a" aborts="both"><Do name="cast"/></When>
			<On event="hit" keep="%d" aborts="lower"><Do name="flinch" says="S"/></On><Do name="idle"/></Selector>`, test.keep))
		r.run(1)
		r.hit()
		for pass := range 20 {
			if pass == 3 {
				r.set("a=true")
			}
			r.TickBy(r.agent, test.step)
		}
		if got := timesLogged(r.takeLog(), "+flinch"); got != test.flinches {
			t.Errorf("%+v: %d flinches", test, got)
		}
	}
}

func TestAKeptEventTakesOverOnceItsBranchIsLetIn(t *testing.T) {
	r := newRig(t, `<Selector><On event="hit" keep="9" aborts="lower"><When test="a"><Do name="x"/></When></On><Do name="idle"/></Selector>`)
	r.run(1)
	r.hit()
	r.tick(ai.Running, "idle")
	if _, last, ok := r.View().Waiting(0); !ok || last != 11 {
		t.Errorf("it waits until %d (%v)", last, ok)
	}
	r.set("a=true")
	r.tick(ai.Running, "-idle:a +x x")
	if _, _, ok := r.View().Waiting(0); ok {
		t.Error("it was not used up")
	}
}

func TestATakeoverTestsThePayloadThatHasCome(t *testing.T) {
	r := newRig(t, `<Selector><On event="hit" payload="{u}" aborts="lower"><When test="u > 5"><Do name="flinch" says="S"/></When></On>
		<Do name="idle"/></Selector>`)
	r.run(1)
	r.hit(9)
	r.tick(ai.Success, "-idle:a +flinch flinch -flinch:s")
	r.tick(ai.Running, "+idle idle")
	r.hit(2)
	r.tick(ai.Running, "idle")
	r.holds("u=9")
}

func TestATakeoverTestsTheFirstItemOfAForEach(t *testing.T) {
	r := newRig(t, `<Selector><When test="a" aborts="lower"><ForEach in="7|8" item="{u}"><When test="u > 5"><Do name="x"/></When></ForEach></When>
		<Do name="idle"/></Selector>`)
	r.run(1)
	r.set("a=true")
	r.tick(ai.Running, "-idle:a +x x")
}

func TestAPayloadThatIsRefusedLeavesASharedKeyAlone(t *testing.T) {
	registry := ai.NewRegistry[Wolf]()
	file := must(treefile.Parse("t.xml", []byte(`<root BTCPP_format="4">
		<Blackboard><Key name="harm" type="int" default="1" shared="true"/></Blackboard>
		<BehaviorTree ID="T"><Selector><On event="hit" payload="{harm}" aborts="lower"><When test="harm > 5"><AlwaysSuccess/></When></On>
		<Sleep msec="9000"/></Selector></BehaviorTree></root>`)))
	program := must(registry.Compile(&file.Definition))
	harm := must(ai.KeyOf[int](program, "harm"))
	for _, isConcurrent := range []bool{false, true} {
		var pack ai.Group
		mind := must(program.NewInstance(ai.Options{Group: &pack}))
		mind.Tick(&Wolf{})
		for _, hit := range []struct {
			payload, leaves int
			status          ai.Status
		}{{2, 1, ai.Running}, {9, 9, ai.Success}} {
			if err := mind.Send("hit", ai.ValueOf(hit.payload)); err != nil {
				t.Fatal(err)
			}
			var status ai.Status
			if isConcurrent {
				pack.Concurrently(func() { status = mind.Tick(&Wolf{}) })
			} else {
				status = mind.Tick(&Wolf{})
			}
			if got := harm.Get(mind.Context()); status != hit.status || got != hit.leaves {
				t.Errorf("a hit of %d gives %v and leaves %d", hit.payload, status, got)
			}
		}
	}
}

func TestTheLeftmostOnTakesAnEvent(t *testing.T) {
	side := func(name string) string {
		return `<Selector><On event="hit" aborts="lower"><Do name="` + name + `"/></On><Do name="` + name + `0"/></Selector>`
	}
	r := newRig(t, `<Parallel>`+side("x")+side("y")+`</Parallel>`)
	r.run(1)
	r.hit()
	r.tick(ai.Running, "-x0:a +x x y0")
	r.hit()
	r.tick(ai.Running, "-y0:a x +y y")
}

func TestANewEventRestartsABranchThatAbortsBothWays(t *testing.T) {
	r := newRig(t, `<Selector><On event="hit" payload="{u}" aborts="both"><Do name="x" abort="2"/></On><Do name="idle" abort="3"/></Selector>`)
	r.run(1)
	r.hit(1)
	r.tick(ai.Running, "~idle")
	r.tick(ai.Running, "~idle")
	r.holds("u=unset")
	r.tick(ai.Running, "~idle -idle:a +x x")
	r.holds("u=1")
	r.hit(2)
	r.tick(ai.Running, "~x")
	r.tick(ai.Running, "~x -x:a +x x")
	r.holds("u=2")
	r.tick(ai.Running, "x")
}

func TestAnEventIsNotKeptForATakeoverThatWasOutranked(t *testing.T) {
	r := newRig(t, `<Selector><When test="a" aborts="lower"><Do name="high" says="RF"/></When>
		<On event="hit" aborts="lower"><Do name="x"/></On><Do name="idle" abort="2"/></Selector>`)
	r.run(1)
	r.hit()
	r.tick(ai.Running, "~idle")
	r.set("a=true")
	r.tick(ai.Running, "~idle -idle:a +high high")
	r.tick(ai.Running, "high -high:f +idle idle")
}

func TestAnEventFromANodeIsHeardInTheNextPass(t *testing.T) {
	r := newRig(t, `<Watch name="w" interval="99"><Selector><On event="hit" aborts="lower"><Do name="x"/></On><Do name="idle"/></Selector></Watch>`)
	r.agent.on["w"] = func() { r.Context().Send("hit", ai.Value{}) }
	r.tick(ai.Running, "+w w +idle idle")
	r.tick(ai.Running, "-idle:a +x x")
}

func TestFaultyEventsAreReported(t *testing.T) {
	r := newRig(t, `<On event="hit" payload="{n}"><Do name="x"/></On>`)
	expectMessage(t, r.Send("hti", ai.Value{}), `no On waits for the event "hti"`, "did you mean hit")
	if err := r.Send("hit", ai.ValueOf("much")); err != nil {
		t.Fatal(err)
	}
	r.tick(ai.Failure, "")
	r.oneProblem("On", "payload", "much")

	r = newRig(t, `<Do name="x"/>`)
	r.Context().Send("noise", ai.Value{})
	r.oneProblem(`no On waits for the event "noise"`)
	expectMessage(t, refusal(`<On event=" "><Do/></On>`), "name is empty")
	expectMessage(t, refusal(`<Sequence><On event="e" aborts="lower"><Do/></On><Do/></Sequence>`), "cannot abort lower priority")
}

func TestEventsAreTracedAndOutlastASwap(t *testing.T) {
	const tree = `<Selector><On event="hit" payload="{u}" aborts="lower"><Do/></On><Do/></Selector>`
	r := newRig(t, tree)
	r.hit(4)
	r.swap(spyProgram(t, tree))
	var events eventList
	r.SetTracer(&events)
	r.run(1)
	r.hit(5)
	r.run(2)
	var told []string
	for _, e := range events {
		if verb := map[ai.EventKind]string{ai.Heard: "heard", ai.Took: "took", ai.Dropped: "dropped"}[e.Kind]; verb != "" {
			told = append(told, fmt.Sprint(e.Tick, " ", verb, " ", e.Name, "=", e.Value))
		}
	}
	if got := strings.Join(told, ", "); got != "1 heard hit=4, 1 took hit=4, 2 heard hit=5, 3 dropped hit=5" {
		t.Error(got)
	}
}
