package ai_test

import (
	"errors"
	"fmt"
	"testing"

	"example.com/thicket/ai"
)

func TestAMistakeInATreeNamesItsNode(t *testing.T) {
	for tree, want := range map[string]string{
		`<Do name="N" sais="S"/>`:                               "unknown parameter sais: did you mean says?",
		`<Do name="N" abort="soon"/>`:                           `abort: "soon" is not a whole number`,
		`<Do name="N"><Do/></Do>`:                               "takes no children",
		`<Do name="N" _post="n +"/>`:                            "_post: at character 4: expected a value",
		`<Sequence name="N"/>`:                                  "needs at least one child",
		`<Inverter name="N"><Do/><Do/></Inverter>`:              "takes one child, not 2",
		`<IfThenElse name="N"><Do/></IfThenElse>`:               "takes 2 or 3 children, not 1",
		`<When name="N"><Do/></When>`:                           "missing parameter test",
		`<When name="N" test="lost"><Do/></When>`:               "unknown key lost",
		`<When name="N" test="n = 1"><Do/></When>`:              "test: a test cannot assign",
		`<When name="N" test="a" aborts="slef"><Do/></When>`:    `aborts: "slef" is not one of none, self, lower, both: did you mean self?`,
		`<Chance name="N" probability="30"/>`:                   "probability: 30 is above the most allowed, 1",
		`<Cooldown name="N" ticks="{a}"><Do/></Cooldown>`:       "ticks needs a value of type int, but the key a is of type bool",
		`<Watch name="N" interval="0"><Do/></Watch>`:            "interval: 0 is below the least allowed, 1",
		`<Parallel name="N" success_count="2"><Do/></Parallel>`: "success_count is 2, which is more than its number of children, 1",
		`<SubTree name="N" ID="Mian"/>`:                         "unknown tree Mian: did you mean Main?",
	} {
		expectMessage(t, refusal(tree), "t.xml:1:", "tree Main, ", `"N": `+want)
	}
}

func TestAllMistakesAreReportedTogether(t *testing.T) {
	var all ai.Diagnostics
	if err := refusal(`<Selecter><Do sais="S"/><When test="lost"><Do/></When></Selecter>`); !errors.As(err, &all) || len(all) != 3 {
		t.Errorf("got %v", err)
	}
}

func TestAMistakeInANodeTypeNamesIt(t *testing.T) {
	task := func(setup func(*ai.Setup)) func(*ai.Registry[spy]) {
		return func(r *ai.Registry[spy]) {
			r.Task(ai.Spec{Name: "Mine"}, func(s *ai.Setup) ai.Task[spy] { setup(s); return spyTask(s) })
		}
	}
	for want, register := range map[string]func(*ai.Registry[spy]){
		"Mine is registered twice":   func(r *ai.Registry[spy]) { task(func(*ai.Setup) {})(r); task(nil)(r) },
		"Mine has no setup function": func(r *ai.Registry[spy]) { r.Task(ai.Spec{Name: "Mine"}, nil) },
		"Mine: its type was registered with no Tick": func(r *ai.Registry[spy]) {
			r.Task(ai.Spec{Name: "Mine"}, func(*ai.Setup) ai.Task[spy] { return ai.Task[spy]{} })
		},
		"Mine: its memory must be plain data: field Path": task(func(s *ai.Setup) { ai.Local[struct{ Path []int }](s) }),
		`Mine: its type declares a parameter "says"`:      task(func(s *ai.Setup) { ai.Input[int](s, ai.Port{Name: "says", Default: "1"}) }),
		"Mine: its type gives choices to pace":            task(func(s *ai.Setup) { ai.Input[int](s, ai.Port{Name: "pace", Choices: []string{"1"}}) }),
		"Mine: out needs a key of type bool":              task(func(s *ai.Setup) { ai.Output[bool](s, ai.Port{Name: "out", Default: "{n}"}) }),
	} {
		r := ai.NewRegistry[spy]()
		register(r)
		_, err := r.Compile(spyDefinition(`<Mine/>`))
		expectMessage(t, err, want)
	}
}

func TestAWrongAnswerFailsItsNodeAndIsReported(t *testing.T) {
	r := newRig(t, `<Do name="x" says="R?"/>`)
	r.run(1)
	r.tick(ai.Failure, "x -x:f")
	r.oneProblem(`Do "x"`, `Tick answered "none"`)

	registry := spyRegistry()
	registry.Composite(ai.Spec{Name: "Wild"}, func(*ai.Setup) ai.Composite[spy] {
		return ai.Composite[spy]{Next: func(*spy, ai.Context, int, ai.Status) ai.Step { return ai.RunChild(1) }}
	})
	r = rigOn(t, must(registry.Compile(spyDefinition(`<Wild><Do/></Wild>`))), ai.Options{})
	r.tick(ai.Failure, "")
	r.oneProblem("Wild: it chose child 1, but has 1")
}

func TestKeyOfChecksTheNameAndType(t *testing.T) {
	program := spyProgram(t, `<Do/>`, sharedAlarm)
	_, err := ai.KeyOf[int](program, "alram")
	expectMessage(t, err, "did you mean alarm?")
	_, err = ai.KeyOf[bool](program, "alarm")
	expectMessage(t, err, "of type int, not bool")
}

func TestATreeBeyondALimitIsRefused(t *testing.T) {
	endless := ai.Use("Inverter")
	endless.Children = []*ai.Node{endless}
	_, err := spyRegistry().Compile(ai.Define("T", nil, endless))
	expectMessage(t, err, "limit of 256 levels")

	doubling := []string{`<BehaviorTree ID="T30"><AlwaysSuccess/></BehaviorTree>`}
	for i := range 30 {
		doubling = append(doubling, fmt.Sprintf(`<BehaviorTree ID="T%d"><SubTree ID="T%d"/><SubTree ID="T%[2]d"/></BehaviorTree>`, i, i+1))
	}
	expectMessage(t, refusal(`<SubTree ID="T0"/>`, doubling...), "limit of 100000")
}

func TestAMistakeInAKeyNamesIt(t *testing.T) {
	for want, decl := range map[string]ai.KeyDecl{
		"key k: declared twice":                   {Name: "k"},
		"key a b: a name cannot":                  {Name: "a b"},
		"key j: its type is invalid":              {Name: "j", Type: 99},
		`key j: default: "1" is not a vector: wr`: {Name: "j", Type: ai.TypeVector, Default: "1"},
	} {
		_, err := spyRegistry().Compile(ai.Define("T", []ai.KeyDecl{{Name: "k"}, decl}, ai.Use("Do")))
		expectMessage(t, err, "tree T, "+want)
	}
}
