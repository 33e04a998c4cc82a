package cli

import (
	"flag"

	"example.com/thicket/game/internal/launch"
)

func setupPlay(e env, flags *flag.FlagSet) func([]string) error {
	var fight fightFlags
	fight.declare(flags, 0, "give every fight the seed `N`, rather than a new one")
	mute := flags.Bool("mute", false, "make no sound")
	return func([]string) error {
		trees, rules, err := fight.load(e)
		if err != nil {
			return err
		}
		options := launch.Options{Trees: trees, Rules: rules, Seed: uint64(fight.seed), Enemies: fight.enemies, Mute: *mute, Record: fight.record}
		flags.Visit(func(f *flag.Flag) { options.FixedSeed = options.FixedSeed || f.Name == "seed" })
		return e.display(options)
	}
}
