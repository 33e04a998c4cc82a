package screen

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/standin"
	"example.com/thicket/game/internal/world"
)

// standInSlowdown makes a lone tree tick slowly enough to follow.
const standInSlowdown = 20

// The viewer is the inspector by itself, over a recording or anyone's tree.
type viewer struct {
	inspector *inspector.Inspector
	lone      *loneTree // nil over a recording
	// before is the screen to go back to, or nil to leave the game.
	before scene
}

func (a *App) view(file *launch.Viewing) error {
	v := &viewer{before: a.scene}
	if earlier, ok := a.scene.(*viewer); ok {
		v.before = earlier.before
	}
	if file.Recording != nil {
		v.inspector = inspector.Replay(file.Recording, inspector.Options{TickRate: world.TicksPerSecond})
	} else {
		run, err := file.Tree.NewRun(1)
		if err != nil {
			return err
		}
		v.lone = &loneTree{file.Tree, run}
		v.inspector = inspector.New(trace.Lone(file.Tree.Program.Outline().Nodes[0].Label(), run.Instance.View()), inspector.Options{
			NoArena: true, TickRate: world.TicksPerSecond / standInSlowdown, NodeActions: v.lone.actions, NodeWarning: v.lone.warning,
		})
		v.inspector.SetOpen(true)
		v.inspector.SetPaused(true)
		v.inspector.Notify("The full stop key runs a tick. Click a leaf to choose what it answers.")
	}
	a.scene = v
	return nil
}

func (v *viewer) stage() *stage { return nil }

func (v *viewer) update(f frame) {
	if v.lone != nil && v.inspector.ShouldStep() && (v.inspector.Paused() || f.ticks%standInSlowdown == 0) {
		v.lone.run.Tick()
		v.inspector.Observe()
	}
	v.inspector.Update(f.c, &f.in.Input)
	switch {
	case v.inspector.IsOpen() && f.in.padHeld(f.keys.back) != 1:
	case v.before == nil:
		f.Quitting = true
	default:
		f.scene = v.before
	}
}

// A loneTree is one run of a tree, whose unknown leaves answer as the user says.
type loneTree struct {
	tree *standin.Tree
	run  *standin.Run
}

func (l *loneTree) actions(_ ai.Entity, node int) (actions []inspector.Action) {
	if l.tree.Role(node) != standin.StandIn {
		return nil
	}
	for i, result := range [...]ai.Status{ai.Success, ai.Failure, ai.Running} {
		actions = append(actions, inspector.Action{
			Label: [...]string{"Succeeds", "Fails", "Keeps running"}[i], Lit: l.run.Result(node) == result,
			Tip: "What this stand-in answers from the next tick",
			Do:  func() { _ = l.run.SetResult(node, result) }, // it is a stand-in, and these are its results
		})
	}
	return actions
}

func (l *loneTree) warning(_ ai.Entity, node int) string {
	if l.tree.Role(node) == standin.NotRunnable {
		return "not runnable: it fails"
	}
	return ""
}
