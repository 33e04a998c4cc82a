package inspector

import (
	"errors"
	"fmt"

	"example.com/thicket/ai/treefolder"
)

// An attempt is a change to a file that may need the user's consent.
type attempt struct {
	try func(accepted treefolder.Risk) error
	// accepted has the risks that the user has agreed to so far.
	accepted treefolder.Risk
	// done is the message if it works, and failed begins the one if it does not.
	done, failed string
	// next, if not nil, follows once it has worked, or the user has taken the other version.
	next func()
}

func (m *fileMenu) attempt(a attempt) {
	err := a.try(a.accepted)
	if refusal, ok := errors.AsType[*treefolder.Refusal](err); ok {
		m.inspector.Ask(m.question(a, refusal))
		return
	}
	m.trees.Reload()
	if err != nil {
		m.inspector.Notify(a.failed + ": " + err.Error())
		return
	}
	m.inspector.Notify(a.done)
	if a.next != nil {
		a.next()
	}
}

func (m *fileMenu) question(a attempt, r *treefolder.Refusal) Prompt {
	a.accepted |= r.Risk
	goOn := func() { m.attempt(a) }
	switch r.Risk {
	case treefolder.Changed:
		return Prompt{
			Title:   r.Name + " has changed",
			Message: "It was saved from somewhere else after you began to edit it. Whichever version loses is kept, under Files.",
			Choices: []Action{
				cancel("Decide later"),
				{Label: "Keep mine, and overwrite it", Icon: "check", Do: goOn},
				{Label: "Take the saved one", Icon: "undo", Do: func() { m.dropEdits(r.Name, a.next) }},
			},
		}
	case treefolder.ReadOnly:
		return Prompt{
			Title:   r.Name + " is read-only",
			Message: "It is marked as not to be changed.",
			Choices: []Action{cancel("Leave it as it is"), {Label: "Change it anyway", Icon: "warning", Do: goOn}},
		}
	default:
		return Prompt{
			Title:   "No copy can be kept",
			Message: fmt.Sprintf("What %s holds now would be gone for good: %v", r.Name, r.Err),
			Choices: []Action{cancel("Leave it as it is"), {Label: "Go on without a copy", Icon: "warning", Do: goOn}},
		}
	}
}
