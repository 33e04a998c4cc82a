package fight

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// A traceLog is the end of one mind's indented trace, up to the tick on show.
type traceLog struct {
	lines  []string
	of     traceEnd
	scroll kit.Follower
}

// A traceEnd is what some lines were written for. A rewind makes another world.
type traceEnd struct {
	world *world.World
	who   ai.Entity
	tick  int64
}

func (t *traceLog) follow(w *world.World, history *trace.History, who ai.Entity) {
	const mostTicks = 10
	tick, found := history.Eventful(who, int64(w.Tick)+1, false)
	end := traceEnd{world: w, who: who, tick: tick}
	if end == t.of {
		return
	}
	t.of = end
	t.lines = nil
	for count := 0; found && count < mostTicks; count++ {
		var text strings.Builder
		_ = history.WriteText(&text, who, tick, false) // a builder never fails
		t.lines = append(stepsIn(text.String()), t.lines...)
		tick, found = history.Eventful(who, tick, false)
	}
}

// stepsIn spares the learner the writes to the blackboard.
func stepsIn(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return line == "" || strings.Contains(line, " is now ") })
}

func (t *traceLog) update(f kit.Frame, view ui.Rect) {
	const lineHeight = 16
	view.CutTop(view.H - float64(int(view.H/lineHeight))*lineHeight)
	height := float64(len(t.lines)) * lineHeight
	t.scroll.Watch(f.In, view)
	t.scroll.Follow(height, height, view.H)
	t.scroll.Do(f, view, height, func(f kit.Frame, area ui.Rect) {
		for _, line := range t.lines {
			style := ui.Style{Size: 12, Font: ui.Mono}
			if strings.Contains(line, ai.Failure.String()) {
				style.Color = ui.Danger
			} else if strings.Contains(line, ai.Success.String()) {
				style.Color = ui.Accent
			}
			f.Canvas.Text(area.CutTop(lineHeight), line, style)
		}
	})
}
