package btcpp_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/btcpp"
	"example.com/thicket/game/internal/standin"
)

func load(body string) (*treefile.File, error) {
	return treefile.Load(fstest.MapFS{
		"t.xml":   {Data: []byte(`<root BTCPP_format="4">` + body + `</root>`)},
		"lib.xml": {Data: []byte(`<root BTCPP_format="4">` + tree("Lib", `<Script code="x:=1"/>`) + `</root>`)},
	}, "t.xml")
}

func export(body string) (string, ai.Diagnostics) {
	file, err := load(body)
	data, faults := btcpp.Export(file, err, standin.Options{})
	return string(data), faults
}

func tree(id, nodes string) string {
	return `<BehaviorTree ID="` + id + `">` + nodes + `</BehaviorTree>`
}

func keys(tree string, specs ...string) string {
	var board strings.Builder
	for _, spec := range specs {
		words := append(strings.Fields(spec), "")
		board.WriteString(`<Key name="` + words[0] + `" type="` + words[1] + `" default="` + words[2] + `"/>`)
	}
	return `<Blackboard tree="` + tree + `">` + board.String() + `</Blackboard>`
}

// answers returns what a file's tree answers in its first ticks.
func answers(t *testing.T, file *treefile.File, readErr error) (all []ai.Status) {
	t.Helper()
	compiled, err := standin.Compile(file, readErr, standin.Options{})
	if err != nil {
		t.Fatal(err)
	}
	run, err := compiled.NewRun(1)
	if err != nil {
		t.Fatal(err)
	}
	for range 6 {
		all = append(all, run.Tick())
	}
	if problems := run.Instance.Problems(); len(problems) > 0 {
		t.Error(problems)
	}
	return all
}

func TestWhatIsOursAloneIsRewritten(t *testing.T) {
	const (
		yes   = `<AlwaysSuccess/>`
		count = `<ScriptCondition code="n+=1; n&lt;4"/>`
	)
	oursAlone := regexp.MustCompile(`_disabled|Selector|<Blackboard|<include|code="[^"]*isset\(|=""`)
	for name, c := range map[string]struct{ body, want string }{
		"disabled and ghost": {
			tree("M", `<Selector><AlwaysSuccess _disabled="ghost"/><Inverter _disabled="true"><AlwaysFailure/></Inverter></Selector>`),
			`<Fallback><AlwaysFailure/></Fallback>`,
		},
		"an empty Sequence": {tree("M", `<Sequence><Go _disabled="true"/></Sequence>`), `<AlwaysSuccess name="Sequence"/>`},
		"an empty Parallel": {tree("M", `<Parallel><Go _disabled="true"/></Parallel>`), `_skipIf="true"`},
		"several children":  {tree("M", yes+yes) + tree("Other", yes), `main_tree_to_execute="M" thicket_format="1"><BehaviorTree ID="M"><Sequence>`},
		"includes":          {tree("M", `<SubTree ID="Lib"/>`) + `<include path="lib.xml"/>`, `<BehaviorTree ID="Lib">`},
		"defaults": {
			keys("M", "n int 1", "f float 2", "b bool True", "s string 7", "v vector 1;2") + tree("M", count),
			`n := 1; f := 2.0; b := true; s := '7'; v := '1;2'`,
		},
		"a subtree's defaults": {
			keys("S", "n int 2") + tree("M", `<SubTree ID="S"/><SubTree ID="S" n="0"/><SubTree ID="S" _autoremap="true"/>`) + tree("S", count),
			`_n_1 := 2; _n_2 := 0; n := 2`,
		},
		"port defaults": {
			tree("M", `<SubTree ID="S" _autoremap=""/>`) + tree("S", count) +
				`<TreeNodesModel><SubTree ID="S"><input_port name="n" default="1"/><input_port name="other"/></SubTree></TreeNodesModel>`,
			`<SubTree ID="S" _autoremap="false" n="1"/>`,
		},
		"isset": {
			keys("M", "u int") + tree("M", `<Selector><ScriptCondition code="isset(u)"/><ForceFailure><Script code="u=1"/></ForceFailure></Selector>`),
			`<WasEntryUpdated entry="u" _onSuccess="_isset_u := true"/></ForceSuccess><ScriptCondition code="_isset_u"/>`,
		},
		"isset of what is unset again": {
			keys("M", "u int 1") + tree("M", `<UnsetBlackboard key="{u}" _skipIf="!isset( u )"/>`),
			`</Switch2><UnsetBlackboard key="u" _skipIf="!_isset_u"/>`,
		},
		"IDs": {
			tree("a b", `<SubTree ID="a.b"/><SubTree ID="Sequence"/>`) + tree("a.b", yes) + tree("Sequence", yes),
			`<SubTree ID="a_bTree"/><SubTree ID="SequenceTree"/>`,
		},
		"subtrees of one name": {tree("M", `<SubTree ID="S" name="x"/><SubTree ID="S" name="x"/>`) + tree("S", yes), `name="x (2)"`},
		"scripts":              {tree("M", `<Script code='a:=.5+2.; s:="x"..1..2' _post=""/>`), `code="a:=0.5+2.0; s:='x'..1..2"/>`},
		"literals": {
			tree("M", `<Repeat num_cycles=" 2.0 "><RunOnce then_skip=""><LoopInt queue="1" value="i" if_empty="failure">`+yes+`</LoopInt></RunOnce></Repeat>`),
			`<Repeat num_cycles="2"><RunOnce><LoopInt queue="1" value="{i}" if_empty="FAILURE">`,
		},
		"typed writes": {
			keys("M", "b bool") + tree("M", `<SetBlackboard output_key="{b}" value="True"/><Switch2 variable="{b}" case_1="true">`+yes+yes+yes+`</Switch2>`),
			`<Script code="b := true"/><Switch2 variable="{b}" case_1="1">`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			written, faults := export(c.body)
			flat := regexp.MustCompile(`\n *`).ReplaceAllString(written, "")
			if len(faults) > 0 || !strings.Contains(flat, c.want) || oursAlone.MatchString(flat) {
				t.Fatalf("got %s%v\nwant %s", written, faults, c.want)
			}
			before, beforeErr := load(c.body)
			after, afterErr := treefile.Parse("out.xml", []byte(written))
			if got, want := answers(t, after, afterErr), answers(t, before, beforeErr); !slices.Equal(got, want) {
				t.Errorf("it answers %v, not %v", got, want)
			}
		})
	}
}

