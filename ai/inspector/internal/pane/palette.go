package pane

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/internal/card"
	"example.com/thicket/ai/inspector/internal/command"
	"example.com/thicket/ai/inspector/internal/session"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

const (
	offerGap = 5
	// offerMargins is the width of an offer's icon and padding, and badgeWidth that of its mark.
	offerMargins = 40
	badgeWidth   = 36
)

// paintPalette is a column of cards in a tall place, and rows of buttons in a wide one.
func paintPalette(p *session.Painter, v *session.View, r ui.Rect) {
	p.Canvas.Fill(r, ui.Surface)
	p.Mark("palette", r)
	r.CutLeft(8)
	if v.Tree.Draft == nil {
		return
	}
	isNew := func(o command.Offer) bool { return slices.Contains(v.Layout.Plain.New, o.Type.Name) }
	offers := command.Offers(v)
	old := slices.DeleteFunc(slices.Clone(offers), isNew)
	offers = append(slices.DeleteFunc(offers, func(o command.Offer) bool { return !isNew(o) }), old...)
	tall := r.H > r.W
	p.List("palette", r.Inset(0, 3), func(column *ui.Rect) {
		if tall {
			p.Heading(column, "Choose a node to add it")
		}
		var line ui.Rect
		for _, offer := range offers {
			button := offerButton{Offer: offer, lineHeight: p.Target(36) - offerGap, isNew: isNew(offer), explained: tall && isNew(offer)}
			width := column.W + offerGap
			if !tall {
				width = button.width(p.Canvas) + offerGap
			}
			if line.W < width {
				line = column.CutTop(button.height(p.Canvas, column.W) + offerGap)
				line.W += offerGap
			}
			area := line.CutLeft(width)
			button.paint(p, v, ui.Rect{X: area.X, Y: area.Y + offerGap/2, W: area.W - offerGap, H: area.H - offerGap})
		}
	})
}

// An offerButton is one node of the palette.
type offerButton struct {
	command.Offer
	lineHeight float64
	isNew      bool
	// explained means that it has room to say what it does.
	explained bool
}

func offerStyle() ui.Style { return ui.Style{Size: 14, Font: ui.Bold} }

// summary is the first sentence of the type's description.
func (b offerButton) summary() string {
	first, _, _ := strings.Cut(b.Type.Doc, ". ")
	return strings.TrimSuffix(first, ".") + "."
}

func (b offerButton) width(c *ui.Canvas) float64 {
	width := c.Measure(b.Type.Name, offerStyle()) + offerMargins
	if b.isNew {
		width += badgeWidth
	}
	return width
}

func (b offerButton) height(c *ui.Canvas, width float64) float64 {
	if !b.explained {
		return b.lineHeight
	}
	style := widget.Small(ui.Muted)
	return b.lineHeight + float64(len(c.Wrap(b.summary(), width-16, style)))*style.LineHeight() + 4
}

func (b offerButton) paint(p *session.Painter, v *session.View, r ui.Rect) {
	c := p.Canvas
	name := "palette:" + b.Type.Name
	p.Button(name, r, session.Button{Look: ui.Button{Label: name, IconOnly: true}, Tip: b.Where + ". " + b.summary(), Do: b.Do})
	// A finger that drags here scrolls the palette.
	if !p.ByTouch() {
		p.Zone("carry:"+b.Type.Name, r, session.Gestures{Drag: func(s *session.Session, d widget.Drag) { dragOffer(s, v, b.Offer, d) }})
	}
	info := ai.NodeInfo{Kind: b.Type.Kind, Icon: b.Type.Icon, Behaviour: b.Type.Behaviour}
	if b.isNew {
		c.Frame(r, 6, 1, ui.Accent.Fade(0.7))
	}
	line := r.CutTop(b.lineHeight)
	c.Icon(card.Icon(info), line.CutLeft(32).Center(), 16, card.Color(info))
	if b.isNew && b.width(c) <= r.W+1 {
		badge := ui.Around(line.CutRight(badgeWidth+4).Center(), badgeWidth-6, 16)
		c.Box(badge, 8, ui.Accent)
		c.Text(badge, "new", ui.Style{Size: 11, Font: ui.Bold, Align: ui.Center, Color: ui.Backdrop})
	} else if b.isNew {
		c.Disc(line.CutRight(16).Center(), 4, ui.Accent)
	}
	c.Text(line, b.Type.Name, offerStyle())
	if b.explained {
		c.Paragraph(ui.Rect{X: r.X + 8, Y: r.Y - 3, W: r.W - 16, H: r.H}, b.summary(), widget.Small(ui.Muted))
	}
}
