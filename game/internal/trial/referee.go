package trial

import (
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/game/internal/world"
)

// A referee ends a trial's fight. A loss comes before a win, and a win before the clock.
type referee struct {
	Losses []rule `xml:"Lose"`
	Win    rule   `xml:"Win"`
	Clock  struct {
		Seconds float64 `xml:"seconds,attr"`
		Says    string  `xml:"says,attr"`
	} `xml:"Clock"`
}

// A rule holds when all its facts do.
type rule struct {
	Says  string `xml:"says,attr"`
	Facts []fact `xml:",any"`
}

func (r rule) holds(w *world.World) bool {
	return !slices.ContainsFunc(r.Facts, func(f fact) bool { return !f.holds(w) })
}

func (r referee) verdict(w *world.World) world.Verdict {
	for _, loss := range r.Losses {
		if loss.holds(w) {
			return world.Verdict{Outcome: world.Lost, Reason: loss.Says}
		}
	}
	switch {
	case r.Win.holds(w):
		return world.Verdict{Outcome: world.Won, Reason: r.Win.Says}
	case w.Tick >= ticksIn(r.Clock.Seconds):
		return world.Verdict{Outcome: world.Lost, Reason: r.Clock.Says}
	}
	return world.Verdict{}
}

// check makes sure that the rules are whole, and speak only of kinds in the cast.
func (r referee) check(kinds []string) error {
	if r.Clock.Seconds <= 0 || r.Clock.Says == "" {
		return errors.New("it needs a Clock, with seconds and what it says")
	}
	for _, each := range append([]rule{r.Win}, r.Losses...) {
		if each.Says == "" || len(each.Facts) == 0 {
			return errors.New("it needs a Win, and each Win and Lose needs a fact and what it says")
		}
		for _, f := range each.Facts {
			if err := f.check(kinds); err != nil {
				return fmt.Errorf("%s: %w", f.XMLName.Local, err)
			}
		}
	}
	return nil
}
