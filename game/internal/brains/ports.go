package brains

import (
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

const (
	// maxTicks is the longest that a task may be told to take, and maxDistance the furthest that it may reach.
	maxTicks    = 60 * world.TicksPerSecond
	maxDistance = 2000
)

// floatPort declares a tunable input from 0 to most.
func floatPort(s *ai.Setup, name string, usual, most float64, doc string) ai.Param[float64] {
	return ai.Input[float64](s, ai.Port{Name: name, Doc: doc, Default: strconv.FormatFloat(usual, 'f', -1, 64), Max: most})
}

// intPort is floatPort for a whole number.
func intPort(s *ai.Setup, name string, usual, most int, doc string) ai.Param[int] {
	return ai.Input[int](s, ai.Port{Name: name, Doc: doc, Default: strconv.Itoa(usual), Max: float64(most)})
}

func pacePort(s *ai.Setup, usual float64) ai.Param[float64] {
	return floatPort(s, "pace", usual, 4, "A multiple of its usual speed.")
}

func damagePort(s *ai.Setup, usual float64) ai.Param[float64] {
	return floatPort(s, "damage", usual, 1000, "What it takes from a foe's health.")
}

// output declares a key that a node writes: the one named like the port, unless it is given another.
func output[T ai.Data](s *ai.Setup, name, doc string) ai.Key[T] {
	return ai.Output[T](s, ai.Port{Name: name, Doc: doc, Default: "{=}"})
}

// required reads an input that a node cannot do without. If there is no value, the node has a problem that says why.
func required[T ai.Data](input ai.Param[T], c ai.Context) (value T, ok bool) {
	value, ok = input.Lookup(c)
	if !ok {
		input.Get(c) // which reports an unset key, as Lookup does not
	}
	return value, ok
}
