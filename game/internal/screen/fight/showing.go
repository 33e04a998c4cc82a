package fight

import (
	"fmt"

	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// This file puts a kind of enemy in front of the user: one that is new, dropped or opened.

func (g *Fight) canSpawn(kind string) bool {
	return g.stage.World.SpeciesOf(kind) != nil && content.KindIn(g.trees.Rules(), kind) != nil
}

// spawn adds an enemy at a gate, and selects it. It comes at the end of a tick
// of its own, so that the inspector is watching it before its first thought.
func (g *Fight) spawn(kind string) { g.spawnBy(world.Spawn(kind, world.Vec{})) }

func (g *Fight) spawnBy(command world.Command) {
	g.changeWorld(g.step)
	err := g.stage.Do(command)
	g.Inspector().Observe()
	if err != nil {
		g.needs.Notices.Fault(err)
		return
	}
	enemies := g.stage.World.Bodies
	g.stage.Pin(&enemies[len(enemies)-1])
}

// present selects an enemy of each kind, spawning it if the mode allows. It reports whether the last is on show.
func (g *Fight) present(kinds []string) (shown bool) {
	g.followTrees()
	for _, kind := range kinds {
		living := g.stage.NearestOf(kind)
		shown = living != nil || g.mode.spawns && g.canSpawn(kind)
		if living != nil {
			g.stage.Pin(living)
		} else if shown {
			g.spawn(kind)
		}
	}
	return shown
}

// ShowEnemies has some kinds seen: in the fight that is on if it can, and
// otherwise in the sandbox. The fight may be nil.
func (s *Starter) ShowEnemies(on *Fight, kinds []string) {
	if on != nil && on.usesOwnTrees() && on.present(kinds) {
		return
	}
	LeaveFor(on, "See it in the sandbox?", toTheSandbox, func() { s.Start(Request{Mode: world.Sandbox}).present(kinds) })
}

// Edit opens the inspector on a kind: in the fight that is on if it can, and
// otherwise in the sandbox. The fight may be nil.
func (s *Starter) Edit(on *Fight, kind string) {
	if on != nil && !on.usesOwnTrees() {
		on.askToLeave("Edit it in the sandbox?", toTheSandbox, func() { s.Edit(nil, kind) })
		return
	}
	if on == nil {
		on = s.Start(Request{Mode: world.Sandbox})
	}
	on.dialog = nil
	// To spawn one in the past would drop what came after.
	_, last := on.stage.Range()
	if on.stage.World.Tick < last || !on.present([]string{kind}) {
		on.Inspector().SelectKind(kind)
	}
	on.Inspector().SetOpen(true)
	s.needs.Show(on)
}

// hasSomethingAtStake is true of a run that is still going, and of a lesson.
func (g *Fight) hasSomethingAtStake() bool {
	return g.mode.best != nil && g.stage.World.Outcome == world.Playing || g.lesson() != nil
}

// LeaveFor leaves the fight that is on, which may be nil, but asks first if that would lose anything.
func LeaveFor(on *Fight, question, answer string, leave func()) {
	if on == nil || !on.hasSomethingAtStake() {
		leave()
		return
	}
	on.askToLeave(question, answer, leave)
}

const toTheSandbox = "Go to the sandbox"

func (g *Fight) askToLeave(heading, answer string, leave func()) {
	text := "That ends this run."
	if wave := g.stage.World.WaveNumber; g.mode.wave != nil && wave > 1 {
		text += fmt.Sprintf(" Continue, on the title screen, starts again from wave %d.", wave)
	} else if g.lesson() != nil {
		text = "That ends this lesson."
	}
	g.needs.Questions.Ask(kit.Question{Heading: heading, Text: text, Answers: []kit.Item{
		{Icon: "left", Label: "Stay here", Do: func() {}},
		{Icon: "right", Label: answer, Do: leave},
	}})
}

func (g *Fight) askForNewEnemy() { g.starter.AskForNewEnemy(g) }

// AskForNewEnemy starts a kind from nothing, and edits it in the sandbox. The fight that is on may be nil.
func (s *Starter) AskForNewEnemy(on *Fight) {
	create := func() {
		s.needs.TreeActions.AskForNewEnemy(func(kind string) {
			if on != nil && !on.mode.spawns {
				on = nil
			}
			s.Edit(on, kind)
			s.host.inspector.Notify("Click a faint card to make it real, or Add your own. The top card has the enemy's look and stats.")
		})
	}
	LeaveFor(on, "Make it in the sandbox?", toTheSandbox, create)
}
