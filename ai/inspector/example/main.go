// The example is a small game under the inspector: three guards, and a thief
// whom WASD moves. I opens and closes the inspector.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
)

func main() {
	y, err := newYard()
	if err != nil {
		log.Fatal(err)
	}
	insp := inspect(y)
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := ebiten.RunGame(insp.Wrap(game{y})); err != nil {
		log.Fatal(err)
	}
}

// inspect asks for rewinding and editing, both of which may be left out.
func inspect(y *yard) *inspector.Inspector {
	insp := inspector.New(y, inspector.Options{
		Rewinder: y,
		Workshop: inspector.NewWorkshop(y.registry, map[string]*ai.Definition{"Guard": y.definition}, y.swap),
	})
	insp.SetOpen(true)
	return insp
}
