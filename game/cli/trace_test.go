package cli_test

import (
	"os"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
)

func TestTraceWithStandIns(t *testing.T) {
	inFolder(t, "t.xml", `<BehaviorTree ID="T"><Recovery><Precondition if="open"><Walk/></Precondition><Knock name="Tap&#x9b;"/></Recovery></BehaviorTree>`)
	expectRun(t, "trace t.xml", 0, "tick 1\n  T\n    Recovery: failure\n  T: failure\nafter 1 tick: failure\n", "Recovery: this composite is not runnable")
	expectRun(t, "trace t.xml -as Recovery=Fallback -set open=true -result Walk=running,fail", 0, `tick 0
  open is now true
tick 1
  T
    Recovery
      Precondition
        Walk
tick 2
        Walk: failure
      Precondition: failure
      Tap\u009b: success
    Recovery: success
  T: success
after 2 ticks: success
`, "")
	for flags, message := range map[string]string{
		"-result Wlak=s": "there is no stand-in Wlak: the tree has Tap", "-result Walk=maybe": "not success, failure or running",
		"-set shut=1": "there is no key shut: the tree has open", "-set 0:open=1": "not a tick", "-as Recovery=Magic": "not built in",
		"-ticks -1": "cannot be negative",
	} {
		expectRun(t, "trace t.xml "+flags, 2, "", message)
	}
	expectRun(t, "trace none.xml", 1, "", "none.xml: there is no such file")
}

func TestAnEnemyIsTracedInAFight(t *testing.T) {
	inFolder(t, "e.xml", `<Enemy/><BehaviorTree ID="E"><Wait ticks="2" vary="0"/></BehaviorTree>`)
	expectRun(t, "trace e.xml -ticks 3", 0, "tick 1\n  E\n    Wait\ntick 3\n    Wait: success\n  E: success\nafter 3 ticks: between runs\n", "")
	expectRun(t, "trace e.xml -standins", 0, "tick 1\n  E\n    Wait: success\n  E: success\nafter 1 tick: success\n", "")
}

const workerFile = `<Blackboard><Key name="attacker" type="int"/></Blackboard>
<BehaviorTree ID="Worker"><Selector>
  <On event="hit" payload="{attacker}" aborts="lower"><Flinch/></On>
  <Slot slot="job"/>
  <Rest/>
</Selector></BehaviorTree>
<BehaviorTree ID="Mine"><Sequence><Sleep msec="100"/><Dig/></Sequence></BehaviorTree>`

// traced returns what a trace that succeeds prints.
func traced(t *testing.T, flags string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	status := cli.Main(strings.Fields("trace "+flags), strings.NewReader(""), &stdout, &stderr, nil)
	if status != 0 {
		t.Fatalf("trace %s: status %d: %s", flags, status, &stderr)
	}
	return stdout.String()
}

func TestTraceTakesLongSteps(t *testing.T) {
	inFolder(t, "t.xml", `<BehaviorTree ID="T"><Sleep msec="2000"/></BehaviorTree>`)
	expectRun(t, "trace t.xml -step 50", 0, "tick 50\n  T\n    Sleep\ntick 200\n    Sleep: success\n  T: success\nafter 200 ticks: success\n", "")
	if got := traced(t, "t.xml -step 6 -ticks 400"); !strings.HasSuffix(got, "after 126 ticks: success\n") {
		t.Errorf("got\n%s", got)
	}
	expectRun(t, "trace t.xml -step 50 -ticks 60", 0, "tick 50\n  T\n    Sleep\nafter 100 ticks: running Sleep\n", "")
}

func TestTraceSetsEnumsAndLists(t *testing.T) {
	inFolder(t, "t.xml", `<Blackboard><Enum name="Alert" values="Calm;Wary"/><Key name="alert" type="Alert"/><Key name="route" type="vector[]"/></Blackboard>
<BehaviorTree ID="T"><ScriptCondition code="alert == Wary && route[1].y == 4"/></BehaviorTree>`)
	if got := traced(t, "t.xml -set alert=Wary -set route=1;2|3;4"); !strings.HasSuffix(got, "after 1 tick: success\n") {
		t.Errorf("got\n%s", got)
	}
	expectRun(t, "trace t.xml -set alert=Wray", 2, "", "did you mean Wary?")
}

