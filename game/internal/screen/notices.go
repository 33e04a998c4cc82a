package screen

import (
	"slices"

	"example.com/thicket/ai/inspector/ui"
)

// notices are messages that show over any screen. A click dismisses a fault,
// and goes through any other, which may lie over a fight.
type notices struct{ live []notice }

type notice struct {
	// topic, if set, makes the notice stay until it is replaced or withdrawn.
	topic, text string
	fault       bool
	ticksLeft   int
	area        ui.Rect // where it was last painted
}

const maxNotices = 3

func (n *notices) post(added notice) {
	added.ticksLeft = 180 + 3*len(added.text)
	n.live = slices.DeleteFunc(n.live, func(old notice) bool { return old.text == added.text || old.topic != "" && old.topic == added.topic })
	n.live = append(n.live, added)
}

func (n *notices) tell(text string) { n.post(notice{text: text}) }

// fault shows an error, if there is one.
func (n *notices) fault(err error) {
	if err != nil {
		n.post(notice{text: err.Error(), fault: true})
	}
}

func (n *notices) withdraw(topic string) {
	n.live = slices.DeleteFunc(n.live, func(old notice) bool { return old.topic == topic })
}

func (n *notices) show(f frame) {
	const pad, iconRoom, mostLines = 10, 24, 6
	area := f.c.Bounds().Inset(12, 8)
	if s := f.scene.stage(); s != nil && !s.camera.Inset && s.camera.View.H > 150 {
		area = s.camera.View.Inset(12, 12)
	}
	for i := len(n.live) - 1; i >= max(0, len(n.live)-maxNotices); i-- {
		shown, style := &n.live[i], ui.Style{Size: 14}
		width := min(area.W, 720, f.c.Measure(shown.text, style)+2*pad+iconRoom+2)
		lines := min(len(f.c.Wrap(shown.text, width-2*pad-iconRoom, style)), mostLines)
		box := area.CutBottom(float64(lines)*style.LineHeight() + 2*pad)
		box = ui.Around(box.Center(), width, box.H)
		area.CutBottom(6)
		color, icon := ui.Info, "bell"
		if shown.fault {
			color, icon = ui.Danger, "warning"
		}
		f.c.Box(box, 8, ui.Surface)
		f.c.Frame(box, 8, 1, color)
		inner := box.Inset(pad, pad)
		f.c.Icon(icon, inner.CutLeft(iconRoom).Center().Sub(ui.Pt(3, 0)), 16, color)
		f.c.Paragraph(inner, shown.text, style)
		shown.area = box
		if shown.topic == "" {
			shown.ticksLeft--
		}
	}
	n.live = slices.DeleteFunc(n.live, func(old notice) bool { return old.ticksLeft <= 0 })
}

// dismiss takes away a notice that is clicked, and reports whether one has the pointer.
func (n *notices) dismiss(in *controller) bool {
	at := slices.IndexFunc(n.live, func(shown notice) bool { return shown.area.Contains(in.Origin) && shown.fault })
	if at < 0 || !in.Down && !in.Released {
		return false
	}
	if in.Released {
		n.live = slices.Delete(n.live, at, at+1)
	}
	return true
}
