package inspector_test

import (
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

func (g *game) step() {
	g.ticks++
	for _, e := range g.enemies {
		e.mind.Tick(e)
	}
}

// A game with its own loop does this in each Update, and flushes the canvas in Draw.
func ExampleInspector_Update() {
	g, canvas, input := &game{}, &ui.Canvas{}, &ui.Input{}
	insp := inspector.New(g, inspector.Options{})
	drawArena := func(*ui.Canvas, ui.Rect) {}
	const width, height, scale = 1280, 720, 1

	input.Advance(ui.ReadDevices(scale))
	canvas.Begin(width, height, scale)
	if insp.ShouldStep() {
		g.step() // with no keys if insp.HasKeyboard(), and no pointer if insp.HasPointer()
		insp.Observe()
	}
	drawArena(canvas, insp.Arena(canvas.Bounds()))
	insp.Update(canvas, input)
}

// A workshop makes the inspector an editor.
func ExampleNewWorkshop() {
	g, registry := &game{}, ai.NewRegistry[enemy]()
	definition := ai.Define("Grunt", nil, ai.Use("Sleep").With("msec", "500"))

	swap := func(_ string, program *ai.Program[enemy]) error {
		for _, e := range g.enemies {
			if err := e.mind.Swap(e, program, nil); err != nil {
				return err
			}
		}
		return nil
	}
	workshop := inspector.NewWorkshop(registry, map[string]*ai.Definition{"Grunt": definition}, swap)
	insp := inspector.New(g, inspector.Options{Workshop: workshop})

	if err := ebiten.RunGame(insp.Wrap(g)); err != nil {
		log.Fatal(err)
	}
}

func ExampleReplay() {
	file := os.Stdin

	recording, err := trace.Read(file)
	if err == nil {
		err = ebiten.RunGame(inspector.Replay(recording, inspector.Options{}).Wrap(nil))
	}
	if err != nil {
		log.Fatal(err)
	}
}
