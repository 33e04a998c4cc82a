package screen

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped(name string) string { return string(must(fs.ReadFile(content.Shipped(), name))) }

// A rig runs the game with no display.
type rig struct {
	*App
	t      testing.TB
	config store.Store
	size   ui.Point
	texts  []Text
	// parts are those of the topmost dialog, or else of the screen, and firstOnTop is the first of its texts.
	parts      []ui.Part
	firstOnTop int
	// afterTick, if set, is called after each.
	afterTick func()
	arena     ui.Canvas
}

func newRig(t testing.TB, link string) *rig {
	return startRig(t, store.At(t.TempDir()), launch.Options{Link: link})
}

func startRig(t testing.TB, config store.Store, options launch.Options) *rig {
	options.Seed, options.FixedSeed, options.Mute = 1, true, true
	r := &rig{App: must(New(options, config)), t: t, config: config, size: ui.Pt(1280, 720)}
	t.Cleanup(func() { _ = r.Close() }) // some tests make it fail
	r.Canvas.OnText = func(text string, area ui.Rect) { r.texts = append(r.texts, Text{text, area}) }
	r.Canvas.OnPart = func(part ui.Part) {
		if part.Role == ui.Modal {
			r.parts = r.parts[:0]
			r.firstOnTop = len(r.texts)
			return
		}
		r.parts = append(r.parts, part)
	}
	return r
}

// another starts a second game on the same files.
func (r *rig) another(link string) *rig {
	next := startRig(r.t, r.config, launch.Options{Link: link, TreesDir: r.options.TreesDir})
	next.wait(2)
	return next
}

// reopen closes the game, and starts it again.
func (r *rig) reopen(link string) *rig {
	must(0, r.Close())
	return r.another(link)
}

func (r *rig) tick(in Input) {
	r.texts = r.texts[:0]
	r.parts = r.parts[:0]
	r.firstOnTop = 0
	in.Size = r.size
	in.Scale = 1
	r.Update(in)
	if r.afterTick != nil {
		r.afterTick()
	}
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick(Input{})
	}
}

// until waits for up to ten minutes of play.
func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for waited := 0; !done(); waited++ {
		if waited > 600*world.TicksPerSecond {
			r.t.Fatalf("%s never came: %s", what, r)
		}
		r.wait(1)
	}
}

func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.tick(Input{Devices: ui.Devices{Struck: []ebiten.Key{key}}})
		r.wait(1)
	}
}

func (r *rig) pressCtrl(key ebiten.Key) {
	r.tick(Input{Devices: ui.Devices{Held: []ebiten.Key{ebiten.KeyControlLeft}, Struck: []ebiten.Key{key}}})
	r.wait(2)
}

func (r *rig) write(text string) { r.tick(Input{Devices: ui.Devices{Typed: []rune(text)}}) }

func (r *rig) enter(text string) {
	r.write(text)
	r.press(ebiten.KeyEnter)
}

func (r *rig) clickAt(at ui.Point) {
	r.tick(Input{Devices: ui.Devices{Cursor: at, Left: true}})
	r.tick(Input{Devices: ui.Devices{Cursor: at}})
}

// click clicks, for each of some words, the topmost text that is just them, or else starts with them.
// Notices are first taken out of the way.
func (r *rig) click(all ...string) {
	r.t.Helper()
	for _, words := range all {
		r.notices.Take()
		r.wait(1)
		texts := slices.Clone(r.texts)
		slices.Reverse(texts)
		at := slices.IndexFunc(texts, func(t Text) bool { return t.Text == words })
		if at < 0 {
			at = slices.IndexFunc(texts, func(t Text) bool { return strings.HasPrefix(t.Text, words) })
		}
		if at < 0 {
			r.t.Fatalf("there is no %q to click: %s", words, r)
		}
		r.clickAt(texts[at].Area.Center())
	}
	r.wait(2)
}

// use clicks each of the inspector's controls in turn.
func (r *rig) use(controls ...string) {
	r.t.Helper()
	for _, name := range controls {
		r.notices.Take()
		r.wait(20)
		area, ok := r.inspector().Controls()[name]
		if !ok {
			r.t.Fatalf("there is no %s: %s", name, r)
		}
		r.clickAt(area.Center())
	}
	r.wait(2)
}

// drop takes a name and a text for each file.
func (r *rig) drop(namesAndTexts ...string) {
	var files []page.File
	for pair := range slices.Chunk(namesAndTexts, 2) {
		files = append(files, page.File{Name: pair[0], Data: []byte(pair[1])})
	}
	r.tick(Input{Dropped: files})
	r.wait(2)
}

// String is all the words on the screen.
func (r *rig) String() string {
	var lines []string
	for _, t := range r.texts {
		lines = append(lines, t.Text)
	}
	return strings.Join(lines, " ")
}

// shows reports whether a line on the screen starts with some words.
func (r *rig) shows(start string) bool {
	return slices.ContainsFunc(r.texts, func(t Text) bool { return strings.HasPrefix(t.Text, start) })
}

// expect fails unless each of some words is on the screen, on one line or over several.
func (r *rig) expect(all ...string) {
	r.t.Helper()
	for _, words := range all {
		if !strings.Contains(r.String(), words) {
			r.t.Fatalf("%q is not on the screen: %s", words, r)
		}
	}
}

func (r *rig) expectNo(words string) {
	r.t.Helper()
	if strings.Contains(r.String(), words) {
		r.t.Fatalf("%q is on the screen: %s", words, r)
	}
}

func (r *rig) paintArena() {
	r.arena.Begin(r.size.X, r.size.Y, 1)
	if scene, ok := r.Arena(0); ok {
		r.Art.Action(&r.arena, scene)
	}
}

func (r *rig) world() *world.World { return r.stage().World }

func (r *rig) inspector() *inspector.Inspector { return r.fight().Inspector() }

func (r *rig) expectTidy(t *testing.T, where string) {
	t.Helper()
	texts := r.texts[r.firstOnTop:]
	for i, a := range texts {
		if a.Area.X < -1 || a.Area.Y < -1 || a.Area.Right() > r.size.X+1 || a.Area.Bottom() > r.size.Y+1 {
			t.Fatalf("%s: %v is off the screen", where, a)
		}
		for _, b := range texts[:i] {
			if a.Area.Inset(1, 1).Overlaps(b.Area) {
				t.Fatalf("%s: %v overlaps %v", where, a, b)
			}
		}
	}
}
