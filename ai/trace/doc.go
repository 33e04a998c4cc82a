// Package trace keeps what behaviour trees did, and says why. It needs no display.
//
// A [History] watches the agents of a [World] and keeps their recent past in
// bounded memory. A [Moment] is one agent at any point of that past, down to
// the event within a tick: its tree, blackboard and timers, with [Moment.Why]
// for any node. A history can be written out as a recording, which [Read]
// opens with no registry.
//
// Watching never changes what an agent does. Nodes are explained by their
// [ai.Traits], so a game's own types are explained as the built-in ones are.
// Asked about a node or key that is not there, a method returns zero values.
//
// # How it works
//
// An entry is one fact about an agent, such as that a node started, and a frame
// is one agent's entries for one tick. A watcher turns a live agent into
// frames. A log keeps them, with a copy of the agent's state now and then, and
// replays them to make a Moment. A recording is the same frames, written out.
//
// Why is answered in two steps. An explainer chooses claims, each a small type
// that states one thing which a test can check, and then each claim words itself.
package trace
