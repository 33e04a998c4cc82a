package screen

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/workshop"
	"example.com/thicket/game/internal/world"
)

// deskActions are the game's buttons in the inspector, for the kind on show.
func (a *App) deskActions(kind string) []inspector.Action {
	g := a.desk.fight
	if g.lesson() != nil {
		return nil
	}
	name, species := kind, g.arena.World.SpeciesOf(kind)
	if species != nil {
		name = species.Name
	}
	more := inspector.Prompt{Title: "Trees and recordings", Choices: []inspector.Action{
		{Label: "New enemy", Icon: "plus", Tip: "Start a kind from nothing, in the sandbox", Do: a.askForNewEnemy},
		{Label: "Drop unsaved edits", Icon: "undo", Tip: "Of " + name + "; a backup is kept", Disabled: !slices.Contains(a.studio.Unsaved(), a.studio.FileName(kind)),
			Do: func() { a.replaceTree(kind, a.studio.Revert) }},
		{Label: "Restore the shipped tree", Icon: "loop", Tip: "Of " + name + "; a backup is kept", Do: func() { a.replaceTree(kind, a.studio.Restore) }},
		{Label: "Save a recording", Icon: "clock", Tip: "The last minute (F9)", Do: a.saveRecording},
	}}
	return []inspector.Action{
		{Label: "Spawn", Tip: "Put one more " + name + " in the arena", Disabled: species == nil, Do: func() { g.spawn(a, kind) }},
		{Label: "Save", Tip: "Write the edits and tuned weights to the tree files  (Ctrl S)", Lit: len(a.studio.Unsaved())+len(a.tunedSpecies()) > 0, Do: a.save},
		{Label: "Share", Tip: "Make a link that carries your trees and this seed", Do: a.share},
		{Label: "More", Tip: "Start a new enemy, restore a tree, or save a recording", Do: func() { a.desk.Ask(more) }},
	}
}

func (a *App) tunedSpecies() []*world.Species {
	return slices.DeleteFunc(slices.Clone(a.desk.fight.arena.World.Species), func(s *world.Species) bool {
		return a.studio.Editor(s.ID) == nil || !slices.ContainsFunc(s.WeightedNodes, func(d world.WeightedNode) bool { return s.Tuned(d) != nil })
	})
}

// keepWeights makes edits of the tuned weights.
func (a *App) keepWeights() {
	for _, s := range a.tunedSpecies() {
		if err := workshop.KeepWeights(a.studio.Editor(s.ID), s); err != nil {
			a.notices.fault(fmt.Errorf("the tuned weights of %s were not kept: %w", s.ID, err))
		}
		_ = a.studio.Apply(s.ID) // the inspector shows any fault on its card
	}
}

func (a *App) save() {
	a.keepWeights()
	var places []string
	unsaved := a.studio.Unsaved()
	for _, name := range unsaved {
		switch where, err := a.studio.Save(name); {
		case errors.Is(err, workshop.ErrChanged):
			a.askAboutConflict(name)
		case err != nil:
			a.notices.fault(fmt.Errorf("%w. Your edits are kept", err))
		default:
			places = append(places, where)
		}
	}
	if len(unsaved) == 0 {
		a.notices.tell("There is nothing to save.")
	} else if len(places) > 0 {
		a.notices.tell("Saved " + strings.Join(places, ", "))
	}
	a.watchTrees()
}

func (a *App) askAboutConflict(name string) {
	a.desk.Ask(inspector.Prompt{
		Title: name + " has changed on disk", Message: "Whichever version loses goes to the backups.",
		Choices: []inspector.Action{
			{Label: "Decide later", Icon: "clock", Do: func() {}},
			{Label: "Keep mine, and overwrite it", Icon: "check", Do: func() {
				if where, err := a.studio.Overwrite(name); err != nil {
					a.notices.fault(err)
				} else {
					a.notices.tell("Saved " + where)
				}
			}},
			{Label: "Take the one on disk", Icon: "undo", Do: func() { a.replaceTree(content.KindID(name), a.studio.Revert) }},
		},
	})
}

// replaceTree goes back to an earlier version of a kind's file, weights and all.
func (a *App) replaceTree(kind string, goBack func(name string) error) {
	if err := goBack(a.studio.FileName(kind)); err != nil {
		a.notices.fault(err)
		return
	}
	if s := a.desk.fight.arena.World.SpeciesOf(kind); s != nil {
		for _, d := range s.WeightedNodes {
			a.notices.fault(a.desk.fight.arena.Do(world.SetWeights(kind, d.Node, nil)))
		}
	}
	a.reload()
}

func (a *App) share() {
	a.keepWeights()
	fragment, err := a.studio.Share(a.desk.fight.setup.Seed)
	if err != nil {
		a.notices.fault(err)
		return
	}
	if link := workshop.PageLink(fragment); runtime.GOOS == "js" {
		a.notices.tell("The link is in the address bar, and copied if the browser allowed it.")
	} else if where, err := a.saves.Export("link.txt", []byte(link+"\n")); err != nil {
		a.notices.fault(fmt.Errorf("the link was not saved: %w", err))
	} else {
		a.notices.tell("The link is in " + where + ". Put it after the address of a Thicket page, or give it to thicket -link.")
	}
}

func (a *App) askForNewEnemy() {
	check := func(title string) error {
		_, err := a.studio.NameFor(title)
		return err
	}
	a.desk.Ask(inspector.Prompt{Title: "New enemy", Message: "What is it called?", Check: check, Submit: func(title string) {
		name, err := a.studio.Create(title)
		if err != nil {
			a.notices.fault(err)
			return
		}
		a.studio.Reload()
		if a.desk.fight.setup.Mode != world.Sandbox {
			a.play(world.Setup{Mode: world.Sandbox})
		}
		a.desk.fight.spawn(a, content.KindID(name))
		a.desk.SetOpen(true)
		a.desk.Notify("Click a faint card to make it real, or Add your own. The top card has the enemy's look and stats.")
	}})
}
