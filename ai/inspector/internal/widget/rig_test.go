package widget_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

// A rig runs a kit over one screen. It is also the state that the commands change: they log to it.
type rig struct {
	*testing.T
	kit   widget.Kit[*rig]
	paint func(*painter)

	log      []string
	texts    []string
	keysFree bool

	canvas ui.Canvas
	input  ui.Input
	cursor ui.Point
}

type (
	painter = widget.Painter[*rig]
	button  = widget.Button[*rig]
	field   = widget.Field[*rig]
	slider  = widget.Slider[*rig]
	menu    = widget.Menu[*rig]
	item    = widget.Item[*rig]
)

func newRig(t *testing.T, paint func(*painter)) *rig {
	r := &rig{T: t, paint: paint}
	r.kit.Refused = func(r *rig, why error) { r.note(why) }
	r.canvas.OnText = func(text string, _ ui.Rect) { r.texts = append(r.texts, text) }
	r.wait(1)
	return r
}

func (r *rig) note(what ...any) { r.log = append(r.log, fmt.Sprint(what...)) }

func logs(text string) widget.Command[*rig] { return func(r *rig) { r.note(text) } }

// line is the place of a control in a column.
func line(n int) ui.Rect { return ui.Rect{X: 10, Y: 10 + 30*float64(n), W: 214, H: 26} }

func (r *rig) tick(d ui.Devices) {
	d.Cursor = r.cursor
	r.input.Advance(d)
	var commands []widget.Command[*rig]
	commands, r.keysFree = r.kit.Read(&r.input)
	for _, c := range commands {
		c(r)
	}
	r.kit.OpenWaiting()
	r.texts = nil
	r.canvas.Begin(640, 480, 1)
	r.kit.Paint(&r.canvas, &r.input, r.paint)
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.tick(ui.Devices{})
	}
}

func (r *rig) area(name string) ui.Rect {
	r.Helper()
	area, ok := r.kit.Areas()[name]
	if !ok {
		r.Fatalf("there is no %s among %v", name, r.kit.Areas())
	}
	return area
}

// hold moves through some points with the button down.
func (r *rig) hold(points ...ui.Point) {
	for _, r.cursor = range points {
		r.tick(ui.Devices{Left: true})
	}
}

func (r *rig) drag(points ...ui.Point) {
	r.hold(points...)
	r.wait(1)
}

func (r *rig) click(name string) {
	r.Helper()
	r.drag(r.area(name).Center())
}

// press strikes keys one after another.
func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.tick(ui.Devices{Struck: []ebiten.Key{key}})
	}
}

func (r *rig) write(text string) { r.tick(ui.Devices{Typed: []rune(text)}) }

// expect checks what has been logged since it was last called.
func (r *rig) expect(want ...string) {
	r.Helper()
	if !slices.Equal(r.log, want) {
		r.Fatalf("got %q, want %q", r.log, want)
	}
	r.log = nil
}

func (r *rig) shows(text string) bool { return slices.Contains(r.texts, text) }
