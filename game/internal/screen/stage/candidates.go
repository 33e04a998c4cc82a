package stage

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// PaintCandidates marks the places or bodies among which the selected one has lately chosen.
// It returns the places, for labels to keep clear of.
func (s *Stage) PaintCandidates(c *ui.Canvas, history *trace.History, view ui.Rect) (marked []ui.Point) {
	m := history.Moment(s.Selected, int64(s.World.Tick), trace.AllEvents)
	if m == nil {
		return nil
	}
	pick, ok := m.CurrentPick()
	if !ok {
		return nil
	}
	arena := overlay.Arena{
		Area:     view,
		ToScreen: func(p ai.Vector) ui.Point { return s.Camera.Screen(world.Vec(p)) },
		Locate: func(id ai.Entity) (ai.Vector, bool) {
			if b := s.World.Body(id); b != nil {
				return ai.Vector(b.At), true
			}
			return ai.Vector{}, false
		},
	}
	arena.DrawPick(c, pick)
	const mostAvoided = 40
	for _, candidate := range pick.Candidates[:min(len(pick.Candidates), mostAvoided)] {
		if place, isPlace := candidate.Item.Position(); isPlace && !candidate.Refused {
			marked = append(marked, arena.ToScreen(place))
		}
	}
	return marked
}
