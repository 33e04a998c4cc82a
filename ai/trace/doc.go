// Package trace keeps what behaviour trees did, and says why. It needs no display.
//
// A [History] watches the agents of a [World] and keeps their recent past in
// bounded memory. A [Moment] is one agent at any point of that past, down to
// the event within a tick: its tree, blackboard and timers, with [Moment.Why]
// for any node. A history can be written out as a recording, which [Read]
// opens with no registry.
//
// Watching never changes what an agent does.
package trace
