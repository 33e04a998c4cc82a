package overlay

import (
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// A row is a task or composite with the decorators and services stacked on it.
// A sequence of plain leaves has those in its row too.
type row struct {
	// top is its outermost node, and head the task or composite.
	top, head int
	name      string
	parent    int // among the rows, or -1
	depth     int
	chips     []chip
	// height is that of all its lines, and nameWidth the room for its name on the first.
	height, nameWidth float64
}

// A chip is a decorator, service or leaf, at an offset in its row.
type chip struct {
	node int
	text string
	area ui.Rect
	leaf bool
}

const (
	// smallTree is the most nodes for which there is room to spell everything out.
	smallTree  = 14
	lineHeight = 21
	indent     = 14
	rowIcon    = 14
	chipIcon   = 11
	chipPad    = 4
)

func rowStyle() ui.Style  { return ui.Style{Size: 13, Font: ui.Bold} }
func chipStyle() ui.Style { return ui.Style{Size: 12} }

type rowBuilder struct {
	canvas  *ui.Canvas
	outline *ai.Outline
	width   float64
	rows    []row
}

func (b *rowBuilder) add(top, parent int) {
	nodes := b.outline.Nodes
	r := row{top: top, head: top, parent: parent, name: nodes[top].Name}
	if parent >= 0 {
		r.depth = b.rows[parent].depth + 1
	}
	for n := nodes[top]; len(n.Children) == 1 && n.Kind != ai.KindComposite; n = nodes[r.head] {
		if n.Kind == ai.KindDecorator || n.Kind == ai.KindService {
			r.chips = append(r.chips, chip{node: r.head, text: chipText(n)})
		}
		r.head = n.Children[0]
		if r.name == "" {
			r.name = nodes[r.head].Name
		}
	}
	head := nodes[r.head]
	below := head.Children
	if r.name == "" {
		r.name = head.Type
	} else if len(nodes) <= smallTree && head.Kind == ai.KindComposite {
		r.name += " (" + head.Type + ")"
	}
	inOrder := head.Kind == ai.KindComposite && head.Traits.UntilFailure
	allLeaves := !slices.ContainsFunc(below, func(n int) bool { return len(nodes[n].Children) > 0 })
	if inOrder && allLeaves && len(nodes) > smallTree {
		for _, leaf := range below {
			r.chips = append(r.chips, chip{node: leaf, text: nodes[leaf].Label(), leaf: true})
		}
		below = nil
	}
	b.flow(&r)
	b.rows = append(b.rows, r)
	self := len(b.rows) - 1
	for _, child := range below {
		b.add(child, self)
	}
}

// chipText is a guard's test or event, or else the node's type.
func chipText(n ai.NodeInfo) string {
	for _, attr := range n.Attrs {
		switch attr.Name {
		case n.Traits.Test:
			return attr.Value
		case n.Traits.Event:
			return n.Type + " " + attr.Value
		}
	}
	return n.Type
}

// left returns where the row's name starts.
func (r *row) left() float64 { return float64(min(r.depth, 8))*indent + rowIcon + 10 }

// flow sets the chips after the name, and on further lines as they need.
func (b *rowBuilder) flow(r *row) {
	const gap = 3
	r.nameWidth = min(b.canvas.Measure(r.name, rowStyle()), b.width-r.left())
	pen := ui.Pt(r.left()+r.nameWidth+2*gap, 0)
	for i := range r.chips {
		c := &r.chips[i]
		width := b.canvas.Measure(c.text, chipStyle()) + 2*chipPad
		if !c.leaf {
			width += chipIcon + gap
		}
		// Leaves follow decorators on a line of their own.
		width = min(width, b.width-r.left())
		if pen.X+width > b.width || c.leaf && i > 0 && !r.chips[i-1].leaf {
			pen = ui.Pt(r.left(), pen.Y+lineHeight)
		}
		c.area = ui.Rect{X: pen.X, Y: pen.Y + 2, W: width, H: lineHeight - 4}
		pen.X += width + gap
	}
	r.height = pen.Y + lineHeight
}
