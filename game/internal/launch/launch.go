// Package launch is what the command line, or a link, asks of the window.
package launch

// Options says what to open.
type Options struct {
	// TreesDir is the user's folder of trees, if they named one.
	TreesDir string
	// Seed is that of every fight if FixedSeed is set. Otherwise each has a new one.
	Seed      uint64
	FixedSeed bool
	// Enemies, if not 0, starts a crowd of that many.
	Enemies int
	Mute    bool
	// Record names a file to record to.
	Record string
	// Link is a page's address, or the part from its #, that says what to open.
	Link string
	// Viewing, if set, is shown in place of the game.
	Viewing *Viewing
}
