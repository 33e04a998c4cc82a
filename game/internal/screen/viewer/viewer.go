// Package viewer is the inspector by itself, over a recording, a running process or anyone's tree.
package viewer

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/standin"
	"example.com/thicket/game/internal/world"
)

// treeSlowdown makes a lone tree tick slowly enough to follow.
const treeSlowdown = 20

// A Screen shows one file.
type Screen struct {
	inspector *inspector.Inspector
	lone      *loneTree // nil unless it is over a tree
	ticks     int
	leave     func()
}

// New returns the screen of a file. It calls leave when the user closes it.
func New(file *launch.Viewing, leave func()) (*Screen, error) {
	s := &Screen{leave: leave}
	if file.Recording != nil {
		s.inspector = inspector.Replay(file.Recording, inspector.Options{TickRate: world.TicksPerSecond})
		return s, nil
	}
	if file.Remote != nil {
		s.inspector = inspector.Attach(file.Remote, inspector.Options{})
		return s, nil
	}
	run, err := file.Tree.NewRun(1)
	if err != nil {
		return nil, err
	}
	s.lone = &loneTree{tree: file.Tree, run: run}
	name := file.Tree.Program.Outline().Nodes[0].Label()
	s.inspector = inspector.New(trace.Lone(name, run.Instance.View()), inspector.Options{
		NoArena:     true,
		TickRate:    world.TicksPerSecond / treeSlowdown,
		NodeActions: s.lone.actions,
		NodeWarning: s.lone.warning,
	})
	s.inspector.SetOpen(true)
	s.inspector.SetPaused(true)
	s.inspector.Notify("Step on to run a tick. Choose a leaf to set what it answers.")
	return s, nil
}

// Inspector returns the one that fills the screen.
func (s *Screen) Inspector() *inspector.Inspector { return s.inspector }

// Update runs a tick, and paints the interface.
func (s *Screen) Update(f kit.Frame) {
	s.ticks++
	due := s.inspector.Paused() || s.ticks%treeSlowdown == 0
	if s.lone != nil && s.inspector.ShouldStep() && due {
		s.lone.run.Tick()
		s.inspector.Observe()
	}
	s.inspector.Update(f.Canvas, &f.In.Input)
	if !s.inspector.IsOpen() || f.In.AskedOnPad(f.Keys.Back) {
		s.leave()
	}
}

// A loneTree is one run of a tree, whose unknown leaves answer as the user says.
type loneTree struct {
	tree *standin.Tree
	run  *standin.Run
}

func (l *loneTree) actions(_ ai.Entity, node int) []inspector.Action {
	if l.tree.Role(node) != standin.StandIn {
		return nil
	}
	answer := func(label string, result ai.Status) inspector.Action {
		return inspector.Action{
			Label: label,
			Lit:   l.run.Result(node) == result,
			Tip:   "What this stand-in answers from the next tick",
			Do:    func() { _ = l.run.SetResult(node, result) }, // it is a stand-in, and these are its results
		}
	}
	return []inspector.Action{answer("Succeeds", ai.Success), answer("Fails", ai.Failure), answer("Keeps running", ai.Running)}
}

func (l *loneTree) warning(_ ai.Entity, node int) string {
	if l.tree.Role(node) == standin.NotRunnable {
		return "not runnable: it fails"
	}
	return ""
}
