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

// PaintNames says who is who, for a fight that has yet to begin: one of each kind has its name under it.
func (s *Stage) PaintNames(c *ui.Canvas, area ui.Rect) {
	var named []*world.Species
	var tags []ui.Rect
	for _, b := range s.InView() {
		style := ui.Style{Size: 12, Font: ui.Bold, Align: ui.Center, Color: render.SideColor(b.Side)}
		below := s.Camera.Screen(b.At).Add(ui.Pt(0, 1.5*b.Species.Radius*s.Camera.Zoom+20))
		tag := ui.Around(below, c.Measure(b.Species.Name, style)+12, 18).MovedInto(area)
		if slices.Contains(named, b.Species) || slices.ContainsFunc(tags, tag.Overlaps) {
			continue
		}
		named = append(named, b.Species)
		tags = append(tags, tag)
		c.Box(tag, 9, ui.Backdrop.Fade(0.85))
		c.Text(tag, b.Species.Name, style)
	}
}
