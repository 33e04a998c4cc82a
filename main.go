// Thicket is a 2D arena game in which you can see, and change, what every
// enemy is thinking. Run thicket -h for its commands.
package main

import (
	"os"

	"example.com/thicket/game"
	"example.com/thicket/game/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, game.Open))
}
