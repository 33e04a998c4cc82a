package standin_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/standin"
)

func load(body string) (*treefile.File, error) {
	return treefile.Load(fstest.MapFS{"t.xml": {Data: []byte(`<root BTCPP_format="4">` + body + `</root>`)}}, "t.xml")
}

func tree(id, nodes string) string {
	return `<BehaviorTree ID="` + id + `">` + nodes + `</BehaviorTree>`
}

func start(t *testing.T, body string, options standin.Options) (*standin.Tree, *standin.Run) {
	t.Helper()
	file, err := load(body)
	compiled, err := standin.Compile(file, err, options)
	if err != nil {
		t.Fatal(err)
	}
	run, err := compiled.NewRun(1)
	if err != nil {
		t.Fatal(err)
	}
	return compiled, run
}

func outline(compiled *standin.Tree) string {
	var parts []string
	for i, node := range compiled.Program.Outline().Nodes {
		parts = append(parts, node.Label()+[...]string{"", "?", "!"}[compiled.Role(i)])
	}
	return strings.Join(parts, " ")
}

func TestTheUserSetsEachStandInsResult(t *testing.T) {
	compiled, run := start(t, tree("Open", `<Pull force="{f}"/>`)+
		tree("Main", `<Fallback><Condition ID="IsOpen"/><Open/><SubTree ID="Open"/><SubTree ID="Smash" tool="axe"/></Fallback>`), standin.Options{})
	if got := outline(compiled); got != "Main Fallback IsOpen? Open Pull? Open Pull? Smash?" {
		t.Fatalf("compiled %s", got)
	}
	if run.Tick() != ai.Success || run.SetResult(2, ai.Running) == nil || run.SetResult(1, ai.Failure) == nil {
		t.Error("a stand-in should succeed at first, and only take results that it can give")
	}
	for node, result := range map[int]ai.Status{2: ai.Failure, 4: ai.Failure, 6: ai.Running} {
		if err := run.SetResult(node, result); err != nil || run.Result(node) != result {
			t.Fatal(err)
		}
	}
	if view := run.Instance.View(); run.Tick() != ai.Running || view.Current() != 6 || view.Describe(6) != "force {f}" {
		t.Errorf("node %d runs, described as %q", view.Current(), view.Describe(6))
	}
}

func TestATreeMayBeNamedAfterAnAction(t *testing.T) {
	compiled, _ := start(t, tree("Main", `<Sequence><SubTree ID="Dock"/><Dock/><Action ID="Lift"/></Sequence>`)+
		tree("Dock", `<Dock/>`)+tree("Lift", `<AlwaysSuccess/>`), standin.Options{})
	if got := outline(compiled); got != "Main Sequence Dock Dock? Dock? Lift?" {
		t.Errorf("compiled %s", got)
	}
}

func TestUnknownCompositesAreKeptButNotRun(t *testing.T) {
	body := tree("Main", `<Recovery retries="2"><Rate hz="1"><Plan/></Rate><Rate/><Cooldown duration="2"><Spin/></Cooldown></Recovery>`)
	compiled, run := start(t, body, standin.Options{})
	if got := outline(compiled); got != "Main Recovery! Rate! Plan? Rate (other)? Cooldown (other)! Spin?" {
		t.Errorf("compiled %s", got)
	}
	if run.Tick() != ai.Failure || run.Instance.View().Describe(1) != "not runnable" {
		t.Error("it ran")
	}
	_, run = start(t, body, standin.Options{As: map[string]string{"Recovery": "Fallback"}})
	if run.Tick() != ai.Success {
		t.Error("it did not run as a Fallback")
	}
}

func TestAFilesOwnTypeWinsOverANewerBuiltInOne(t *testing.T) {
	compiled, _ := start(t, tree("Main", `<Sequence><LoopInt queue="1"><WasEntryUpdated topic="t"/></LoopInt><TryCatch><A/><B/></TryCatch></Sequence>`)+
		`<TreeNodesModel><Control ID="TryCatch"><input_port name="retries"/></Control><Decorator ID="LoopInt"/></TreeNodesModel>`, standin.Options{})
	if got := outline(compiled); got != "Main Sequence LoopInt WasEntryUpdated (other)? TryCatch (other)! A? B?" {
		t.Errorf("compiled %s", got)
	}
}

func TestNoFitUseOfABuiltInIsTakenForSomeoneElses(t *testing.T) {
	for nodes, want := range map[string]string{
		`<Cooldown seconds="1" deviation="0.5"><AlwaysSuccess/></Cooldown>`: "Main Cooldown AlwaysSuccess",
		`<TimeLimit seconds="0.5"><AlwaysSuccess/></TimeLimit>`:             "Main TimeLimit AlwaysSuccess",
		`<Slot slot="job" target="{goal}" ID="7"/>`:                         "Main job",
		`<Slot target="{goal}"/>`:                                           "Main Slot (other)?",
	} {
		if compiled, _ := start(t, tree("Main", nodes), standin.Options{}); outline(compiled) != want {
			t.Errorf("%s compiles as %s", nodes, outline(compiled))
		}
	}
}

func TestTheHostsTypesAreNoSurprise(t *testing.T) {
	host := []ai.NodeType{
		{Spec: ai.Spec{Name: "Sense"}, Kind: ai.KindService, MaxChildren: 1, Ports: []ai.PortInfo{{Port: ai.Port{Name: "interval"}}}},
		{Spec: ai.Spec{Name: "Hit", Behaviour: "attack"}},
	}
	compiled, run := start(t, tree("Main", `<Sense interval="3"><Hit/></Sense>`), standin.Options{Host: host})
	if len(compiled.Warnings) > 0 || run.Tick() != ai.Success || compiled.Program.Outline().Nodes[2].Behaviour != "attack" {
		t.Errorf("compiled %s with %v", outline(compiled), compiled.Warnings)
	}
}

