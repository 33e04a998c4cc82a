// Package game is Thicket's window.
package game

import (
	"errors"

	"example.com/thicket/game/internal/launch"
)

// Open shows the game until its window is closed.
func Open(launch.Options) error { return errors.New("this build has no window") }
