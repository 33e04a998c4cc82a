package duel

import (
	"cmp"
	"slices"

	"example.com/thicket/game/internal/world"
)

// A Bout is one fight of a match.
type Bout struct {
	// Seed also chooses the arena.
	Seed uint64
	// Swapped means that the home team starts at the right.
	Swapped bool
}

// A Pairing is two teams that are to meet. Home is on the player's side, and outcomes are told for it.
type Pairing struct {
	League     *League
	Home, Away *Team
}

// World returns a bout at its start. Swapping changes only which team has which
// places and turns, so a team that meets itself wins one for each that it loses.
func (p Pairing) World(b Bout) *world.World {
	arena := p.League.arenas[b.Seed%uint64(len(p.League.arenas))]
	rules := &world.Rules{Bot: p.League.bot, Arenas: []*world.Arena{arena}, Flag: arena.Size().Scale(0.5), Referee: referee}
	sides := []world.Side{world.PlayerSide, world.EnemySide}
	if b.Swapped {
		slices.Reverse(sides)
	}
	p.lineUp(rules, sides[0], 1)
	p.lineUp(rules, sides[1], -1)
	return world.New(rules, world.Setup{Seed: b.Seed, Mode: world.Bout})
}

// Team returns the one on a side.
func (p Pairing) Team(side world.Side) *Team {
	if side == world.PlayerSide {
		return p.Home
	}
	return p.Away
}

// lineUp casts a team in two ranks, with its first roles in front. It faces right if forward is 1, and left if it is -1.
func (p Pairing) lineUp(rules *world.Rules, side world.Side, forward float64) {
	const (
		perRank = MostBodies / 2
		// The front rank is so far from the flag. Bodies stand so far apart, give or take the spread.
		front, apart, spread = 290, 50, 14
	)
	team := p.Team(side)
	var kinds []string
	for i, m := range team.Members {
		kind := team.Kind(side, i)
		rules.Kinds = append(rules.Kinds, kind)
		kinds = append(kinds, slices.Repeat([]string{kind.ID}, m.Count)...)
	}
	for i, kind := range kinds[:min(len(kinds), MostBodies)] {
		rank := i / perRank
		inRank := min(perRank, len(kinds)-rank*perRank)
		offset := world.Vec{X: -forward * float64(front+rank*apart), Y: float64((2*(i%perRank) + 1 - inRank) * apart / 2)}
		actor := world.Actor{Kind: kind, Side: side, At: rules.Flag.Add(offset), Facing: world.Vec{X: forward}, Spread: spread}
		rules.Cast = append(rules.Cast, actor)
	}
}

// outcomeOf is a win if home's number is the greater.
func outcomeOf[T cmp.Ordered](home, away T) world.Outcome {
	return [...]world.Outcome{world.Lost, world.Drawn, world.Won}[cmp.Compare(home, away)+1]
}
