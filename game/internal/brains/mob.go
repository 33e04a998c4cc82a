package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addMingle(r *registry) {
	const doc = "Notices when the enemy is one of a mob, and when others block it on all sides."
	addService(r, ai.Spec{Name: "Mingle", Icon: "service", Doc: doc}, func(s *ai.Setup) service {
		size := intPort(s, "size", 30, world.MaxEnemies, "How many of its kind make a mob.")
		crush := intPort(s, "crush", 3, 12, "How many of a mob must touch it to block it.")
		temper := floatPort(s, "temper", 0.06, 1, "The chance at each run that being blocked makes it angry.")
		inMob := output[bool](s, "in_mob", "Whether so many of its kind are alive.")
		hemmedIn := output[bool](s, "hemmed_in", "Whether it is in a mob, and so many touch it.")
		riled := output[bool](s, "riled", "Whether being blocked has made it angry.")
		return service{Run: func(b *body, c ai.Context) {
			mob := b.Kin() >= size.Get(c)
			blocked := mob && b.Touching >= crush.Get(c)
			inMob.Set(c, mob)
			hemmedIn.Set(c, blocked)
			riled.Set(c, blocked && c.Float64() < temper.Get(c))
		}}
	})
}

func addTrack(r *registry) {
	const doc = "Follows its target's scent round walls, from anywhere in the arena. It never ends."
	r.Task(taskSpec("Track", world.Move, "move", doc), func(s *ai.Setup) task {
		pace := pacePort(s, 1)
		return task{Tick: func(b *body, c ai.Context) ai.Status {
			b.Track(pace.Get(c))
			return ai.Running
		}}
	})
}
