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
package inspector
