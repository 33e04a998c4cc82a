package world_test

import (
	"testing"

	"example.com/thicket/game/internal/world"
)

func TestASetupWithNoModeIsARun(t *testing.T) {
	w := world.New(shipped(), world.Setup{})
	if w.Mode != world.Run || w.WaveNumber != 1 {
		t.Errorf("the mode is %v, at wave %d", w.Mode, w.WaveNumber)
	}
}

func TestALessonsActorComesBackWhereItStarted(t *testing.T) {
	rules := shipped()
	post := rules.Arenas[0].Gates[0]
	rules.Cast = []world.Actor{{Kind: "grunt", At: post}}
	w := world.New(rules, world.Setup{Mode: world.Lesson})
	wait(w, 100)
	first := w.Bodies[0].ID
	w.Bodies[0].Health = 0
	wait(w, 1)
	if len(w.Bodies) != 1 || w.Bodies[0].ID == first || w.Bodies[0].At != post || !w.Invulnerable {
		t.Errorf("the enemies are %+v", w.Bodies)
	}
}

func TestEveryModeGoesOnTheSameFromASnapshot(t *testing.T) {
	rules := shipped()
	rules.Cast = []world.Actor{{Kind: "grunt", At: rules.Arenas[0].Gates[0]}}
	for _, mode := range []world.Mode{world.Run, world.Endless, world.Sandbox, world.Crowd, world.Lesson} {
		w := world.New(rules, world.Setup{Mode: mode, Enemies: 30, Autopilot: true})
		var saved world.Snapshot
		w.Save(&saved)
		restored := saved.Restore()
		wait(w, 1500)
		wait(restored, 1500)
		if w.Hash() != restored.Hash() {
			t.Errorf("%T: the restored world went another way", mode)
		}
	}
}
