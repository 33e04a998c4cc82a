package ai_test

import (
	"sync"
	"testing"

	"example.com/thicket/ai"
)

const jobs = `<Blackboard tree="Dig"><Key name="depth" type="int" default="0"/><Key name="site" type="int"/></Blackboard>
	<BehaviorTree ID="Dig"><Sequence><Script code="depth += 1; site += 1"/><Do name="dig"/></Sequence></BehaviorTree>
	<BehaviorTree ID="Haul"><Do name="haul" says="RS" abort="3"/></BehaviorTree>
	<BehaviorTree ID="Wait"><Sleep msec="50"/></BehaviorTree>
	<BehaviorTree ID="Urgent"><When test="@a" aborts="both"><Do name="urgent"/></When></BehaviorTree>
	<BehaviorTree ID="Crew"><Slot slot="tool"/></BehaviorTree>
	<BehaviorTree ID="Self"><Slot slot="job"/></BehaviorTree>
	<BehaviorTree ID="Broken"><Doo/></BehaviorTree>`

func (r rig) plug(slot, tree string) {
	r.t.Helper()
	if err := r.Plug(r.agent, slot, tree); err != nil {
		r.t.Fatal(err)
	}
}

func TestALoneAgentKeepsTheSharedKeysOfAPluggedTree(t *testing.T) {
	program := spyProgram(t, `<Slot slot="job"/>`, `<Blackboard tree="Mine"><Key name="ore" type="int" default="0" shared="true"/></Blackboard>
		<BehaviorTree ID="Mine"><Script code="ore += 1"/></BehaviorTree>`)
	r := rigOn(t, program, ai.Options{})
	var atFirst ai.Snapshot
	r.Save(&atFirst)
	r.plug("job", "Mine")
	r.run(2)
	r.plug("job", "")
	saved := must(r.MarshalBinary())

	if err := r.Restore(&atFirst); err != nil {
		t.Fatal(err)
	}
	r.plug("job", "Mine")
	r.holds("ore=0")

	loaded := rigOn(t, program, ai.Options{})
	if dropped := must(loaded.Load(saved)); len(dropped) > 0 {
		t.Error("dropped", dropped)
	}
	loaded.plug("job", "Mine")
	loaded.holds("ore=2")
}

func TestPluggingAbortsOnlyWhatRunsInTheSlot(t *testing.T) {
	r := newRig(t, `<Watch name="w" interval="4"><Selector><Cooldown ticks="6" aborts="lower"><Do name="rest" says="F"/></Cooldown>
		<SimpleParallel><Slot slot="job" site="{n}"/><Do name="hum"/></SimpleParallel><Do name="idle"/></Selector></Watch>`, jobs)
	r.plug("job", "Dig")
	r.tick(ai.Running, "+w w +rest rest -rest:f +dig dig +hum hum")
	r.holds("n=1 job/depth=1")
	r.plug("job", "Dig")
	r.logged("-dig:a")
	r.tick(ai.Running, "+dig dig hum")
	r.holds("n=2 job/depth=1")
	r.plug("job", "Haul")
	r.tick(ai.Running, "-dig:a +haul haul hum")
	r.plug("job", "")
	r.tick(ai.Running, "-haul:a -hum:a +idle idle")
	r.tick(ai.Running, "w idle")
	r.tick(ai.Running, "idle")
	r.tick(ai.Running, "-idle:a +rest rest -rest:f +idle idle")
}

func TestAgentsWithTheSameJobShareItsProgram(t *testing.T) {
	program := spyProgram(t, `<Slot slot="job" site="{n}"/>`, jobs)
	tuning := program.NewTuning()
	rigs := make([]rig, 50)
	var plugging sync.WaitGroup
	for i := range rigs {
		rigs[i] = rigOn(t, program, ai.Options{Tuning: tuning})
		plugging.Go(func() { _ = rigs[i].Plug(rigs[i].agent, "job", [...]string{"Dig", "Haul"}[i%2]) })
	}
	plugging.Wait()
	for i, r := range rigs {
		if r.View().Outline() != rigs[i%2].View().Outline() || r.Program() != program || r.Plugged("job") != [...]string{"Dig", "Haul"}[i%2] {
			t.Fatalf("agent %d has a program of its own, or the wrong one", i)
		}
	}
	rigs[0].plug("job", "")
	if rigs[0].View().Outline() != program.Outline() {
		t.Error("with its slot empty, it does not run the program itself")
	}
}

func TestPluggingFromACallbackActsAfterTheTick(t *testing.T) {
	r := newRig(t, `<Watch name="w" interval="9"><Slot slot="job" site="{n}"/></Watch>`, jobs)
	r.plug("job", "Dig")
	r.agent.on["dig"] = func() { r.plug("job", "Wait") }
	r.agent.on["-dig:a"] = func() { r.plug("job", "Haul") }
	r.tick(ai.Running, "+w w +dig dig -dig:a")
	r.agent.on["haul"] = func() {
		r.plug("job", "Wait")
		r.Halt(r.agent)
	}
	r.tick(ai.Aborted, "+haul haul -haul:a -w")
	if r.Plugged("job") != "Wait" {
		t.Errorf("the slot holds %q", r.Plugged("job"))
	}
}

func TestAGuardAtTheTopOfAPluggedTreeTakesOver(t *testing.T) {
	r := newRig(t, `<Selector><Slot slot="job"/><Do name="idle"/></Selector>`, jobs)
	r.set("a=true")
	r.tick(ai.Running, "+idle idle")
	r.plug("job", "Urgent")
	r.tick(ai.Running, "-idle:a +urgent urgent")
	r.set("a=false")
	r.tick(ai.Running, "-urgent:a +idle idle")
}

