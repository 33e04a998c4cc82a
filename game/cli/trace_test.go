package cli_test

import "testing"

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
