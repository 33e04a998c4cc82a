// Package kept stores a player's progress and work so that none of it is lost:
// not to another window, a damaged file, a later release's file or full storage.
package kept

// A Keeper holds changes in memory until they are saved. Several running games
// may keep the same things.
type Keeper interface {
	// Refresh takes in what other running games have saved. Its error is a message for the player.
	Refresh() error
	// Save writes what has changed. With no change it costs nothing.
	Save() error
}
