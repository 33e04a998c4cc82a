package session

import (
	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
)

// A Clipboard holds what commands want of the system's, until the inspector passes it on.
type Clipboard struct {
	// ToCopy is text to put on it, or empty.
	ToCopy string
	// WantsPaste asks for its text.
	WantsPaste bool
	// Latest are the nodes that were last copied or pasted.
	Latest []*ai.Node
}

// PassOn makes the requests, and forgets them.
func (c *Clipboard) PassOn(in *ui.Input) {
	if c.ToCopy != "" {
		in.Copy(c.ToCopy)
	}
	if c.WantsPaste {
		in.AskToPaste()
	}
	*c = Clipboard{Latest: c.Latest}
}
