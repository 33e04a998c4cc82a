package cli_test

import (
	"strings"
	"testing"

	"example.com/thicket/game/cli"
)

func TestExportMendsAndUpgrades(t *testing.T) {
	inFolder(t, "t.xml", `<!-- a -- b --><include path="gone.xml"/><BehaviorTree><SequenceStar><Go if="a<b"/></SequenceStar></BehaviorTree>`, "bad.xml", "<A>")
	expectRun(t, "export -format xml t.xml", 0, `<root BTCPP_format="4">
<!-- a - - b --><include path="gone.xml"/><BehaviorTree><SequenceWithMemory><Go if="a&lt;b"/></SequenceWithMemory></BehaviorTree>
</root>
`, "warning: cannot include gone.xml")
	expectRun(t, "export bad.xml", 1, "", "bad.xml:3:1: found </root>")
	expectRun(t, "export -format png t.xml", 2, "", "must be xml, mermaid or model")
	expectRun(t, "export", 2, "", "name one tree file")
}

func TestNamesStayTextInMermaid(t *testing.T) {
	inFolder(t, "t.xml", `<BehaviorTree ID="end"><WeightedRandom weights="7;3">
<Go name='"]&#10;click n1 &lt;b>*敵_1*`+"`"+`' _disabled="true"/><SubTree ID="S"/></WeightedRandom></BehaviorTree>
<BehaviorTree ID="S"><Inverter><Go/></Inverter></BehaviorTree>`)
	expectRun(t, "export -format mermaid t.xml", 0, `flowchart TD
  classDef off stroke-dasharray:4 4,opacity:0.5
  t0(["end"])
  t0 --> n1["WeightedRandom<br/>weights = 7#59;3"]
  n1 -->|"7"| n2("#34;#93; click n1 #60;b#62;#42;敵_1#42;#96; (Go)"):::off
  n1 -->|"3"| n3[["SubTree<br/>ID = S"]]
  n3 -.-> t1
  t1(["S"])
  t1 --> n4{{"Inverter"}}
  n4 --> n5("Go")
`, "")
}

func TestTheModelHasTheGamesNodes(t *testing.T) {
	var out strings.Builder
	if cli.Main([]string{"export", "-format", "model"}, nil, &out, &out, nil) != 0 ||
		!strings.Contains(out.String(), `<Action ID="Wait">`) || !strings.Contains(out.String(), `<Decorator ID="Sense">`) {
		t.Errorf("got %s", &out)
	}
}

func TestExportForBehaviorTreeCPP(t *testing.T) {
	inFolder(t, "t.xml", `<BehaviorTree ID="my tree"><Selector><Go _disabled="true"/><AlwaysSuccess/></Selector></BehaviorTree>`,
		"bad.xml", `<BehaviorTree><AlwaysSuccess _while="isset(k)"/></BehaviorTree>`)
	expectRun(t, "export -format btcpp t.xml", 0, `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" main_tree_to_execute="my_tree" thicket_format="1">
  <BehaviorTree ID="my_tree">
    <Fallback>
      <AlwaysSuccess/>
    </Fallback>
  </BehaviorTree>
</root>
`, "")
	expectRun(t, "export -format btcpp bad.xml", 1, "", "bad.xml:2:15: _while: BehaviorTree.CPP has no isset")
}

func TestNoNameIsTakenForMermaidsOwnWords(t *testing.T) {
	for name, want := range map[string]string{
		"direction TB":           "direction#32;TB (Go)",
		"redirection\u00a0 LR":   "redirection#160; LR (Go)",
		"direction&#9;RL":        "direction#32;RL (Go)",
		"1) first":               "1#41; first (Go)",
		"    indented":           "#32;   indented (Go)",
		"www.example.com":        "www#46;example.com (Go)",
		"\ufb02°lt¶ß is no code": "\ufb02#176;lt#182;ß is no code (Go)",
	} {
		inFolder(t, "t.xml", `<BehaviorTree ID="T"><Go name="`+name+`"/></BehaviorTree>`)
		if chart, _ := outputOf("export", "-format", "mermaid", "t.xml"); !strings.Contains(chart, `n1("`+want+`")`) {
			t.Errorf("%q gives\n%s", name, chart)
		}
	}
}

func TestAnotherGamesAttackIsNotTakenForOurs(t *testing.T) {
	inFolder(t, "theirs.xml", `<BehaviorTree ID="Main"><Sequence><Flee speed="3"/><Attack/></Sequence></BehaviorTree>
<BehaviorTree ID="Attack"><Bite/></BehaviorTree>`)
	if _, shown := transcript("trace theirs.xml"); !strings.Contains(shown, "Bite: success") {
		t.Errorf("its own tree did not run:\n%s", shown)
	}
	if _, shown := transcript("export -format btcpp theirs.xml"); strings.Contains(shown, "its target") {
		t.Errorf("its nodes are described as ours:\n%s", shown)
	}
}
