package overlay

import (
	"fmt"
	"slices"
	"strings"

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
	// leadsToWeights is set if its head, or a node under that, draws by weight.
	leadsToWeights bool
	// height is that of all its lines, and nameWidth the room for its name on the first.
	height, nameWidth float64
}

// A chip is a decorator, service or leaf, at an offset in its row.
type chip struct {
	node int
	text string
	area ui.Rect
	role chipRole
}

type chipRole uint8

const (
	// stackedChip is a decorator or a service, with its icon.
	stackedChip chipRole = iota
	leafChip
	// settingChip is a parameter of the node before it, as written.
	settingChip
)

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
	dormant Dormant
	// spellOut is [Tree.SpellOut].
	spellOut bool
	rows     []row
	// leftOut counts the dormant branches.
	leftOut int
}

func (b *rowBuilder) add(top, parent int) {
	nodes := b.outline.Nodes
	r := row{top: top, head: top, parent: parent, name: Name(b.outline, top)}
	if parent >= 0 {
		r.depth = b.rows[parent].depth + 1
	}
	for n := nodes[top]; isStacked(n); n = nodes[r.head] {
		if parent >= 0 && b.dormant.shuts(n) {
			b.leftOut++
			return
		}
		r.chips = append(r.chips, b.chipsOf(r.head)...)
		r.head = n.Children[0]
	}
	head := nodes[r.head]
	below := head.Children
	if r.name != head.Type && (len(nodes) <= smallTree || b.spellOut) && head.Kind == ai.KindComposite {
		r.name += " (" + head.Type + ")"
	}
	inOrder := head.Kind == ai.KindComposite && head.Traits.UntilFailure
	allLeaves := !slices.ContainsFunc(below, func(n int) bool { return len(nodes[n].Children) > 0 })
	if inOrder && allLeaves && len(nodes) > smallTree {
		for _, leaf := range below {
			r.chips = append(r.chips, chip{node: leaf, text: nodes[leaf].Label(), role: leafChip})
		}
		below = nil
	}
	b.flow(&r)
	b.rows = append(b.rows, r)
	self := len(b.rows) - 1
	for i := self; i >= 0 && head.Traits.Weights != ""; i = b.rows[i].parent {
		b.rows[i].leadsToWeights = true
	}
	for _, child := range below {
		b.add(child, self)
	}
}

// chipsOf returns those of a node that is stacked on a row.
func (b *rowBuilder) chipsOf(node int) (chips []chip) {
	n := b.outline.Nodes[node]
	switch {
	case n.Kind == ai.KindService && slices.Contains(b.dormant.Services, n.Type):
		return nil
	case n.Kind == ai.KindDecorator || n.Kind == ai.KindService:
		chips = append(chips, chip{node: node, text: b.chipText(n)})
	case n.Kind == ai.KindSubTree && b.spellOut && n.Source != nil:
		id, _ := n.Source.Attr("ID")
		chips = append(chips, chip{node: node, text: "SubTree " + id})
	}
	for _, a := range n.Attrs {
		passedOn := n.Kind == ai.KindSubTree && a.Name != "ID" && !strings.HasPrefix(a.Name, "_")
		if b.spellOut && (a.Name == "aborts" || passedOn) {
			chips = append(chips, chip{node: node, text: fmt.Sprintf("%s=%q", a.Name, a.Value), role: settingChip})
		}
	}
	return chips
}

// chipText is a guard's test or event, or else the node's type.
func (b *rowBuilder) chipText(n ai.NodeInfo) string {
	if event, given := attr(n, n.Traits.Event); given {
		return n.Type + " " + event
	}
	test, given := attr(n, n.Traits.Test)
	if !given {
		return n.Type
	}
	if left, canHold := b.dormant.simplify(test); canHold {
		test = left
	}
	if b.spellOut {
		return n.Type + " " + test
	}
	return test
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
		if c.role == stackedChip {
			width += chipIcon + gap
		}
		// Leaves follow decorators on a line of their own.
		width = min(width, b.width-r.left())
		if pen.X+width > b.width || c.role == leafChip && i > 0 && r.chips[i-1].role != leafChip {
			pen = ui.Pt(r.left(), pen.Y+lineHeight)
		}
		c.area = ui.Rect{X: pen.X, Y: pen.Y + 2, W: width, H: lineHeight - 4}
		pen.X += width + gap
	}
	r.height = pen.Y + lineHeight
}
