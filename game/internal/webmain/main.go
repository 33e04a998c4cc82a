// Webmain is the game as a page runs it. A page has no command line, so leaving
// that out makes the download smaller.
package main

import (
	"log"

	"example.com/thicket/game"
	"example.com/thicket/game/internal/launch"
)

func main() {
	if err := game.Open(launch.Options{}); err != nil {
		log.Fatal(err)
	}
}
