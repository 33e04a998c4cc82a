package world

// The player's moves.
const (
	SlashReach   = 58 // from the player's centre
	SlashArc     = 150
	SlashTicks   = 20
	slashDamage  = 10
	slashPush    = 2.5
	slashingPace = 0.55 // of their speed, in the first half of a slash
	dashSpeed    = 10
	dashTicks    = 12
	// DashRest is the time from one dash to the next.
	DashRest = 54
	// earlyPress is how long a press waits for its move to be ready.
	earlyPress = 8
	// assistRange is how far off an enemy draws a slash that is not aimed.
	assistRange = 220
)

// Controls is the player's input for one tick.
type Controls struct {
	// Move is no longer than 1.
	Move Vec
	// Aim is a direction. With none, a slash turns to the nearest enemy.
	Aim         Vec
	Slash, Dash bool
}

// moves are the times of the player's last moves and presses.
type moves struct {
	SlashedAt, DashedAt int
	dashPressedAt       int
	dashDirection       Vec
}

// longAgo is the tick of what has never happened.
const longAgo = -1000

// Dashing reports whether the player is in a dash, and so cannot be hurt.
func (w *World) Dashing() bool { return w.Tick-w.DashedAt < dashTicks }

// CanDash reports whether the player's dash is ready.
func (w *World) CanDash() bool { return w.Tick-w.DashedAt >= DashRest }

// playPlayer turns the controls, or the bot's tree, into the player's moves.
func (w *World) playPlayer(c Controls) {
	p := &w.Player
	switch {
	case w.Outcome == Lost:
		p.Intent = Intent{}
	case w.Autopilot:
		w.tickBot()
		p.Step = p.Step.Limit(p.Species.Speed)
	default:
		p.Intent = Intent{
			Step:  c.Move.Limit(1).Scale(p.Species.Speed),
			Look:  c.Aim.Unit(),
			Slash: c.Slash,
			Dash:  c.Dash,
		}
	}
	if p.Dash {
		w.dashPressedAt = w.Tick
	}
	if w.CanDash() && w.Tick-w.dashPressedAt < earlyPress {
		w.dash()
	}
	switch {
	case w.Dashing():
		p.Step = w.dashDirection.Scale(dashSpeed)
		p.knock = Vec{}
	case p.Slash && w.Tick-w.SlashedAt >= SlashTicks:
		w.slash()
	case w.Tick-w.SlashedAt < SlashTicks/2:
		p.Step = p.Step.Scale(slashingPace)
		p.Look = p.Blow.Direction
	}
}

// dash starts a dash the way that the player walks, or else faces.
func (w *World) dash() {
	p := &w.Player
	w.DashedAt = w.Tick
	w.dashDirection = p.Step.Unit()
	if p.Step == (Vec{}) {
		w.dashDirection = p.Facing
	}
	w.Events = append(w.Events, Event{Kind: Dashed, At: p.At, Direction: w.dashDirection})
}

// slash hits the enemies, and cuts down the shots, in an arc before the player.
func (w *World) slash() {
	p := &w.Player
	if p.Look != (Vec{}) {
		p.Facing = p.Look
	} else if target := w.Nearest(p.At, assistRange, p.IsFoe); target != nil && target.At != p.At {
		p.Facing = p.At.Toward(target.At)
	}
	w.SlashedAt = w.Tick
	p.Look = p.Facing
	p.Blow = Blow{Shape: Arc, At: p.At, Direction: p.Facing, Reach: SlashReach, Width: SlashArc}
	p.emit(Slashed, 0)
	for b := range EnemySide.membersNear(w, p.At, SlashReach+maxRadius) {
		if p.Blow.Covers(b.At, b.Species.Radius) && w.Arena.Sees(p.At, b.At) {
			push := p.At.Toward(b.At).Scale(slashPush)
			how := b.takeBlow(float64(slashDamage*p.Species.Power), push)
			if how == Countered {
				w.rewardCounter()
			}
		}
	}
	for i := range w.Shots {
		s := &w.Shots[i]
		s.spent = s.spent || s.Side() == EnemySide && p.Blow.Covers(s.At, ShotRadius)
	}
}
