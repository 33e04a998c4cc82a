package screen

import (
	"example.com/thicket/ai/inspector/ui"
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
}

// A stick is a finger that steers, from where it went down.
type stick struct {
	finger     int
	origin, at ui.Point
}

const (
	stickReach  = 44
	slashButton = 40
	dashButton  = 31
)

func (p *pilot) take() world.Controls {
	taken := p.wanted
	p.wanted.Slash, p.wanted.Dash = false, false
	return taken
}

func (p *pilot) listen(f frame, s *stage) {
	in, c := f.in, &p.wanted
	axis := func(less, more action) (v float64) {
		if in.holding(less) {
			v--
		}
		if in.holding(more) {
			v++
		}
		return v
	}
	c.Aim, c.Move = in.pad.Aim, in.pad.Move.Add(world.Vec{X: axis(f.keys.west, f.keys.east), Y: axis(f.keys.north, f.keys.south)})
	c.Slash = c.Slash || in.holding(f.keys.slash)
	if in.mouseAims {
		c.Aim = s.World.Player.At.Toward(s.camera.World(in.Pointer))
		c.Slash = c.Slash || in.Left && s.camera.View.Contains(in.Origin)
	}
	c.Dash = c.Dash || in.hit(f.keys.dash) || in.RightPressed && s.camera.View.Contains(in.Pointer)
	p.listenToFingers(in.Touches)
}

func (p *pilot) slashAt() ui.Point { return ui.Pt(p.view.Right()-62, p.view.Bottom()-62) }
func (p *pilot) dashAt() ui.Point  { return ui.Pt(p.view.Right()-148, p.view.Bottom()-48) }

func (p *pilot) onTouchButton(at ui.Point) bool {
	return !p.view.Empty() && (at.Sub(p.slashAt()).Len() < slashButton+8 || at.Sub(p.dashAt()).Len() < dashButton+8)
}

func (p *pilot) listenToFingers(touches []ui.Touch) {
	steering, down := false, map[int]bool{}
	for _, t := range touches {
		down[t.ID] = true
		switch fresh := !p.touched[t.ID]; {
		case p.stick != nil && p.stick.finger == t.ID:
			steering, p.stick.at = true, t.At
		case p.onTouchButton(t.At) && t.At.Sub(p.slashAt()).Len() < slashButton+8:
			p.wanted.Slash = true
		case p.onTouchButton(t.At):
			p.wanted.Dash = p.wanted.Dash || fresh
		case fresh && p.stick == nil && p.view.Contains(t.At):
			steering, p.stick = true, &stick{t.ID, t.At, t.At}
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

func (p *pilot) paintTouch(f frame, view ui.Rect) {
	p.view = view
	if f.in.device != withTouch {
		p.view = ui.Rect{}
		return
	}
	round := func(at ui.Point, radius float64, icon, label string) {
		f.c.Disc(at, radius, ui.Backdrop.Fade(0.55))
		f.c.Ring(at, radius, 1.5, ui.Ink.Fade(0.6))
		if label != "" {
			f.c.Icon(icon, at.Sub(ui.Pt(0, 8)), 20, ui.Ink)
			f.c.Text(ui.Around(at.Add(ui.Pt(0, 13)), 2*radius, 14), label, ui.Style{Size: 12, Align: ui.Center})
		}
	}
	round(p.slashAt(), slashButton, "attack", "Slash")
	round(p.dashAt(), dashButton, "move", "Dash")
	if p.stick == nil {
		round(ui.Pt(view.X+66, view.Bottom()-66), stickReach, "target", "Drag")
		return
	}
	round(p.stick.origin, stickReach, "", "")
	f.c.Disc(p.stick.at, 20, ui.Ink.Fade(0.5))
}
