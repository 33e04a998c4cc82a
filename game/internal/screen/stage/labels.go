package stage

import (
	"cmp"
	"slices"

	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/world"
)

// mostLabels is how many enemies have labels: those nearest the player. In a crowd only the selected one has.
const mostLabels = 20

// roomForLabel is how much of the view each needs, so that a phone's arena is not all labels.
const roomForLabel = 100 * 100

// PaintLabels labels the enemies within part of the view, clear of any marks and the numbers under them.
func (s *Stage) PaintLabels(c *ui.Canvas, area ui.Rect, marks ...ui.Point) {
	player := &s.World.Player
	s.subjects = s.subjects[:0]
	if s.World.HasPlayer() {
		s.subjects = append(s.subjects, s.subjectOf(player))
	}
	if chosen := s.Subject(); chosen != nil && chosen != player {
		s.subjects = append(s.subjects, s.subjectOf(chosen))
	}
	for _, b := range s.othersToLabel() {
		s.subjects = append(s.subjects, s.subjectOf(b))
	}
	for _, mark := range marks {
		s.subjects = append(s.subjects, overlay.Subject{At: mark.Add(ui.Pt(0, 8)), Radius: 22})
	}
	c.Clip(area, func() { s.labels.Draw(c, area, s.subjects) })
}

// subjectOf gives a body with nothing to say no outline: it is only there for labels to avoid.
func (s *Stage) subjectOf(b *world.Body) overlay.Subject {
	subject := overlay.Subject{
		ID:       b.ID,
		At:       s.Camera.Screen(s.shownAt(b)),
		Moved:    s.stepOnScreen(b),
		Radius:   1.15 * b.Species.Radius * s.Camera.Zoom,
		Node:     b.Node,
		Selected: b.ID == s.Selected,
	}
	if b.Side == world.PlayerSide && b.ID != world.PlayerID {
		subject.Team = render.SideColor(b.Side)
	}
	if b.ID != world.PlayerID || subject.Selected {
		look := render.LookOf(b)
		subject.Outline = b.Species.Program.Outline()
		subject.State, subject.Color, subject.Icon = look.State, look.Color, look.Icon
	}
	return subject
}

func (s *Stage) othersToLabel() []*world.Body {
	bodies := s.InView()
	if s.Camera.Distant() || len(bodies) > render.MostInFull {
		return nil
	}
	player := &s.World.Player
	chosen := s.Subject()
	if s.isCramped(len(bodies)) {
		bodies = oneOfEachKind(bodies, chosen)
	}
	bodies = slices.DeleteFunc(bodies, func(b *world.Body) bool { return b == chosen || b == player })
	most := min(mostLabels, int(s.Camera.View.W*s.Camera.View.H/roomForLabel))
	if len(bodies) > most {
		slices.SortFunc(bodies, func(a, b *world.Body) int { return cmp.Compare(a.At.Dist(player.At), b.At.Dist(player.At)) })
		bodies = bodies[:most]
		slices.SortFunc(bodies, func(a, b *world.Body) int { return cmp.Compare(a.ID, b.ID) })
	}
	return bodies
}

// isCramped reports whether a label for each of some bodies would hide a bout, as on a phone.
func (s *Stage) isCramped(bodies int) bool {
	const few, smallZoom = 6, 0.6
	return !s.World.HasPlayer() && bodies > few && s.Camera.Zoom < smallZoom
}

// oneOfEachKind leaves out the kind of the chosen body, which may be nil.
func oneOfEachKind(bodies []*world.Body, chosen *world.Body) []*world.Body {
	var met []*world.Species
	if chosen != nil {
		met = append(met, chosen.Species)
	}
	return slices.DeleteFunc(bodies, func(b *world.Body) bool {
		isRepeat := slices.Contains(met, b.Species)
		met = append(met, b.Species)
		return isRepeat
	})
}

// PaintNames says who is who, for a fight that has yet to begin: one of each kind has its name beside it.
func (s *Stage) PaintNames(c *ui.Canvas, area ui.Rect) {
	bodies := s.InView()
	var taken []ui.Rect
	for _, b := range bodies {
		size := 2 * b.Species.Radius * s.Camera.Zoom
		taken = append(taken, ui.Around(s.Camera.Screen(b.At), size, size))
	}
	var named []*world.Species
	for i, b := range bodies {
		if slices.Contains(named, b.Species) {
			continue
		}
		style := ui.Style{Size: 12, Font: ui.Bold, Align: ui.Center, Color: render.SideColor(b.Side)}
		tag, found := placeBeside(taken[i], c.Measure(b.Species.Name, style)+12, area, taken)
		if !found {
			continue
		}
		named = append(named, b.Species)
		taken = append(taken, tag)
		c.Box(tag, 9, ui.Backdrop.Fade(0.85))
		c.Text(tag, b.Species.Name, style)
	}
}

// placeBeside finds room for a tag under a body, or else over it or to one side.
func placeBeside(body ui.Rect, width float64, area ui.Rect, taken []ui.Rect) (tag ui.Rect, found bool) {
	const height = 18
	// A body's mark and its health bar stand out beyond it.
	down, across := 0.75*body.H+20, 0.75*body.W+4+width/2
	for _, offset := range []ui.Point{ui.Pt(0, down), ui.Pt(0, -down), ui.Pt(across, 0), ui.Pt(-across, 0)} {
		tag = ui.Around(body.Center().Add(offset), width, height).MovedInto(area)
		if !slices.ContainsFunc(taken, tag.Overlaps) {
			return tag, true
		}
	}
	return tag, false
}
