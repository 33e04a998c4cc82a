package build

import "strconv"

// A Length is a time with its unit, from [Ticks] or [Seconds]. A bare number is not one.
type Length interface {
	port() (name, value string)
}

// A TickCount is a length in ticks.
type TickCount struct{ ticks int }

// Ticks returns a length in ticks.
func Ticks(n int) TickCount { return TickCount{n} }

func (t TickCount) port() (name, value string) { return "ticks", strconv.Itoa(t.ticks) }

// A SecondCount is a length in seconds, at the registry's tick rate.
type SecondCount struct{ seconds float64 }

// Seconds returns a length in seconds.
func Seconds(s float64) SecondCount { return SecondCount{s} }

func (s SecondCount) port() (name, value string) { return "seconds", number(s.seconds) }
