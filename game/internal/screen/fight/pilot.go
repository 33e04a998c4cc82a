package fight

import (
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/world"
)

// A pilot turns any device's input into the player's controls.
type pilot struct {
	// wanted keeps a press until the world next steps, which in slow motion is later.
	wanted world.Controls
	// view is the arena's part of the screen while there are touch controls on it.
	view    ui.Rect
	stick   *stick
	touched map[int]bool
	pinch   kit.Pinch
}

// A stick is a finger that steers, from where it went down.
type stick struct {
	finger     int
	origin, at ui.Point
	// ticks is how long it has been down.
	ticks int
}

// mayPinch tells the first finger of a pinch from one that steers while another misses a button.
func (s *stick) mayPinch() bool {
	const together, still = 12, 10
	return s.ticks < together || s.at.Sub(s.origin).Len() < still
}

const (
	stickReach  = 44
	slashButton = 40
	dashButton  = 31
)

// TouchControlsHeight is how much of the foot of the arena they take.
const TouchControlsHeight = 100

func (p *pilot) take() world.Controls {
	taken := p.wanted
	p.wanted.Slash, p.wanted.Dash = false, false
	return taken
}

func (p *pilot) listen(f kit.Frame, s *stage.Stage) {
	in := f.In
	c := &p.wanted
	axis := func(less, more kit.Action) (v float64) {
		if in.Asking(less) {
			v--
		}
		if in.Asking(more) {
			v++
		}
		return v
	}
	c.Aim = in.Pad.Aim
	c.Move = in.Pad.Move.Add(world.Vec{X: axis(f.Keys.West, f.Keys.East), Y: axis(f.Keys.North, f.Keys.South)})
	c.Slash = c.Slash || in.Asking(f.Keys.Slash)
	if in.MouseAims {
		c.Aim = s.World.Player.At.Toward(s.Camera.World(in.Pointer))
		c.Slash = c.Slash || in.Left && s.Camera.View.Contains(in.Origin)
	}
	c.Dash = c.Dash || in.Asked(f.Keys.Dash) || in.RightPressed && s.Camera.View.Contains(in.Pointer)
	if factor := p.pinch.Follow(in.Touches); factor != 1 {
		s.Camera.ZoomBy(factor)
	}
	p.listenToFingers(in.Touches)
}

func (p *pilot) slashAt() ui.Point { return ui.Pt(p.view.Right()-62, p.view.Bottom()-62) }
func (p *pilot) dashAt() ui.Point  { return ui.Pt(p.view.Right()-148, p.view.Bottom()-48) }

func (p *pilot) onTouchButton(at ui.Point) bool {
	return !p.view.Empty() && (at.Sub(p.slashAt()).Len() < slashButton+8 || at.Sub(p.dashAt()).Len() < dashButton+8)
}

func (p *pilot) listenToFingers(touches []ui.Touch) {
	steering := false
	down := map[int]bool{}
	for _, t := range touches {
		down[t.ID] = true
		switch fresh := !p.touched[t.ID]; {
		case p.pinch.Has(t.ID):
		case p.stick != nil && p.stick.finger == t.ID:
			steering = true
			p.stick.at = t.At
			p.stick.ticks++
		case p.onTouchButton(t.At) && t.At.Sub(p.slashAt()).Len() < slashButton+8:
			p.wanted.Slash = true
		case p.onTouchButton(t.At):
			p.wanted.Dash = p.wanted.Dash || fresh
		case fresh && p.stick == nil && p.view.Contains(t.At):
			steering = true
			p.stick = &stick{finger: t.ID, origin: t.At, at: t.At}
		case fresh && p.stick != nil && p.stick.mayPinch() && p.view.Contains(t.At):
			p.pinch.Begin(ui.Touch{ID: p.stick.finger, At: p.stick.at}, t)
			steering = false
			p.stick = nil
		}
	}
	p.touched = down
	if !steering {
		p.stick = nil
		return
	}
	// The stick trails a finger that goes further than its reach.
	pull := world.Vec(p.stick.at.Sub(p.stick.origin)).Limit(stickReach)
	p.stick.origin = p.stick.at.Sub(ui.Point(pull))
	p.wanted.Move = pull.Scale(1.3 / stickReach)
}

// touchAreas are those of the controls that are drawn over the arena, from the lowest.
func (p *pilot) touchAreas() []ui.Rect {
	if p.view.Empty() {
		return nil
	}
	return []ui.Rect{squareRound(p.dashAt(), dashButton), squareRound(p.slashAt(), slashButton), squareRound(p.stickRest(), stickReach)}
}

func squareRound(center ui.Point, radius float64) ui.Rect {
	return ui.Around(center, 2*radius, 2*radius)
}

// touchMarks are the places that labels should keep clear of.
func (p *pilot) touchMarks() (marks []ui.Point) {
	if p.view.Empty() {
		return nil
	}
	for _, center := range []ui.Point{p.slashAt(), p.stickRest()} {
		marks = append(marks, center.Add(ui.Pt(-16, -24)), center.Add(ui.Pt(16, -24)), center.Add(ui.Pt(0, 8)))
	}
	return append(marks, p.dashAt().Sub(ui.Pt(0, 8)))
}

func (p *pilot) stickRest() ui.Point { return ui.Pt(p.view.X+66, p.view.Bottom()-66) }

func (p *pilot) paintTouch(f kit.Frame, view ui.Rect) {
	p.view = view
	if f.In.Device != kit.WithTouch {
		p.view = ui.Rect{}
		return
	}
	round := func(at ui.Point, radius float64, icon, label string) {
		f.Canvas.Disc(at, radius, ui.Backdrop.Fade(0.55))
		f.Canvas.Ring(at, radius, 1.5, ui.Ink.Fade(0.6))
		if label != "" {
			f.Canvas.Icon(icon, at.Sub(ui.Pt(0, 8)), 20, ui.Ink)
			f.Canvas.Text(ui.Around(at.Add(ui.Pt(0, 13)), 2*radius, 14), label, ui.Style{Size: 12, Align: ui.Center})
		}
	}
	f.Canvas.Announce(ui.Control, "Slash", squareRound(p.slashAt(), slashButton))
	f.Canvas.Announce(ui.Control, "Dash", squareRound(p.dashAt(), dashButton))
	round(p.slashAt(), slashButton, "attack", "Slash")
	round(p.dashAt(), dashButton, "move", "Dash")
	if p.stick == nil {
		round(p.stickRest(), stickReach, "target", "Drag")
		return
	}
	round(p.stick.origin, stickReach, "", "")
	f.Canvas.Disc(p.stick.at, 20, ui.Ink.Fade(0.5))
}
