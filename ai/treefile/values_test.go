package treefile_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
)

// outcome gives how the top node describes itself, or else the faults.
func outcome(t *testing.T, registry *ai.Registry[struct{}], text string) string {
	t.Helper()
	program, err := registry.Compile(&parse(t, text).Definition)
	if err != nil {
		return err.Error()
	}
	in, err := program.NewInstance(ai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return in.View().Describe(1) + " " + in.Tick(&struct{}{}).String() + " " + program.Warnings().Error()
}

func TestValuesAsPeopleTypeThem(t *testing.T) {
	const two = `><AlwaysSuccess/><AlwaysSuccess/></WeightedRandom>`
	for nodes, want := range map[string]string{
		`<WeightedRandom weights=" 70; 30;"` + two:                                          "70% / 30%",
		`<WeightedRandom weights="70%;30 %"` + two:                                          "70% / 30%",
		`<WeightedRandom weights="70,30"` + two:                                             `"70,30" is ambiguous`,
		`<Chance probability=" 70%"/>`:                                                      "70% ",
		`<Chance probability="170%"/>`:                                                      "1.7 is above the most allowed, 1",
		`<Chance probability="0,5"/>`:                                                       `"0,5" is ambiguous`,
		`<Sleep msec="1000.0" _skipIf=" "/>`:                                                " running",
		`<Sleep msec="1.000"/>`:                                                             "not a whole number",
		`<Sleep msec="1,000"/>`:                                                             `"1,000" is ambiguous`,
		`<RunOnce then_skip=" True"><AlwaysSuccess/></RunOnce>`:                             " success",
		`<When test="true" aborts="Self "><AlwaysFailure/></When>`:                          " failure",
		`<BlackboardCheckInt value_A="1" value_B="2"><AlwaysSuccess/></BlackboardCheckInt>`: " failure",
	} {
		if got := outcome(t, ai.NewRegistry[struct{}](), inTree(nodes)); !strings.Contains(got, want) {
			t.Errorf("%s gave %q, want %q", nodes, got, want)
		}
	}
}

func TestSubtreesCannotMultiplyTextWithoutLimit(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for _, subtree := range []string{
		`<BehaviorTree ID="S"><AlwaysSuccess _description="` + long + `"/></BehaviorTree>`,
		`<Blackboard tree="S"><Key type="int" name="` + long + `"/></Blackboard><BehaviorTree ID="S"><AlwaysSuccess/></BehaviorTree>`,
	} {
		text := strings.Replace(inTree(strings.Repeat(`<SubTree ID="S"/>`, 20)), "</root>", subtree+"</root>", 1)
		if got := outcome(t, ai.NewRegistry[struct{}](), text); !strings.Contains(got, "limit of 4 MiB") {
			t.Errorf("got %.100s", got)
		}
	}
}

func TestUndeclaredKeysCanBeAllowed(t *testing.T) {
	registry := ai.NewRegistry[struct{}]()
	registry.AllowUndeclaredKeys()
	got := outcome(t, registry, inTree(`<When test="isset(k)"><AlwaysSuccess/></When>`))
	if want := "failure t.xml:1:45: warning: tree T, When: unknown key k"; !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
