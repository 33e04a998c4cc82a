package fight

import (
	"fmt"

	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A mode is all that the screens know of a way to play. What it leaves out, it does not have.
type mode struct {
	world world.Mode
	// link is the name that opens it, as in #play.
	link string
	// The title's menu shows it like this.
	icon, label, about string

	// variants lists the ways to start it, for a menu of their own under these words.
	variants func(*Starter) []kit.Item
	words    string
	// readLink completes a request from the link's value, as in #crowd=2000.
	readLink func(s *Starter, value string, r *Request) error
	// prepare gives it other trees than the user's, and a part of the screen that goes with them.
	prepare func(*Starter, Request) (treeSource, part, error)

	// heading is for the top bar.
	heading func(*Fight) (title, hint string)
	// newPart makes its own part of the screen.
	newPart func() part
	// best is where its best score is kept, and wave the wave from which it can be continued.
	best, wave func(*profile.Profile) *int
	// bestTogether stands in for best in a fight with a companion.
	bestTogether   func(*profile.Profile) *int
	takesCompanion bool
	// next is offered to the winner.
	next world.Mode
	// spawns means that any enemy can be tried in it, so that leaving it loses nothing.
	spawns    bool
	noBossBar bool
}

// modes is the one table of them, in the order of the title's menu.
func modes() []mode {
	return []mode{
		{
			world: world.Run, link: "play", icon: "play", label: "Play", about: "ten waves to the boss",
			heading: runHeading,
			best:    func(p *profile.Profile) *int { return &p.BestRun },
			wave:    func(p *profile.Profile) *int { return &p.RunWave },
			next:    world.Endless,

			takesCompanion: true,
			bestTogether:   func(p *profile.Profile) *int { return &p.BestRunTogether },
		},
		{
			world: world.Lesson, link: "lesson", icon: "root", label: "Lessons", about: "learn behaviour trees",
			variants: lessonItems,
			words:    "Each is a live tree, a few sentences\nand one thing to try.",
			readLink: readLessonLink,
			prepare:  prepareLesson,
			heading:  lessonHeading,
		},
		{
			world: world.Sandbox, link: "sandbox", icon: "dice", label: "Sandbox", about: "spawn any enemy",
			heading: func(*Fight) (string, string) { return "Sandbox", "" },
			newPart: func() part { return &sandboxBar{} },
			spawns:  true,

			takesCompanion: true,
		},
		{
			world: world.Endless, link: "endless", icon: "loop", label: "Endless", about: "how long can you last?",
			heading: func(g *Fight) (string, string) { return g.stage.World.Wave.Title, "" },
			best:    func(p *profile.Profile) *int { return &p.BestEndless },

			takesCompanion: true,
			bestTogether:   func(p *profile.Profile) *int { return &p.BestEndlessTogether },
		},
		{
			world: world.Crowd, link: "crowd", icon: "subtree", label: "Crowd", about: "thousands of minds",
			variants:  crowdItems,
			words:     "Every one runs its own tree,\nand you cannot die.",
			readLink:  readCrowdLink,
			heading:   crowdHeading,
			newPart:   func() part { return &crowdBar{} },
			noBossBar: true,
		},
	}
}

// bestIn returns where its best score is kept, alone or with a companion, or nil if it keeps none.
func (m mode) bestIn(p *profile.Profile, together bool) *int {
	switch {
	case m.best == nil:
		return nil
	case together:
		return m.bestTogether(p)
	}
	return m.best(p)
}

// detail is what the title's menu says beside it.
func (m mode) detail(p *profile.Profile, hasCompanion bool) string {
	together := hasCompanion && m.takesCompanion
	best := m.bestIn(p, together)
	switch hasBest := best != nil && *best > 0; {
	case hasBest && together:
		return fmt.Sprint("with a companion: best ", *best)
	case hasBest:
		return fmt.Sprint("best ", *best)
	case together:
		return "with a companion"
	}
	return m.about
}

// modeOf takes nil for the first mode, as the world does.
func modeOf(wanted world.Mode) mode {
	all := modes()
	for _, m := range all {
		if m.world == wanted {
			return m
		}
	}
	return all[0]
}

func runHeading(g *Fight) (title, hint string) {
	w := g.stage.World
	return fmt.Sprintf("Wave %d of %d: %s", w.WaveNumber, w.Waves(), w.Wave.Title), w.Wave.Hint
}
