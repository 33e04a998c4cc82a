package fight

import (
	"strings"

	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// remind keeps up the notices that stay for as long as they are so.
func (g *Fight) remind() {
	var task, rewound string
	if l := g.lesson(); l != nil && g.Inspector().IsOpen() && !g.Inspector().HasKeyboard() {
		task = l.task()
	}
	if g.given.weightsRewound {
		rewound = "These are the odds as they were at this tick. Your change counts again when play goes on."
	}
	g.keepUp(kit.Notice{Topic: "lesson", Text: task})
	g.keepUp(kit.Notice{Topic: "rewound weights", Text: rewound})
	g.keepUp(kit.Notice{Topic: "stopped kinds", Text: whyStopped(g.stage.World), Fault: true})
}

// keepUp posts a notice if it has changed, or with no text withdraws it.
func (g *Fight) keepUp(n kit.Notice) {
	if g.reminders[n.Topic] == n.Text {
		return
	}
	if g.reminders == nil {
		g.reminders = map[string]string{}
	}
	g.reminders[n.Topic] = n.Text
	g.needs.Notices.Withdraw(n.Topic)
	if n.Text != "" {
		g.needs.Notices.Post(n)
	}
}

// Leave comes when another screen takes the fight's place, for a while or for good.
func (g *Fight) Leave() {
	for topic := range g.reminders {
		g.keepUp(kit.Notice{Topic: topic})
	}
}

// whyStopped has a line for each kind that the game has stopped.
func whyStopped(w *world.World) string {
	var lines []string
	for _, s := range append([]*world.Species{w.Player.Species}, w.Species...) {
		for _, p := range s.Problems {
			if p.Stopped && s.Stopped {
				lines = append(lines, p.String())
			}
		}
	}
	return strings.Join(lines, "\n")
}
