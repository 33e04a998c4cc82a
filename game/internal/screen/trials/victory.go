package trials

import (
	"fmt"
	"math"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/trial"
)

// A victory is the dialog of a pass, on which the stars land one by one.
type victory struct {
	sheet
	trials *Trials
	stars  [kit.MostStars]star
	ticks  int
}

// A star is one of a victory's, with what it was for.
type star struct {
	earned       bool
	result, goal string
}

// Each star lands starTicks after the last, and takes as long to settle.
const starTicks = 22

func (s *Screen) celebrate() {
	r, par := s.attempt.result, s.trial.Par
	s.stars = s.trials.progress.stars(s.trial)
	v := &victory{trials: s.trials, stars: [...]star{
		{true, fmt.Sprintf("%d of %d", r.Won(), trial.Seeds), "seeds won"},
		{r.NodesAtPar(), kit.Counted(r.Nodes, "node"), fmt.Sprint("par ", par.Nodes)},
		{r.TimeAtPar(), seconds(r.Ticks), "par " + seconds(par.Ticks)},
	}}
	v.sheet = sheet{
		heading:       [...]string{"", "Passed", "Well done", "Perfect"}[r.Stars()],
		color:         ui.Accent,
		picture:       v.paintStars,
		pictureHeight: 126,
		passages:      []passage{{text: s.trial.Moral, style: ui.Style{Size: 15, Align: ui.Center}}},
		buttons:       s.afterPassing(r),
	}
	if s.work.visitor != "" {
		note := s.work.visitor + " gives you no stars unless you keep it."
		v.passages = append(v.passages, passage{text: note, style: ui.Style{Size: 13, Align: ui.Center, Color: ui.Caution}})
	}
	s.dialog = v
}

func (s *Screen) afterPassing(r trial.Result) []kit.Item {
	if s.work.visitor != "" {
		return []kit.Item{
			{Icon: "undo", Label: "Back to mine", Do: s.openOwnTree},
			{Icon: "check", Label: "Keep it", Do: s.keepVisitor},
			{Icon: "eye", Label: "Look at it"},
		}
	}
	stay := kit.Item{Icon: "pencil", Label: "Do better", Do: func() { s.watching = false }}
	if r.Stars() == kit.MostStars {
		stay.Label = "Stay here"
	}
	items := []kit.Item{s.nextItem(), stay, {Icon: "copy", Label: "Share it", Do: s.share}}
	return append(items, s.companionItems()...)
}

// Update reports whether the victory is to close.
func (v *victory) Update(f kit.Frame) (closed bool) {
	if landing := v.ticks / starTicks; v.ticks%starTicks == 0 && landing < kit.MostStars && v.stars[landing].earned {
		v.trials.sound(sound.Star, landing)
	}
	v.ticks++
	return v.sheet.Update(f)
}

func (v *victory) paintStars(c *ui.Canvas, area ui.Rect) {
	const size, widest = 60, 120
	width := min(widest, area.W/kit.MostStars)
	area = ui.Around(area.Center(), kit.MostStars*width, area.H)
	for i, s := range v.stars {
		cell := area.CutLeft(width)
		center := cell.CutTop(size + 14).Center()
		// age goes from 0 as it lands to 1 once it has settled.
		age := min(1, float64(v.ticks-i*starTicks)/starTicks)
		kit.PaintStar(c, center, size, false)
		color := ui.Muted
		if s.earned && age > 0 {
			color = ui.Ink
			paintSparks(c, center, size*(0.5+0.35*age), ui.Caution.Fade(1-age))
			kit.PaintStar(c, center, size*(1+0.25*(1-age)*(1-age)), true)
		}
		c.Text(cell.CutTop(22), s.result, ui.Style{Size: 16, Font: ui.Bold, Align: ui.Center, Color: color})
		c.Text(cell.CutTop(18), s.goal, ui.Style{Size: 13, Align: ui.Center, Color: ui.Muted})
	}
}

func paintSparks(c *ui.Canvas, center ui.Point, radius float64, color ui.Color) {
	const sparks = 10
	for i := range sparks {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / sparks)
		way := ui.Pt(sin, cos)
		c.Line(center.Add(way.Mul(radius*0.8)), center.Add(way.Mul(radius)), 2, color)
	}
}
