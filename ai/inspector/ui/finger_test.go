package ui_test

import (
	"testing"

	"example.com/thicket/ai/inspector/ui"
)

func fingerAt(p ui.Point) ui.Devices { return ui.Devices{Touches: []ui.Touch{{At: p}}} }

func TestAHeldButtonRepeatsOnlyIfItShould(t *testing.T) {
	area := ui.Rect{W: 40, H: 40}
	for _, test := range []struct {
		repeats     bool
		ticks, want int
	}{{false, 1, 1}, {false, 100, 1}, {true, 1, 1}, {true, 24, 1}, {true, 25, 1}, {true, 61, 7}} {
		var in ui.Input
		var c ui.Canvas
		clicks := 0
		for tick := range test.ticks + 3 {
			if tick < test.ticks {
				in.Advance(fingerAt(area.Center()))
			} else {
				in.Advance(ui.Devices{})
			}
			c.Begin(100, 100, 1)
			if (ui.Button{Icon: "plus", Repeats: test.repeats}).Do(&c, &in, area) {
				clicks++
			}
		}
		if clicks != test.want {
			t.Errorf("%+v: it was clicked %d times", test, clicks)
		}
	}
}

func TestControlsChangeTheirSizeOnlyBetweenPresses(t *testing.T) {
	var in ui.Input
	at := ui.Pt(5, 5)
	for tick, step := range []struct {
		devices ui.Devices
		want    float64
	}{
		{fingerAt(at), 30}, {ui.Devices{}, 30}, {ui.Devices{}, ui.FingerSize},
		{ui.Devices{Cursor: at}, ui.FingerSize}, {ui.Devices{Cursor: at, Left: true}, ui.FingerSize},
		{ui.Devices{Cursor: at}, ui.FingerSize}, {ui.Devices{Cursor: at}, 30},
	} {
		in.Advance(step.devices)
		if got := in.Target(30); got != step.want {
			t.Errorf("at tick %d a target is %v, not %v", tick, got, step.want)
		}
	}
}
