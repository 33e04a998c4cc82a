package launch

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"example.com/thicket/game/internal/world"
)

// A Destination is where a link such as #crowd=2000&seed=7 leads. The zero
// Destination is the title screen.
type Destination struct {
	// Fight, or else Lesson, which is an ID, is what to start.
	Fight  *world.Setup
	Lesson string
	// Seed is that of every fight, if it is not nil.
	Seed *uint64
}

// ParseLink reads the part of an address from its #. It ignores names that it does not know.
func ParseLink(address string) (d Destination, err error) {
	_, fragment, _ := strings.Cut(address, "#")
	values, _ := url.ParseQuery(fragment) // what can be read is used
	if values.Has("seed") {
		seed, err := strconv.ParseInt(values.Get("seed"), 10, 64)
		if err != nil {
			return Destination{}, fmt.Errorf("the link's seed, %.20q, is not a whole number", values.Get("seed"))
		}
		d.Seed = new(uint64(seed))
	}
	switch {
	case values.Has("lesson"):
		d.Lesson = values.Get("lesson")
		if d.Lesson == "" {
			d.Lesson = "1"
		}
	case values.Has("crowd"):
		enemies, err := strconv.Atoi(values.Get("crowd"))
		if values.Get("crowd") == "" {
			enemies, err = 1000, nil
		}
		if err != nil || enemies < 1 || enemies > world.MaxEnemies {
			return Destination{}, fmt.Errorf("the link asks for a crowd of %.20q, but that must be from 1 to %d", values.Get("crowd"), world.MaxEnemies)
		}
		d.Fight = &world.Setup{Mode: world.Crowd, Enemies: enemies}
	case values.Has("sandbox"):
		d.Fight = &world.Setup{Mode: world.Sandbox}
	case values.Has("endless"):
		d.Fight = &world.Setup{Mode: world.Endless}
	case values.Has("play"):
		d.Fight = &world.Setup{}
	}
	return d, nil
}
