// Package ai runs behaviour trees for games: Unreal's event-driven model, with
// services, a typed blackboard and guards that abort branches, beside the
// standard nodes of BehaviorTree.CPP.
//
// The stages follow package regexp. A [Definition] is an editable tree, built
// in Go or read by package treefile. A [Registry] knows the node types, yours
// among them, and compiles a definition to an immutable [Program]. Each agent
// ticks a small [Instance] of it.
//
// Package build writes trees in Go, aitest tests them, and treeset runs a
// game's agents on a folder of them.
//
// # One tick
//
//  1. Events that were sent are heard. Then the services on the running
//     branch that are due run, outermost first.
//  2. Guards whose keys or timers changed are checked; the leftmost wins.
//  3. The running task is resumed. When it ends, the search for the next goes
//     on in the same tick.
//
// A tick in which nothing changed goes straight to the running task. Ticks read
// no clock and draw only on the instance's own seeded randomness, so a run
// repeats exactly, on every platform. They allocate only to make a string or
// a longer list, to report a problem, to plug, to start an [Async] task, or the
// first time that [Group.Concurrently] holds a write.
// [Limits] bound what any tree can cost.
//
// # Glossary
//
//   - agent: the host's own value that a tree acts on. The host is the game.
//   - pass: one trip through the tree. It is a tick, unless [Instance.TickBy]
//     or [Instance.Advance] says that more or less time has gone by.
//   - key: an entry of an agent's blackboard. It may be unset.
//   - port: a parameter of a node type. A node gives it a literal or a {key}.
//   - tunable: a numeric input, which a [Tuning] can override.
//   - guard: a decorator that observes keys or a timer, and aborts its own
//     branch ("self") or takes over from a later one ("lower priority").
//   - halt: to end a running branch at once. An abort does the same, but waits
//     for a slow task to wind down. To reset a node is to halt it if need be.
//   - event: news that [Instance.Send] gives an agent, for an On to use once.
//     An [Event] is something else: a step that a tracer is told of.
//   - plug: to put a tree in one agent's Slot.
//   - the standard: BehaviorTree.CPP, version 4.
//   - diagnostic: a fault in a tree. One found in a tick is a problem.
//
// These appear only in the source:
//
//   - block: the pointer-free words that hold one agent's keys and progress.
//     A layout hands out offsets in it, and a slot says where one key is.
//   - box: where an agent keeps a key that may hold a string. A cell is where
//     a [Group] keeps a shared key.
//   - object: a value that is an enum's, a list or of the host's types.
//   - socket: a Slot node. A variant is a program with some trees in its sockets.
//   - place: a name for a node that outlasts compiling. A field is a named part
//     of a node's state, and a shape is a hash of all that the fields depend on.
//   - instant: a thousandth of a tick, in which deadlines are kept.
//   - scope: the names that one use of a tree has for slots.
//   - behaviour: the code of one type of node.
//   - chain: a composite's child with the single children below it, that is,
//     the decorators, services and subtrees that lead to a task or composite.
//   - gate: a decorator that can refuse its child.
//   - ranked: of a composite, that its children may abort lower priority.
//   - dirty: of a key, changed since the guards were last checked.
//   - polled: of a node, that it has work in every tick, as a Parallel has.
//     Ticks start at the deepest running node with no polled node above it.
//   - pause: to break off a tick, check the guards, and go on in the same tick.
//   - linger: to answer Skipped but keep progress, as some standard nodes do.
//   - hooks: the standard's script attributes, such as _skipIf and _onSuccess.
//
// # Files
//
// What users describe:
//
//	definition.go               trees, nodes and keys, as written
//	registry.go, traits.go      node types, and what they tell tools
//	setup.go, port.go           what a type declares for each node
//	status.go, value.go         answers, and the types of keys
//
// The host's types:
//
//	datatype.go, function.go    how tools see types, and what expressions can call
//	hosttype*.go, gotype.go     adding Go types, and moving values to and from them
//	hostkey.go, port_host.go    keys and ports of those types
//
// Compiling:
//
//	compile*.go                 a definition to a program
//	scope*.go                   names to slots, through subtrees
//	port_check.go               warnings of inputs that cannot get a value
//	unreachable.go              warnings of branches that can never run
//	diagnostic.go               errors and warnings
//	program.go, node.go         the result, which agents share
//	variant.go                  a program with trees in its slots
//	layout.go, memory.go        the block
//
// Running:
//
//	instance.go, env.go         one agent's state, and Tick
//	run.go, walk.go             entering, ticking and leaving nodes
//	guard*.go, abort.go         observing, taking over and halting
//	timer.go                    the services and deadlines that are due
//	blackboard.go, key.go       reading and writing keys
//	param.go, tuning.go         reading and overriding inputs
//	expression.go               the link to internal/script, the language
//	formula.go, observe.go      expressions, observing and alarms for users' nodes
//	context.go, held.go         randomness for callbacks, and what nodes hold
//	time.go, duration.go        passes of any length, and times in any unit
//	inbox.go, plug.go           events, and plugging
//	group*.go                   shared keys
//	limits.go, problem.go       bounds, and faults at run time
//	event.go, counts.go         tracing and counting
//	view*.go, pin.go            what tools see and change
//
// Copying an agent:
//
//	snapshot.go, checkpoint.go  rewinding one, and rewinding a world
//	capture.go, apply.go        its state by names, for any program
//	place.go, field.go          those names
//	swap.go, save*.go, json.go  changing program, and saved games
//
// The nodes, one family to a file:
//
//	node_*.go                   Thicket's own, which follow Unreal, the kinds
//	                            that users register, and Sequence and SubTree
//	std_*.go                    the standard's, with exactly its meaning
package ai
