package world

import "example.com/thicket/ai"

// PlayerID is the player's entity. The others are numbered from 1 as they arrive.
const PlayerID ai.Entity = 0

// A Body is the player or an enemy: the agent of a behaviour tree. A pointer
// to an enemy is good until the world next steps or takes a command.
type Body struct {
	World   *World
	Species *Species
	Mind    *ai.Instance[Body]
	// worker is the one that last ticked its tree.
	worker *worker
	// wasBraced is Braced as it stood before that tick.
	wasBraced bool
	// used is what that tick asked of the world.
	used  usage
	scent scentMemo
	// problemsTold is how many of its mind's problems the world has heard of.
	problemsTold int32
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
	Side      Side
	// Ward marks the one that its side is to protect.
	Ward bool
	// choseTarget means that its tree chose its target, and so its senses leave that alone.
	choseTarget bool
	target      shortID
	// Rank is its place among the living of its kind and side.
	Rank int
	// Strain is the damage that counts against its poise, and HurtAt when it last took any.
	Strain float64
	HurtAt int
	BornAt int
	// Blocked is set while a wall or another body stops most of its step.
	Blocked bool
	// lastPose and lastTarget are as the last step left them, for other trees to read while its own ticks.
	lastPose   Pose
	lastTarget shortID
	// Touching counts the bodies that it overlapped in the last tick.
	Touching int
	// knock is the speed that a blow has given it, which fades.
	knock Vec
	skill skillProgress
	// One volley hurts it once, and so does one rush. These are the last of each that did.
	lastVolley, trampledAt int32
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
	Lashing
)

// Progress returns how much of the pose is over, from 0 to 1.
func (i Intent) Progress() float64 { return 1 - float64(i.Left)/float64(max(i.Span, 1)) }

// Open reports whether a hit now would be a counter.
func (i Intent) Open() bool { return i.Pose == Exposed || i.Pose == Dazed }

// Staggered reports whether its poise is broken.
func (b *Body) Staggered() bool { return b.Strain >= b.Species.Poise }
