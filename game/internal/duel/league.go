package duel

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/world"
)

// The limits of a squad.
const (
	Budget     = 20
	MostRoles  = 4
	MostBodies = 8
	// mostNodes is for each role, with its subtrees expanded. A key counts as a node.
	mostNodes = 250
)

// A Body is one that a squad can buy.
type Body struct {
	// ID is the name of its shipped file, without .xml.
	ID    string
	Price int
	// Pitch says in a line what it is good for.
	Pitch string
	world.Stats
}

func priceList() []Body {
	return []Body{
		{ID: "grunt", Price: 3, Pitch: "Cheap and sturdy. Swings, or slams all round it."},
		{ID: "hunter", Price: 3, Pitch: "Fast and frail. Bites from a few steps off, or pounces."},
		{ID: "archer", Price: 4, Pitch: "Frail. Shoots from afar, or fires a volley."},
		{ID: "sentry", Price: 4, Pitch: "Sees only ahead. Pecks, or blasts a spot from afar."},
		{ID: "healer", Price: 3, Pitch: "Heals its friends, and can hardly fight."},
		{ID: "charger", Price: 6, Pitch: "Tough and slow. Gores, or charges down a lane."},
		{ID: "toad", Price: 6, Pitch: "Toughest of all. Drags foes in, or leaps on them."},
	}
}

// A League is the rules of duelling. It is made of shipped files alone, so that
// a duel goes the same way for everyone, whatever they have done to their own enemies.
type League struct {
	Bodies  []Body
	Palette palette.Palette
	// Registry compiles the minds.
	Registry *ai.Registry[world.Body]

	arenas []*world.Arena
	// bot is never in a bout, but a world needs one.
	bot *world.Kind
}

// NewLeague reads the shipped bodies and arenas.
func NewLeague() (*League, error) {
	l := &League{Bodies: priceList(), Palette: palette.Full(), Registry: brains.NewRegistry()}
	var all error
	for i := range l.Bodies {
		var faults ai.Diagnostics
		l.Bodies[i].Stats, faults = world.ParseStats(content.ShippedStats(l.Bodies[i].ID + ".xml"))
		all = errors.Join(all, faults.Err())
	}
	for _, name := range []string{"duel-glade", "duel-pillars", "duel-lanes"} {
		arena, err := content.Arena(name)
		l.arenas = append(l.arenas, arena)
		all = errors.Join(all, err)
	}
	bot, err := treefile.Load(content.Shipped(), content.BotID+".xml")
	if err != nil {
		return nil, err
	}
	var faults ai.Diagnostics
	l.bot, faults = content.Compile(l.Registry, bot.Name, bot)
	return l, errors.Join(all, faults.Err())
}

// Body returns the one with an ID. If there is none it has no price.
func (l *League) Body(id string) (body Body, ok bool) {
	at := slices.IndexFunc(l.Bodies, func(b Body) bool { return b.ID == id })
	if at < 0 {
		return Body{ID: id, Stats: world.Stats{Name: id}}, false
	}
	return l.Bodies[at], true
}

func (l *League) bodyIDs() string {
	var ids []string
	for _, body := range l.Bodies {
		ids = append(ids, body.ID)
	}
	return strings.Join(ids, ", ")
}

// Cost returns what a squad has spent.
func (l *League) Cost(s *Squad) (cost int) {
	for _, role := range s.Roles {
		body, _ := l.Body(role.Body)
		cost += body.Price * role.Count
	}
	return cost
}

// MayBuy says why a squad cannot have one more of a body, if it cannot.
func (l *League) MayBuy(s *Squad, id string) error {
	body, _ := l.Body(id)
	switch left := Budget - l.Cost(s); {
	case body.Price > left:
		return fmt.Errorf("it costs %d, and you have %d left", body.Price, max(left, 0))
	case s.Size() >= MostBodies:
		return fmt.Errorf("a squad has at most %d bodies", MostBodies)
	}
	return nil
}

// AddRole buys one body for a role of its own, with the usual mind for that body.
func (l *League) AddRole(s *Squad, id string) error {
	if len(s.Roles) >= MostRoles {
		return fmt.Errorf("a squad has at most %d roles", MostRoles)
	}
	if err := l.MayBuy(s, id); err != nil {
		return err
	}
	mind, err := UsualMind(id)
	if err == nil {
		s.Roles = append(s.Roles, &Role{Body: id, Count: 1, Mind: mind})
	}
	return err
}
