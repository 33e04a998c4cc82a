// Package card measures and paints the cards of a tree's graph.
package card

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// Color returns the colour that stands for a node.
func Color(n ai.NodeInfo) ui.Color {
	switch n.Kind {
	case ai.KindDecorator, ai.KindCondition:
		return ui.Info
	case ai.KindService:
		return ui.Accent
	case ai.KindSubTree:
		return ui.Special
	case ai.KindTask:
		color, _ := ui.Behaviour(n.Behaviour)
		return color
	default:
		return ui.Muted
	}
}

// Icon returns the icon that stands for a node.
func Icon(n ai.NodeInfo) string {
	switch {
	case n.Icon != "":
		return n.Icon
	case n.Kind == ai.KindService:
		return "service"
	case n.Kind == ai.KindDecorator || n.Kind == ai.KindCondition:
		return "guard"
	case n.Kind == ai.KindComposite:
		return "branch"
	case n.Behaviour != "":
		_, icon := ui.Behaviour(n.Behaviour)
		return icon
	}
	return "task"
}

// ResultMark returns the icon and the colour of a way of ending.
func ResultMark(result ai.Status) (icon string, color ui.Color) {
	switch result {
	case ai.Success:
		return "check", ui.Accent
	case ai.Failure:
		return "cross", ui.Danger
	case ai.Aborted:
		return "abort", ui.Caution
	default:
		return "minus", ui.Muted
	}
}

// WarningColor returns the colour of a warning, which is fatal if it keeps the tree from compiling.
func WarningColor(fatal bool) ui.Color {
	if fatal {
		return ui.Danger
	}
	return ui.Caution
}

// Text shrinks with the graph only as far as it can be read, and is then cut short.
func titleStyle(zoom float64) ui.Style { return ui.Style{Size: max(12*zoom, 10), Font: ui.Bold} }

func lineStyle(zoom float64) ui.Style { return ui.Style{Size: max(11*zoom, 10)} }

func noteStyle(zoom float64) ui.Style {
	style := lineStyle(zoom)
	style.Color = ui.Muted
	return style
}
