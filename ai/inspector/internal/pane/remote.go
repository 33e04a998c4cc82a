package pane

import (
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// remoteNotes say what keeps the view from following a world in another process.
func remoteNotes(v *session.View) (list []note) {
	news := v.Source.Remote
	switch {
	case news == nil:
		return nil
	case news.Lost != nil:
		list = append(list, note{text: "Connection lost: " + news.Lost.Error() + ". Trying again…", color: ui.Danger})
	case news.Stalled:
		list = append(list, note{text: "Connected, but the game is not stepping", color: ui.Caution})
	case v.Time.Paused && !news.Current:
		list = append(list, note{text: "This timeline has ended, and the game has gone on. Press P to go live", color: ui.Caution})
	}
	if v.Time.Paused && v.Agent.Awaited != nil {
		list = append(list, note{text: "It is watched from now on. Press P to go live", color: ui.Info})
	}
	return list
}

// remoteStatus is the transport's word on a world in another process, at the end of its timeline.
func remoteStatus(news *trace.News) (string, ui.Color) {
	switch {
	case news.Lost != nil:
		return "not connected: " + news.Name, ui.Danger
	case news.ReadOnly != nil:
		return "live, read-only: " + news.Name, ui.Accent
	}
	return "live: " + news.Name, ui.Accent
}

// paintCrowd dots the map with the agents that are not watched, with at most one dot in a place.
func paintCrowd(c *ui.Canvas, v *session.View, r ui.Rect) {
	const spacing = 3
	if v.Source.Remote == nil {
		return
	}
	columns, rows := int(r.W/spacing), int(r.H/spacing)
	dotted := make([]bool, columns*rows)
	for agent := range v.Arena.Crowd {
		at := v.Arena.ToScreen(agent.Position)
		column, row := int((at.X-r.X)/spacing), int((at.Y-r.Y)/spacing)
		if column < 0 || column >= columns || row < 0 || row >= rows || dotted[row*columns+column] {
			continue
		}
		dotted[row*columns+column] = true
		c.Fill(ui.Rect{X: r.X + float64(column*spacing), Y: r.Y + float64(row*spacing), W: spacing - 1, H: spacing - 1}, ui.Faint)
	}
}
