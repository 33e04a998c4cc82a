package ui

// A Color is 0xRRGGBBAA, with straight alpha.
type Color uint32

// The theme. Its hues stay apart for the common kinds of colour blindness, and
// each is always shown with an icon or a word.
const (
	Backdrop Color = 0x0c1311ff
	Surface  Color = 0x151f1cff
	Raised   Color = 0x22302bff
	Edge     Color = 0x3a4d46ff
	Ink      Color = 0xedf3eeff
	Muted    Color = 0xa3b5acff
	Faint    Color = 0x74877eff
	Accent   Color = 0x6fe3b4ff
	Caution  Color = 0xf5d547ff
	Danger   Color = 0xff6b47ff
	Info     Color = 0x45a3ffff
	Special  Color = 0xd07cb8ff
	White    Color = 0xffffffff
)

// Fade returns c with its opacity multiplied by a number from 0 to 1.
func (c Color) Fade(opacity float64) Color {
	return c&^0xff | Color(float64(c&0xff)*min(max(opacity, 0), 1))
}

// Mix returns the colour that lies the fraction t of the way from c to other.
func (c Color) Mix(other Color, t float64) Color {
	t = min(max(t, 0), 1)
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		mixed |= Color(from+(to-from)*t+0.5) << shift
	}
	return mixed
}

// Behaviour returns the colour and icon of a behaviour label: idle, move,
// attack, hyper-attack, or any other.
func Behaviour(label string) (Color, string) {
	switch label {
	case "idle":
		return 0xb4c7b0ff, label
	case "move":
		return Info, label
	case "attack":
		return Caution, label
	case "hyper-attack":
		return Danger, label
	}
	return Special, "other"
}

// tint is a premultiplied vertex colour.
type tint [4]float32

func (c Color) tint() tint {
	a := float32(c&0xff) / 255
	return tint{float32(c>>24) / 255 * a, float32(c>>16&0xff) / 255 * a, float32(c>>8&0xff) / 255 * a, a}
}