func TestAHostsCompositeDrawsAsItsTraitsSay(t *testing.T) {
	traits := ai.Traits{Weights: "shares", NoRepeats: true}
	shares := ai.PortInfo{Port: ai.Port{Name: "shares", Default: "1"}, Role: ai.RolePerChild}
	host := []ai.NodeType{{Spec: ai.Spec{Name: "Vary", Traits: traits}, Kind: ai.KindComposite, MaxChildren: 9, Ports: []ai.PortInfo{shares}}}
	compiled, run := start(t, tree("Main", `<Vary shares="9;0;1"><AlwaysSuccess/><Sleep msec="99"/><AlwaysFailure/></Vary>`), standin.Options{Host: host})
	if node := compiled.Program.Outline().Nodes[1]; node.Traits != traits || compiled.Role(1) != standin.Real {
		t.Errorf("compiled %s with %+v", outline(compiled), node.Traits)
	}
	var last ai.Status
	for range 20 {
		result := run.Tick()
		if result == last || result == ai.Running {
			t.Fatalf("%s came after %s", result, last)
		}
		last = result
	}
}

func TestTheWorkOfACheckIsBoundedOverAllItsTrees(t *testing.T) {
	body := tree("Long", `<AlwaysSuccess _description="`+strings.Repeat("x", 1<<20)+`"/>`)
	for i := range 500 {
		body += tree(fmt.Sprint("T", i), `<SubTree ID="Long"/>`)
	}
	file, err := load(body)
	if faults := standin.Check(ai.NewRegistry[struct{}](), file, err, nil); !strings.Contains(faults.Error(), "checking stopped after 31 ") {
		t.Errorf("got %v", faults)
	}
}

func TestCheck(t *testing.T) {
	const fine = `<AlwaysSuccess/>`
	for _, c := range []struct {
		body, fault     string
		strict, lenient string // the severity of the fault
	}{
		{tree("A", `<Dance/>`), "unknown node Dance", "error", "warning"},
		{tree("A", `<Sleep msec="{t}"/>`), "unknown key t", "error", "warning"},
		{tree("A", `<SubTree ID="B"/>`), "unknown tree B", "error", "warning"},
		{`<include path="b.xml"/>`, "cannot include b.xml", "error", "warning"},
		{tree("A", `<Sequence note="x">`+fine+`</Sequence>`), "unknown parameter note", "error", "warning"},
		{tree("A", fine) + tree("A", fine), "two trees", "error", "warning"},
		{tree("A", ""), "", "error", "warning"},
		{tree("A", `<Switch2 variable="a" case_3="c">`+strings.Repeat(fine, 4)+`</Switch2>`), "Switch2", "error", "warning"},
		{tree("A", `<Parallel success_count="">`+fine+`</Parallel>`), "", "none", "warning"},
		{tree("A", `<Repeat num_cycles=" ">`+fine+`</Repeat>`), "num_cycles", "error", "warning"},
		{tree("A", `<Script code=""/>`), "code", "error", "warning"},
		{tree("A", `<SubTree ID="B" _autoremap=""/>`) + tree("B", fine), "", "none", "none"},
		{tree("A", `<SetBlackboard output_key="k" value=""/>`), "", "none", "none"},
		{tree("A", `<Cooldown>`+fine+`</Cooldown>`), "Cooldown", "error", "warning"},
		{tree("A", `<Action ID="Delay" delay_msec="3"/>`), "Delay", "error", "warning"},
		{tree("A", `<Delay delay_msec="3"/>`), "takes one child", "error", "error"},
		{tree("A", `<Inverter>`+fine+fine+`</Inverter>`), "takes one child", "error", "error"},
		{tree("A", `<Script code="a :="/>`), "code:", "error", "error"},
		{tree("A", fine) + tree("B", `<Sleep msec="soon"/>`), "not a whole number", "error", "error"},
		{tree("A", fine) + tree("B", `<Sleep msec="{t}"/>`), "unknown key t", "warning", "warning"},
		{tree("A", fine) + tree("B", `<SubTree ID="C"/>`) + tree("C", `<SubTree ID="B"/>`), "contains itself: B > C > B", "error", "error"},
		{`<A>`, "still open", "error", "error"},
		{`<TreeNodesModel/>`, "", "none", "none"},
	} {
		for lenient, want := range map[*standin.Options]string{nil: c.strict, {}: c.lenient} {
			file, err := load(c.body)
			faults, got := standin.Check(ai.NewRegistry[struct{}](), file, err, lenient), "none"
			if faults.Err() != nil {
				got = "error"
			} else if len(faults) > 0 {
				got = "warning"
			}
			if got != want || !strings.Contains(faults.Error(), c.fault) {
				t.Errorf("%s, lenient %v: got %q, want the %s %q", c.body, lenient != nil, faults, want, c.fault)
			}
		}
	}
}

func TestATreeThatExplodesIsRefusedByName(t *testing.T) {
	body := ""
	for i := range 40 {
		body += tree(fmt.Sprint("T", i), "<Sequence>"+strings.Repeat(fmt.Sprintf(`<SubTree ID="T%d"/>`, i+1), 2)+"</Sequence>")
	}
	file, err := load(body)
	faults := standin.Check(ai.NewRegistry[struct{}](), file, err, &standin.Options{})
	if !slices.ContainsFunc(faults, func(d ai.Diagnostic) bool { return !d.Warning && strings.Contains(d.Message, "limit of 100000") }) {
		t.Errorf("got %v", faults)
	}
}
