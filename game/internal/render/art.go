// Package render draws a world. It changes nothing in it.
package render

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"maps"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/assets"
)

// Art is the game's pictures.
type Art struct {
	creatures                map[string]creature
	hedges, litter           [3]*ui.Picture
	mite, glow, thorn, spark *ui.Picture
}

type creature struct{ body, limbs *ui.Picture }

// creatureScale is the side of a creature's picture, in radii of its body.
const creatureScale = 3.2

// LoadArt reads the embedded sprites.
func LoadArt() (*Art, error) {
	all := map[string]*ui.Picture{}
	for _, name := range []string{"sprites/creatures.svg", "sprites/scenery.svg"} {
		svg, readErr := fs.ReadFile(assets.Files(), name)
		sheet, err := ui.ParsePictures(svg)
		err = cmp.Or(readErr, err)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		maps.Copy(all, sheet)
	}
	a := &Art{
		creatures: map[string]creature{},
		mite:      all["mite"],
		glow:      all["glow"],
		thorn:     all["thorn"],
		spark:     all["spark"],
	}
	for i := range a.hedges {
		a.hedges[i] = all[fmt.Sprint("hedge-", i)]
		a.litter[i] = all[fmt.Sprint("litter-", i)]
	}
	for name, body := range all {
		if limbs := all[name+"-limbs"]; limbs != nil {
			a.creatures[name] = creature{body, limbs}
		}
	}
	return a, nil
}

// creature falls back to the grunt for a sprite that is not there.
func (a *Art) creature(sprite string) creature {
	return cmp.Or(a.creatures[sprite], a.creatures["grunt"])
}

// Portrait draws a creature facing up.
func (a *Art) Portrait(c *ui.Canvas, sprite string, center ui.Point, size float64) {
	const up = -1.5708
	c.Sprite(a.creature(sprite).limbs, center, size, ui.Pose{Angle: up})
	c.Sprite(a.creature(sprite).body, center, size, ui.Pose{Angle: up})
}

// Icon returns the game's icon.
func (a *Art) Icon(side int) image.Image {
	player := a.creature("player")
	icon := player.limbs.Rasterize(side)
	draw.Draw(icon, icon.Rect, player.body.Rasterize(side), image.Point{}, draw.Over)
	return icon
}
