package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

// readerRegistry adds tasks that log what they read from each kind of input.
func readerRegistry() *ai.Registry[spy] {
	r := spyRegistry()
	addReader[int](r, "Int", ai.Port{Min: 1, Max: 9})
	addReader[float64](r, "Float", ai.Port{})
	addReader[string](r, "Text", ai.Port{})
	addReader[string](r, "Side", ai.Port{Choices: []string{"left", "right"}})
	addReader[ai.Entity](r, "Who", ai.Port{})
	addReader[ai.Vector](r, "Where", ai.Port{})
	addReader[int](r, "Maybe", ai.Port{Optional: true})
	addReader[int](r, "Usual", ai.Port{Default: "5"})
	addReader[string](r, "Motto", ai.Port{Default: "onward"})
	r.Task(ai.Spec{Name: "Peek"}, func(s *ai.Setup) ai.Task[spy] {
		key := ai.Output[int](s, ai.Port{Name: "v", Optional: true})
		return ai.Task[spy]{Tick: func(a *spy, c ai.Context) ai.Status {
			a.note(fmt.Sprint(key.Get(c)))
			return ai.Success
		}}
	})
	return r
}

func addReader[T ai.Data](r *ai.Registry[spy], name string, port ai.Port) {
	port.Name = "v"
	r.Task(ai.Spec{Name: name}, func(s *ai.Setup) ai.Task[spy] {
		input := ai.Input[T](s, port)
		asks := ai.Setting[bool](s, ai.Port{Name: "asks", Default: "false"})
		return ai.Task[spy]{Tick: func(a *spy, c ai.Context) ai.Status {
			if asks {
				value, ok := input.Lookup(c)
				a.note(fmt.Sprintf("%v,%t", value, ok))
			} else {
				a.note(fmt.Sprint(input.Get(c)))
			}
			return ai.Success
		}}
	})
}

