package trial

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"

	"example.com/thicket/game/internal/world"
)

// A fact is something that is true of a fight, or not, in one tick. Its element's name says what.
type fact struct {
	XMLName xml.Name
	// Who is a kind, and Least how many of them, or how many times. It is 1 unless set.
	Who   string `xml:"who,attr"`
	Least int    `xml:"least,attr"`
	// Left is how many may be left of those that are Gone.
	Left int `xml:"left,attr"`
	// Node and Than are types of node in that kind's tree.
	Node    string  `xml:"node,attr"`
	Than    string  `xml:"than,attr"`
	Seconds float64 `xml:"seconds,attr"`
	strays
}

// test returns the function that tells whether the fact holds, or nil if there is no such fact.
func (f *fact) test() func(*fact, *world.World) bool {
	switch f.XMLName.Local {
	case "After":
		return (*fact).after
	case "Before":
		return (*fact).before
	case "Gone":
		return (*fact).gone
	case "AtFlag":
		return (*fact).atFlag
	case "WindingUp":
		return (*fact).windingUp
	case "Ran":
		return (*fact).ran
	}
	return nil
}

func (f *fact) holds(w *world.World) bool { return f.test()(f, w) }

func (f *fact) check(kinds []string) error {
	switch {
	case f.test() == nil:
		return errors.New("the facts are After, Before, Gone, AtFlag, WindingUp and Ran")
	case f.Seconds == 0 && !slices.Contains(kinds, f.Who):
		return fmt.Errorf("who is %q, which is not in the Cast", f.Who)
	}
	return f.checkNoStrays()
}

func (f *fact) after(w *world.World) bool { return w.Tick >= ticksIn(f.Seconds) }

func (f *fact) before(w *world.World) bool { return !f.after(w) }

// gone counts those still to come as left.
func (f *fact) gone(w *world.World) bool { return w.StandingOf(w.SpeciesOf(f.Who)) <= f.Left }

func (f *fact) atFlag(w *world.World) bool {
	flag, _ := w.Flag()
	return f.enoughAre(w, func(b *world.Body) bool { return b.At.Within(flag, world.FlagRadius) })
}

func (f *fact) windingUp(w *world.World) bool {
	return f.enoughAre(w, func(b *world.Body) bool { return b.Pose == world.Warning })
}

func (f *fact) enoughAre(w *world.World, is func(*world.Body) bool) bool {
	count := 0
	for i := range w.Bodies {
		if b := &w.Bodies[i]; b.Species.ID == f.Who && is(b) {
			count++
		}
	}
	return count >= cmp.Or(f.Least, 1)
}

// ran means that Node has been entered so many times, or so many more times than Than.
func (f *fact) ran(w *world.World) bool {
	species := w.SpeciesOf(f.Who)
	times := 0
	for i, node := range species.Program.Outline().Nodes {
		switch {
		case node.Source == nil:
		case node.Type == f.Node:
			times += species.Entered(i)
		case node.Type == f.Than:
			times -= species.Entered(i)
		}
	}
	return times >= cmp.Or(f.Least, 1)
}
