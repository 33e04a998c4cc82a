package duels

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/kit"
)

// places are where the parts of a match go. Only a large screen has a tree beside the arena.
type places struct {
	bar, strip, arena, controls, results ui.Rect
	tabs, tree, details, palette         ui.Rect
}

func arrange(f kit.Frame) (at places) {
	const (
		stripHeight  = 44
		paletteWidth = 170
		// arenaShape is an arena's height over its width.
		arenaShape = 0.55
	)
	rest := f.Canvas.Bounds()
	at.bar = rest.CutTop(kit.TopBarHeight)
	switch {
	case rest.W >= 1200 && rest.H >= 560:
		side := rest.CutRight(rest.W * 0.48)
		at.tabs = side.CutTop(stripHeight)
		at.details = side.CutBottom(max(side.H*0.3, 220))
		at.palette = side.CutRight(paletteWidth)
		at.tree = side
		at.results = rest.CutBottom(max(flatResultsHeight, rest.H-stripHeight-bout.ControlsHeight-rest.W*arenaShape))
	case rest.W > rest.H:
		at.results = rest.CutRight(min(300, rest.W/2))
	default:
		at.results = rest.CutBottom(max(rest.H*0.4, rest.H-stripHeight-bout.ControlsHeight-rest.W*arenaShape))
	}
	at.strip = rest.CutTop(stripHeight)
	at.controls = rest.CutBottom(bout.ControlsHeight)
	at.arena = rest
	return at
}
