package cli_test

import (
	"runtime"
	"testing"
)

func squad(name, roles, nodes string) string {
	return `<Squad name="` + name + `" version="1">` + roles + "</Squad>\n<BehaviorTree ID=\"T\">" + nodes + "</BehaviorTree>"
}

func inFolderOfSquads(t *testing.T) {
	const grunt = `<Role body="grunt" tree="T"/>`
	inFolder(t,
		"ring.xml", squad("Ring", grunt, "<GoToFlag/>"),
		"idle.xml", squad("Idle", grunt, "<Wait/>"),
		"idle2.xml", squad("Idle", grunt, `<Wait ticks="{never}"/>`)+`<Blackboard><Key name="never" type="int"/></Blackboard>`,
		"rich.xml", squad("Rich", `<Role body="toad" count="4" tree="T"/>`, "<Hit/>"),
		"tree.xml", "<BehaviorTree><Wait/></BehaviorTree>")
}

func TestDuelPlaysEachPairFromBothSides(t *testing.T) {
	inFolderOfSquads(t)
	expectRun(t, "duel ring.xml idle.xml idle2.xml -runs 1", 0, `a                b                 a won  b won  drawn
Ring             Idle (idle.xml)   2      0      0
Ring             Idle (idle2.xml)  2      0      0
Idle (idle.xml)  Idle (idle2.xml)  0      0      2
`, "idle2.xml:3:")
	for _, cores := range []int{1, 4} {
		before := runtime.GOMAXPROCS(cores)
		expectRun(t, "duel -json -seed -7 -runs 3 idle.xml ring.xml", 0, `{"seed":-7,"runs":3,"interrupted":false,"results":[`+
			`{"a":"idle.xml","b":"ring.xml","a_name":"Idle","b_name":"Ring","a_won":0,"b_won":6,"drawn":0}]}`+"\n", "")
		runtime.GOMAXPROCS(before)
	}
}

func TestDuelTellsBadUsageFromBadInput(t *testing.T) {
	inFolderOfSquads(t)
	expectRun(t, "duel ring.xml", 2, "", "two or more squad files")
	expectRun(t, "duel -runs 0 ring.xml idle.xml", 2, "", "must be from 1")
	expectRun(t, "duel -json ring.xml none.xml", 1, "", "none.xml: ")
	expectRun(t, "duel ring.xml .", 1, "", ".: ")
	expectRun(t, "duel ring.xml tree.xml", 1, "", "tree.xml: it is not a squad")
}

func TestCheckAndDuelHoldASquadToTheRules(t *testing.T) {
	inFolderOfSquads(t)
	const faults = "rich.xml:2:1: the squad costs 24, but the budget is 20\nrich.xml:3:22: Hit: blows are ready-made"
	expectRun(t, "check ring.xml rich.xml", 1, "ring.xml: ok, 1 tree, 1 node\n", faults)
	expectRun(t, "duel ring.xml rich.xml", 1, "", faults)
}
