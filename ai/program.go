package ai

import (
	"sync"
	"sync/atomic"

	"example.com/thicket/ai/internal/script"
)

// A Program is a compiled tree for agents of type A. It is immutable, so any
// number of instances on any goroutines may share it.
type Program[A any] struct {
	program
}

// program is a Program without its agent's type.
type program struct {
	nodes      []*node // depth first, left to right
	guards     []guard // those that observe, in the nodes' order, which is their priority
	firstTimer *timer

	slots       []*slot
	slotsByName map[string]*slot
	shared      []*slot     // those inGroup
	boxes       int         // how many slots are inBox
	heardGroup  offset      // the group's change count when the instance last looked
	refs        []scriptRef // the names in all scripts
	bindings    []*binding  // by tunable
	literals    []literal   // of the inputs that have one
	cooldowns   []*cooldownTimer

	inboxes   []*inbox
	resumers  []resumer
	heldCount int // how many values its nodes hold

	nodesByPlace     map[place]*node
	cooldownsByPlace map[string]*cooldownTimer
	inboxesByName    map[string]*inbox

	// These are explained in variant.go.
	sockets []socket
	plugs   plugs
	base    *program
	family  *family // of a base that has sockets

	ticksPerSecond int64

	vocabulary *script.Vocabulary
	goTypes    goTypes
	spares     int  // how many an agent's workspace has
	needsAgent bool // some expression calls a function that takes the agent

	layout   layout
	limits   Limits
	outline  Outline
	warnings Diagnostics

	lastEnv atomic.Pointer[env] // see envFor

	// These are worked out when first needed.
	shapeOnce, tunablesOnce sync.Once
	shapeHash               uint64
	tunablesByID            map[tunableID]int
}

// Outline describes p's nodes, keys and tunables. The caller must not change it.
func (p *Program[A]) Outline() *Outline { return &p.outline }

// Warnings lists what looks wrong in the tree but did not stop it loading.
func (p *Program[A]) Warnings() Diagnostics { return p.warnings }
