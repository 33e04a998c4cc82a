package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// gamepads merges all that are plugged in.
type gamepads struct {
	// odd has those with no standard layout on which a button has been pressed. Until
	// then they are ignored, since pedals and some mice pass for gamepads with a stick held over.
	odd []ebiten.GamepadID
}

func (g *gamepads) read() (pad kit.Pad, oddPadJoined bool) {
	ids := ebiten.AppendGamepadIDs(nil)
	g.odd = slices.DeleteFunc(g.odd, func(id ebiten.GamepadID) bool { return !slices.Contains(ids, id) })
	for _, id := range ids {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			addStandardPad(&pad, id)
			continue
		}
		if !slices.Contains(g.odd, id) && isAnyButtonDown(id) {
			g.odd = append(g.odd, id)
			oddPadJoined = true
		}
		if slices.Contains(g.odd, id) {
			addOddPad(&pad, id)
		}
	}
	return pad, oddPadJoined
}

func addStandardPad(pad *kit.Pad, id ebiten.GamepadID) {
	axis := func(a ebiten.StandardGamepadAxis) float64 { return ebiten.StandardGamepadAxisValue(id, a) }
	pad.Move = pad.Move.Add(stick(axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical)))
	pad.Aim = pad.Aim.Add(stick(axis(ebiten.StandardGamepadAxisRightStickHorizontal), axis(ebiten.StandardGamepadAxisRightStickVertical)))
	for button := range pad.Buttons {
		pad.Buttons[button] = pad.Buttons[button] || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button))
	}
}

// addOddPad takes the buttons in the standard order, which most pads nearly have.
// It takes no second stick, since those axes are as often triggers, which rest at one end.
func addOddPad(pad *kit.Pad, id ebiten.GamepadID) {
	pad.Move = pad.Move.Add(stick(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)))
	for button := range ebiten.StandardGamepadButtonCenterRight + 1 {
		pad.Buttons[button] = pad.Buttons[button] || ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button))
	}
}

func isAnyButtonDown(id ebiten.GamepadID) bool {
	for button := range ebiten.GamepadButtonCount(id) {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(button)) {
			return true
		}
	}
	return false
}

func stick(x, y float64) world.Vec {
	const deadZone = 0.25
	if v := (world.Vec{X: x, Y: y}); v.Len() > deadZone {
		return v
	}
	return world.Vec{}
}
