package screen

import (
	"fmt"
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

func TestEveryWeightCanBeChangedByHoldingAFinger(t *testing.T) {
	for _, size := range phoneSizes()[:4] {
		r := newRig(t, "#sandbox").onPhone(size)
		r.tap("Weights")
		for _, name := range []string{"Attack", "Hyper-attack", "Rest", "Wander", "Prowl"} {
			r.holdFinger(r.reach("Raise "+name).Center(), 150)
			if !r.shows("100%") {
				t.Fatalf("%s at %v: %s", name, size, r)
			}
			r.tap("Reset")
		}
	}
}

func TestAPinchZoomsACrowdAndDoesNotSteer(t *testing.T) {
	r := newRig(t, "#crowd=200").onPhone(ui.Pt(390, 664))
	camera := &r.stage().Camera
	middle := camera.View.Center().Sub(ui.Pt(0, 60))
	pinch := func(from, to float64) (factor float64) {
		before := camera.Zoom
		for step := range 11 {
			half := ui.Pt(from+(to-from)*float64(step)/10, 0)
			r.touch(middle.Sub(half), middle.Add(half))
		}
		r.wait(2)
		return camera.Zoom / before
	}
	start := r.world().Player.At
	if got := fmt.Sprintf("%.2f %.2f", pinch(30, 60), pinch(100, 25)); got != "2.00 0.25" || r.world().Player.At != start {
		t.Errorf("it zoomed by %s, and the player went from %v to %v", got, start, r.world().Player.At)
	}
}

func TestWhoeverIsOffTheScreenHasAMarker(t *testing.T) {
	r := newRig(t, "#sandbox").onPhone(ui.Pt(320, 568))
	s := r.stage()
	r.tap("Spawn", "Grunt", "Pause")
	grunt := &r.world().Bodies[0]
	expectOnly := func(hidden, seen *world.Body) {
		t.Helper()
		markers := s.Markers()
		if len(markers) != 1 || markers[0].Body != hidden || !s.Camera.View.Contains(markers[0].At) || !s.Camera.View.Contains(s.Camera.Screen(seen.At)) {
			t.Fatalf("the markers are %v", markers)
		}
	}
	r.tap("Pause")
	expectOnly(grunt, &r.world().Player)
	control := ui.Around(s.Markers()[0].At, 60, 60)
	if lifted := s.Markers(control)[0].At; lifted.Y >= control.Y {
		t.Errorf("a marker at %v lies on a control at %v", lifted, control)
	}
	r.tap("Follow")
	expectOnly(&r.world().Player, grunt)
}

func TestAFingerThatJustMissesACardStillChoosesIt(t *testing.T) {
	r := newRig(t, "#lesson=edit").onPhone(ui.Pt(320, 568))
	r.tap("Try it", "Inspect")
	r.wait(30)
	card := r.inspector().Controls()["node:Rest"]
	r.tapAt(ui.Pt(card.Center().X, card.Bottom()+15))
	if selected := r.inspector().State().Selected; selected != "Rest" {
		t.Errorf("%q is selected", selected)
	}
}

func TestAFingerReachesAGuardByAButtonOfItsCard(t *testing.T) {
	r := openTrial(t, "friendly-bouncer").onPhone(ui.Pt(390, 664))
	r.tapIfThere("Go")
	r.tap("node:Attack", "Its When")
	if selected := r.inspectorOnShow().State().Selected; selected != "Bite" {
		t.Errorf("%q is selected", selected)
	}
	r.keepShot("trial-guard")
}
