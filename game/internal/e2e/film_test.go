//go:build e2e

package e2e

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// TestFilm makes the README's picture, if THICKET_FILM names a file for it.
func TestFilm(t *testing.T) {
	const frames, ticksEach = 49, 5
	path := os.Getenv("THICKET_FILM")
	if path == "" {
		t.Skip("make picture runs this")
	}
	config := t.TempDir()
	// A shaking picture would make a far larger file.
	writeFile(config, "profile.json", `{"version":1,"no_shake":true}`)
	p := startIn(t, config, "-seed", "4", "-link", "#sandbox")
	p.press(ebiten.KeyG, ebiten.KeyN, ebiten.KeyN, ebiten.KeyN, ebiten.KeyV, ebiten.KeyN, ebiten.KeyV, ebiten.KeyN)
	p.until("a fight", 60, func() bool { return p.doing("attack") })
	p.press(ebiten.KeyB, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab)
	var film []*image.RGBA
	for frame := range frames {
		if frame > 12 && frame <= 24 {
			p.guest.PressKey(ebiten.KeyEqual)
		}
		p.wait(1)
		p.guest.ReleaseKey(ebiten.KeyEqual)
		p.wait(ticksEach - 1)
		film = append(film, p.picture())
	}
	var out bytes.Buffer
	check(gif.EncodeAll(&out, animate(film, 100*ticksEach/60+2)))
	check(os.WriteFile(path, out.Bytes(), 0o644))
	t.Logf("%d bytes", out.Len())
}

// commonColours returns a palette that starts with transparency. Leaving out
// near neighbours lets the few bright colours in beside the many dark greens.
func commonColours(film []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for n := 0; n < len(film); n += 5 {
		for pixel := range slices.Chunk(film[n].Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], 255}]++
		}
	}
	key := func(c color.RGBA) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Or(counts[b]-counts[a], key(a)-key(b)) })
	palette := color.Palette{color.RGBA{}}
	for _, c := range colours {
		if len(palette) < 16 || len(palette) < 256 && !slices.ContainsFunc(palette[1:], func(other color.Color) bool { return near(c, other, 17) }) {
			palette = append(palette, c)
		}
	}
	return palette
}

func near(c color.RGBA, other color.Color, distance int) bool {
	o, _ := other.(color.RGBA)
	r, g, b := int(o.R)-int(c.R), int(o.G)-int(c.G), int(o.B)-int(c.B)
	return r*r+g*g+b*b < distance*distance
}

// animate keeps of each frame only the pixels that plainly differ from what is already shown.
func animate(film []*image.RGBA, delay int) *gif.GIF {
	palette, indexes, out := commonColours(film), map[color.RGBA]uint8{}, &gif.GIF{}
	out.Config = image.Config{ColorModel: palette, Width: film[0].Rect.Dx(), Height: film[0].Rect.Dy()}
	shown := make([]uint8, len(film[0].Pix)/4)
	for _, picture := range film {
		frame := image.NewPaletted(picture.Rect, palette)
		for i := range frame.Pix {
			c := color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 255}
			if indexes[c] == 0 {
				indexes[c] = uint8(1 + palette[1:].Index(c))
			}
			if indexes[c] != shown[i] && (shown[i] == 0 || indexes[c] < 4 || !near(c, palette[shown[i]], 16)) {
				frame.Pix[i], shown[i] = indexes[c], indexes[c]
			}
		}
		out.Image, out.Delay, out.Disposal = append(out.Image, frame), append(out.Delay, delay), append(out.Disposal, gif.DisposalNone)
	}
	return out
}
