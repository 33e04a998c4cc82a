package cli

import (
	"flag"
	"fmt"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// fightFlags are those that playing and simulating share.
type fightFlags struct {
	seed          int64
	enemies       int
	trees, record string
	// folder is what load read the trees from.
	folder content.Trees
}

func (f *fightFlags) declare(flags *flag.FlagSet, seed int64, seedDoc string) {
	flags.Int64Var(&f.seed, "seed", seed, seedDoc)
	flags.IntVar(&f.enemies, "enemies", 0,
		fmt.Sprintf("fight a crowd of `N`, up to %d, with a player who cannot die", world.MaxEnemies))
	flags.StringVar(&f.trees, "trees", "", "tree files in `DIR` override the shipped ones, or add enemies")
	flags.StringVar(&f.record, "record", "", "save what the trees do to `FILE`, for thicket view")
}

// load checks the flags, and reads the trees. It prints their warnings.
func (f *fightFlags) load(e env) (*world.Rules, error) {
	if f.enemies < 0 || f.enemies > world.MaxEnemies {
		fault := fmt.Sprintf("-enemies is %d, but must be from 0 to the limit of %d", f.enemies, world.MaxEnemies)
		return nil, usageError(fault)
	}
	trees, err := content.TreesIn(f.trees)
	if err != nil {
		return nil, err
	}
	f.folder = trees
	rules, warnings, err := content.Load(trees)
	for _, warning := range warnings {
		fmt.Fprintln(e.stderr, warning)
	}
	return rules, err
}
