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

const ticksAFrame = 5

// TestFilm makes the README's picture, if THICKET_FILM names a file for it.
func TestFilm(t *testing.T) {
	path := os.Getenv("THICKET_FILM")
	if path == "" {
		t.Skip("make picture runs this")
	}
	film := slices.Concat(filmFight(t), filmTrial(t))
	var out bytes.Buffer
	check(gif.EncodeAll(&out, animate(film, 100*ticksAFrame/60+2)))
	check(os.WriteFile(path, out.Bytes(), 0o644))
	t.Logf("%d bytes", out.Len())
}

func startUnshaken(t *testing.T, args ...string) *player {
	config := t.TempDir()
	// A shaking picture would make a far larger file.
	writeFile(config, "profile.json", `{"version":1,"no_shake":true}`)
	return startIn(t, config, args...)
}

func (p *player) film(frames int) (film []*image.RGBA) {
	for range frames {
		p.wait(ticksAFrame)
		film = append(film, p.picture())
	}
	return film
}

// filmFight has the bot fight, while a weight is raised.
func filmFight(t *testing.T) []*image.RGBA {
	p := startUnshaken(t, "-seed", "4", "-link", "#sandbox")
	p.press(ebiten.KeyG, ebiten.KeyN, ebiten.KeyN, ebiten.KeyN, ebiten.KeyV, ebiten.KeyN, ebiten.KeyV, ebiten.KeyN)
	p.until("a fight", 60, func() bool { return p.doing("attack") })
	p.press(ebiten.KeyB, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyTab)
	p.wait(7 * ticksAFrame)
	film := p.film(5)
	for range 6 {
		p.press(ebiten.KeyEqual, ebiten.KeyEqual)
		film = append(film, p.film(1)...)
	}
	return append(film, p.film(11)...)
}

// filmTrial solves the first trial.
func filmTrial(t *testing.T) []*image.RGBA {
	p := startUnshaken(t, "-link", "#trial=first-blood")
	film := p.film(10)
	for _, name := range []string{"palette:Chase", "palette:Attack"} {
		p.click(name)
		film = append(film, p.film(7)...)
	}
	p.click("Run")
	for !p.shows("Perfect") && len(film) < 200 {
		p.wait(2 * ticksAFrame) // at three times the speed
		film = append(film, p.film(1)...)
	}
	p.expect("Perfect")
	return append(film, p.film(30)...)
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
