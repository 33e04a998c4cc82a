package inspector_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector"
)

const napping = `<Selector><Sleep name="Nap" msec="9000"/></Selector>`

func TestEnumsAndKeysOfEveryTypeAreDeclared(t *testing.T) {
	d := design(t, mainTree(napping))
	d.clicks("node:Main", "edit:Declare a key")
	d.Enter("alert")
	d.clicks("menu:A new enum")
	d.Enter("Alert")
	d.Enter("Calm, Wary, Wary")
	d.Read("it has the value Wary twice")
	d.Press(ebiten.KeyControlLeft, ebiten.KeyBackspace)
	d.Enter("Combat")
	d.clicks("declared:alert:default", "menu:Wary")
	for _, key := range [][3]string{{"route", "vector[]", "(0, 0)|(4, 3)"}, {"goal", "Vec3", "1;2;3"}, {"past", "Alert[]", "Calm, Wary"}} {
		d.clicks("edit:Declare a key")
		d.Enter(key[0])
		d.Enter(key[1])
		d.fill("declared:"+key[0]+":default", key[2])
	}
	d.expectSaved(`<Enum name="Alert" values="Calm;Wary;Combat"/>`, `name="alert" type="Alert" default="Wary"`,
		`type="vector[]" default="0;0|4;3"`, `type="Vec3" default="1;2;3"`, `type="Alert[]" default="Calm|Wary"`)

	d.fill("declared:past:default", "Calm|Wery")
	d.Read("did you mean Wary")
	d.Press(ebiten.KeyEscape)
	d.fill("enum:Alert:values", "Calm, Uneasy, Combat")
	d.fill("enum:Alert", "Mood")
	d.clicks("enum:Mood:remove")
	d.Read("the key alert is of type Mood")
	d.clicks("declared:route:type", "menu:int")
	d.expectSaved(`values="Calm;Uneasy;Combat"`, `type="Mood" default="Uneasy"`, `default="Calm|Uneasy"`, `<Key name="route" type="int"/>`)
}

func TestAKeyTakesItsValueAsItIsShown(t *testing.T) {
	d := design(t, colonyKeys+mainTree(napping))
	d.clicks("key:alert")
	d.clicks("menu:Combat")
	for _, c := range [][3]string{
		{"bed", "12, -3.5", "12;-3.5"}, {"bed", "(1, 2)", "1;2"}, {"bed", "3;4", "3;4"},
		{"goal", "4;5;6", "4;5;6"}, {"route", "(1, 1)|2, 2", "1;1|2;2"}, {"route", "[]", "[]"},
	} {
		d.fill("key:"+c[0], c[1])
		d.Wait(2)
		if d.value(c[0]) != c[2] {
			t.Errorf("%s was given %s, and is %s", c[0], c[1], d.value(c[0]))
		}
	}
	if d.value("alert") != "Combat" {
		t.Errorf("alert is %s", d.value("alert"))
	}
	d.fill("key:bed", "1, 2, 3")
	d.Read("is not a vector")
}

func TestAnEnumsValueIsChosenFromAList(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<Switch2 variable="{alert}"><Sequence><Sleep name="Nap" msec="9"/></Sequence><AlwaysSuccess/><AlwaysFailure/></Switch2>`))
	d.clicks("node:Switch2", "param:case_1", "menu:Wary", "node:Nap")
	d.add("Go")
	d.clicks("param:pace", "menu:Run")
	d.fill("param:to", "(3, 4)")
	d.add("SetBlackboard")
	d.clicks("keys:output_key", "menu:alert", "param:value", "menu:Combat")
	d.expectSaved(`case_1="Wary"`, `<Go pace="Run" to="3;4"/>`, `value="Combat" output_key="{alert}"`)
}

func TestAnExpressionIsCompleted(t *testing.T) {
	d := design(t, colonyKeys+mainTree(`<When test="true">`+napping+`</When>`))
	d.clicks("node:When", "param:test")
	d.Type("al")
	d.Press(ebiten.KeyTab)
	d.Type(" == ")
	if _, offered := d.Controls()["complete:hunger"]; offered {
		t.Error("a number is offered beside an enum")
	}
	d.Click("complete:Wary")
	d.Type(" && hei")
	d.Click("complete:height(Vec3)")
	d.Type("g")
	d.Press(ebiten.KeyTab)
	d.Type(") > route[0].")
	d.Press(ebiten.KeyArrowDown)
	d.Press(ebiten.KeyArrowDown)
	d.Press(ebiten.KeyEnter)
	d.Press(ebiten.KeyEnter)
	d.expectSaved(`alert == Wary &amp;&amp; height(goal) > route[0].y"`)
}

func TestAGuardIsMadeWithNoTyping(t *testing.T) {
	d := design(t, colonyKeys+mainTree(napping))
	d.clicks("node:Nap", "edit:Attach", "menu:When")
	d.clicks("clause:add", "menu:alert", "clause:0:relation", "menu:at least", "clause:0:value", "menu:Wary")
	d.clicks("clause:add", "menu:tired", "clause:1:relation", "menu:is false")
	d.clicks("clause:add", "menu:hunger", "clause:2:value", "menu:5")
	d.clicks("clause:add", "menu:route", "param:aborts:both")
	d.expectSaved(`"alert >= Wary &amp;&amp; !tired &amp;&amp; hunger > 5 &amp;&amp; len(route) > 0"`)
	d.clicks("clause:3:key", "menu:goal.z", "clause:1:remove", "clause:0:remove")
	d.expectSaved(`"hunger > 5 &amp;&amp; goal.z > 0"`)
	d.Until("the guard to let it in", func(s inspector.State) bool { return s.Running == "Nap" })

	d.fill("param:test", "tired || hunger > 5")
	d.clicks("clause:add", "menu:bed")
	d.expectSaved(`"(tired || hunger > 5) &amp;&amp; isset(bed)"`)
}
