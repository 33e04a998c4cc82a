package kit

import "example.com/thicket/ai/inspector/ui"

// A Tool is a button, with the action that stands for it and what both do.
type Tool struct {
	Action Action
	ui.Button
	Do func()
}

// Tools lays out a row of buttons from the left, does the one that is asked for, and returns the room that is left.
// Where they would not fit they lose their keys' names, and then those with icons lose their labels.
func (f Frame) Tools(row ui.Rect, tools ...Tool) (rest ui.Rect) {
	bar := f.Toolbar(row)
	var chosen func()
	for i, look := range bar.fit(tools) {
		tool := tools[i]
		clicked := bar.place(look, bar.Row.CutLeft)
		if clicked || f.In.Asked(tool.Action) || tool.Repeats && f.In.AskedAgain(tool.Action) {
			chosen = tool.Do
		}
	}
	if chosen != nil {
		chosen()
	}
	return bar.Row
}

// ToolsWidth returns the room that some tools would take in a row.
func (f Frame) ToolsWidth(row ui.Rect, tools ...Tool) float64 {
	bar := f.Toolbar(row)
	return bar.widthOfAll(bar.fit(tools))
}

// fit returns the fullest looks that there is room for.
func (t *Toolbar) fit(tools []Tool) []ui.Button {
	var withKeys, plain, brief []ui.Button
	for _, tool := range tools {
		withKeys = append(withKeys, t.frame.withKey(tool.Action, tool.Button))
		plain = append(plain, tool.Button)
		tool.IconOnly = tool.Icon != ""
		brief = append(brief, tool.Button)
	}
	switch {
	case t.widthOfAll(withKeys) <= t.Row.W:
		return withKeys
	case t.widthOfAll(plain) <= t.Row.W:
		return plain
	}
	return brief
}

func (t *Toolbar) widthOfAll(buttons []ui.Button) float64 {
	width := -float64(buttonGap)
	for _, b := range buttons {
		width += t.widthOf(b) + buttonGap
	}
	return width
}

// Bar cuts a row for buttons with cut, such as an area's CutTop. It is of the usual height, or
// else as tall as a finger needs. The row that it returns lies inside a margin.
func (f Frame) Bar(cut func(height float64) ui.Rect, usual float64) ui.Rect {
	bar := cut(f.In.Target(usual))
	f.Canvas.Fill(bar, ui.Surface)
	if f.In.Coarse {
		return bar.Inset(6, 3)
	}
	return bar.Inset(10, 5)
}
