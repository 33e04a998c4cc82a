package inspector_test

import (
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/treefile"
)

func (d designer) awaitRunning(name string) {
	d.Helper()
	d.Until(name, func(s inspector.State) bool { return s.Running == name })
}

func TestScoresAreEdited(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<Selector><Sleep name="Nap" msec="9000"/><Sleep name="Eat" msec="9000"/></Selector>`))
	d.clicks("node:Selector", "edit:Change type")
	d.Enter("Utility")
	d.fill("param:margin", "5")
	d.clicks("param:_score:1")
	d.Type("hun")
	d.Press(ebiten.KeyTab)
	d.Enter(" * 2")
	d.awaitRunning("Eat")
	d.clicks("node:Nap")
	d.attach("Cooldown")
	d.fill("param:_score", "bed")
	d.Read(`"bed" is not a number`)
	d.fill("param:_score", "50")
	d.awaitRunning("Nap")
	d.expectSaved(`<Utility margin="5">`, `name="Nap" msec="9000" _score="50"`, `_score="hunger * 2"`)
}

func TestListsAreGoneThroughAndPickedFrom(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<Sequence><AlwaysSuccess/></Sequence>`))
	d.add("PickBest")
	d.clicks("clause:add", "menu:it.x", "param:score")
	d.Type("-dist")
	d.Press(ebiten.KeyTab)
	d.Enter("it, bed)")
	d.add("Go")
	d.attach("ForEach")
	d.fill("param:item", "{stop}")
	d.clicks("node:Go", "keys:to", "menu:stop")
	d.expectSaved(`<PickBest from="{route}" into="{best}" where="it.x > 0" score="-distance(it, bed)"/>`,
		`<ForEach in="{route}" item="{stop}">`, `to="{stop}"`)
	d.awaitRunning("Go")
	if d.value("best") != "4;0" {
		t.Errorf("it picked %s", d.value("best"))
	}
}

func TestEventsAndTimesAreEdited(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<Selector><Sleep name="Flinch" msec="900"/><Sleep name="Nap" msec="9000"/></Selector>`))
	d.clicks("node:Flinch")
	d.attach("On")
	d.fill("param:event", "hit")
	d.clicks("keys:payload", "menu:hunger", "param:aborts:lower")
	d.fill("param:keep", "3")
	d.attach("Cooldown")
	d.clicks("param:seconds")
	d.Type("1.5")
	if d.Sees("not both") {
		t.Error("seconds are refused for the ticks that they will replace")
	}
	d.Press(ebiten.KeyEnter)
	d.fill("param:deviation", "0.5")
	d.fill("param:tag", "dash")
	d.clicks("node:Nap")
	d.add("ResetCooldown")
	d.fill("param:tag", "other")
	d.clicks("names:tag", "menu:dash")
	d.expectSaved(`<Cooldown seconds="1.5" deviation="0.5" tag="dash">`, `<On event="hit" payload="{hunger}" aborts="lower" keep="3">`,
		`<ResetCooldown tag="dash"/>`)
	d.awaitRunning("Nap")
	if err := d.mind.Send("hit", ai.ValueOf(7.0)); err != nil {
		t.Fatal(err)
	}
	d.awaitRunning("Flinch")
	d.clicks("node:Cooldown")
	d.fill("param:ticks", "30")
	d.expectSaved(`<Cooldown deviation="0.5" tag="dash" ticks="30">`)
}

func TestASlotAndItsTreeAreMade(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<Selector><AlwaysFailure/></Selector>`))
	d.add("Slot")
	d.fill("param:slot", "job")
	d.clicks("mapping:Share all keys", "mapping:Hand it a key", "menu:bed", "menu:Another name")
	d.Enter("site")
	d.clicks("slot:tree", "menu:A new tree")
	d.Enter("Dig")
	d.clicks("node:Selector#2")
	d.add("Go")
	d.expectSaved(`<Slot slot="job" _autoremap="false" site="{bed}"/>`, `<BehaviorTree ID="Dig">`, `to="{site}"`)
	if err := d.mind.Plug(nil, "job", "Dig"); err != nil {
		t.Fatal(err)
	}
	d.awaitRunning("Go")
}

func TestAFaultInAPluggedTreeLeavesItRunning(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<Slot slot="job" site="{bed}"/>`)+`<BehaviorTree ID="Dig"><Go pace="Walk" to="{site}"/></BehaviorTree>`)
	if err := d.mind.Plug(nil, "job", "Dig"); err != nil {
		t.Fatal(err)
	}
	d.awaitRunning("Go")
	d.clicks("node:Go")
	d.fill("param:to", "{sight}")
	d.Read("Not applied")
	d.Wait(5)
	if d.mind.Plugged("job") != "Dig" {
		t.Fatal("the fault has emptied the slot")
	}
	d.fill("param:to", "{@bed}")
	d.clicks("node:Main")
	d.fill("declared:bed", "home")
	d.expectSaved(`site="{home}"`, `to="{@home}"`)
	d.awaitRunning("Go")
}

func TestFiddlingWithEveryKindOfNodeLeavesAFileThatLoads(t *testing.T) {
	body := colonyKeys + mainTree(`<Utility>
		<When test="alert == Wary &amp;&amp; hunger > 3" _score="hunger"><PickBest from="{route}" where="it.x > 0" into="{best}"/></When>
		<On event="hit" _score="2"><ForEach in="{route}" item="{stop}"><Go pace="Run" to="{stop}"/></ForEach></On>
		<Cooldown seconds="1" _score="1"><Slot slot="job" site="{bed}"/></Cooldown>
	</Utility>`) + `<BehaviorTree ID="Dig"><Go pace="Walk" to="{site}"/></BehaviorTree>`
	for seed := range uint64(4) {
		rng := rand.New(rand.NewPCG(seed, 2))
		d := design(t, body)
		if err := d.mind.Plug(nil, "job", "Dig"); err != nil {
			t.Fatal(err)
		}
		for range 400 {
			d.Fiddle(rng)
		}
		text := saved(t, d.file)
		loaded, err := treefile.Parse("again.xml", []byte(text))
		if err != nil || saved(t, loaded) != text {
			t.Fatalf("seed %d: %v, of\n%s", seed, err, text)
		}
	}
}
