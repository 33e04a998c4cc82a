package screen

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/inspector/ui/canvastest"
	"example.com/thicket/game/internal/lesson"
)

func TestTheInspectorChangesNothingByWatching(t *testing.T) {
	const end = 1500
	hash := func(keys map[int][]ebiten.Key) string {
		r := newRig(t, "#endless")
		r.press(ebiten.KeyB)
		r.until("the last tick", func() bool {
			pressed := keys[r.world().Tick]
			delete(keys, r.world().Tick)
			r.press(pressed...)
			return r.world().Tick >= end
		})
		return r.world().Hash()
	}
	closed := hash(nil)
	if open := hash(map[int][]ebiten.Key{100: {ebiten.KeyI, ebiten.KeyH, ebiten.KeyTab, ebiten.KeyV}}); open != closed {
		t.Error("with the inspector open, the run went another way")
	}
	rewind := []ebiten.Key{ebiten.KeyI, ebiten.KeyPageUp, ebiten.KeyPageUp, ebiten.KeyPageUp, ebiten.KeyComma, ebiten.KeyP}
	if rewound := hash(map[int][]ebiten.Key{1000: rewind}); rewound != closed {
		t.Error("rewound and resumed, the run went another way")
	}
}

func TestLosingTheFocusPauses(t *testing.T) {
	r := newRig(t, "#play")
	r.wait(10)
	r.tick(Input{Blurred: true})
	r.wait(10)
	if r.world().Tick != 10 || !r.shows("Paused") {
		t.Errorf("the world is at tick %d", r.world().Tick)
	}
}

func TestALateTickSkipsTheWorldButNotTheKeys(t *testing.T) {
	r := newRig(t, "#crowd=50")
	r.tick(Input{Late: true, Devices: ui.Devices{Struck: []ebiten.Key{ebiten.KeyEqual}}})
	r.tick(Input{Late: true})
	if r.world().Tick != 0 || !r.shows("35%") {
		t.Errorf("the world is at tick %d, and the screen says %v", r.world().Tick, r.texts)
	}
}

func TestDrawCallsDoNotGrowWithTheCrowd(t *testing.T) {
	// The most that any frame takes, near and far.
	calls := func(enemies int) (most int) {
		r := newRig(t, fmt.Sprint("#crowd=", enemies))
		for tick := range 260 {
			var zoomOut []ebiten.Key
			if tick > 160 {
				zoomOut = []ebiten.Key{ebiten.KeyC}
			}
			r.tick(Input{Devices: ui.Devices{Held: zoomOut}})
			r.paintArena()
			most = max(most, r.Canvas.DrawCalls()+r.arena.DrawCalls())
		}
		return most
	}
	few, many := calls(200), calls(5000)
	t.Logf("%d and %d draw calls", few, many)
	if many > few {
		t.Error("they grow")
	}
}

func TestNoTextOverlapsOrLeavesTheScreen(t *testing.T) {
	links := []string{"#play", "#endless", "#crowd=100", "#sandbox", ""}
	for number := range must(lesson.All()) {
		links = append(links, fmt.Sprint("#lesson=", number+1))
	}
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 1536, Y: 864}, {X: 390, Y: 800}, {X: 800, Y: 390}} {
		for _, link := range links {
			r := newRig(t, link)
			r.size = size
			r.wait(100)
			for range r.trees.Rules().Kinds {
				if link == "#sandbox" {
					r.press(ebiten.KeyN, ebiten.KeyV)
				}
				r.wait(20)
				r.expectTidy(t, fmt.Sprint(link, " at ", size))
			}
		}
	}
}

func TestScreensLookAsTheyDid(t *testing.T) {
	r := newRig(t, "#lesson=weights")
	r.size = ui.Pt(900, 600)
	r.wait(30)
	canvastest.Golden(t, &r.Canvas, "lesson")

	r.size = ui.Pt(390, 664)
	r.press(ebiten.KeyEscape)
	r.click("My trees")
	canvastest.Golden(t, &r.Canvas, "mytrees-phone")
}

func TestAKindThatIsStoppedIsToldOfUntilItsTreeChanges(t *testing.T) {
	blows := strings.Repeat(`<WindUp ticks="0" shape="ring" reach="2000"/><Hit ticks="0"/><Shoot ticks="0" count="64"/>`, 100)
	r := newRig(t, "#sandbox")
	r.press(ebiten.KeyG)
	r.drop("crab.xml", strings.Replace(crab, `<Wander name="Scuttle"/>`, `<LoopWhile test="true"><Sequence>`+blows+`</Sequence></LoopWhile>`, 1))
	r.until("the stop", func() bool { return r.world().SpeciesOf("crab").Stopped })
	r.wait(1500)
	r.expect("crab.xml", "stopped")
	r.drop("crab.xml", crab)
	r.expectNo("stopped")
}
