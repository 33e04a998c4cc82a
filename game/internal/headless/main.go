// Headless is Thicket's command line without its window, which can run where
// Ebitengine cannot start, such as under Node.
package main

import (
	"errors"
	"os"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/launch"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, func(launch.Options) error {
		return errors.New("this build has no window")
	}))
}
