package bout

import (
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/settings"
	"example.com/thicket/game/internal/world"
)

// A rig shows a fight that a player who stands still soon loses.
type rig struct {
	*View
	canvas ui.Canvas
	in     kit.Controller
	keys   kit.Bindings
	texts  map[string]ui.Rect
}

func newRig(t *testing.T) *rig {
	rules, _, err := content.Load(content.Trees{})
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{keys: kit.NewBindings(), texts: map[string]ui.Rect{}}
	r.View = New(Needs{Settings: &settings.Settings{Profile: &profile.Profile{}, MutedByFlag: true}, Notices: &kit.Notices{}}, Options{})
	r.canvas.OnText = func(text string, area ui.Rect) { r.texts[text] = area }
	r.Show(func() *world.World { return world.New(rules, world.Setup{Seed: 1, Wave: 5}) })
	r.tick(ui.Devices{})
	return r
}

func (r *rig) tick(d ui.Devices) {
	r.in.Advance(d, kit.Pad{})
	f := kit.Frame{Canvas: &r.canvas, In: &r.in, Keys: &r.keys, Window: &kit.Input{Size: ui.Pt(800, 600), Scale: 1}}
	f.Restart()
	if r.Inspecting() {
		r.UpdateInspector(f)
	} else {
		r.Update(f, Places{Arena: ui.Rect{W: 800, H: 500}, Controls: ui.Rect{Y: 500, W: 800, H: ControlsHeight}})
	}
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick(ui.Devices{})
	}
}

func (r *rig) click(text string) {
	at := r.texts[text].Center()
	r.tick(ui.Devices{Cursor: at, Left: true})
	r.tick(ui.Devices{Cursor: at})
	r.wait(1)
}

func (r *rig) playToTheEnd() *world.World {
	for r.Play(); r.Playing(); {
		r.wait(1)
	}
	return r.stage.World
}

func TestEachSpeedTakesItsNumberOfSteps(t *testing.T) {
	r := newRig(t)
	for _, s := range speeds() {
		r.Restart()
		r.Play()
		r.wait(40)
		if got, want := r.stage.World.Tick, int(40*s.stepsPerTick); got != want {
			t.Errorf("at %s it took %d steps, not %d", s.name, got, want)
		}
		r.Restart()
		r.click(s.name)
	}
}

func TestAFightOpensAtATickOnABodyWithAllOfItOnTheTimeline(t *testing.T) {
	r := newRig(t)
	r.Play()
	r.wait(200)
	who := r.stage.World.Bodies[1].ID
	want := r.stage.World.Hash()
	end := r.playToTheEnd().EndedAt

	r.OpenAt(200, who)
	r.wait(1)
	if tick := r.stage.World.Tick; !r.Winding() || tick >= end {
		t.Fatalf("one frame played %d ticks of %d", tick, end)
	}
	for r.Winding() {
		r.wait(1)
	}
	s := r.inspector.State()
	if !s.Open || !s.Paused || s.Tick != 200 || s.Agent != who || s.First != 0 || s.Last != int64(end) || r.stage.World.Hash() != want {
		t.Errorf("it opened at %+v", s)
	}
}

func TestAChangeByHandIsMarkedAndGoesWithARestart(t *testing.T) {
	r := newRig(t)
	want := r.playToTheEnd().Hash()
	r.Restart()
	r.Play()
	r.wait(200)
	who := r.stage.World.Bodies[0].ID
	if err := r.change(trace.Change{Agent: who, Action: trace.Tune}); err == nil || r.Altered() {
		t.Error("a tree was tuned")
	}
	key := r.inspector.History().Moment(who, 200, trace.AllEvents)
	pin := trace.Change{Agent: who, Action: trace.PinKey, Key: key.Tree.Keys[0].Name, Value: key.Keys[0].Value}
	if err := r.change(pin); err != nil || !r.Altered() {
		t.Errorf("a pin gave %v", err)
	}
	r.Restart()
	if r.Altered() || r.playToTheEnd().Hash() != want {
		t.Error("the pin outlasted its fight")
	}
}
