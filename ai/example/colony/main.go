// Colony is a small game on the exported API of package ai alone. Workers gather
// food and wood, guards patrol, and you are a wolf.
//
// WASD moves, F5 saves, and I opens the inspector. Run it from this folder, and
// it reloads the files in trees as you save them.
package main

import (
	"embed"
	"errors"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/rewind"
	"example.com/thicket/ai/treeset"
)

//go:embed trees
var shippedTrees embed.FS

const saveFile = "colony.sav"

func main() {
	ebiten.SetWindowTitle("Colony")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	trees, err := treeset.Open(newRegistry(), treeset.Options{Dir: "trees", Embedded: shippedTrees})
	if err != nil {
		return err
	}
	c, err := openColony(trees, saveFile)
	if err == nil {
		err = ebiten.RunGame(inspect(c).Wrap(&game{colony: c}))
	}
	return errors.Join(err, trees.Close())
}

// inspect gives the game a debugger, an editor that saves, and half a minute of rewinding.
func inspect(c *colony) *inspector.Inspector {
	return inspector.New(c, inspector.Options{Workshop: c.trees, Rewinder: rewind.New(c, 30*60, colony.clone)})
}
