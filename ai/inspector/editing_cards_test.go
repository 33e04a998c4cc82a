package inspector_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

const threeNaps = `<Selector>
	<When test="alert == Wary"><Sleep name="A" msec="100"/></When>
	<Sleep name="B" msec="200"/>
	<Sequence><Sleep name="C" msec="300"/></Sequence>
</Selector>`

func (d designer) control(key ebiten.Key) {
	d.Press(ebiten.KeyControlLeft, key)
	d.Wait(2)
}

// order returns the names of a file's nodes, as they stand in it.
func order(text string) (names string) {
	_, trees, _ := strings.Cut(text, "<BehaviorTree")
	for _, rest := range strings.Split(trees, `<Sleep name="`)[1:] {
		names += rest[:1]
	}
	return names
}

func (d designer) expectOrder(want string) {
	d.Helper()
	if got := order(saved(d, d.file)); got != want {
		d.Fatalf("the order is %s, want %s", got, want)
	}
}

func TestEachWayToSelectSeveralCards(t *testing.T) {
	for name, selectAAndB := range map[string]func(d designer){
		"with Shift and a click": func(d designer) {
			d.Click("node:A")
			d.Holding(ebiten.KeyShiftLeft, func() { d.Click("node:B") })
		},
		"with Shift and an arrow": func(d designer) {
			d.Click("node:A")
			d.Press(ebiten.KeyShiftLeft, ebiten.KeyArrowRight)
		},
		"with a box": func(d designer) {
			from, to := d.At("node:A", -0.2, 1.2), d.At("node:B", 0.5, 0.5)
			d.Holding(ebiten.KeyShiftLeft, func() { d.Drag(from, from.Add(ui.Pt(20, 0)), to) })
		},
		"from the menu": func(d designer) {
			d.clicks("node:A", "Commands", "menu:Select several", "node:B")
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := design(t, colonyKeys+mainTree(threeNaps))
			selectAAndB(d)
			d.Read("2 cards")
			d.Drag(d.At("node:B", 0.5, 0.5), d.At("node:Sequence", 0.4, 0.5), d.At("node:Sequence", 0.5, 0.5))
			d.expectOrder("CAB")
			d.Press(ebiten.KeyY)
			d.expectOrder("CAABB")
			d.Press(ebiten.KeyDelete)
			d.expectOrder("CAB")
			for range 3 {
				d.control(ebiten.KeyZ)
			}
			d.expectOrder("ABC")
		})
	}
}

func TestCardsAreCutAndPastedIntoAnotherKind(t *testing.T) {
	d := design(t, colonyKeys+mainTree(threeNaps))
	d.Click("node:A")
	d.Press(ebiten.KeyShiftLeft, ebiten.KeyArrowRight)
	d.control(ebiten.KeyX)
	d.expectOrder("C")
	d.Click("Agent")
	d.Enter("other")
	d.control(ebiten.KeyV)
	d.clicks("edit:Paste")
	d.Wait(2)
	expectIn(t, d.other, `<Enum name="Alert"`, `<Key name="alert" type="Alert" default="Calm"/>`)
	if got := order(saved(t, d.other)); got != "ABAB" {
		t.Errorf("it has %s", got)
	}
}

func TestUndoShowsTheTreeAndTheCardThatItChanged(t *testing.T) {
	d := design(t, colonyKeys+mainTree(threeNaps))
	d.clicks("node:C")
	d.fill("param:msec", "7")
	d.Click("Agent")
	d.Enter("other")
	d.add("Sleep")
	for _, step := range []struct {
		key            ebiten.Key
		kind, selected string
	}{
		{ebiten.KeyZ, "Other", "Selector"}, {ebiten.KeyZ, "Sleeper", "C"}, {ebiten.KeyY, "Sleeper", "C"}, {ebiten.KeyY, "Other", "Sleep"},
	} {
		d.control(step.key)
		if s := d.State(); s.Kind != step.kind || s.Selected != step.selected {
			t.Fatalf("want %+v, got %+v", step, s)
		}
	}
}

func TestATypeIsChangedInPlace(t *testing.T) {
	d := design(t, colonyKeys+mainTree(threeNaps))
	d.clicks("node:Selector", "edit:Change type")
	d.Enter("WeightedRandom")
	d.clicks("node:When", "edit:Change type")
	d.Enter("LoopWhile")
	d.expectSaved(`<WeightedRandom`, `<LoopWhile test="alert == Wary">`)
	d.expectOrder("ABC")
}
