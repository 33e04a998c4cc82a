package trace

import (
	"math"

	"example.com/thicket/ai"
)

// An op says what an entry tells. Recordings store these numbers.
type op uint8

const (
	opOpen      op = 1  // an agent of the kind text starts on the tree numbered a, or on none if 0; b is 1 if no event was missed
	opGone      op = 2  // it died, or is no longer watched
	opMove      op = 3  // a and b are the bits of its position, as float32s
	opFound     op = 4  // node had been running for a ticks when watching began
	opHad       op = 5  // key held value then; if a > 0, node wrote it a-1 ticks earlier, with b as in opWrote
	opTruth     op = 6  // node's test is now the Truth a
	opTimer     op = 7  // node is due in a ticks, of b, by the agent's clock
	opTunable   op = 8  // the tunable numbered a is now value
	opPin       op = 9  // key is pinned if a is 1
	opDescribe  op = 10 // node describes itself as text
	opLastDrawn op = 11 // before watching began node last drew the node a, or if a is -1 an unknown one
	opClock     op = 12 // the agent's clock moved by a in the last b+1 steps; it now rests if a is 0, and otherwise keeps step
	opPassed    op = 13 // before watching began, a pass came a steps after the last, and b ticks by the agent's clock
	opLastPass  op = 14 // the last of those was a steps ago, for certain if b is 1
	opNews      op = 15 // the guard node has news if a is 1
	opName      op = 16 // the game calls the agent text
	opScore     op = 17 // node's score is now value
	opCandidate op = 18 // node, which is picking, refused the item value if b is 1, and otherwise gave it the score whose bits are a
	opSent      op = 19 // the event numbered a has been sent with the payload value, and has yet to be heard
	opKept      op = 20 // that event is still good for b ticks of the agent's clock
	opHadPicked op = 21 // as opPicked, but before watching began: value ticks earlier

	// The rest are the engine's events.
	opEntered    op = 32
	opEnded      op = 33 // a is the status
	opWrote      op = 34 // b is 1 if the inspector did
	opServed     op = 35
	opAborted    op = 36
	opTookOver   op = 37
	opComplained op = 38
	opHeard      op = 39 // a is the event's number, and value its payload
	opTook       op = 40 // likewise
	opDropped    op = 41 // likewise
	opExplained  op = 42
	opPlugged    op = 43 // text is the tree's ID
	opPicked     op = 44 // node has tried a items and refused b; the opCandidates before it are those that are kept
)

func (o op) isEvent() bool { return o >= opEntered && o <= opPicked }

// none stands where there is no node or no key.
const none = -1

// An entry is one fact about an agent. Times in it are relative to its tick.
type entry struct {
	op        op
	node, key int   // or none
	a, b      int64 // two numbers, whose meaning the op gives
	value     ai.Value
	text      string
}

// openEntry takes a nil tree for an agent with no mind.
func openEntry(kind string, tree *Tree) entry {
	e := entry{op: opOpen, node: none, key: none, text: kind}
	if tree != nil {
		e.a = int64(tree.id)
	}
	return e
}

func goneEntry() entry { return entry{op: opGone, node: none, key: none} }

func moveEntry(to ai.Vector) entry {
	bits := func(f float64) int64 { return int64(math.Float32bits(float32(f))) }
	return entry{op: opMove, node: none, key: none, a: bits(to.X), b: bits(to.Y)}
}

func nodeEntry(o op, node int, a int64) entry { return entry{op: o, node: node, key: none, a: a} }

func numbersEntry(o op, a, b int64) entry { return entry{op: o, node: none, key: none, a: a, b: b} }

func nameEntry(name string) entry { return entry{op: opName, node: none, key: none, text: name} }

// number01 is how an entry holds a bool.
func number01(set bool) int64 {
	if set {
		return 1
	}
	return 0
}

func keyEntry(o op, key int, value ai.Value) entry {
	return entry{op: o, node: none, key: key, value: value}
}

func timerEntry(node int, dueIn, length int64) entry {
	return entry{op: opTimer, node: node, key: none, a: dueIn, b: length}
}

func tunableEntry(tunable int, value float64) entry {
	return entry{op: opTunable, node: none, key: none, a: int64(tunable), value: ai.ValueOf(value)}
}

func pinEntry(key int, pinned bool) entry {
	return entry{op: opPin, node: none, key: key, a: number01(pinned)}
}

func describeEntry(node int, text string) entry {
	return entry{op: opDescribe, node: node, key: none, text: text}
}

func scoreEntry(node int, score float64) entry {
	return entry{op: opScore, node: node, key: none, value: ai.ValueOf(score)}
}

// inboxEntry tells of one of the events that a tree waits for.
func inboxEntry(o op, event int, payload ai.Value) entry {
	return entry{op: o, node: none, key: none, a: int64(event), value: payload}
}

// eventEntry reports false for a kind of event that is not an entry as it stands.
func eventEntry(event ai.Event) (entry, bool) {
	e := entry{node: event.Node, key: event.Key, a: int64(event.Status), value: event.Value, text: event.Problem}
	switch event.Kind {
	case ai.Entered:
		e.op = opEntered
	case ai.Ended:
		e.op = opEnded
	case ai.Wrote:
		e.op = opWrote
	case ai.Served:
		e.op = opServed
	case ai.GuardAborted:
		e.op = opAborted
	case ai.GuardTookOver:
		e.op = opTookOver
	case ai.Complained:
		e.op = opComplained
	case ai.Heard:
		e.op = opHeard
	case ai.Took:
		e.op = opTook
	case ai.Dropped:
		e.op = opDropped
	case ai.Explained:
		e.op = opExplained
		e.text = event.Text
	case ai.Plugged:
		e.op = opPlugged
		e.text = event.Name
	default:
		return e, false
	}
	return e, true
}

// position reads an opMove. What is not a finite number reads as 0.
func (e *entry) position() ai.Vector {
	finite := func(bits int64) float64 {
		if f := float64(math.Float32frombits(uint32(bits))); !math.IsNaN(f) && !math.IsInf(f, 0) {
			return f
		}
		return 0
	}
	return ai.Vector{X: finite(e.a), Y: finite(e.b)}
}

// as is [ai.As] for a value whose type is known.
func as[T ai.Data](v ai.Value) T {
	out, _ := ai.As[T](v)
	return out
}
