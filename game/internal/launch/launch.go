// Package launch is what the command line asks of the window.
package launch

import (
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// Options says what to open.
type Options struct {
	Trees content.Trees
	Rules *world.Rules
	// Seed is that of every fight if FixedSeed is set. Otherwise each has a new one.
	Seed      uint64
	FixedSeed bool
	// Enemies, if not 0, starts a crowd of that many.
	Enemies int
	Mute    bool
	// Record names a file to record to.
	Record string
	// View names a tree file or a recording to show in place of the game.
	View string
}
