package brains

import (
	"math"

	"example.com/thicket/game/internal/world"
)

// safe is the time to harm of a place that nothing threatens.
const safe = 999

// A lookout sees what a player would: the warnings that have been up for a while.
type lookout struct {
	bot      *body
	reaction int // in ticks
	// wary means that it allows for a rush being broader than its warning. The bot can dash, and need not.
	wary bool
}

// A spot is a place, and the ticks until something hits it.
type spot struct {
	at   world.Vec
	harm int
}

func (l lookout) timeToHarm(at world.Vec) int {
	spots := [...]spot{{at: at}}
	l.judge(spots[:])
	return spots[0].harm
}

// judge finds the time to harm of places near the bot, in one pass over what may be a crowd.
func (l lookout) judge(spots []spot) {
	const (
		noticeWithin = 450
		margin       = 4 // that it keeps from a blow
	)
	w := l.bot.World
	var spread float64 // how far the furthest spot is
	for i := range spots {
		spots[i].harm = safe
		spread = max(spread, spots[i].at.Dist(l.bot.At))
	}
	if w.Reckless() {
		return
	}
	radius := l.bot.Species.Radius + margin
	threaten := func(timeAt func(world.Vec) int) {
		for i := range spots {
			spots[i].harm = min(spots[i].harm, timeAt(spots[i].at))
		}
	}
	for enemy := range l.bot.Members(l.bot.Side.Other(), noticeWithin+spread) {
		switch {
		case enemy.Pose == world.Rushing:
			reach := radius + enemy.Species.Radius
			threaten(func(at world.Vec) int { return timeToMeet(enemy.At, enemy.Velocity, at, reach) })
		case l.noticesWarning(enemy):
			reach := radius + l.overhang(enemy)
			if enemy.Blow.Covers(l.bot.At, reach+spread) {
				threaten(func(at world.Vec) int { return timeToLand(enemy, at, reach) })
			}
		}
	}
	for _, shot := range l.bot.Shots() {
		if shot.Side() == l.bot.Side {
			continue
		}
		threaten(func(at world.Vec) int { return timeToMeet(shot.At, shot.Velocity, at, radius+world.ShotRadius) })
	}
}

// overhang is by how much an enemy is broader than the lane that it may be about to rush down.
func (l lookout) overhang(enemy *body) float64 {
	const narrowestRush = 30 // narrower lanes are for thorns and bites
	if !l.wary || enemy.Blow.Shape != world.Lane || enemy.Blow.Width < narrowestRush {
		return 0
	}
	return max(0, enemy.Species.Radius+world.TrampleReach-float64(enemy.Blow.Width/2))
}

func (l lookout) noticesWarning(enemy *body) bool {
	return enemy.Pose == world.Warning && enemy.Span-enemy.Left >= l.reaction
}

// timeToMeet returns the ticks until something that moves comes nearest to a place, if it will hit it.
func timeToMeet(from, velocity, at world.Vec, radius float64) int {
	ticks := at.Sub(from).Dot(velocity) / max(velocity.Dot(velocity), 1)
	if ticks < 0 || !from.Add(velocity.Scale(ticks)).Within(at, radius) {
		return safe
	}
	return int(ticks)
}

func timeToLand(enemy *body, at world.Vec, radius float64) int {
	if !enemy.Blow.Covers(at, radius) {
		return safe
	}
	return max(0, enemy.Left+leeway(enemy.Blow, at))
}

// leeway is what to add to the ticks left of a warning. A shot takes time to
// arrive, and it takes time to walk out from deep inside a circle.
func leeway(blow world.Blow, at world.Vec) int {
	const (
		meleeReach = 160
		shotSpeed  = 9
		walkSpeed  = 4
	)
	switch distance := at.Dist(blow.At); {
	case blow.Shape == world.Ring || blow.Shape == world.Spot:
		return int((distance - blow.Reach) / walkSpeed)
	case blow.Reach > meleeReach:
		return int(distance / shotSpeed)
	}
	return 0
}

// safestToward picks, of the safest places nearby, one that is close and keeps near the goal.
func (l lookout) safestToward(goal world.Vec) world.Vec {
	const (
		directions = 12
		safeEnough = 50  // ticks
		tickWorth  = 20  // in distance from the bot
		goalWeight = 0.6 // of distance from the goal, against that from the bot
	)
	b := l.bot
	strides := [...]float64{32, 64, 110}
	spots := make([]spot, 0, len(strides)*directions)
	for turn := range directions {
		direction := world.Heading(float64(turn * 360 / directions))
		for _, stride := range strides {
			if place := b.At.Add(direction.Scale(stride)); b.CanWalkTo(place) {
				spots = append(spots, spot{at: place})
			}
		}
	}
	l.judge(spots)
	safest := b.At
	bestWorth := math.Inf(-1)
	for _, s := range spots {
		safety := float64(tickWorth * min(s.harm, safeEnough))
		worth := safety - s.at.Dist(b.At) - float64(s.at.Dist(goal)*goalWeight)
		if worth > bestWorth {
			safest = s.at
			bestWorth = worth
		}
	}
	return safest
}
