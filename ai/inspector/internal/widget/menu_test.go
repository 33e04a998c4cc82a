package widget_test

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

func listOf(labels ...string) menu {
	m := menu{At: ui.Pt(250, 10), Hint: "Find", Cancel: logs("cancelled")}
	for _, label := range labels {
		m.Items = append(m.Items, item{Label: label, Note: "note of " + label[:1], Do: logs(label)})
	}
	return m
}

func inMenu(t *testing.T, m menu) *rig {
	r := newRig(t, threeButtons)
	r.kit.Open(m)
	r.wait(1)
	return r
}

func TestTypingRanksTheBestMatchFirst(t *testing.T) {
	for query, want := range map[string]string{"wait": "Wait", " WAI": "WaitFor", "ait": "Await", "of z": "Zigzag"} {
		r := inMenu(t, listOf("Zigzag", "Await", "WaitFor", "Wait"))
		r.write(query)
		r.press(ebiten.KeyEnter)
		r.expect(want)
	}
	r := inMenu(t, listOf("Wait"))
	r.write("run")
	r.press(ebiten.KeyArrowDown, ebiten.KeyEnter)
	r.expect()
	if !r.shows("Nothing matches") {
		t.Errorf("it shows %q", r.texts)
	}
}

func TestTheArrowsWrapRoundALongMenuAndKeepTheChoiceInView(t *testing.T) {
	var labels []string
	for n := range 40 {
		labels = append(labels, fmt.Sprint("item ", n))
	}
	r := inMenu(t, listOf(labels...))
	r.press(ebiten.KeyArrowUp)
	r.wait(1)
	r.area("menu:item 39")
	r.press(ebiten.KeyEnter)
	r.expect("item 39")
}

func TestAMenuHasThePointerUntilItCloses(t *testing.T) {
	r := inMenu(t, listOf("one", "two"))
	r.click("first")
	r.expect("cancelled")
	if !r.kit.HasPointer() {
		t.Error("the click that closed it was the game's too")
	}

	question := listOf("one", "two")
	question.At = ui.Point{}
	r = inMenu(t, question)
	r.click("first")
	r.click("menu:two")
	r.expect("two")
}

func TestThePressThatOpenedAMenuChoosesNothingInIt(t *testing.T) {
	r := newRig(t, threeButtons)
	r.hold(ui.Pt(300, 65))
	r.kit.Open(listOf("one", "two"))
	r.hold(r.cursor)
	if !r.area("menu:one").Contains(r.cursor) {
		t.Fatal("the pointer is not over the item")
	}
	r.wait(2)
	r.expect()
}

func TestMenusWaitTheirTurnBehindOneThatFollowsFromAnAnswer(t *testing.T) {
	r := inMenu(t, menu{Items: []item{{Label: "first", Do: func(r *rig) { r.kit.Open(listOf("follows")) }}}})
	r.kit.Open(listOf("waited"))
	r.press(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter)
	r.expect("follows", "waited")
}

func TestAQuestionIsAnsweredOnlyWithTextThatPasses(t *testing.T) {
	question := menu{Text: "x", Check: noX, Submit: logText, Cancel: logs("cancelled")}
	r := inMenu(t, question)
	r.click("menu:OK")
	if !r.shows("it has an x") {
		t.Errorf("it shows %q", r.texts)
	}
	r.write("y")
	r.click("menu:OK")
	r.kit.Open(question)
	r.wait(1)
	r.click("menu:Cancel")
	r.expect("took y", "cancelled")
}
