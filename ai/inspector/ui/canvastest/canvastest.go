// Package canvastest compares what was painted on a [ui.Canvas] with a stored
// picture. It needs no GPU and no display.
package canvastest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"example.com/thicket/ai/inspector/ui"
)

// Processors round differently, so a channel may be this far out, and a few pixels further.
// One missing full stop is more than both.
const (
	channelSlack = 12
	pixelSlack   = 1
)

// Golden fails a test unless the canvas looks like testdata/NAME.png. It then
// leaves what it saw in [testing.T.ArtifactDir].
// With UPDATE_GOLDEN=1 in the environment it writes the picture instead.
func Golden(t testing.TB, c *ui.Canvas, name string) {
	t.Helper()
	got := c.Rasterize()
	path := filepath.Join("testdata", name+".png")
	if os.Getenv("UPDATE_GOLDEN") == "1" {
		if err := write(path, got); err != nil {
			t.Fatal(err)
		}
		return
	}
	want, err := read(path)
	if err == nil {
		err = compare(got, want)
	}
	if err == nil {
		return
	}
	t.Errorf("%s: %v. Run with -artifacts to see what was painted, and with UPDATE_GOLDEN=1 to accept it", path, err)
	if err := write(filepath.Join(t.ArtifactDir(), name+".png"), got); err != nil {
		t.Error(err)
	}
}

func compare(got, want image.Image) error {
	bounds := got.Bounds()
	if bounds != want.Bounds() {
		return fmt.Errorf("the size is %v, not %v", bounds.Size(), want.Bounds().Size())
	}
	var count int
	var area image.Rectangle
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if !alike(got.At(x, y), want.At(x, y)) {
				count++
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if count > pixelSlack {
		return fmt.Errorf("%d pixels differ, within %v", count, area)
	}
	return nil
}

func alike(a, b color.Color) bool {
	near := func(x, y uint32) bool { return (max(x, y)-min(x, y))>>8 <= channelSlack }
	ar, ag, ab, aa := a.RGBA()
	br, bg, bb, ba := b.RGBA()
	return near(ar, br) && near(ag, bg) && near(ab, bb) && near(aa, ba)
}

func read(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

func write(path string, picture image.Image) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
