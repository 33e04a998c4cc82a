package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// A textSystem is the clipboard and the input method of a desktop or a browser.
type textSystem interface {
	// advance begins a tick. It puts the input method's text into the devices,
	// and reports whether the method has used this tick's keys.
	advance(d *Devices) (usedKeys bool)
	// serve gives the input method to a line until the next tick.
	serve(l *Line, at linePlace)
	// edit brings a line up to date, and reports true, if the system edits it by itself.
	edit(l *Line) bool
	offerKeyboard(c *Canvas, r Rect)

	copy(text string)
	askToPaste()
	// pasted returns the text that has come in this tick. byKeys is set if the keys for a paste were struck.
	pasted(byKeys bool) (text string, ok bool)
}

// A linePlace is where a line was shown.
type linePlace struct {
	canvas       *Canvas
	area, cursor Rect
	clicked      bool
}

// Copy puts text on the clipboard. For devices that did not come from
// [ReadDevices], as in a test, the clipboard is the Input's own.
func (in *Input) Copy(text string) {
	if in.system != nil {
		in.system.copy(text)
	}
}

// AskToPaste has [Input.Pasted] give the clipboard's text in a later tick, as a Paste button needs.
func (in *Input) AskToPaste() {
	if in.system != nil {
		in.system.askToPaste()
	}
}

// Pasted returns the clipboard's text, if the user has pasted in this tick.
// Call it in every tick in which something could take a paste.
func (in *Input) Pasted() (text string, ok bool) {
	if in.system == nil {
		return "", false
	}
	return in.system.pasted(in.shortcut(ebiten.KeyV) || in.Shift() && in.Hit(ebiten.KeyInsert))
}

// OfferKeyboard says that a tap on r would begin to edit a [Line]. Some phones
// raise their keyboard only during the tap itself, which is before the game hears of it.
func (in *Input) OfferKeyboard(c *Canvas, r Rect) {
	if in.system != nil && c.Visible(r) {
		in.system.offerKeyboard(c, r.Intersect(c.clip))
	}
}

// withAlt also tells AltGr, which looks like Control and Alt, from Control.
func (in *Input) withAlt() bool { return in.Holding(ebiten.KeyAltLeft, ebiten.KeyAltRight) }

// shortcut reports whether Control or Command was struck with a letter, wherever the user's layout has it.
func (in *Input) shortcut(letter ebiten.Key) bool {
	return in.Command() && !in.withAlt() && slices.ContainsFunc(slices.Concat(in.Held, in.Struck), func(key ebiten.Key) bool {
		if !in.Hit(key) {
			return false
		}
		if name := ebiten.KeyName(key); len(name) == 1 {
			return strings.EqualFold(name, letter.String())
		}
		return key == letter
	})
}

// typedText returns what was typed, without the letter of a shortcut, which a browser types too.
func (in *Input) typedText() []rune {
	if !in.Command() || in.withAlt() {
		return in.Typed
	}
	if !in.Hit(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) {
		return nil
	}
	// In a slow frame, the end of the text and the shortcut after it arrive in one tick.
	if last := len(in.Typed) - 1; last >= 0 && unicode.IsLetter(in.Typed[last]) {
		return in.Typed[:last]
	}
	return in.Typed
}

// An ownSystem has a clipboard that no other program sees, and no input method.
// It stands in for a real system, and for what one of those lacks.
type ownSystem struct {
	copied string
	// asked is set from askToPaste until the next tick, in which due is.
	asked, due bool
}

func (s *ownSystem) advance(d *Devices) (usedKeys bool) {
	s.due = s.asked
	s.asked = false
	return d.Composing != ""
}

func (*ownSystem) serve(*Line, linePlace) {}

func (*ownSystem) edit(*Line) bool { return false }

func (*ownSystem) offerKeyboard(*Canvas, Rect) {}

func (s *ownSystem) copy(text string) { s.copied = text }

func (s *ownSystem) askToPaste() { s.asked = true }

func (s *ownSystem) pasted(byKeys bool) (text string, ok bool) { return s.copied, byKeys || s.due }