func TestPluggingCutsASlowAbortInTheSlotShort(t *testing.T) {
	r := newRig(t, `<Selector><When test="a" aborts="lower"><Do name="x"/></When><Slot slot="job"/></Selector>`, jobs)
	r.plug("job", "Haul")
	r.run(1)
	r.set("a=true")
	r.tick(ai.Running, "~haul")
	r.plug("job", "Wait")
	r.tick(ai.Running, "-haul:a +x x")
}

func TestAFaultyPlugChangesNothing(t *testing.T) {
	r := newRig(t, `<Slot slot="job" site="{b}"/>`, jobs)
	r.plug("job", "Haul")
	r.run(1)
	expectMessage(t, r.Plug(r.agent, "jbo", "Haul"), `no slot "jbo"`, "did you mean job")
	expectMessage(t, r.Plug(r.agent, "job", "Hual"), "unknown tree Hual", "did you mean Haul")
	expectMessage(t, r.Plug(r.agent, "job", "Broken"), "unknown node Doo")
	expectMessage(t, r.Plug(r.agent, "job", "Dig"), "declares its key site as int", "bool")
	expectMessage(t, r.Plug(r.agent, "job", "Self"), "contains itself")
	expectMessage(t, r.Plug(r.agent, "job", "Main"), "contains itself")
	r.tick(ai.Success, "haul -haul:s")
	_, err := r.Program().CheckPlug("job", "Broken")
	expectMessage(t, err, "unknown node Doo")
	if warnings := spyProgram(t, `<Slot slot="job"/><Do/>`).Warnings(); len(warnings) > 0 {
		t.Error(warnings)
	}
}

func TestAPluggedTreeMayHaveSlots(t *testing.T) {
	r := newRig(t, `<Slot slot="job"/>`, jobs)
	expectMessage(t, r.Plug(r.agent, "tool", "Haul"), `no slot "tool"`)
	r.plug("job", "Crew")
	r.plug("tool", "Haul")
	r.tick(ai.Running, "+haul haul")
	r.plug("job", "Wait")
	r.plug("job", "Crew")
	r.tick(ai.Failure, "-haul:a")
}

func TestPlugsOutlastASnapshotASaveAndASwap(t *testing.T) {
	const main = `<Slot slot="job"/>`
	r := newRig(t, main, jobs)
	r.plug("job", "Crew")
	r.plug("tool", "Haul")
	r.run(1)
	var snapshot ai.Snapshot
	r.Save(&snapshot)
	restored := rigOn(t, r.Program(), ai.Options{})
	if err := restored.Restore(&snapshot); err != nil {
		t.Fatal(err)
	}
	restored.tick(ai.Success, "haul -haul:s")
	loaded := newRig(t, main, jobs)
	loaded.load(must(r.MarshalBinary()))
	loaded.tick(ai.Success, "haul -haul:s")

	r.swap(spyProgram(t, main, `<BehaviorTree ID="Crew"><Slot slot="tool"/></BehaviorTree><BehaviorTree ID="Haul"><Do name="new"/></BehaviorTree>`))
	r.tick(ai.Running, "-haul:a +new new")
	r.swap(spyProgram(t, main))
	r.tick(ai.Failure, "-new:a")
	expectMessage(t, r.Problems(), "has lost the tree Crew, which was in the slot job", "unknown tree Crew")
}

func TestEditingTheDefinitionDoesNotReachARunningProgramsSlots(t *testing.T) {
	definition := spyDefinition(`<Slot slot="job"/>`, `<BehaviorTree ID="Job"><Do name="old"/></BehaviorTree>`)
	r := rigOn(t, must(spyRegistry().Compile(definition)), ai.Options{})
	written := definition.Trees[1].Children[0]
	written.Name = "new"
	r.plug("job", "Job")
	r.tick(ai.Running, "+old old")
	if r.View().Outline().Nodes[r.node("old")].Source != written {
		t.Error("tools cannot find the node in the definition")
	}
}

func TestTuningCountsAndKeysFollowAnAgentWhateverIsPluggedIn(t *testing.T) {
	program := spyProgram(t, `<Sequence><Slot slot="job"/><Sleep name="after" msec="1000"/></Sequence>`, jobs)
	options := ai.Options{Tuning: program.NewTuning(), Counts: program.NewCounts()}
	r := rigOn(t, program, options)
	other := rigOn(t, program, options)
	r.plug("job", "Wait")
	after, _ := program.Outline().FindTunable("after", "msec")
	inside, _ := r.View().Outline().FindTunable("Sleep", "msec")
	if options.Tuning.Set(after, 0) != nil || r.View().Tune(inside, 0) != nil {
		t.Fatal("cannot tune")
	}
	other.plug("job", "Wait")
	r.tick(ai.Success, "")
	other.tick(ai.Success, "")
	node, _ := program.Outline().FindNode("after")
	if got := options.Counts.Clone().Entered(node); got != 2 {
		t.Errorf("it was entered %d times", got)
	}
	must(ai.KeyOf[int](program, "n")).Set(r.Context(), 5)
	r.holds("n=5")

	loaded := program.NewTuning()
	if dropped := must(loaded.Load(must(options.Tuning.Clone().MarshalBinary()))); dropped != nil {
		t.Error(dropped)
	}
	later := rigOn(t, program, ai.Options{Tuning: loaded})
	later.plug("job", "Wait")
	later.tick(ai.Success, "")
}
