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

// A statField is a Stat, and where its value is kept.
type statField struct {
	Stat
	field *float64
}

// maxRadius is half the grid's larger cell, so that it finds every overlap.
const maxRadius = 1 << largeCells / 2

func (s *Stats) numbers() []statField {
	var all []statField
	add := func(field *float64, doc string, stat Stat) {
		stat.Doc = doc
		stat.Value = *field
		all = append(all, statField{stat, field})
	}
	add(&s.Health, "The damage that kills it. A slash does 10.",
		Stat{Name: "health", Usual: 60, Least: 1, Most: 100_000})
	add(&s.Speed, "How far it walks in a tick. A tile is 40.",
		Stat{Name: "speed", Usual: 1.7, Least: 0, Most: 12})
	add(&s.Radius, "Its size, from which its weight follows.",
		Stat{Name: "radius", Usual: 15, Least: 8, Most: maxRadius})
	add(&s.Poise, "The damage in quick succession that staggers it.",
		Stat{Name: "poise", Usual: 30, Least: 1, Most: 100_000})
	add(&s.Power, "Multiplies the damage of its attacks.",
		Stat{Name: "power", Usual: 1, Least: 0, Most: 100})
	add(&s.Sight, "How far it sees.",
		Stat{Name: "sight", Usual: 380, Least: 0, Most: 2000})
	add(&s.Cone, "How wide its sight is, in degrees.",
		Stat{Name: "cone", Usual: 360, Least: 0, Most: 360})
	add(&s.Score, "The points for a kill, and its price in an endless wave.",
		Stat{Name: "score", Usual: 100, Least: 1, Most: 100_000})
	return all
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
		list = append(list, n.Stat)
	}
	return list
}

// StatNames lists the numeric attributes of an Enemy element.
func StatNames() []string {
	var names []string
	for _, stat := range new(Stats).numbers() {
		names = append(names, stat.Name)
	}
	return names
}

// Sprites lists the looks that an enemy can have.
func Sprites() []string {
	return []string{"archer", "boss", "charger", "grunt", "healer", "hunter", "player", "sentry", "slinger", "sprout", "toad"}
}

// ParseStats reads an Enemy element. What it leaves out has the usual value.
func ParseStats(element *ai.Node) (Stats, ai.Diagnostics) {
	s := Stats{Name: element.Name, Sprite: "grunt"}
	for _, stat := range s.numbers() {
		*stat.field = stat.Usual
	}
	var faults ai.Diagnostics
	for _, attr := range element.Attrs {
		if err := s.set(attr); err != nil {
			faults = append(faults, ai.Diagnostic{Pos: element.Pos, Message: StatsElement + ": " + err.Error()})
		}
	}
	if !slices.Contains(Sprites(), s.Sprite) {
		message := fmt.Sprintf("%s: there is no sprite %.30q, so it looks like a grunt: the sprites are %s",
			StatsElement, s.Sprite, strings.Join(Sprites(), ", "))
		faults = append(faults, ai.Diagnostic{Pos: element.Pos, Message: message, Warning: true})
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
		numbers := strings.Join(StatNames(), ", ")
		return fmt.Errorf("unknown stat %s: the stats are sprite, about, boss, %s", attr.Name, numbers)
	}
	var value float64
	if err := parseInto(&value, ai.TypeFloat, attr); err != nil {
		return err
	}
	return s.numbers()[i].set(value)
}

func (s statField) set(value float64) error {
	if value >= s.Least && value <= s.Most { // which is false of NaN
		*s.field = value
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", s.Name, value, s.Least, s.Most)
}

func parseInto[T ai.Data](target *T, t ai.Type, attr ai.Attr) error {
	v, err := ai.ParseValue(t, attr.Value)
	if err != nil {
		return fmt.Errorf("%s: %w", attr.Name, err)
	}
	*target, _ = ai.As[T](v)
	return nil
}
