package trials

import (
	"fmt"
	"math"
	"slices"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/trial"
)

// A List is the screen that has a card for each trial.
type List struct {
	trials *Trials
	// sprites has the look of the body whose tree each trial is about.
	sprites map[*trial.Trial]string
	// next is the first that is not passed, or nil.
	next *trial.Trial
	// focus is an index. revealed means that the list has been scrolled to it.
	focus    int
	revealed bool
	scroll   kit.Scroll
}

const (
	cardHeight    = 96
	narrowestCard = 280
	widestList    = 1240
)

func newList(ts *Trials) *List {
	l := &List{trials: ts, sprites: map[*trial.Trial]string{}, next: ts.nextAfter(nil)}
	l.focus = max(0, slices.Index(ts.needs.Trials, l.next))
	for _, t := range ts.needs.Trials {
		if file, err := t.Read(t.ID, t.Starter()); err == nil && content.StatsOf(file) != nil {
			l.sprites[t], _ = content.StatsOf(file).Attr("sprite")
		}
	}
	return l
}

// Update runs a tick, and paints the list.
func (l *List) Update(f kit.Frame) {
	view := f.Canvas.Bounds()
	f.Canvas.Fill(view, ui.Backdrop)
	l.updateBar(f, f.Bar(view.CutTop, 48))
	view = ui.Around(view.Center(), min(view.W-12, widestList), view.H)

	all := l.trials.needs.Trials
	columns := max(1, int((view.W-kit.BarRoom)/narrowestCard))
	legend := l.legendHeight(view.W)
	height := legend + cardHeight*math.Ceil(float64(len(all))/float64(columns)) + 8
	l.moveFocus(f, columns)
	if !l.revealed {
		l.revealed = true
		top := legend + cardHeight*float64(l.focus/columns)
		l.scroll.Reveal(top-legend, top+cardHeight*1.5, view.H)
	}
	var chosen *trial.Trial
	l.scroll.Do(f, view, height, func(f kit.Frame, area ui.Rect) {
		paintLegend(f.Canvas, area.CutTop(legend).Inset(6, 8))
		var row ui.Rect
		for i, t := range all {
			if i%columns == 0 {
				row = area.CutTop(cardHeight)
			}
			box := row.CutLeft(area.W/float64(columns)).Inset(4, 4)
			if f.In.Over(box.Intersect(view)) && f.In.Moved != (ui.Point{}) {
				l.focus = i
			}
			if f.Clicked(t.Title, box) {
				chosen = t
			}
			l.paintCard(f.Canvas, box, t, i == l.focus && f.In.Device != kit.WithTouch)
		}
	})
	if f.In.Asked(f.Keys.Confirm) {
		chosen = all[l.focus]
	}
	if chosen != nil {
		l.trials.open(chosen)
	}
}

func (l *List) moveFocus(f kit.Frame, columns int) {
	to := l.focus
	switch k := f.Keys; {
	case f.In.AskedAgain(k.Left):
		to--
	case f.In.AskedAgain(k.Right):
		to++
	case f.In.AskedAgain(k.Up):
		to -= columns
	case f.In.AskedAgain(k.Down):
		to += columns
	}
	if to != l.focus && to >= 0 && to < len(l.trials.needs.Trials) {
		l.focus = to
		l.revealed = false
	}
}

func (l *List) updateBar(f kit.Frame, row ui.Rect) {
	ts, c := l.trials, f.Canvas
	bar := f.Toolbar(row)
	if bar.Left(kit.Action{}, ui.Button{Icon: "left", Label: "Back"}) || f.In.Asked(f.Keys.Back) {
		ts.needs.OpenTitle()
	}
	for _, item := range ts.CompanionItems() {
		if bar.Right(kit.Action{}, ui.Button{Icon: item.Icon, Label: item.Label, Lit: ts.HasCompanion()}) {
			item.Do()
		}
	}
	bar.Row.CutLeft(8)
	bar.Row.CutLeft(c.Text(bar.Row, "Trials", ui.Style{Size: 22, Font: ui.Bold}) + 14)
	kit.PaintStar(c, bar.Row.CutLeft(18).Center(), 18, true)
	bar.Row.CutLeft(5)
	count := fmt.Sprintf("%d of %d", ts.progress.starsOf(ts.needs.Trials), kit.MostStars*len(ts.needs.Trials))
	c.Text(bar.Row, count, ui.Style{Size: 15, Font: ui.Bold, Color: ui.Caution})
}

const legendLine = 20

// legendHeight has room for the three kinds, side by side if they fit.
func (*List) legendHeight(width float64) float64 {
	const sideBySide = 820
	if width < sideBySide {
		return 3*legendLine + 16
	}
	return legendLine + 16
}

func paintLegend(c *ui.Canvas, area ui.Rect) {
	line := area.CutTop(legendLine)
	for _, kind := range []trial.Kind{trial.Build, trial.Mend, trial.Sabotage} {
		look := lookOf(kind)
		look.paint(c, &line)
		line.CutLeft(c.Text(line, look.about, ui.Style{Size: 13, Color: ui.Muted}) + 28)
		if area.H > 0 {
			line = area.CutTop(legendLine)
		}
	}
}

func (l *List) paintCard(c *ui.Canvas, box ui.Rect, t *trial.Trial, focused bool) {
	if !c.Visible(box) {
		return
	}
	ts := l.trials
	c.Box(box, 10, ui.Surface)
	switch {
	case t == l.next:
		c.Box(box, 10, ui.Accent.Fade(0.12))
		c.Frame(box, 10, 2, ui.Accent)
	case focused:
		c.Box(box, 10, ui.Raised)
		c.Frame(box, 10, 1.5, ui.Muted)
	}
	box = box.Inset(8, 6)
	ts.needs.Art.Portrait(c, l.sprites[t], box.CutLeft(50).Center(), 50)
	box.CutLeft(8)

	foot := box.CutBottom(20)
	kit.CutStars(c, &foot, 17, ts.progress.stars(t))
	lookOf(t.Kind).paint(c, &foot)
	nodes, ticks, passed := ts.progress.best(t)
	best := kit.Counted(nodes, "node") + ", " + seconds(ticks)
	small := ui.Style{Size: 12, Color: ui.Muted}
	if c.Measure(best, small)+4 > foot.W {
		best = seconds(ticks)
	}
	if t == l.next {
		tag := ui.Around(foot.CutLeft(44).Center(), 44, 18)
		c.Box(tag, 9, ui.Accent)
		c.Text(tag, "Next", ui.Style{Size: 12, Font: ui.Bold, Align: ui.Center, Color: ui.Backdrop})
	} else if passed && c.Measure(best, small) <= foot.W {
		c.Text(foot, best, small)
	}
	c.Text(box.CutTop(22), ts.titleOf(t), ui.Style{Size: 16, Font: ui.Bold})
	c.Paragraph(box, t.Goal, small)
}

func (ts *Trials) titleOf(t *trial.Trial) string {
	return fmt.Sprintf("%d. %s", ts.numberOf(t), t.Title)
}
