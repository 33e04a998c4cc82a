package kit

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// An Action is something that the player asks for, by whatever means. The zero Action has none.
type Action struct {
	keys    []ebiten.Key
	buttons []ebiten.StandardGamepadButton
	// keyName and padName are how the screen names the first of each.
	keyName, padName string
}

// Keys returns the action of some keys.
func Keys(name string, all ...ebiten.Key) Action { return Action{keys: all, keyName: name} }

func (a Action) or(name string, buttons ...ebiten.StandardGamepadButton) Action {
	a.padName = name
	a.buttons = buttons
	return a
}

// KeyName is what is printed on the action's first key in the user's layout, if that is known.
func (a Action) KeyName() string {
	if len(a.keys) == 0 {
		return ""
	}
	printed := ebiten.KeyName(a.keys[0])
	if len(a.keyName) == 1 && a.keyName != "0" && strings.TrimSpace(printed) != "" {
		return strings.ToUpper(printed)
	}
	return a.keyName
}

const (
	padA     = ebiten.StandardGamepadButtonRightBottom
	padB     = ebiten.StandardGamepadButtonRightRight
	padX     = ebiten.StandardGamepadButtonRightLeft
	padY     = ebiten.StandardGamepadButtonRightTop
	padLB    = ebiten.StandardGamepadButtonFrontTopLeft
	padRB    = ebiten.StandardGamepadButtonFrontTopRight
	padLT    = ebiten.StandardGamepadButtonFrontBottomLeft
	padRT    = ebiten.StandardGamepadButtonFrontBottomRight
	padBack  = ebiten.StandardGamepadButtonCenterLeft
	padStart = ebiten.StandardGamepadButtonCenterRight
	padUp    = ebiten.StandardGamepadButtonLeftTop
	padDown  = ebiten.StandardGamepadButtonLeftBottom
	padLeft  = ebiten.StandardGamepadButtonLeftLeft
	padRight = ebiten.StandardGamepadButtonLeftRight
)

// Bindings are all the game's actions.
type Bindings struct {
	// In menus.
	Up, Down, Left, Right, Confirm, Back Action
	// Fighting.
	North, South, East, West, Slash, Dash Action
	// Round a fight.
	Menu, Help, Restart, Mute, Record, Bot, ZoomIn, ZoomOut, Follow Action
	// Time.
	Pause, Step, StepBack, Slow Action
	// Looking inside.
	NextEnemy, Labels, Panel, Inspect Action
	// Weights.
	NextWeight, LastWeight, Raise, Lower, Reset Action
	// The sandbox, and a lesson's card.
	Spawn, NextKind, Clear, Shield, OK Action
}

// MoveKeys names the four keys that move the player.
func (b *Bindings) MoveKeys() string {
	return b.North.KeyName() + b.West.KeyName() + b.South.KeyName() + b.East.KeyName()
}

// NewBindings returns the usual keys and buttons.
func NewBindings() Bindings {
	return Bindings{
		Up:      Keys("↑", ebiten.KeyArrowUp, ebiten.KeyW).or("↑", padUp),
		Down:    Keys("↓", ebiten.KeyArrowDown, ebiten.KeyS).or("↓", padDown),
		Left:    Keys("←", ebiten.KeyArrowLeft, ebiten.KeyA).or("←", padLeft),
		Right:   Keys("→", ebiten.KeyArrowRight, ebiten.KeyD).or("→", padRight),
		Confirm: Keys("Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter).or("A", padA),
		Back:    Keys("Esc", ebiten.KeyEscape).or("B", padB, padStart),

		North: Keys("W", ebiten.KeyW, ebiten.KeyArrowUp),
		West:  Keys("A", ebiten.KeyA, ebiten.KeyArrowLeft),
		South: Keys("S", ebiten.KeyS, ebiten.KeyArrowDown),
		East:  Keys("D", ebiten.KeyD, ebiten.KeyArrowRight),
		Slash: Keys("J", ebiten.KeyJ).or("X", padX, padRT),
		Dash:  Keys("Space", ebiten.KeySpace, ebiten.KeyK).or("A", padA, padLT),

		Menu:    Keys("Esc", ebiten.KeyEscape).or("Start", padStart),
		Help:    Keys("H", ebiten.KeyH, ebiten.KeyF1),
		Restart: Keys("R", ebiten.KeyR),
		Mute:    Keys("M", ebiten.KeyM),

		Pause:    Keys("P", ebiten.KeyP).or("Back", padBack),
		Step:     Keys(".", ebiten.KeyPeriod).or("RB", padRB),
		StepBack: Keys(",", ebiten.KeyComma),
		Record:   Keys("F9", ebiten.KeyF9),
		Slow:     Keys("O", ebiten.KeyO).or("LB", padLB),

		NextEnemy: Keys("Tab", ebiten.KeyTab).or("Y", padY),
		Labels:    Keys("L", ebiten.KeyL),
		Panel:     Keys("T", ebiten.KeyT),
		Inspect:   Keys("I", ebiten.KeyI),

		LastWeight: Keys("[", ebiten.KeyBracketLeft).or("↑", padUp),
		NextWeight: Keys("]", ebiten.KeyBracketRight).or("↓", padDown),
		Lower:      Keys("-", ebiten.KeyMinus, ebiten.KeyNumpadSubtract).or("←", padLeft),
		Raise:      Keys("=", ebiten.KeyEqual, ebiten.KeyNumpadAdd).or("→", padRight),
		Reset:      Keys("0", ebiten.KeyDigit0, ebiten.KeyNumpad0).or("R3", ebiten.StandardGamepadButtonRightStick),

		ZoomIn:  Keys("X", ebiten.KeyX),
		ZoomOut: Keys("C", ebiten.KeyC),
		Follow:  Keys("F", ebiten.KeyF),

		Spawn:    Keys("N", ebiten.KeyN).or("B", padB),
		NextKind: Keys("V", ebiten.KeyV).or("L3", ebiten.StandardGamepadButtonLeftStick),
		Clear:    Keys("U", ebiten.KeyU),
		Shield:   Keys("G", ebiten.KeyG),
		Bot:      Keys("B", ebiten.KeyB),
		OK:       Keys("Enter", ebiten.KeyEnter, ebiten.KeyNumpadEnter).or("B", padB),
	}
}
