package kit

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// Notices are messages that show over any screen. A click dismisses a fault,
// and goes through any other, which may lie over a fight.
type Notices struct{ live []shownNotice }

// A Notice is one message.
type Notice struct {
	Text string
	// Topic, if set, makes the notice stay until it is replaced or withdrawn.
	Topic string
	Fault bool
}

type shownNotice struct {
	Notice
	ticksLeft int
	area      ui.Rect // where it was last painted
}

const maxNotices = 3

// Post shows a notice, in place of any of the same topic.
func (n *Notices) Post(added Notice) {
	n.live = slices.DeleteFunc(n.live, func(old shownNotice) bool {
		return old.Text == added.Text || old.Topic != "" && old.Topic == added.Topic
	})
	n.live = append(n.live, shownNotice{Notice: added, ticksLeft: 180 + 3*len(added.Text)})
}

// Any reports whether a notice is up.
func (n *Notices) Any() bool { return len(n.live) > 0 }

// Tell shows a message for a few seconds.
func (n *Notices) Tell(text string) { n.Post(Notice{Text: text}) }

// Fault shows an error, if there is one.
func (n *Notices) Fault(err error) {
	if err != nil {
		n.Post(Notice{Text: err.Error(), Fault: true})
	}
}

// Withdraw takes away the notice of a topic.
func (n *Notices) Withdraw(topic string) {
	n.live = slices.DeleteFunc(n.live, func(old shownNotice) bool { return old.Topic == topic })
}

// Take removes every notice, and returns them.
func (n *Notices) Take() []Notice {
	var all []Notice
	for _, shown := range n.live {
		all = append(all, shown.Notice)
	}
	n.live = nil
	return all
}

// Paint stacks the newest notices from the bottom of an area. The others wait their turn.
func (n *Notices) Paint(c *ui.Canvas, area ui.Rect) {
	for i := range slices.Backward(n.live) {
		shown := &n.live[i]
		shown.area = ui.Rect{}
		if i >= len(n.live)-maxNotices {
			shown.area = shown.paint(c, &area)
		}
	}
}

// Age counts a tick for which the notices on show could be read.
func (n *Notices) Age() {
	for i := max(0, len(n.live)-maxNotices); i < len(n.live); i++ {
		if n.live[i].Topic == "" {
			n.live[i].ticksLeft--
		}
	}
	n.live = slices.DeleteFunc(n.live, func(old shownNotice) bool { return old.ticksLeft <= 0 })
}

// paint cuts the notice's box from the bottom of an area, and returns it.
func (n Notice) paint(c *ui.Canvas, area *ui.Rect) ui.Rect {
	const pad, iconRoom, mostLines = 10, 24, 6
	style := ui.Style{Size: 14}
	width := min(area.W, 720, c.Measure(n.Text, style)+2*pad+iconRoom+2)
	lines := min(len(c.Wrap(n.Text, width-2*pad-iconRoom, style)), mostLines)
	strip := area.CutBottom(float64(lines)*style.LineHeight() + 2*pad)
	box := ui.Around(strip.Center(), width, strip.H)
	area.CutBottom(6)
	color, icon := ui.Info, "bell"
	if n.Fault {
		color, icon = ui.Danger, "warning"
	}
	c.Announce(ui.Cover, n.Text, box)
	c.Box(box, 8, ui.Surface)
	c.Frame(box, 8, 1, color)
	inner := box.Inset(pad, pad)
	c.Icon(icon, inner.CutLeft(iconRoom).Center().Sub(ui.Pt(3, 0)), 16, color)
	c.Paragraph(inner, n.Text, style)
	return box
}

// Dismiss takes away a notice that is clicked, and reports whether one has the pointer.
// Unless all is set, only a fault can be clicked.
func (n *Notices) Dismiss(in *Controller, all bool) bool {
	at := slices.IndexFunc(n.live, func(shown shownNotice) bool { return shown.area.Contains(in.Origin) && (all || shown.Fault) })
	if at < 0 || !in.Down && !in.Released {
		return false
	}
	if in.Released {
		n.live = slices.Delete(n.live, at, at+1)
	}
	return true
}