func TestAKeyWithNoTypeMayHoldAWrittenVector(t *testing.T) {
	inFolder(t, "t.xml", `<BehaviorTree ID="T"><Sequence>
		<PickBest from="0;0|4;0|9;9" where="it.y == 0" score="-distance(it, '5;0')" into="{spot}"/>
		<ScriptCondition code="spot.x == 4"/></Sequence></BehaviorTree>`)
	if got := traced(t, "t.xml"); !strings.HasSuffix(got, "after 1 tick: success\n") {
		t.Error(got)
	}
}

func TestTraceSaysWhyANodeIsNotTheBuiltInOne(t *testing.T) {
	for node, why := range map[string]string{
		`<On event="hit" abort="lower"><A/></On>`: "the built-in On has no parameter abort",
		`<Slot name="job"/>`:                      "the built-in Slot needs slot",
	} {
		inFolder(t, "t.xml", `<BehaviorTree ID="T">`+node+`</BehaviorTree>`)
		expectRun(t, "trace t.xml -send hit", 2, "", why)
	}
}

func TestAnUndeclaredKeyIsComparedWithAnEnumsValue(t *testing.T) {
	inFolder(t, "t.xml", `<Blackboard><Enum name="Alert" values="Calm;Wary;Combat"/></Blackboard>
		<BehaviorTree ID="T"><ScriptCondition code="alert > Wary"/></BehaviorTree>`)
	expectRun(t, "check t.xml", 1, "", "unknown key alert")
	if got := traced(t, "t.xml -set alert=Combat"); !strings.HasSuffix(got, "after 1 tick: success\n") {
		t.Error(got)
	}
}

func TestTraceSendsAndPlugs(t *testing.T) {
	inFolder(t, "w.xml", workerFile)
	got := traced(t, "w.xml -result Rest=r -result Dig=r -send 3:hit=7 -plug 4:job=Mine -ticks 20")
	for text, want := range map[string]int{"Flinch: success": 1, "attacker is now 7": 1, "after 20 ticks: running Dig": 1} {
		if strings.Count(got, text) != want {
			t.Errorf("want %q %d times in:\n%s", text, want, got)
		}
	}
	for flags, message := range map[string]string{
		"-send 9:hti": "no On waits for the event hti: the tree's events are hit", "-send 9:hit=far": "-send hit:",
		"-plug 9:jb=Mine": "job", "-plug job=Mien": "Mine", "-plug job": "write SLOT=TREE", "-step 0": "must be from 1",
		"-result Dig=r": "there is no stand-in Dig",
	} {
		expectRun(t, "trace w.xml "+flags, 2, "", message)
	}
}

func TestATraceGoesOnFromASave(t *testing.T) {
	inFolder(t, "w.xml", workerFile)
	const flags = "w.xml -result Rest=r -result Dig=r,r,r,r,r,r,r,r,r,s -plug job=Mine -send 2:hit=1 -send 14:hit=2"
	whole := traced(t, flags+" -ticks 30")
	first := traced(t, flags+" -ticks 5 -save w.sav")
	second := traced(t, flags+" -ticks 25 -load w.sav -save w.sav")
	if joined := strings.TrimSuffix(first, "after 5 ticks: running Sleep\n") + second; joined != whole {
		t.Errorf("in two parts:\n%s\nin one:\n%s", joined, whole)
	}
	expectRun(t, "trace w.xml -save w.xml", 1, "", "-save would replace w.xml, which is not a save")
	expectRun(t, "trace w.xml -load w.xml", 1, "", "w.xml: ")

	traced(t, "w.xml -result Rest=r -ticks 3 -save w.sav")
	if err := os.WriteFile("w.xml", []byte(`<root BTCPP_format="4"><BehaviorTree ID="Worker"><AlwaysSuccess/></BehaviorTree></root>`), 0o600); err != nil {
		t.Fatal(err)
	}
	expectRun(t, "trace w.xml -load w.sav", 0, "tick 4\n  Worker\n    AlwaysSuccess: success\n  Worker: success\nafter 4 ticks: success\n",
		"w.sav: warning: the agent loses its place in the tree, at Rest")
}
