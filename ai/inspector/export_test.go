package inspector

import "example.com/thicket/ai/inspector/ui"

// Repaint paints the view on the screen again, with no tick in between.
func (i *Inspector) Repaint(c *ui.Canvas) { i.paint(c, &ui.Input{}) }
