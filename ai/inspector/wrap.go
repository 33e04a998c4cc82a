package inspector

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// Wrap returns a game that runs another under the inspector, which I opens and
// closes. Each Update of the inner game is one step of its world, and is left
// out while it is paused or the user types. Open, the inspector shows the
// game's screen as its arena, and unless Options.ToScreen is set takes positions
// to be pixels of that screen. The cursor's position is then the window's, not
// that screen's, and clicks on the inspector reach the game unless it asks
// [Inspector.HasPointer].
//
// With a nil game, as for a recording, the inspector stands alone, and closing
// it ends the program.
func (i *Inspector) Wrap(game ebiten.Game) ebiten.Game {
	w := &wrapper{inspector: i, game: game, scale: 1}
	if game == nil {
		i.SetOpen(true)
	} else if i.session.Host.ToScreen == nil {
		i.session.Host.ToScreen = w.toScreen
	}
	return w
}

type wrapper struct {
	inspector *Inspector
	game      ebiten.Game
	canvas    ui.Canvas
	input     ui.Input
	window    ui.Point // its size
	inner     ui.Point // the size of the game's screen
	scale     float64
	picture   *ebiten.Image
}

func (w *wrapper) Update() error {
	i := w.inspector
	w.input.Advance(ui.ReadDevices(w.scale))
	if w.game != nil && !i.HasKeyboard() && w.input.Hit(ebiten.KeyI) {
		i.SetOpen(!i.IsOpen())
	}
	w.canvas.Begin(w.window.X, w.window.Y, w.scale)
	if w.game != nil && i.ShouldStep() && !i.HasKeyboard() {
		if err := w.game.Update(); err != nil {
			return err
		}
		i.Observe()
	}
	i.Update(&w.canvas, &w.input)
	if w.game == nil && !i.IsOpen() {
		return ebiten.Termination
	}
	if !i.IsOpen() && i.Paused() {
		i.SetPaused(false) // with the inspector gone, nothing else could
	}
	return nil
}

// fitted returns where the game's screen goes in the arena.
func (w *wrapper) fitted() ui.Rect {
	arena := w.inspector.Arena(ui.Rect{W: w.window.X, H: w.window.Y})
	size := w.inner.Mul(min(arena.W/w.inner.X, arena.H/w.inner.Y))
	return ui.Around(arena.Center(), size.X, size.Y)
}

func (w *wrapper) toScreen(p ai.Vector) ui.Point {
	r := w.fitted()
	return ui.Pt(r.X, r.Y).Add(ui.Pt(p.X, p.Y).Mul(r.W / w.inner.X))
}

func (w *wrapper) Draw(screen *ebiten.Image) {
	if !w.inspector.IsOpen() && w.game != nil {
		w.game.Draw(screen)
		return
	}
	if r := w.fitted(); w.game != nil && !r.Empty() {
		w.drawGameIn(screen, r)
	}
	w.canvas.Flush(screen)
}

// drawGameIn has the game draw on a picture of its own size, and shrinks that into r.
func (w *wrapper) drawGameIn(screen *ebiten.Image, r ui.Rect) {
	width, height := int(math.Ceil(w.inner.X)), int(math.Ceil(w.inner.Y))
	if w.picture == nil || w.picture.Bounds().Dx() != width || w.picture.Bounds().Dy() != height {
		w.picture = ebiten.NewImage(width, height)
	}
	w.picture.Clear()
	w.game.Draw(w.picture)
	shrink := r.W / w.inner.X * w.scale
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(shrink, shrink)
	options.GeoM.Translate(r.X*w.scale, r.Y*w.scale)
	screen.DrawImage(w.picture, &options)
}

func (w *wrapper) Layout(width, height int) (screenWidth, screenHeight int) {
	x, y := w.LayoutF(float64(width), float64(height))
	return int(x), int(y)
}

func (w *wrapper) LayoutF(width, height float64) (screenWidth, screenHeight float64) {
	w.window = ui.Pt(width, height)
	w.inner = ui.Pt(1, 1)
	if ebiten.Monitor() != nil {
		w.scale = ebiten.Monitor().DeviceScaleFactor()
	}
	if exact, ok := w.game.(ebiten.LayoutFer); ok {
		w.inner = ui.Pt(exact.LayoutF(width, height))
	} else if w.game != nil {
		x, y := w.game.Layout(int(width), int(height))
		w.inner = ui.Pt(float64(x), float64(y))
	}
	if !w.inspector.IsOpen() && w.game != nil {
		return w.inner.X, w.inner.Y
	}
	return width * w.scale, height * w.scale
}
