package screen

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

// A rig runs the game with no display.
type rig struct {
	*App
	size  ui.Point
	texts []Text
	arena ui.Canvas
}

func newRig(t testing.TB, link string) *rig {
	app, err := New(launch.Options{Seed: 1, FixedSeed: true, Mute: true, Link: link}, store.At(t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := app.Close(); err != nil {
			t.Error(err)
		}
	})
	r := &rig{App: app, size: ui.Pt(1280, 720)}
	app.Canvas.OnText = func(text string, area ui.Rect) { r.texts = append(r.texts, Text{text, area}) }
	return r
}

func (r *rig) tick(in Input) {
	r.texts, in.Size, in.Scale = r.texts[:0], r.size, 1
	r.Update(in)
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick(Input{})
	}
}

func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.tick(Input{Devices: ui.Devices{Struck: []ebiten.Key{key}}})
		r.wait(1)
	}
}

func (r *rig) shows(start string) bool {
	return slices.ContainsFunc(r.texts, func(t Text) bool { return strings.HasPrefix(t.Text, start) })
}

func (r *rig) paintArena() {
	r.arena.Begin(r.size.X, r.size.Y, 1)
	if scene, ok := r.Arena(); ok {
		r.Art.Action(&r.arena, scene)
	}
}

func (r *rig) world() *world.World { return r.scene.stage().World }

func TestTheInspectorChangesNothingByWatching(t *testing.T) {
	const end = 1500
	hash := func(keys map[int][]ebiten.Key) string {
		r := newRig(t, "#endless")
		for r.press(ebiten.KeyB); r.world().Tick < end; r.wait(1) {
			pressed := keys[r.world().Tick]
			delete(keys, r.world().Tick)
			r.press(pressed...)
		}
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
	for number := range newRig(t, "").lessons {
		links = append(links, fmt.Sprint("#lesson=", number+1))
	}
	for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 1536, Y: 864}, {X: 390, Y: 800}, {X: 800, Y: 390}} {
		for _, link := range links {
			r := newRig(t, link)
			r.size = size
			r.wait(100)
			for range r.studio.Rules.Kinds {
				if link == "#sandbox" {
					r.press(ebiten.KeyN, ebiten.KeyV)
				}
				r.wait(20)
				r.expectTidy(t, fmt.Sprint(link, " at ", size))
			}
		}
	}
}

func (r *rig) expectTidy(t *testing.T, where string) {
	t.Helper()
	for i, a := range r.texts {
		if a.Area.X < -1 || a.Area.Y < -1 || a.Area.Right() > r.size.X+1 || a.Area.Bottom() > r.size.Y+1 {
			t.Fatalf("%s: %v is off the screen", where, a)
		}
		for _, b := range r.texts[:i] {
			if a.Area.Inset(1, 1).Overlaps(b.Area) {
				t.Fatalf("%s: %v overlaps %v", where, a, b)
			}
		}
	}
}

// A monkey mashes keys and clicks, mostly on things that can be clicked.
type monkey struct {
	*rig
	rng  *rand.Rand
	held Input
}

func (m *monkey) act() Input {
	in := &m.held
	in.Struck, in.Typed, in.Wheel, in.Blurred, in.Dropped = nil, nil, ui.Point{}, false, nil
	switch roll := m.rng.IntN(1000); {
	case roll < 250:
		key := ebiten.Key(m.rng.IntN(int(ebiten.KeyMax)))
		in.Struck, in.Held = []ebiten.Key{key}, append(in.Held, key)
		in.Typed = []rune{[]rune("ab1 {}<;=.-é戦\x00")[m.rng.IntN(14)]}
	case roll < 290:
		in.Struck = []ebiten.Key{[...]ebiten.Key{ebiten.KeyEnter, ebiten.KeyI, ebiten.KeyN, ebiten.KeyArrowDown}[m.rng.IntN(4)]}
	case roll < 480:
		m.held = Input{Devices: ui.Devices{Cursor: in.Cursor}}
	case roll < 600:
		in.Cursor, in.Left, in.Right = m.target(), roll%5 > 0, roll%5 == 0
	case roll < 620:
		in.Touches = append(in.Touches, ui.Touch{ID: roll, At: m.target()})
	case roll < 630:
		in.Pad.Move, in.Pad.Buttons[m.rng.IntN(len(in.Pad.Buttons))] = world.Heading(float64(roll*40)), true
	case roll < 650:
		in.Wheel.Y = m.rng.NormFloat64() * 5
	case roll < 653:
		sides := [...]float64{1, 40, 240, 390, 720, 1280, 1280, 5000}
		m.size = ui.Pt(sides[m.rng.IntN(len(sides))], sides[m.rng.IntN(len(sides))])
	case roll < 660:
		m.size, in.Blurred = ui.Pt(1280, 720), roll == 653
	case roll == 660 && m.rng.IntN(3) == 0:
		text := [...]string{"", "<root", `<BehaviorTree><Dance/></BehaviorTree>`, `<root><Enemy/><BehaviorTree><Wander/></BehaviorTree></root>`}[m.rng.IntN(4)]
		in.Dropped = []DroppedFile{{Name: [...]string{"grunt.xml", "new.xml", "bot.xml"}[m.rng.IntN(3)], Data: []byte(text)}}
	}
	return *in
}

func (m *monkey) target() ui.Point {
	if len(m.texts) > 0 && m.rng.IntN(4) > 0 {
		return m.texts[m.rng.IntN(len(m.texts))].Area.Center()
	}
	return ui.Pt(m.rng.Float64()*m.size.X, m.rng.Float64()*m.size.Y)
}

// escape reports whether Escape and the menu lead to the title screen.
func (m *monkey) escape() bool {
	m.size = ui.Pt(1280, 720)
	for range 12 {
		if _, home := m.scene.(*title); home {
			return true
		}
		m.press(ebiten.KeyEscape)
		if m.shows("Title screen") && m.shows("Resume") {
			m.press(ebiten.KeyArrowUp, ebiten.KeyEnter)
		}
	}
	return false
}

// TestMashingFindsNoPanicAndNoDeadEnd runs a quick slice unless THICKET_MASH asks for more ticks.
func TestMashingFindsNoPanicAndNoDeadEnd(t *testing.T) {
	const bout = 1000
	ticks, err := strconv.Atoi(os.Getenv("THICKET_MASH"))
	if err != nil {
		ticks = 8 * bout
	}
	links := []string{"#sandbox", "", "#play", "#lesson=edit", "#crowd=60", "#lesson=machine", "#endless", "#lesson=1"}
	for seed := range ticks / bout {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := &monkey{rig: newRig(t, links[seed%len(links)]), rng: rand.New(rand.NewPCG(uint64(seed), 0))}
			for range bout {
				m.tick(m.act())
				m.paintArena()
			}
			if !m.escape() {
				t.Errorf("there is no way out of %v", m.texts)
			}
		})
	}
}