func TestWhatCannotBeTheSameIsSaid(t *testing.T) {
	const yes = `<AlwaysSuccess/>`
	for _, c := range []struct {
		body, said string
		refused    bool
	}{
		{tree("M", `<Dance/>`), "register a task of that name", false},
		{tree("M", `<Sleep msec="9" deviation="3"/>`), "has no deviation", false},
		{keys("M", "l int[] 1|2") + tree("M", `<ForEach in="{l}">`+yes+`</ForEach>`), "has no type int[]", false},
		{tree("M", `<Slot slot="job"/>`), "has no slots", true},
		{tree("M", `<Script code="n := max(1, 2)"/>`), "cannot use the function max", true},
		{keys("M", "l int[] 1|2") + tree("M", `<Script code="n := l[0]"/>`), "cannot use a list", true},
		{keys("M", "v vector 1;2") + tree("M", `<Script code="n := v.x"/>`), "cannot use a field", true},
		{`<Blackboard><Enum name="E" values="A"/></Blackboard>` + keys("M", "e E") + tree("M", `<Script code="e = A"/>`), "the enum's value A", true},
		{keys("M", "a bool") + tree("M", `<When test="a" aborts="self">`+yes+`</When>`), "has no observers", false},
		{`<Blackboard><Key name="a" type="int" shared="true"/></Blackboard>` + tree("M", yes), "no shared keys", false},
		{keys("M", "s string it's") + tree("M", yes), "not given its value", false},
		{keys("M", "f float") + tree("M", `<Script code="f=1"/>`), "makes it an int", false},
		{keys("M", "n int 1") + tree("M", `<Repeat num_cycles="{n}"><Sleep msec="{n}"/></Repeat>`), "may refuse the key n", false},
		{tree("M", `<SubTree ID="S" k="{k}"/>`) + tree("S", `<UnsetBlackboard key="k"/>`), "does not unset k", false},
		{tree("M", `<AlwaysSuccess _while="isset(k)"/>`), "_while: BehaviorTree.CPP has no isset", true},
		{tree("M", `<Script code="k:=1; b:=isset(k)"/>`), "also assigns to k", true},
		{tree("M", `<Script code="größe:=1"/>`), "only English letters", true},
		{tree("M", `<Script code="s:=&quot;it's&quot;"/>`), "cannot hold ' in a string", true},
		{tree("M", `<SubTree ID="Gone"/>`), "no tree Gone", true},
		{tree("M", `<Go><Go/></Go>`), "a type has one kind", true},
		{tree("M", `<nav.Go/>`), "as the name of a node type", true},
		{tree("M", `<LoopInt times="2">`+yes+`</LoopInt>`), "does not fit", true},
		{tree("M", `<Sleep msec="soon"/>`), "not a whole number", true},
	} {
		written, faults := export(c.body)
		if !strings.Contains(faults.Error(), c.said) || c.refused != (faults.Err() != nil) || c.refused != (written == "") {
			t.Errorf("%s: got %q and %d bytes, want %q", c.body, faults, len(written), c.said)
		}
	}
}

func TestOtherTypesAreDescribedForRegistering(t *testing.T) {
	written, _ := export(tree("M", `<WeightedRandom weights="1;2;3"><Go to="a"/><Go _disabled="true"/><Chance probability="0.5"/></WeightedRandom>`))
	for _, want := range []string{`weights="1;3"`, `<AlwaysSuccess/>`, `<Control ID="WeightedRandom">`, `<Action ID="Go">`, `<input_port name="to"/>`} {
		if !strings.Contains(written, want) {
			t.Errorf("there is no %s in\n%s", want, written)
		}
	}
}
