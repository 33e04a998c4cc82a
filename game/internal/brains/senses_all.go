package brains

import (
	"cmp"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// allSenses is the one service that a tree of ready-made tasks needs.
type allSenses struct {
	seesFoe, inReach, foeOpen    ai.Key[bool]
	danger, watched, hunted      ai.Key[bool]
	distance, health, foesNear   ai.Key[int]
	flagDistance, friendDistance ai.Key[int]
	friendHealth                 ai.Key[int]
	me, foe                      ai.Key[ai.Entity]
	foeAt                        ai.Key[ai.Vector]
	foes, friends                ai.HostKey[[]ai.Entity]
}

func ifDeclared(name, doc string) ai.Port {
	return ai.Port{Name: name, Doc: doc, Default: "{=}", Optional: true}
}

func addSenses(r *registry) {
	const doc = "Looks about, and notes what it finds. It writes whichever of these keys the tree declares. The nearest foe in sight becomes its target, unless a Target has chosen one."
	// It reads the poses of others, which their trees write.
	spec := ai.Spec{Name: "Senses", Icon: "eye", Doc: doc, Traits: ai.Traits{TouchesOthers: true}}
	addService(r, spec, func(s *ai.Setup) service {
		n := &allSenses{
			seesFoe:        ai.Output[bool](s, ifDeclared("sees_foe", "Whether its target is in sight.")),
			distance:       ai.Output[int](s, ifDeclared("distance", "The gap to its target: a hedge is 40 thick. It is unset if that is out of sight.")),
			inReach:        ai.Output[bool](s, ifDeclared("in_reach", "Whether an Attack would reach its target.")),
			foeOpen:        ai.Output[bool](s, ifDeclared("foe_open", "Whether its target is recovering or dazed, and so takes double damage.")),
			foe:            ai.Output[ai.Entity](s, ifDeclared("foe", "Its target. It is unset while that is out of sight.")),
			foeAt:          ai.Output[ai.Vector](s, ifDeclared("foe_at", "Where its target was last seen.")),
			danger:         ai.Output[bool](s, ifDeclared("danger", "Whether a foe's next blow would hit it where it stands.")),
			watched:        ai.Output[bool](s, ifDeclared("watched", "Whether a foe can see it.")),
			hunted:         ai.Output[bool](s, ifDeclared("hunted", "Whether its target is after it, and not after a friend.")),
			health:         ai.Output[int](s, ifDeclared("health", "Its health, as a percentage.")),
			foesNear:       ai.Output[int](s, ifDeclared("foes_near", "How many foes its HyperAttack would reach.")),
			flagDistance:   ai.Output[int](s, ifDeclared("flag_distance", "How far it is from the flag, if there is one.")),
			friendDistance: ai.Output[int](s, ifDeclared("friend_distance", "The gap to the one that Follow would follow, if there is one.")),
			friendHealth:   ai.Output[int](s, ifDeclared("friend_health", "The health of its worst hurt friend, as a percentage, if it has a friend.")),
			me:             ai.Output[ai.Entity](s, ifDeclared("me", "Itself.")),
			foes:           ai.HostOutput[[]ai.Entity](s, ifDeclared("foes", "The nearest 12 foes in sight.")),
			friends:        ai.HostOutput[[]ai.Entity](s, ifDeclared("friends", "The nearest 12 others of its side, within its range of sight.")),
		}
		return service{Run: func(b *body, c ai.Context) {
			n.senseSelf(b, c)
			n.senseTarget(b, c)
			n.senseFoes(b, c)
			n.senseFriends(b, c)
		}}
	})
}

func (n *allSenses) senseSelf(b *body, c ai.Context) {
	n.me.Set(c, b.ID)
	n.health.Set(c, healthPercent(b))
	n.danger.Set(c, fighterLookout(b).timeToHarm(b.At) < safe)
	if flag, ok := b.World.Flag(); ok {
		n.flagDistance.Set(c, int(b.At.Dist(flag)))
	}
}

func (n *allSenses) senseTarget(b *body, c ai.Context) {
	foe := b.Spot()
	seen := foe != nil
	n.seesFoe.Set(c, seen)
	n.inReach.Set(c, seen && inReach(b, foe))
	n.foeOpen.Set(c, seen && foe.WasOpen())
	n.hunted.Set(c, seen && foe.Target() == b)
	if !seen {
		n.foe.Unset(c)
		n.distance.Unset(c)
		return
	}
	n.foe.Set(c, foe.ID)
	n.distance.Set(c, int(b.Gap(foe)))
	n.foeAt.Set(c, rounded(foe.At))
}

func (n *allSenses) senseFoes(b *body, c ai.Context) {
	// So many are looked at, which bounds its work in a crowd.
	const mostLookedAt = 64
	var seen []*body
	near := 0
	watched := false
	for _, foe := range nearestFirst(b, b.Side.Other(), mostLookedAt) {
		watched = watched || b.IsSeenBy(foe)
		if b.Sees(foe) {
			seen = append(seen, foe)
			if b.Gap(foe) < b.Species.Skill(world.HyperSkill).Range {
				near++
			}
		}
	}
	n.watched.Set(c, watched)
	n.foesNear.Set(c, near)
	n.foes.Set(c, firstByID(seen))
}

func (n *allSenses) senseFriends(b *body, c ai.Context) {
	friends := nearestFirst(b, b.Side, mostListed)
	n.friends.Set(c, firstByID(friends))
	if leader := leaderOf(b); leader != nil {
		n.friendDistance.Set(c, int(b.Gap(leader)))
	} else {
		n.friendDistance.Unset(c)
	}
	if len(friends) == 0 {
		n.friendHealth.Unset(c)
		return
	}
	worst := slices.MinFunc(friends, func(x, y *body) int { return healthPercent(x) - healthPercent(y) })
	n.friendHealth.Set(c, healthPercent(worst))
}

// mostListed is the length of the longest list of bodies that a service writes.
const mostListed = 12

// nearestFirst returns so many living others of a side, from those within the body's range of sight.
func nearestFirst(b *body, side world.Side, most int) []*body {
	var found []*body
	for other := range b.Members(side, b.Species.Sight) {
		if other != b && other.Health > 0 {
			found = append(found, other)
		}
	}
	sortByDistance(b, found)
	return found[:min(len(found), most)]
}

func sortByDistance(b *body, others []*body) {
	slices.SortFunc(others, func(x, y *body) int {
		return cmp.Or(cmp.Compare(b.At.Dist(x.At), b.At.Dist(y.At)), cmp.Compare(x.ID, y.ID))
	})
}

// firstByID lists the first few by ID, so that the list changes only when someone joins or leaves it.
func firstByID(bodies []*body) []ai.Entity {
	var ids []ai.Entity
	for _, other := range bodies[:min(len(bodies), mostListed)] {
		ids = append(ids, other.ID)
	}
	slices.Sort(ids)
	return ids
}
