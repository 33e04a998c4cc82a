package render

import (
	"maps"
	"slices"
	"testing"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/world"
)

func TestEverySpriteThatAFileMayNameHasItsPictures(t *testing.T) {
	art, err := LoadArt()
	if err != nil {
		t.Fatal(err)
	}
	if drawn := slices.Sorted(maps.Keys(art.creatures)); !slices.Equal(drawn, world.Sprites()) {
		t.Errorf("there are pictures of %v", drawn)
	}
	if slices.Contains(slices.Concat(art.hedges[:], art.litter[:], []*ui.Picture{art.mite, art.glow, art.thorn, art.spark}), nil) {
		t.Error("some scenery is missing")
	}
}

func TestTheCameraFitsASmallArenaAndStaysInsideALargeOne(t *testing.T) {
	view := ui.Rect{X: 10, Y: 20, W: 960, H: 640}
	var c Camera
	c.Frame(view, &world.Arena{Cols: 12, Rows: 8}, world.Vec{})
	if corner := c.Screen(world.Vec{X: 480, Y: 320}); corner != ui.Pt(970, 660) {
		t.Errorf("the small arena ends at %v", corner)
	}
	c.Frame(view, &world.Arena{Cols: 200, Rows: 200}, world.Vec{X: 5, Y: 4000})
	if edge := c.World(ui.Pt(10, 340)); !edge.Within(world.Vec{Y: 4000}, 0.01) {
		t.Errorf("the view's left edge shows %v", edge)
	}
}
