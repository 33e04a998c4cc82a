package cli

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/launch"
)

func setupPlay(e env, flags *flag.FlagSet) func([]string) error {
	var fight fightFlags
	fight.declare(flags, 0, "give every fight the seed `N`, rather than a new one")
	mute := flags.Bool("mute", false, "make no sound")
	link := flags.String("link", "", "open a shared `LINK` or a file that holds one, or a link such as '#sandbox' or '#lesson=weights'")
	showVersion := flags.Bool("version", false, "name this build, and stop")
	return func([]string) error {
		if *showVersion {
			fmt.Fprintln(e.stdout, version())
			return nil
		}
		_, err := fight.load(e)
		// A broken tree does not keep the game shut, since the game is a place to mend it.
		if faults, broken := errors.AsType[ai.Diagnostics](err); broken {
			e.printFaults(faults)
		} else if err != nil {
			return err
		}
		options := launch.Options{TreesDir: fight.trees, Link: e.readLink(*link), Seed: uint64(fight.seed), Enemies: fight.enemies, Mute: *mute, Record: fight.record}
		flags.Visit(func(f *flag.Flag) { options.FixedSeed = options.FixedSeed || f.Name == "seed" })
		return e.display(options)
	}
}

// readLink returns a link as it is given, or the one in the file that is named.
func (e env) readLink(given string) string {
	if given == "" || strings.Contains(given, "#") {
		return given
	}
	const mostBytes = 1 << 20
	if info, err := os.Stat(given); err == nil && info.Mode().IsRegular() && info.Size() <= mostBytes {
		if text, err := os.ReadFile(given); err == nil && bytes.ContainsRune(text, '#') {
			return strings.TrimSpace(string(text))
		}
	}
	fmt.Fprintf(e.stderr, "warning: -link %q is ignored: it has no #, and names no file that holds a link\n", given)
	return ""
}
