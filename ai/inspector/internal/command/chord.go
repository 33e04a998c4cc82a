package command

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// A chord is a key with its modifiers. The zero chord is no key.
//
// A key is a place on the keyboard, which keeps shortcuts clear of WASD on any
// layout. Only with Control, where the habit is the letter, does the letter count.
type chord struct {
	key            ebiten.Key
	name           string // of the key, on a US keyboard
	shift, control bool
}

func key(k ebiten.Key) chord { return chord{key: k, name: k.String()} }

func keyCalled(k ebiten.Key, name string) chord { return chord{key: k, name: name} }

func (c chord) withShift() chord {
	c.shift = true
	return c
}

func (c chord) withControl() chord {
	c.control = true
	return c
}

func (c chord) struck(keys *ui.Input, repeats bool) bool {
	if c.name == "" || c.shift != keys.Shift() || c.control != keys.Command() {
		return false
	}
	pressed := func(k ebiten.Key) bool { return keys.Hit(k) || repeats && keys.Repeated(k) }
	if !c.control || c.key < ebiten.KeyA || c.key > ebiten.KeyZ {
		return pressed(c.key)
	}
	return slices.ContainsFunc(slices.Concat(keys.Held, keys.Struck), func(k ebiten.Key) bool {
		return engraved(k) == c.name && pressed(k)
	})
}

// engraved returns the Latin letter on a key in the user's layout, or else the key's own name.
func engraved(k ebiten.Key) string {
	if name := strings.ToUpper(ebiten.KeyName(k)); len(name) == 1 {
		return name
	}
	return k.String()
}

// label names the chord as the user's keyboard does.
func (c chord) label() string {
	label := c.name
	if len(label) == 1 && !c.control && len(engraved(c.key)) == 1 {
		label = engraved(c.key)
	}
	if c.shift {
		label = "Shift " + label
	}
	if c.control {
		label = "Ctrl " + label
	}
	return label
}
