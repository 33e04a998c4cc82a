package screen

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/title"
	"example.com/thicket/game/internal/screen/trials"
	"example.com/thicket/game/internal/world"
)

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
		in.Dropped = []page.File{{Name: [...]string{"grunt.xml", "new.xml", "bot.xml"}[m.rng.IntN(3)], Data: []byte(text)}}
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
	for range 40 {
		if _, home := m.shown().(*title.Screen); home {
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
		ticks = 14 * bout
	}
	links := []string{"#sandbox", "", "#play", "#lesson=edit", "#crowd=60", "#lesson=machine", "#endless", "#lesson=1", "#trial=1", "#trials", "#trial=7", "#trial=8"}
	links = append(links, "#duels", challengeFrom(3))
	for seed := range ticks / bout {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			// Import starts in the one, and leads to the other.
			t.Chdir(t.TempDir())
			t.Setenv("HOME", t.TempDir())
			m := &monkey{rig: newRig(t, links[seed%len(links)]), rng: rand.New(rand.NewPCG(uint64(seed), 0))}
			if seed%3 == 1 {
				m.openMyTrees()
			}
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

// TestMashingInEveryTrial keeps the monkey there, since it would soon wander off. THICKET_MASH is shared among them.
func TestMashingInEveryTrial(t *testing.T) {
	all := allTrials()
	ticks, err := strconv.Atoi(os.Getenv("THICKET_MASH"))
	if err != nil {
		ticks = 100 * len(all)
	}
	for seed, each := range all {
		t.Run(each.ID, func(t *testing.T) {
			m := &monkey{rig: openTrial(t, each.ID), rng: rand.New(rand.NewPCG(uint64(seed), 1))}
			for range ticks / len(all) {
				if _, there := m.shown().(*trials.Screen); !there {
					must(0, m.follow("#trial="+each.ID))
				}
				m.tick(m.act())
				m.paintArena()
			}
			if !m.escape() {
				t.Errorf("there is no way out of %v", m.texts)
			}
			// Whatever was made of the tree, the trial still allows it.
			m.reopen("#trial=" + each.ID).expectNo("cannot be opened")
		})
	}
}
