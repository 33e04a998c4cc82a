package trial

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// sceneFile is the part of a trial's file that says where it is, who is in it and how it ends.
type sceneFile struct {
	Arena     string     `xml:"Arena"`
	Cast      []casting  `xml:"Cast"`
	Creatures []creature `xml:"Creature"`
	referee
}

// A casting puts one of a kind on each of the arena's tiles that has a letter.
type casting struct {
	Mark string `xml:"mark,attr"`
	Kind string `xml:"kind,attr"`
	Ally bool   `xml:"ally,attr"`
	Ward bool   `xml:"ward,attr"`
	// After is the second at which they arrive.
	After float64 `xml:"after,attr"`
	// Fixed keeps the seed from moving them.
	Fixed bool `xml:"fixed,attr"`
	strays
}

// flagMark is the letter of the flag.
const flagMark = 'F'

// A scene is all of a trial's fight but the player's tree.
type scene struct {
	arena     *world.Arena
	flag      world.Vec
	cast      []world.Actor
	creatures []creature
	referee   referee
}

func newScene(name string, f sceneFile, mindID string) (scene, error) {
	const spread = 0.75 * world.Tile
	arena, places, err := world.ParseBoutArena(name, f.Arena)
	if err != nil {
		return scene{}, err
	}
	s := scene{arena: arena, creatures: f.Creatures, referee: f.referee}
	if flags := places[flagMark]; len(flags) > 0 {
		s.flag = flags[0]
	}
	var kinds []string
	for _, c := range f.Cast {
		mark, _ := utf8.DecodeRuneInString(c.Mark)
		if len(places[mark]) == 0 {
			return scene{}, fmt.Errorf("the arena has no %q", c.Mark)
		}
		if err := c.checkNoStrays(); err != nil {
			return scene{}, fmt.Errorf("the Cast of %s: %w", c.Kind, err)
		}
		kinds = append(kinds, c.Kind)
		for _, at := range places[mark] {
			actor := world.Actor{Kind: c.Kind, At: at, Facing: at.Toward(arena.Start), Delay: ticksIn(c.After), Ward: c.Ward}
			if c.Ally {
				actor.Side = world.PlayerSide
			}
			if !c.Fixed {
				actor.Spread = spread
			}
			s.cast = append(s.cast, actor)
		}
	}
	if !slices.Contains(kinds, mindID) {
		return scene{}, errors.New("its Mind is not in the Cast")
	}
	return s, s.referee.check(kinds)
}

// sideOf returns the side of the first of a kind in the cast.
func (s *scene) sideOf(id string) world.Side {
	return s.cast[slices.IndexFunc(s.cast, func(a world.Actor) bool { return a.Kind == id })].Side
}

// rules returns the scene with the player's kind in it.
func (s *scene) rules(registry *ai.Registry[world.Body], mind *world.Kind) (*world.Rules, error) {
	bot, err := s.compile(registry, content.BotID)
	if err != nil {
		return nil, err
	}
	rules := &world.Rules{
		Kinds: []*world.Kind{mind}, Bot: bot,
		Arenas: []*world.Arena{s.arena}, Cast: s.cast, Flag: s.flag, Referee: s.referee.verdict,
	}
	for _, actor := range s.cast {
		if content.KindIn(rules, actor.Kind) != nil {
			continue
		}
		kind, err := s.compile(registry, actor.Kind)
		if err != nil {
			return nil, err
		}
		rules.Kinds = append(rules.Kinds, kind.OnSide(actor.Side))
	}
	return rules, rules.Check()
}

// compile makes a kind of one of the trial's creatures, or else of a shipped file. It is never the user's.
func (s *scene) compile(registry *ai.Registry[world.Body], id string) (*world.Kind, error) {
	name := id + ".xml"
	var file *treefile.File
	var err error
	if i := slices.IndexFunc(s.creatures, func(c creature) bool { return c.ID == id }); i >= 0 {
		file, err = treefile.Parse(name, s.creatures[i].file(s.creatures[i].Nodes.Text))
	} else {
		file, err = treefile.Load(content.Shipped(), name)
	}
	if err != nil {
		return nil, err
	}
	kind, faults := content.Compile(registry, name, file)
	if kind == nil {
		return nil, faults
	}
	return kind, nil
}
