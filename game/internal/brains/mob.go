package brains

import (
	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

func addMingle(r *registry) {
	addService(r, ai.Spec{Name: "Mingle", Icon: "service", Doc: "Notices when the enemy is one of a mob, and when the crush holds it fast."},
		func(s *ai.Setup) service {
			size := count(s, "size", 30, world.MaxEnemies, "How many of its kind make a mob.")
			crush := count(s, "crush", 3, 12, "How many of a mob must touch it to hem it in.")
			temper := number(s, "temper", 0.06, 1, "The chance at each run that being hemmed in riles it.")
			inMob := output[bool](s, "in_mob", "Whether so many of its kind are alive.")
			hemmedIn := output[bool](s, "hemmed_in", "Whether it is in a mob, and so many touch it.")
			riled := output[bool](s, "riled", "Whether the crush has made it lose its temper.")
			return service{Run: func(b *body, c ai.Context) {
				mob := b.Species.Alive >= size.Get(c)
				hemmed := mob && b.Touching >= crush.Get(c)
				inMob.Set(c, mob)
				hemmedIn.Set(c, hemmed)
				riled.Set(c, hemmed && c.Float64() < temper.Get(c))
			}}
		})
}

func addTrack(r *registry) {
	r.Task(spec("Track", world.Move, "move", "Follows the player's scent round walls, from anywhere in the arena. It never ends."),
		func(s *ai.Setup) task {
			pace := pacePort(s, 1)
			return task{Tick: func(b *body, c ai.Context) ai.Status {
				b.Track(pace.Get(c))
				return ai.Running
			}}
		})
}
