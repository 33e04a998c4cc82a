package screen

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"example.com/thicket/game/internal/link"
	"example.com/thicket/game/internal/screen/fight"
	"example.com/thicket/game/internal/usertrees"
)

// follow goes where a link leads. A bad one leaves the game as it is, and names that are not known are ignored.
func (a *App) follow(address string) error {
	shared, err := a.treeActions.OpenLink(address)
	if err == nil {
		a.openShared(shared)
	}
	if !errors.Is(err, link.ErrNone) {
		return err
	}
	err = a.trials.Follow(address)
	if !errors.Is(err, link.ErrNone) {
		return err
	}
	_, fragment, _ := strings.Cut(address, "#")
	toDuels, err := a.followToDuels(address, fragment)
	if toDuels {
		return err
	}
	values, _ := url.ParseQuery(fragment) // what can be read is used
	if values.Has("seed") {
		seed, err := strconv.ParseInt(values.Get("seed"), 10, 64)
		if err != nil {
			return fmt.Errorf("the link's seed, %.20q, is not a whole number", values.Get("seed"))
		}
		a.fixSeed(uint64(seed))
	}
	return a.fights.Follow(values)
}

func (a *App) fixSeed(seed uint64) {
	a.options.Seed = seed
	a.options.FixedSeed = true
}

// openShared shows a link's enemies in the sandbox, or with none, plays its seed.
func (a *App) openShared(shared usertrees.Link) {
	a.fixSeed(shared.Seed)
	if len(shared.Names) == 0 {
		a.fights.Start(fight.Request{})
		return
	}
	a.fights.ShowEnemies(nil, a.trees.EnemiesIn(shared.Names))
}
