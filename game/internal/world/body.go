package world

import "example.com/thicket/ai"

// PlayerID is the player's entity. Enemies are numbered from 1 as they arrive.
const PlayerID ai.Entity = 0

// A Body is the player or an enemy: the agent of a behaviour tree. A pointer
// to an enemy is good until the world next steps or takes a command.
type Body struct {
	World   *World
	Species *Species
	Mind    *ai.Instance[Body]
	BodyState
}

// BodyState is the plain data of a body.
type BodyState struct {
	ID       ai.Entity
	At       Vec
	Velocity Vec // what it moved in the last tick
	Facing   Vec
	Health   float64
	Intent
	// Blow is the area of its last warning, which is what it hits.
	Blow Blow
	// Node is its running task, or the last one that it had, and Behaviour that task's label.
	Node      int
	Behaviour Behaviour
	// Rank is its place among the living of its kind.
	Rank int
	// Strain is the damage that counts against its poise, and HurtAt when it last took any.
	Strain float64
	HurtAt int
	BornAt int
	// Blocked is set while a wall or another body stops most of its step.
	Blocked bool
	// Touching counts the bodies that it overlapped in the last tick.
	Touching int
	knock    Vec
}

// Intent is what a body does in one tick. The world clears it before the tree
// runs, so a task that is aborted leaves nothing behind.
type Intent struct {
	// Step is how far to move. Look is where to face, if not that way.
	Step, Look Vec
	// Goal is where it is walking to, or whom it tends, for drawing.
	Goal Vec
	Pose Pose
	// Left is how many ticks the pose has to go, of Span.
	Left, Span int
	// Braced halves the damage that it takes, and stops it being pushed or staggered.
	Braced bool
	// Slash and Dash work for the player alone.
	Slash, Dash bool
}

// Pose is what a body is seen to be doing.
type Pose uint8

// The poses. A body that is Exposed or Dazed takes double damage.
const (
	Upright Pose = iota
	Warning
	Striking
	Rushing
	Exposed
	Dazed
	Reeling
	Calling
	Mending
)

// Progress returns how much of the pose is over, from 0 to 1.
func (i Intent) Progress() float64 { return 1 - float64(i.Left)/float64(max(i.Span, 1)) }

// Open reports whether a hit now would be a counter.
func (i Intent) Open() bool { return i.Pose == Exposed || i.Pose == Dazed }

// Gap returns the distance between the edges of two bodies.
func (b *Body) Gap(other *Body) float64 {
	return max(0, b.At.Dist(other.At)-b.Species.Radius-other.Species.Radius)
}

// Sees reports whether another body is within b's range and cone of sight,
// with no wall between. One that is touching it is always noticed.
func (b *Body) Sees(other *Body) bool {
	const touching = 12
	k := b.Species.Kind
	if other.Health <= 0 || !b.At.Within(other.At, k.Sight) {
		return false
	}
	inCone := k.Cone >= 360 || b.Facing.Dot(b.At.Toward(other.At)) >= k.coneEdge || b.Gap(other) < touching
	return inCone && b.World.Arena.Sees(b.At, other.At)
}

// Staggered reports whether its poise is broken.
func (b *Body) Staggered() bool { return b.Strain >= b.Species.Poise }

// Walk heads for a point round walls, at a multiple of its usual speed.
func (b *Body) Walk(goal Vec, pace float64) {
	b.Goal = b.World.Arena.NearestFloor(goal)
	b.Step = b.World.Waypoint(b.At, b.Goal, b.Species.Radius).Sub(b.At).Limit(b.Species.Speed * pace)
}

// think ticks the body's tree.
func (b *Body) think() {
	b.Intent = Intent{}
	b.Mind.Tick(b)
	if node := b.Mind.View().Current(); node >= 0 {
		b.Node, b.Behaviour = node, b.Species.behaviours[node]
	}
}
