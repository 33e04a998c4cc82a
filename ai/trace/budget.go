package trace

import (
	"bytes"
	"errors"

	"example.com/thicket/ai"
)

// MaxRecording is the size in bytes of the largest recording that is written or read.
const MaxRecording = 256 << 20

const (
	maxRecord   = 32 << 20
	maxUnpacked = 1 << 30
	maxTick     = 1 << 40
)

// ErrFull is the error of a [Recorder] that has reached [MaxRecording]. That of
// one which has reached another limit of the format matches it under
// [errors.Is]. The recording ends there, and is whole.
var ErrFull = errors.New("the recording has reached the limit of 256 MiB")

type limitError string

const (
	errRecordTooBig limitError = "a record would be larger than the limit of 32 MiB"
	errTooBig       limitError = "it would take more than the limit of 1 GiB once unpacked"
	errTickTooBig   limitError = "a tick would be beyond the limit of 2^40"
)

func (e limitError) Error() string { return string(e) }

func (limitError) Is(target error) bool { return target == ErrFull }

// A budget bounds the memory and time that reading a recording takes, since
// small records can describe large things. Costs are in bytes of memory, or the
// time that it takes to fill them.
//
// A reader and a recorder charge the same records to a budget each. So a
// recorder stops before the first record that a reader would refuse.
type budget struct {
	spent  int
	tick   int64
	scenes int
	trees  map[int]treeCost
	agents map[ai.Entity]*agentCost
}

// A treeCost has the sizes of a tree on which costs depend.
type treeCost struct {
	moment  int // bytes
	nodes   int
	retires bool // it shares nodes with another, so opening it may keep those that it lacks
	widest  int  // the most tunables of a node that draws
}

// An agentCost has the worst of all that an agent has been, since a rewind may
// bring any of it back.
type agentCost struct {
	treeCost
	costliestFrame int
	lastTick       int64
}

// The costs that do not depend on a size.
const (
	costOfAgent = 1024
	costOfFrame = 32
	costOfScene = 64
	costOfVisit = 8 // of each agent and scene, in a rewind
)

func newBudget() budget {
	return budget{trees: map[int]treeCost{}, agents: map[ai.Entity]*agentCost{}}
}

// charge accounts for a record, before anything is built from it.
func (b *budget) charge(kind byte, payload []byte) error {
	if len(payload) > maxRecord {
		return errRecordTooBig
	}
	d := decoder{data: payload}
	switch kind {
	case recordTree:
		// Each object and list in the JSON becomes a struct far larger than its text can be.
		b.spent += 4*len(payload) + 400*bytes.Count(payload, []byte("{")) + 200*bytes.Count(payload, []byte(","))
	case recordFrame:
		id := ai.Entity(d.int())
		b.chargeFrame(id, d.data)
	case recordScenery:
		b.scenes++
		b.spent += costOfScene + 2*len(payload)
	case recordTick, recordRewind:
		b.tick = d.int()
		if b.tick < -maxTick || b.tick > maxTick {
			return errTickTooBig
		}
		if kind == recordRewind {
			b.chargeRewind()
		}
	}
	if b.spent > maxUnpacked {
		return errTooBig
	}
	return nil
}

// learn must follow the charge for a tree's record.
func (b *budget) learn(t *Tree) {
	cost := treeCost{moment: t.momentSize(), nodes: len(t.Nodes)}
	for node := range t.Nodes {
		cost.retires = cost.retires || t.ids[node] != ownID(t.id, node)
		if t.draws(node) {
			cost.widest = max(cost.widest, len(t.tunables[node]))
		}
	}
	b.trees[t.id] = cost
}

func (b *budget) chargeFrame(id ai.Entity, frame []byte) {
	agent := b.agents[id]
	if agent == nil {
		agent = &agentCost{}
		b.agents[id] = agent
		b.spent += costOfAgent
	}
	// Looking for the running task is a long walk in a wide tree.
	const nodesWalkedPerByte = 256
	// The copies of the agent that start its chunks add up to half as much again as its frames.
	cost := costOfFrame + len(frame)*3/2 + agent.nodes/nodesWalkedPerByte
	for e := range entries(frame) {
		if e.value.Type() > ai.TypeEntity {
			cost += sizeOf(e.value)
		}
		switch e.op {
		case opCandidate:
			cost += bytesOfCandidate
		case opOpen:
			tree := b.trees[int(e.a)]
			cost += max(tree.moment, momentSize(nil))
			if tree.retires {
				cost += bytesRetired * maxRetired
			}
			agent.moment = max(agent.moment, tree.moment)
			agent.nodes = max(agent.nodes, tree.nodes)
			agent.widest = max(agent.widest, tree.widest)
		case opGone:
			cost += agent.nodes
		case opEntered:
			cost += agent.widest / 8
		case opAborted, opTookOver:
			cost += agent.nodes / nodesWalkedPerByte
		default:
		}
		if cost > maxUnpacked {
			break
		}
	}
	agent.costliestFrame = max(agent.costliestFrame, cost)
	agent.lastTick = b.tick
	b.spent += cost
}

// chargeRewind accounts for replaying a chunk of each agent that has frames after b.tick.
func (b *budget) chargeRewind() {
	b.spent += costOfVisit * (len(b.agents) + b.scenes)
	for _, agent := range b.agents {
		if agent.lastTick > b.tick {
			agent.lastTick = b.tick
			b.spent += agent.moment + (minChunk+agent.costliestFrame)/4
		}
	}
}
