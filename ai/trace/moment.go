package trace

import (
	"iter"
	"slices"

	"example.com/thicket/ai"
)

// A Moment is one agent as it was at one point of a [History]. Its ticks are
// the world's, not the instance's own. It must not be changed.
type Moment struct {
	Tick     int64
	Kind     string
	Position ai.Vector
	// Tree is nil for an agent with no mind. The lists follow its outline's.
	Tree     *Tree
	Nodes    []NodeState
	Keys     []KeyState
	Tunables []float64

	name      string // what the game calls the agent
	present   bool   // the agent is alive and watched
	opened    int64  // the tick on which watching began
	changed   int64  // the tick on which it was last given another tree
	goesOn    bool   // no event was missed when it was last opened, so what is found running has run all along
	textBytes int    // of all in it that has no fixed size
	clock     agentClock
	inboxes   []inbox       // by event
	picking   []Candidate   // those of the pick that is under way
	retired   []retiredNode // shared with its clones
	history   *History      // knows the other agents, or is nil

	// These are what the next node to start or end will be put down to.
	nextRun     *cause // of the root
	lastEntered int
	lastEnded   int // since lastEntered was entered, or none
	lastLeaf    int // the leaf that ended last, or none
	lastWritten int // the key, until a node starts or ends; or none
}

// Truth is the answer of a node's test.
type Truth uint8

// The answers. Untested is also that of a node with no test.
const (
	Untested Truth = iota
	False
	True
)

// Usage is how much a node has run.
type Usage struct {
	// Ticks counts the time spent in it and below it, and Runs its entries.
	Ticks, Runs int64
}

func (u *Usage) add(more Usage) {
	u.Ticks += more.Ticks
	u.Runs += more.Runs
}

// NodeState is one node of a [Moment].
type NodeState struct {
	Running bool
	// Result is how it last ended, or 0.
	Result ai.Status
	Truth  Truth
	// Entered and Ended are the ticks on which it last did so.
	Entered, Ended int64
	// Due and Length are those of [ai.View.Timer], in the world's ticks. For an agent
	// that is not ticked in every step they go by its recent pace. Length is 0 with no timer.
	Due, Length int64
	// Problem is what has gone wrong with it at run time, if anything.
	Problem string

	description string
	remark      *remark // the last that it made
	pick        *Pick   // its last
	score       float64
	pluggedAt   int64 // if wasPlugged
	timer       timer
	usage       Usage // up to its last end
	parentRun   int64 // the run of its parent in which it was last entered
	draw        drawState
	flow

	hasNews     bool // as [ai.View.HasNews] has it
	wasPlugged  bool // it is a slot, and has been seen to get its tree
	isNew       bool // it came with a change of the tree
	interrupted bool // it was running when the agent was last opened, and has not been seen to since
}

// KeyState is one key of a [Moment].
type KeyState struct {
	Value ai.Value
	// Writer is the node that changed it last, or is negative if no node did:
	// [Moment.Writer] names it. At is when. They mean nothing unless Written is set.
	Writer  int
	At      int64
	Written bool
	Pinned  bool
}

// momentSize is roughly the bytes that a moment on a tree takes, apart from its
// text. The tree is nil for an agent with no mind.
func momentSize(tree *ai.Outline) int {
	const fixed, perNode, perKey, perTunable, perEvent = 200, 160, 72, 8, 96
	if tree == nil {
		return fixed
	}
	return fixed + perNode*len(tree.Nodes) + perKey*len(tree.Keys) + perTunable*len(tree.Tunables) + perEvent*len(tree.Events)
}

func (m *Moment) clone() *Moment {
	c := *m
	c.Nodes = slices.Clone(m.Nodes)
	c.Keys = slices.Clone(m.Keys)
	c.Tunables = slices.Clone(m.Tunables)
	c.inboxes = slices.Clone(m.inboxes)
	c.picking = slices.Clip(m.picking)
	return &c
}

func (m *Moment) hasNode(node int) bool { return node >= 0 && node < len(m.Nodes) }

// Current returns the end of the running branch, or -1, as [ai.View.Current] does.
func (m *Moment) Current() int {
	if len(m.Nodes) == 0 || !m.Nodes[0].Running {
		return none
	}
	return m.endOfBranch(0)
}

func (m *Moment) endOfBranch(node int) int {
	for child := m.runningChild(node); child != none; child = m.runningChild(node) {
		node = child
	}
	return node
}

func (m *Moment) runningChild(node int) int {
	for _, child := range m.Tree.Nodes[node].Children {
		if m.Nodes[child].Running {
			return child
		}
	}
	return none
}

// Usage returns how much a node has run since watching began, also in the trees that the agent had before.
func (m *Moment) Usage(node int) Usage {
	if !m.hasNode(node) {
		return Usage{}
	}
	return m.usageAt(node, m.Tick)
}

// usages yields the usage of each node that the agent has, or has had. m may be nil.
func (m *Moment) usages() iter.Seq2[nodeID, Usage] {
	return func(yield func(nodeID, Usage) bool) {
		if m == nil {
			return
		}
		for node := range m.Nodes {
			if usage := m.Usage(node); usage.Runs > 0 && !yield(m.Tree.ids[node], usage) {
				return
			}
		}
		for _, r := range m.retired {
			if !yield(r.id, r.usage) {
				return
			}
		}
	}
}

func (m *Moment) usageAt(node int, tick int64) Usage {
	n := &m.Nodes[node]
	u := n.usage
	if n.Running {
		u.Ticks += tick - n.Entered + 1
	}
	return u
}

// Waiting returns how many ticks are left on a node's timer, if it is counting.
func (m *Moment) Waiting(node int) (left int64, counting bool) {
	if !m.hasNode(node) {
		return 0, false
	}
	n := &m.Nodes[node]
	timerApplies := n.Running || m.isCooldown(node) || m.Tree.Guards[node].Alarm
	if !timerApplies || n.Length == 0 || n.Due <= m.Tick {
		return 0, false
	}
	return n.Due - m.Tick, true
}

func (m *Moment) isCooldown(node int) bool { return m.Tree.Nodes[node].Traits.Cooldown }

// Describe returns a node's line, as [ai.View.Describe] gave it when its
// numbers last changed.
func (m *Moment) Describe(node int) string {
	if !m.hasNode(node) {
		return ""
	}
	if !m.isCooldown(node) || m.Nodes[node].Length == 0 {
		return m.Nodes[node].description
	}
	if left, counting := m.Waiting(node); counting {
		return "ready in " + ticks(left)
	}
	return ticks(m.Nodes[node].Length) + ", ready"
}
