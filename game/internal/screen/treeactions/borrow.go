package treeactions

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/imported"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/usertrees"
)

// Unpack returns the tree files among some files, and in any archives. Its error tells of all the others.
func Unpack(given []page.File) (treefolder.Files, error) {
	files := treefolder.Files{}
	var refused error
	for _, file := range given {
		var inside treefolder.Files
		err := file.Err
		switch {
		case err != nil:
		case strings.EqualFold(path.Ext(file.Name), ".zip"):
			inside, err = imported.Unzip(file.Data)
			if err == nil && len(inside) == 0 {
				err = errors.New("there is no tree file in it")
			}
		case treefolder.IsTreeFile(file.Name):
			inside = treefolder.Files{file.Name: append([]byte{}, file.Data...)}
		default:
			err = errors.New("the name of a tree file ends in .xml")
		}
		if err != nil {
			refused = errors.Join(refused, fmt.Errorf("%.80s was not taken: %w", file.Name, err))
		}
		maps.Copy(files, inside)
	}
	return files, refused
}

// Borrow puts dropped files in use, and then calls arrived with the names that they were taken under.
func (a *Actions) Borrow(files treefolder.Files, arrived func(names []string)) {
	a.borrow(files, func(arrival usertrees.Arrival) {
		names := slices.Sorted(maps.Values(arrival.Names))
		a.tellArrival(arrival)
		arrived(names)
	})
}

// Import is Borrow, but saves at once each file that replaces nothing.
func (a *Actions) Import(given []page.File) {
	files, refused := Unpack(given)
	a.Notices.Fault(refused)
	a.borrow(files, func(arrival usertrees.Arrival) {
		var saved []string
		for _, name := range slices.Sorted(maps.Values(arrival.Names)) {
			if a.Trees.IsNewLoan(name) {
				saved = append(saved, name)
			}
		}
		for _, name := range saved {
			if err := a.Trees.KeepAsItCame(name); err != nil {
				a.Notices.Fault(fmt.Errorf("%s is not saved: %w", name, err))
			}
		}
		saved = slices.DeleteFunc(saved, a.Trees.IsNewLoan)
		if len(saved) > 0 {
			a.Notices.Tell("Imported and saved " + kit.Listed(saved) + ".")
		}
		maps.DeleteFunc(arrival.Names, func(_, name string) bool { return slices.Contains(saved, name) })
		a.tellArrival(arrival)
	})
}

func (a *Actions) borrow(files treefolder.Files, done func(usertrees.Arrival)) {
	var arrival usertrees.Arrival
	before := a.Trees.Oversights()
	a.attempt(attempt{
		failed: "the files were not taken",
		try: func(accepted treefolder.Risk) (err error) {
			arrival, err = a.Trees.Borrow(files, accepted)
			return err
		},
		done: func(bool) {
			a.Notices.Fault(arrival.Refused)
			a.tellOversights(before)
			done(arrival)
		},
	})
}

func (a *Actions) tellArrival(arrival usertrees.Arrival) {
	var borrowed, same []string
	for _, dropped := range slices.Sorted(maps.Keys(arrival.Names)) {
		name := arrival.Names[dropped]
		switch {
		case !a.Trees.Files().Entry(name).Borrowed:
			same = append(same, dropped)
		case name == dropped:
			borrowed = append(borrowed, name)
		default:
			borrowed = append(borrowed, dropped+" as "+name)
		}
	}
	if len(same) > 0 {
		a.Notices.Tell("You have " + kit.Listed(same) + " already, just the same.")
	}
	if len(borrowed) > 0 {
		a.Notices.Tell("Borrowed " + kit.Listed(borrowed) + ". Your own trees are untouched. Keep it or give it back in My trees.")
	}
}

// AskToKeep offers what can be done with a borrowed file.
func (a *Actions) AskToKeep(name string) {
	a.Questions.Ask(kit.Question{
		Heading: "It is borrowed",
		Text:    name + " came from a link or a drop, and is not saved unless you keep it.",
		Answers: append([]kit.Item{cancel("Decide later")}, a.LoanItems(name, func(string) {})...),
	})
}

// LoanItems are the ways to end the loan of a file. Those that keep it then call kept.
func (a *Actions) LoanItems(name string, kept func(as string)) []kit.Item {
	keep := kit.Item{Icon: "check", Label: "Keep it", Detail: "As " + name, Do: func() { a.keep(name, "", kept) }}
	if e := a.Trees.Files().Entry(name); e.Saved || e.Edited {
		keep.Label = "Keep it in place of mine"
	} else if e.Shipped {
		keep.Label = "Keep it as my " + content.KindID(name)
	}
	keepAs := func() {
		a.askForTitle("Keep it as", "Keep", a.freeTitle(name), func(title string) { a.keep(name, title, kept) })
	}
	return []kit.Item{
		keep,
		{Icon: "copy", Label: "Keep it under another name", Detail: "As a new enemy", Do: keepAs},
		{Icon: "undo", Label: "Give it back", Detail: "Stop using it", Do: func() { a.giveBack(name) }},
	}
}

func (a *Actions) keep(name, title string, kept func(as string)) {
	before := a.Trees.Files().Entry(name)
	var as string
	a.attempt(attempt{
		failed: name + " is not saved, and is still borrowed",
		try: func(accepted treefolder.Risk) (err error) {
			as, err = a.Trees.Keep(name, title, accepted)
			return err
		},
		done: func(copied bool) {
			replaced := as == name && (before.Saved || before.Edited)
			a.downloadOwn(as)
			a.Notices.Tell("Saved " + a.Trees.Files().Where(as) + "." + keptWords(copied && replaced, "What it replaced is") + a.faultWords(as))
			kept(as)
		},
	})
}

func (a *Actions) giveBack(name string) {
	a.attempt(attempt{
		failed: name + " is still borrowed",
		try:    func(accepted treefolder.Risk) error { return a.Trees.GiveBack(name, accepted) },
		done:   func(bool) { a.Notices.Tell("Gave back " + name + ".") },
	})
}
