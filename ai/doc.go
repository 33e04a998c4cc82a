// Package ai runs behaviour trees for games: Unreal's event-driven model, with
// services, a typed blackboard and guards that abort branches, beside the
// standard nodes of BehaviorTree.CPP.
//
// The stages follow package regexp. A [Definition] is an editable tree, built
// in Go or read by package treefile. A [Registry] knows the node types, yours
// among them, and compiles a definition to an immutable [Program]. Each agent
// ticks a small [Instance] of it.
//
// # One tick
//
//  1. Services on the running branch that are due run, outermost first.
//  2. Guards whose keys or timers changed are looked at; the leftmost wins.
//  3. The running task is resumed. When it ends, the search for the next goes
//     on in the same tick.
//
// A tick in which nothing changed goes straight to the running task. Ticks
// allocate nothing, read no clock and draw only on the instance's own seeded
// randomness, so a run repeats exactly, on every platform.
package ai
