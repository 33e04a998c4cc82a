// Package inspector is a behaviour tree debugger and editor for any Ebitengine
// game. It shows an agent's tree and blackboard, says why each node runs or does
// not, and has breakpoints and a timeline.
//
// A game describes its agents as a [trace.World]. The shortest way in is
//
//	ebiten.RunGame(inspector.New(world, inspector.Options{}).Wrap(game))
//
// after which I opens it. A game with its own [ui.Canvas] drives it by hand, in
// Update:
//
//	if insp.ShouldStep() {
//		world.Step()
//		insp.Observe()
//	}
//	drawArena(canvas, insp.Arena(canvas.Bounds()))
//	insp.Update(canvas, input)
//
// It gives the keys to the player unless [Inspector.HasKeyboard], and the
// pointer unless [Inspector.HasPointer]. While open, the inspector answers P,
// comma, full stop and Escape, and leaves alone WASD, Space, Tab, I, the digits
// and [ ] - =.
//
// Rewinding the world, sending changes through the game's own commands and
// editing trees are each one field of [Options]. [Replay] shows a recording.
//
// # How it is built
//
// Each [Inspector.Update] goes one way: input, commands, state, paint. The
// packages under internal hold those lines:
//
//	source    a live world or a recording, as plain data
//	draft     the definitions being edited
//	graph     a tree as cards, and their layout
//	viewport  the camera, the folds and the selection
//	session   all the state: commands change it, and it makes one view a tick
//	widget    controls: matches input against those last painted, which gives commands
//	command   the named commands, with their keys and menus
//	pane      paints a view, with card for the tree's cards and panel for the side's tabs
package inspector
