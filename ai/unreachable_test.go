package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func TestABranchThatCanNeverRunIsWarnedOf(t *testing.T) {
	const sub = `<BehaviorTree ID="Sub"><Sleep msec="9"/><AlwaysSuccess/></BehaviorTree>`
	for tree, reason := range map[string]string{
		`<Selector><ForceSuccess><Sleep msec="1"/></ForceSuccess>%s<Do/></Selector>`:    "ForceSuccess before it never fails",
		`<Selector><Watch name="w"><Sleep msec="1"/></Watch>%s</Selector>`:              "w before it never fails",
		`<ReactiveFallback><SubTree ID="Sub"/>%s</ReactiveFallback>`:                    "Sub before it never fails",
		`<Selector><ForceSuccess><Do/></ForceSuccess>%s</Selector>`:                     "ForceSuccess before it never fails",
		`<Sequence><ForceFailure><Do/></ForceFailure>%s</Sequence>`:                     "ForceFailure before it never succeeds",
		`<Sequence><Inverter><AlwaysSuccess/></Inverter>%s</Sequence>`:                  "Inverter before it never succeeds",
		`<Repeat num_cycles="-1"><Do/></Repeat>%s`:                                      "Repeat before it never succeeds",
		`<KeepRunningUntilFailure><Do/></KeepRunningUntilFailure>%s`:                    "KeepRunningUntilFailure before it never succeeds",
		`<When test="a"><Sequence><Do/><AlwaysFailure/></Sequence></When>%s`:            "When before it never succeeds",
		`<IfThenElse><AlwaysSuccess/><Do/>%s</IfThenElse>`:                              "AlwaysSuccess before it never fails",
		`<WhileDoElse><AlwaysFailure/>%s</WhileDoElse>`:                                 "AlwaysFailure before it never succeeds",
		`<When test="1 > 2">%s</When>`:                                                  "the test of When above it is always false",
		`<Precondition if="false">%s</Precondition>`:                                    "the test of Precondition above it is always false",
		`<Selector><AlwaysSuccess _skipIf="a"/>%s</Selector>`:                           "",
		`<Selector><ForceSuccess><Do _while="a"/></ForceSuccess>%s</Selector>`:          "",
		`<Selector><Cooldown ticks="1"><AlwaysSuccess/></Cooldown>%s</Selector>`:        "",
		`<Selector><RunOnce><AlwaysSuccess/></RunOnce>%s</Selector>`:                    "",
		`<Selector><Do/><AlwaysSuccess _disabled="true"/>%s<AlwaysSuccess/></Selector>`: "",
		`<Repeat num_cycles="{n}"><Do/></Repeat>%s`:                                     "",
		`<WeightedRandom weights="1;0"><AlwaysSuccess/>%s</WeightedRandom>`:             "",
	} {
		warnings := spyProgram(t, fmt.Sprintf(tree, `<Do name="x"/>`), sub).Warnings()
		if want := `Do "x": it can never run, because ` + reason; reason == "" && len(warnings) > 0 ||
			reason != "" && (len(warnings) != 1 || !strings.HasSuffix(warnings[0].Message, want)) {
			t.Errorf("%s: %v", tree, warnings)
		}
	}
}

func TestNoBranchThatWasWarnedOfEverRuns(t *testing.T) {
	warned := 0
	forSeeds(t, 300, true, func(_ *randomTree, program *ai.Program[fidget], seed uint64) error {
		dead := map[*ai.Node]bool{}
		for _, d := range program.Warnings() {
			if strings.Contains(d.Message, "can never run") {
				dead[d.Node] = true
			}
		}
		p := newPlay(program, seed, nil)
		events := p.trace()
		for range min(len(dead), 1) * propertyTicks {
			p.turn()
		}
		for _, e := range events.list {
			if e.Kind == ai.Entered && dead[e.node.Source] {
				return fmt.Errorf("%s ran", e.node.Label())
			}
		}
		warned += len(dead)
		return nil
	})
	if warned == 0 {
		t.Error("no tree had a warning")
	}
}
