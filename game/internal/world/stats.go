package world

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
)

// StatsElement is the element of a tree file that makes it an enemy.
const StatsElement = "Enemy"

// Stats are what a kind of enemy is, apart from its mind.
type Stats struct {
	Name   string
	Sprite string
	About  string
	Health float64
	Speed  float64 // in units a tick
	Radius float64
	Poise  float64 // the damage in quick succession that staggers it
	Power  float64 // multiplies the damage of its attacks
	Sight  float64
	Cone   float64 // of its sight, in degrees
	Score  float64 // for a kill; endless waves also spend it as a price
	Boss   bool
}

type numericStat struct {
	name, doc          string
	value              *float64
	usual, least, most float64
}

// maxRadius is half the grid's larger cell, so that it finds every overlap.
const maxRadius = 1 << largeCells / 2

func (s *Stats) numbers() []numericStat {
	return []numericStat{
		{"health", "The damage that kills it. A slash does 10.", &s.Health, 60, 1, 100_000},
		{"speed", "How far it walks in a tick. A tile is 40.", &s.Speed, 1.7, 0, 12},
		{"radius", "Its size, from which its weight follows.", &s.Radius, 15, 8, maxRadius},
		{"poise", "The damage in quick succession that staggers it.", &s.Poise, 30, 1, 100_000},
		{"power", "Multiplies the damage of its attacks.", &s.Power, 1, 0, 100},
		{"sight", "How far it sees.", &s.Sight, 380, 0, 2000},
		{"cone", "How wide its sight is, in degrees.", &s.Cone, 360, 0, 360},
		{"score", "The points for a kill, and its price in an endless wave.", &s.Score, 100, 1, 100_000},
	}
}

// A Stat describes one of the numbers in Stats.
type Stat struct {
	Name, Doc                 string
	Value, Usual, Least, Most float64
}

// List describes the numbers, in the order of StatNames.
func (s Stats) List() []Stat {
	var list []Stat
	for _, n := range s.numbers() {
		list = append(list, Stat{n.name, n.doc, *n.value, n.usual, n.least, n.most})
	}
	return list
}

// StatNames lists the numeric attributes of an Enemy element.
func StatNames() []string {
	var names []string
	for _, stat := range new(Stats).numbers() {
		names = append(names, stat.name)
	}
	return names
}

// Sprites lists the looks that an enemy can have.
func Sprites() []string {
	return []string{"archer", "boss", "charger", "grunt", "healer", "hunter", "player", "sentry"}
}

// ParseStats reads an Enemy element. What it leaves out has the usual value.
func ParseStats(element *ai.Node) (Stats, ai.Diagnostics) {
	s := Stats{Name: element.Name, Sprite: "grunt"}
	for _, stat := range s.numbers() {
		*stat.value = stat.usual
	}
	var faults ai.Diagnostics
	for _, attr := range element.Attrs {
		if err := s.set(attr); err != nil {
			faults = append(faults, ai.Diagnostic{Pos: element.Pos, Message: StatsElement + ": " + err.Error()})
		}
	}
	if !slices.Contains(Sprites(), s.Sprite) {
		message := fmt.Sprintf("there is no sprite %.30q, so it looks like a grunt: the sprites are %s", s.Sprite, strings.Join(Sprites(), ", "))
		faults = append(faults, ai.Diagnostic{Pos: element.Pos, Message: StatsElement + ": " + message, Warning: true})
	}
	return s, faults
}

func (s *Stats) set(attr ai.Attr) error {
	switch attr.Name {
	case "sprite":
		s.Sprite = strings.TrimSpace(attr.Value)
		return nil
	case "about":
		s.About = attr.Value
		return nil
	case "boss":
		return parseInto(&s.Boss, ai.TypeBool, attr)
	}
	i := slices.Index(StatNames(), attr.Name)
	if i < 0 {
		return fmt.Errorf("unknown stat %s: the stats are sprite, about, boss, %s", attr.Name, strings.Join(StatNames(), ", "))
	}
	var value float64
	if err := parseInto(&value, ai.TypeFloat, attr); err != nil {
		return err
	}
	return s.numbers()[i].set(value)
}

func (s numericStat) set(value float64) error {
	if value >= s.least && value <= s.most {
		*s.value = value
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", s.name, value, s.least, s.most)
}

func parseInto[T ai.Data](target *T, t ai.Type, attr ai.Attr) error {
	v, err := ai.ParseValue(t, attr.Value)
	if err != nil {
		return fmt.Errorf("%s: %w", attr.Name, err)
	}
	*target, _ = ai.As[T](v)
	return nil
}
