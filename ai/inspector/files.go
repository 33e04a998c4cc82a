package inspector

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/ai/treeset"
)

// A treeSet is a [treeset.Set], whatever its agent's type.
type treeSet interface {
	Files() *treefolder.Folder
	Faults() ai.Diagnostics
	Listen(func(treeset.Change))
	Reload()
	Update()
}

// A fileMenu is the buttons and questions for a workshop whose trees are files.
type fileMenu struct {
	inspector *Inspector
	trees     treeSet
	// offered means that the user has been asked about work that an earlier run left unsaved.
	offered bool
}

// addFileMenu gives the inspector Save and the like, if its workshop is a tree set.
func (i *Inspector) addFileMenu() {
	trees, ok := i.options.Workshop.(treeSet)
	if !ok {
		return
	}
	i.files = &fileMenu{inspector: i, trees: trees}
	trees.Listen(i.files.tell)
	own := i.options.Actions
	i.options.Actions = func(kind string) []Action {
		if own == nil {
			return i.files.buttons()
		}
		return slices.Concat(own(kind), i.files.buttons())
	}
}

func (m *fileMenu) tell(change treeset.Change) {
	line, _, _ := strings.Cut(change.String(), "\n") // the Faults button has the rest
	m.inspector.Notify(line)
	if !m.inspector.IsOpen() {
		log.Print("trees: ", change)
	}
}

func (m *fileMenu) update(in *ui.Input) {
	m.trees.Update()
	if !m.inspector.IsOpen() {
		return
	}
	if !m.offered {
		m.offered = true
		m.offerUnsavedWork()
	}
	if in.Command() && in.Hit(ebiten.KeyS) {
		m.saveWhatIsTyped()
	}
}

func (m *fileMenu) buttons() []Action {
	var buttons []Action
	if faults := m.trees.Faults(); len(faults) > 0 {
		show := func() { m.showFaults(faults) }
		buttons = append(buttons, Action{Label: "Faults", Tip: "Why some agents run an earlier tree", Lit: true, Do: show})
	}
	return append(buttons,
		Action{Label: "Save", Tip: "Write the edits to the tree files  (Ctrl S)", Lit: len(m.trees.Files().Edited()) > 0, Do: m.saveAll},
		Action{Label: "Files", Tip: "Drop unsaved edits, or go back to an earlier version", Do: m.showFiles},
	)
}

func (m *fileMenu) showFaults(faults ai.Diagnostics) {
	const mostShown = 5
	message := faults[:min(len(faults), mostShown)].Error()
	if len(faults) > mostShown {
		message += fmt.Sprintf("\nand %d more", len(faults)-mostShown)
	}
	m.inspector.Ask(Prompt{Title: "The last good trees run on", Message: message, Choices: []Action{cancel("Close")}})
}

func cancel(label string) Action { return Action{Label: label, Icon: "left", Do: func() {}} }

func (m *fileMenu) saveWhatIsTyped() {
	if err := m.inspector.FinishTyping(); err != nil {
		m.inspector.Notify("Nothing is saved, since what you are typing has a fault: " + err.Error())
		return
	}
	m.saveAll()
}

func (m *fileMenu) saveAll() {
	files := m.trees.Files()
	edited := files.Edited()
	if len(edited) == 0 {
		m.inspector.Notify("There is nothing to save.")
		return
	}
	// What needs no question is saved first, so that putting one off holds up nothing else.
	var saved, refused []string
	for _, name := range edited {
		if files.Save(name, 0) == nil {
			saved = append(saved, files.Where(name))
		} else {
			refused = append(refused, name)
		}
	}
	if len(saved) > 0 {
		m.inspector.Notify("Saved " + strings.Join(saved, ", ") + ".")
	}
	m.saveAsking(refused)
}

func (m *fileMenu) saveAsking(names []string) {
	if len(names) == 0 {
		return
	}
	files := m.trees.Files()
	m.attempt(attempt{
		try:    func(accepted treefolder.Risk) error { return files.Save(names[0], accepted) },
		done:   "Saved " + files.Where(names[0]) + ".",
		failed: names[0] + " is not saved, and your edits are as they were",
		next:   func() { m.saveAsking(names[1:]) },
	})
}

func (m *fileMenu) dropEdits(name string, next func()) {
	m.attempt(attempt{
		try:    func(accepted treefolder.Risk) error { return m.trees.Files().DropEdits(name, accepted) },
		done:   "Dropped the unsaved edits of " + name + ".",
		failed: "The edits of " + name + " are not dropped",
		next:   next,
	})
}

func (m *fileMenu) showFiles() {
	var choices []Action
	for _, file := range m.trees.Files().Entries() {
		if file.Edited {
			drop := func() { m.dropEdits(file.Name, nil) }
			choices = append(choices, Action{Label: "Drop the edits of " + file.Name, Icon: "undo", Do: drop})
		}
		if versions := m.trees.Files().Versions(file.Name); len(versions) > 0 {
			show := func() { m.showVersions(versions) }
			choices = append(choices, Action{Label: "Earlier versions of " + file.Name, Icon: "clock", Do: show})
		}
	}
	if len(choices) == 0 {
		m.inspector.Notify("No file has unsaved edits or earlier versions.")
		return
	}
	m.inspector.Ask(Prompt{Title: "Tree files", Choices: choices})
}

const timeLayout = "2 Jan 15:04:05"

func (m *fileMenu) showVersions(versions []treefolder.Version) {
	prompt := Prompt{Title: "Restore " + versions[0].Name, Message: "The one that you choose is saved. What it replaces is kept."}
	for _, v := range versions {
		label := v.When.Local().Format(timeLayout) + ": " + v.Why.String()
		restore := attempt{
			try:    func(accepted treefolder.Risk) error { return m.trees.Files().Restore(v, accepted) },
			done:   "Restored and saved " + v.Name + ".",
			failed: v.Name + " is not restored",
		}
		prompt.Choices = append(prompt.Choices, Action{Label: label, Do: func() { m.attempt(restore) }})
	}
	m.inspector.Ask(prompt)
}

func (m *fileMenu) offerUnsavedWork() {
	files := m.trees.Files()
	offers, err := files.Offers()
	if err != nil {
		m.inspector.Notify(err.Error())
	}
	m.offer(offers)
}

// offer asks about the oldest first, so that the newest edits of a file end up in use.
func (m *fileMenu) offer(offers []treefolder.Offer) {
	if len(offers) == 0 {
		return
	}
	files := m.trees.Files()
	work := offers[0]
	answer := func(settle func(treefolder.Offer, treefolder.Risk) error, done string) func() {
		return func() {
			m.attempt(attempt{
				try:    func(accepted treefolder.Risk) error { return settle(work, accepted) },
				done:   done,
				failed: "The edits will be offered again",
				next:   func() { m.offer(offers[1:]) },
			})
		}
	}
	m.inspector.Ask(Prompt{
		Title:   "Unsaved edits",
		Message: fmt.Sprintf("You changed %s on %s, and did not save.", strings.Join(work.Names, ", "), work.When.Local().Format(timeLayout)),
		Choices: []Action{
			{Label: "Bring them back", Icon: "undo", Do: answer(files.Recover, "The edits are back.")},
			cancel("Ask me next time"),
			{Label: "Discard them", Icon: "cross", Do: answer(files.Discard, "The edits are discarded.")},
		},
	})
}
