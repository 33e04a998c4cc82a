package widget_test

import (
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func threeButtons(p *painter) {
	p.Button("first", line(0), button{Do: logs("first"), Tip: "The first"})
	p.Button("off", line(1), button{Do: logs("off"), Look: ui.Button{Disabled: true}})
	p.Button("last", line(2), button{Do: logs("last")})
}

func TestAClickGoesDownAndUpOnOneButton(t *testing.T) {
	r := newRig(t, threeButtons)
	r.hold(line(0).Center())
	r.expect()
	r.wait(5)
	r.expect("first")
	r.click("off")
	r.drag(line(0).Center(), line(2).Center())
	r.drag(ui.Pt(500, 400), line(2).Center())
	r.expect()
}

func TestAClickActsOnWhatWasPaintedAndPaintingDoesNothing(t *testing.T) {
	label := "seen"
	r := newRig(t, func(p *painter) { p.Button("only", line(0), button{Do: logs(label)}) })
	r.hold(line(0).Center())
	label = "unseen"
	r.input.Advance(ui.Devices{Cursor: r.cursor})
	commands, _ := r.kit.Read(&r.input)
	r.kit.Paint(&r.canvas, &r.input, r.paint)
	r.expect()
	for _, c := range commands {
		c(r)
	}
	r.expect("seen")
}

func TestTheUppermostControlTakesThePointerWhereItIsSeen(t *testing.T) {
	r := newRig(t, func(p *painter) {
		p.Zone("ground", p.Canvas.Bounds(), widget.Gestures[*rig]{Click: logs("ground")})
		p.Clip(ui.Rect{W: 100, H: 100}, func() { p.Button("half", line(0), button{Do: logs("half")}) })
	})
	r.drag(ui.Pt(50, 20))
	r.drag(ui.Pt(150, 20))
	r.expect("half", "ground")
}

func TestTheArrowsMoveTheFocusAndEnterUsesIt(t *testing.T) {
	r := newRig(t, threeButtons)
	r.kit.Focus("first")
	r.press(ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)
	r.expect("first", "last")
	if r.keysFree {
		t.Error("Enter was left for a shortcut too")
	}
	r.press(ebiten.KeyP)
	if !r.keysFree {
		t.Error("the focus kept a key that it has no use for")
	}
	r.press(ebiten.KeyEscape, ebiten.KeyEnter)
	r.expect()
}

func TestATipWaitsForThePointerToRest(t *testing.T) {
	r := newRig(t, threeButtons)
	r.cursor = line(0).Center()
	r.wait(10)
	early := r.shows("The first")
	r.wait(30)
	if early || !r.shows("The first") {
		t.Errorf("it showed early: %v. Now it shows %q", early, r.texts)
	}
}

func TestADragKeepsItsZoneAndIsToldFromAClick(t *testing.T) {
	r := newRig(t, func(p *painter) {
		p.Zone("zone", line(0), widget.Gestures[*rig]{Drag: func(r *rig, d widget.Drag) { r.note(d.Began, d.Far, d.Released) }})
		p.Button("button", line(2), button{Do: logs("button")})
	})
	start := line(0).Center()
	r.drag(start, start.Add(ui.Pt(2, 0)))
	r.expect("false false false", "false false false", "false false true")
	r.hold(start, line(2).Center())
	if !r.kit.HasPointer() {
		t.Error("the drag left the pointer to the game")
	}
	r.wait(2)
	r.expect("false false false", "true true false", "false true true")
}

func TestTwoFingersPinchAndDoNotClick(t *testing.T) {
	r := newRig(t, func(p *painter) {
		p.Zone("zone", p.Canvas.Bounds(), widget.Gestures[*rig]{
			Click: logs("click"),
			Pinch: func(r *rig, factor float64, about ui.Point) { r.note(factor, about) },
		})
	})
	for _, x := range []float64{200, 300} {
		r.tick(ui.Devices{Touches: []ui.Touch{{ID: 1, At: ui.Pt(100, 50)}, {ID: 2, At: ui.Pt(x, 50)}}})
	}
	r.wait(2)
	r.expect("1 {150 50}", "2 {200 50}")
}

func TestASliderSnapsAndItsScaleHoldsStillUnderADrag(t *testing.T) {
	s := slider{Value: 0.5, Max: 1, Step: 0.01}
	s.Moved = func(r *rig, to float64) { r.note("moved ", to) }
	s.Done = func(r *rig, to float64) { r.note("done ", to) }
	r := newRig(t, func(p *painter) { p.Slider("slider", line(0), s) })
	at := func(share float64) ui.Point { return ui.Pt(17+200*share, 20) }
	r.hold(at(0.071), at(0.072))
	s.Max = 10
	r.drag(at(0.3), at(0.3), at(2))
	r.expect("moved 0.07", "moved 0.3", "moved 1", "done 1")
	r.wait(1)
	r.kit.Focus("slider")
	r.press(ebiten.KeyArrowRight)
	r.expect("moved 1", "done 1")
}

func longList(reveal *int) func(*painter) {
	return func(p *painter) {
		p.List("list", ui.Rect{W: 200, H: 100}, func(column *ui.Rect) {
			for n := range 50 {
				row := column.CutTop(20)
				p.Row(strconv.Itoa(n), row, false, logs(strconv.Itoa(n)))
				if n == *reveal {
					p.Reveal(strconv.Itoa(n), row)
				}
			}
		})
	}
}

func TestAListScrollsByWheelBarAndFinger(t *testing.T) {
	r := newRig(t, longList(new(-1)))
	top := ui.Pt(50, 10)
	r.cursor = top
	r.tick(ui.Devices{Wheel: ui.Pt(0, -2)})
	r.drag(top)
	r.drag(ui.Pt(195, 50), ui.Pt(400, 400))
	r.wait(1)
	r.drag(top)
	r.expect("4", "45")

	r.kit.ScrollToTop("list")
	for _, y := range []float64{90, 70, 10} {
		r.tick(ui.Devices{Touches: []ui.Touch{{At: ui.Pt(50, y)}}})
	}
	r.wait(2)
	r.expect()
	r.drag(top)
	r.expect("3")
}

func TestAListRevealsOnceAndFollowsTheFocus(t *testing.T) {
	r := newRig(t, longList(new(30)))
	r.wait(1)
	r.cursor = r.area("30").Center()
	r.tick(ui.Devices{Wheel: ui.Pt(0, 100)})
	r.wait(2)
	r.area("0")
	r.kit.Focus("4")
	r.press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowDown)
	r.wait(1)
	if r.area("7").H != 20 {
		t.Errorf("the focused row is at %v", r.area("7"))
	}
}

func TestAPressAndAReleaseInOneTickAreAClick(t *testing.T) {
	r := newRig(t, threeButtons)
	at := line(0).Center()
	commands, _ := r.kit.Read(&ui.Input{Pointer: at, Origin: at, Pressed: true, Released: true, Touching: true})
	for _, c := range commands {
		c(r)
	}
	r.expect("first")
}

func TestAHeldButtonThatRepeatsGivesItsCommandAgain(t *testing.T) {
	r := newRig(t, func(p *painter) { p.Button("step", line(0), button{Look: ui.Button{Repeats: true}, Do: logs("step")}) })
	for range 32 {
		r.hold(line(0).Center())
	}
	r.wait(2)
	r.expect("step", "step")
}
