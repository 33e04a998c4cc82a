// Package assets embeds the game's trees, arenas, sprites, lessons and trials.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed trees arenas sprites lessons trials squads
var files embed.FS

// Files returns the embedded folders. What they hold may change with any release.
func Files() fs.FS { return files }
