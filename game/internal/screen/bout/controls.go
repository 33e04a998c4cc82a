package bout

import (
	"fmt"
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// ControlsHeight is the height that suits the row of controls.
const ControlsHeight = 44

// updateControls is the row of play, speed, the scrubber and Inspect.
func (v *View) updateControls(f kit.Frame, at Places) {
	const buttonWidth, gap = 40, 4
	c, in := f.Canvas, &f.In.Input
	c.Fill(at.Controls, ui.Surface)
	row := at.Controls.Inset(6, 4)
	left := func(b ui.Button) bool {
		defer row.CutLeft(gap)
		return b.Do(c, in, row.CutLeft(buttonWidth))
	}
	// The plain editor has this key itself.
	pauseAsked := at.Panes == nil && f.In.Asked(f.Keys.Pause)
	play := ui.Button{Icon: "play", Label: "Play", IconOnly: true}
	if v.Playing() {
		play.Icon, play.Label = "pause", "Pause"
	}
	if left(play) || pauseAsked {
		v.togglePlay()
	}
	if left(ui.Button{Icon: "undo", Label: "Replay", IconOnly: true, Disabled: v.stage.World.Tick == 0}) {
		v.Restart()
		v.Play()
	}
	if left(ui.Button{Label: v.clock.speed().name}) {
		v.clock.nextSpeed()
	}
	inspect := ui.Button{Icon: "search", Label: "Inspect"}
	if row.W < 200 {
		inspect.Icon = ""
	}
	if inspect.Do(c, in, row.CutRight(inspect.Width(c))) || f.In.Asked(f.Keys.Inspect) {
		v.Inspect(true)
	}
	row.CutRight(gap)
	seconds := fmt.Sprintf("%.1f s", float64(v.stage.World.Tick)/world.TicksPerSecond)
	c.Text(row.CutRight(44), seconds, ui.Style{Size: 13, Color: ui.Muted, Align: ui.Center})
	v.updateScrubber(f, row)
}

func (v *View) togglePlay() {
	if v.Playing() {
		v.inspector.SetPaused(true)
	} else {
		v.Play()
	}
}

// updateScrubber goes through what has been played.
func (v *View) updateScrubber(f kit.Frame, area ui.Rect) {
	const knob = 7
	track := ui.Around(area.Center(), area.W-2*knob, 4)
	if track.W < 4*knob {
		return
	}
	_, last := v.stage.Range()
	if f.In.Down && area.Contains(f.In.Origin) {
		part := (f.In.Pointer.X - track.X) / track.W
		v.inspector.SeekTo(int64(math.Round(part * float64(last))))
	}
	f.Canvas.Box(track, 2, ui.Edge)
	if last == 0 {
		return
	}
	played := track.CutLeft(track.W * float64(v.stage.World.Tick) / float64(last))
	f.Canvas.Box(played, 2, ui.Accent)
	f.Canvas.Disc(ui.Pt(played.Right(), played.Center().Y), knob, ui.Accent)
}