func readerProgram(t *testing.T, body string, more ...string) *ai.Program[spy] {
	t.Helper()
	program, err := readerRegistry().Compile(spyDefinition(body, more...))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func subtree(id, body string) string {
	return "\n" + `<BehaviorTree ID="` + id + `">` + body + `</BehaviorTree>`
}

// expectOnly checks that there is one diagnostic, which says want, or none if want is empty.
func expectOnly(t *testing.T, got ai.Diagnostics, want string) {
	t.Helper()
	if len(got) != min(len(want), 1) || !strings.Contains(got.Error(), want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnInputSaysWhatItsKeyHeld(t *testing.T) {
	for _, c := range []struct{ script, node, read, problem string }{
		{"n", `<Int v="{u}"/>`, "0", "v: the key u has no value"},
		{"n", `<Int v="{u}" asks="true"/>`, "0,false", ""},
		{"n", `<Maybe v="{u}"/>`, "0", "v: the key u has no value"},
		{"n", `<Maybe/>`, "0", ""},
		{"k := 2.5", `<Int v="{k}"/>`, "0", "v: the key k holds 2.5, which is not a whole number"},
		{"k := 2.5", `<Int v="{k}" asks="true"/>`, "0,false", "holds 2.5"},
		{"k := 'far'", `<Float v="{k}"/>`, "0", `holds "far", which is not a number`},
		{"k := 1e308 * 10; k = k - k", `<Float v="{k}"/>`, "0", "holds NaN"},
		{"k := 3", `<Where v="{k}"/>`, "{0 0}", "holds 3, which is not a vector"},
		{"k := '1;2'", `<Where v="{k}"/>`, "{1 2}", ""},
		{"n = 12", `<Int v="{n}"/>`, "9", "holds 12, which is out of range, so 9 is used"},
		{"n = 0", `<Int v="{n}"/>`, "1", "so 1 is used"},
		{"n = 9", `<Int v="{n}"/>`, "9", ""},
		{"k := 'up'", `<Side v="{k}"/>`, "", `holds "up", which is not one of left, right`},
		{"k := ' LEFT'", `<Side v="{k}"/>`, "left", ""},
		{"k := 12", `<Text v="{k}"/>`, "12", ""},
		{"k := 'far'", `<Peek v="{k}"/>`, "0", `the key k holds "far", which is not a whole number`},
		{"n", `<Peek v="{u}"/>`, "0", ""},
	} {
		t.Run(c.script+c.node, func(t *testing.T) {
			r := rigOn(t, readerProgram(t, `<Script code="`+c.script+`"/>`+c.node), ai.Options{})
			r.tick(ai.Success, c.read)
			r.tick(ai.Success, c.read)
			expectOnly(t, r.Problems(), c.problem)
		})
	}
}

func TestABuiltInNodeDoesNotTakeAnUnsetKeyForZero(t *testing.T) {
	for body, want := range map[string]ai.Status{
		`<Sleep msec="{u}"/>`:                                                    ai.Failure,
		`<Delay delay_msec="{u}"><AlwaysSuccess/></Delay>`:                       ai.Failure,
		`<Timeout msec="{u}"><AlwaysSuccess/></Timeout>`:                         ai.Failure,
		`<TimeLimit ticks="{u}"><AlwaysSuccess/></TimeLimit>`:                    ai.Failure,
		`<Parallel success_count="{u}"><Do/></Parallel>`:                         ai.Failure,
		`<Parallel failure_count="{u}"><Do/></Parallel>`:                         ai.Failure,
		`<ParallelAll max_failures="{u}"><AlwaysSuccess/></ParallelAll>`:         ai.Failure,
		`<Repeat num_cycles="{u}"><AlwaysSuccess/></Repeat>`:                     ai.Failure,
		`<RetryUntilSuccessful num_attempts="{u}"><Do/></RetryUntilSuccessful>`:  ai.Failure,
		`<Chance probability="{u}"/>`:                                            ai.Failure,
		`<WeightedRandom weights="{u};1"><Do/><AlwaysSuccess/></WeightedRandom>`: ai.Success,
		`<Cooldown ticks="{u}"><AlwaysSuccess/></Cooldown>`:                      ai.Success,
		`<Watch interval="{u}"><AlwaysSuccess/></Watch>`:                         ai.Success,
		`<Watch deviation="{u}"><AlwaysSuccess/></Watch>`:                        ai.Success,
	} {
		t.Run(body, func(t *testing.T) {
			r := newRig(t, body)
			if got := r.Tick(r.agent); got != want {
				t.Errorf("answered %s, want %s", got, want)
			}
			r.oneProblem("the key u has no value")
		})
	}
}

func TestAComputedWaitThatIsNoWholeNumberFails(t *testing.T) {
	r := newRig(t, `<Script code="pause := 1000 / 3"/><Sleep msec="{pause}"/>`)
	r.tick(ai.Failure, "")
	r.oneProblem("Sleep: msec: the key pause holds 333.33")
}

func TestLookingAtAnInputIsNoProblem(t *testing.T) {
	r := newRig(t, `<Do/><Cooldown ticks="{u}"><Chance probability="{u}"/></Cooldown>`)
	view := r.View()
	r.agent.on[""] = func() {
		for i := range view.Outline().Nodes {
			view.Describe(i)
			view.Timer(i)
			view.Tunable(i)
		}
	}
	r.run(1)
	expectOnly(t, r.Problems(), "")
}

func TestASubtreesLiteralIsReadAsItWasWritten(t *testing.T) {
	for _, c := range []struct{ literal, node, read string }{
		{"12", "Text", "12"}, {"007", "Text", "007"}, {"1.50", "Text", "1.50"}, {"7", "Who", "7"}, {"7", "Float", "7"},
	} {
		program := readerProgram(t, `<SubTree ID="T" p="`+c.literal+`"/>`, subtree("T", `<`+c.node+` v="{p}"/>`))
		r := rigOn(t, program, ai.Options{})
		r.tick(ai.Success, c.read)
		expectOnly(t, program.Warnings(), "")
		expectOnly(t, r.Problems(), "")
	}
}

func TestLoadingWarnsOfAnInputThatCannotGetAValue(t *testing.T) {
	for _, c := range []struct{ body, more, warning string }{
		{`<SubTree ID="T" p="5s"/>`, subtree("T", `<Sleep msec="{p}"/>`), `1:294: warning: tree Main, SubTree: p="5s" does not suit the msec of Sleep on line 2`},
		{`<SubTree ID="T" p="up"/>`, subtree("T", `<Side v="{p}"/>`), "not one of left, right"},
		{`<SubTree ID="T" p="40"/>`, subtree("T", `<Int v="{p}"/>`), "out of range"},
		{`<SubTree ID="T" p="x"/>`, subtree("T", `<SubTree ID="U" q="{p}"/>`) + subtree("U", `<Int v="{q}"/>`), `p="x"`},
		{`<SubTree ID="T" p="5s"/>`, subtree("T", `<Script code="p := '5'"/><Sleep msec="{p}"/>`), ""},
		{`<Script code="k := 1000 / 3"/><Sleep msec="{k}"/>`, "", "msec: the tree gives the key k 333.33"},
		{`<Script code="k := n / 3"/><Sleep msec="{k}"/>`, "", ""},
		{`<SetBlackboard output_key="k" value="soon"/><Sleep msec="{k}"/>`, "", `"soon", which is not a whole number`},
		{`<Int v="{n}"/>`, "", "the tree gives the key n 0, which is out of range"},
		{`<Peek v="{n}"/><Int v="{n}"/>`, "", ""},
		{`<Int v="{u}"/>`, "", ""}, // the host may write it
	} {
		t.Run(c.body, func(t *testing.T) { expectOnly(t, readerProgram(t, c.body, c.more).Warnings(), c.warning) })
	}
	def := spyDefinition(`<SubTree ID="T"/>`, subtree("T", `<Int v="{p}"/>`))
	def.Trees[1].Keys = []ai.KeyDecl{{Name: "p", Type: ai.TypeInt}}
	expectOnly(t, must(readerRegistry().Compile(def)).Warnings(), "v: nothing gives the key p a value")
}

func TestAMessageAboutAMappedKeyNamesWhatTheUserWrote(t *testing.T) {
	inner := subtree("T", `<SubTree ID="U" q="{p}"/>`)
	for _, c := range []struct{ key, leaf, message string }{
		{"nn", `<Int v="{q}"/>`, `t.xml:1:294: tree Main, SubTree: unknown key nn in p="{nn}"`},
		{"nn", `<ScriptCondition code="q == 7"/>`, `unknown key nn in p="{nn}": did you mean n?`},
		{"a", `<Int v="{q}"/>`, "the key q (mapped from a on line 1) is of type bool"},
		{"a", `<Peek v="{q}"/>`, "q (mapped from a on line 1) is of type bool"},
		{"n", `<Script code="q = 0.5"/>`, "the int key q (mapped from n on line 1) cannot hold"},
		{"u", `<Int v="{q}"/>`, "the key q (mapped from u on line 1) has no value"},
		{"u", `<Script code="q + 1"/>`, "q (mapped from u on line 1) has no value"},
	} {
		program, err := readerRegistry().Compile(spyDefinition(`<SubTree ID="T" p="{`+c.key+`}"/>`, inner, subtree("U", c.leaf)))
		if err == nil {
			r := rigOn(t, program, ai.Options{})
			r.run(1)
			err = r.Problems()
		}
		expectMessage(t, err, c.message)
	}
}

func TestABlankPortIsNotGiven(t *testing.T) {
	for body, read := range map[string]string{
		`<Maybe v="" asks="true"/>`: "0,false",
		`<Usual v=" "/>`:            "5",
		`<Peek v=""/>`:              "0",
		`<Motto v="" asks="true"/>`: ",true",
		`<When test="!a" aborts=""><WeightedRandom weights=""><Usual/><Usual/></WeightedRandom></When>`: "5",
	} {
		rigOn(t, readerProgram(t, body), ai.Options{}).tick(ai.Success, read)
	}
	expectMessage(t, refusal(`<Sleep msec=""/>`), "msec", "not a whole number")
}

func TestATuningOverridesALiteralAndGivesItBack(t *testing.T) {
	program := readerProgram(t, `<Int v="3"/><Text v="oak"/><Float v="0.5"/>`)
	tuning := program.NewTuning()
	tuned := rigOn(t, program, ai.Options{Tuning: tuning})
	if err := tuning.Set(1, 2.5); err != nil {
		t.Fatal(err)
	}
	clone := rigOn(t, program, ai.Options{Tuning: tuning.Clone()})
	tuned.tick(ai.Success, "3 oak 2.5")
	tuning.Reset(1)
	tuned.tick(ai.Success, "3 oak 0.5")
	clone.tick(ai.Success, "3 oak 2.5")

	plain := rigOn(t, program, ai.Options{})
	if err := rigOn(t, program, ai.Options{}).View().Tune(0, 4); err != nil {
		t.Fatal(err)
	}
	plain.tick(ai.Success, "3 oak 0.5")
}
