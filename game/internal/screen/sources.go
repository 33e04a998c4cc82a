package screen

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/studio"
	"example.com/thicket/game/internal/watch"
	"example.com/thicket/game/internal/workshop"
	"example.com/thicket/game/internal/world"
)

// This file takes in trees from outside the game: the disk, drops, links and autosaves.

const autosaveTicks = 30

// greet says what was loaded at the start, and offers back unsaved work.
func (a *App) greet() {
	if saved := a.studio.Saved(); len(saved) > 0 && a.options.TreesDir == "" {
		a.notices.tell("Playing with your saved " + strings.Join(saved, ", ") + ". The inspector's More menu restores a shipped tree.")
	}
	if _, faults := a.studio.Ghosts(); len(faults) > 0 {
		a.notices.fault(faults)
	}
	a.showFaults()
	a.watchTrees()
	offers, problems := a.studio.Offers()
	a.notices.fault(errors.Join(problems...))
	if len(offers) == 0 {
		return
	}
	offer := offers[0]
	a.question = &question{
		heading: "Unsaved edits",
		text:    fmt.Sprintf("You changed %s on %s, and did not save.", strings.Join(offer.Names, ", "), offer.When.Local().Format("2 January at 15:04")),
		items: []item{
			{"undo", "Bring them back", "", func() { a.notices.fault(a.studio.Recover(offer)); a.reload() }},
			{"clock", "Ask me next time", "", func() {}},
			{"cross", "Discard them", "", func() { a.notices.fault(a.studio.Discard(offer)) }},
		},
	}
}

// watchTrees starts watching the trees folder, once there is one.
func (a *App) watchTrees() {
	if a.watcher != nil || a.studio.Dir() == "" {
		return
	}
	var err error
	a.watcher, err = watch.Start(a.studio.Dir())
	if err != nil && a.options.TreesDir != "" {
		a.notices.fault(fmt.Errorf("changes to the trees will not be seen until a restart: %w", err))
	}
}

func (a *App) pollSources(dropped []DroppedFile) {
	if saved := a.watcher.Changed(); len(saved) > 0 {
		a.reload()
		for _, name := range a.studio.Conflicts() {
			if slices.Contains(saved, name) {
				a.notices.tell(name + " has changed on disk, but your unsaved edits run on. Save asks which to keep.")
			}
		}
	}
	a.receive(dropped)
	a.ticks++
	if a.ticks%autosaveTicks != 0 {
		return
	}
	if err := a.studio.Autosave(); err != nil && !a.autosaveFailed {
		a.autosaveFailed = true
		a.notices.fault(err)
	}
}

// runKind gives a new version of a kind to the fight that is on.
func (a *App) runKind(k *world.Kind) {
	if g := a.desk.fight; g != nil && g.lesson() == nil {
		if err := g.arena.Do(studio.Replace(k)); err != nil {
			a.notices.fault(fmt.Errorf("%w. The change counts from the next fight", err))
		}
	}
}

func (a *App) reload() {
	if changed := a.studio.Reload(); len(changed) > 0 {
		a.notices.tell("Reloaded " + strings.Join(changed, ", "))
	}
	a.showFaults()
}

func (a *App) showFaults() {
	const topic = "trees"
	if faults := a.studio.Faults(); len(faults) > 0 {
		a.notices.post(notice{topic: topic, fault: true, text: "The last good tree runs on until this is mended:\n" + faults.Error()})
	} else {
		a.notices.withdraw(topic)
	}
}

// receive runs dropped enemies, and opens any other tree or a recording in the viewer.
func (a *App) receive(dropped []DroppedFile) {
	const topic = "drop"
	if len(dropped) == 0 {
		return
	}
	a.notices.withdraw(topic)
	trees, files, enemies := content.Trees{}, map[string][]byte{}, false
	for _, file := range dropped {
		if file.Err != nil {
			a.notices.fault(fmt.Errorf("%s was not read: %w", file.Name, file.Err))
			return
		}
		parsed, _ := treefile.Parse(file.Name, file.Data)
		trees, files[file.Name] = trees.With(file.Name, append([]byte{}, file.Data...)), file.Data
		enemies = enemies || content.IsEnemy(file.Name, parsed)
	}
	var err error
	if first := dropped[0]; !enemies {
		var viewing *launch.Viewing
		viewing, err = launch.View(first.Name, bytes.NewReader(first.Data), func() (*treefile.File, error) { return treefile.Load(trees, first.Name) })
		if err == nil {
			err = a.view(viewing)
		}
	} else {
		err = a.studio.Receive(files)
		if err == nil {
			a.reload()
		}
	}
	if err != nil {
		a.notices.post(notice{topic: topic, fault: true, text: "Nothing was changed:\n" + err.Error()})
	}
}

// follow goes where a link leads. A bad one leaves the game as it is.
func (a *App) follow(link string) error {
	seed, names, err := a.studio.OpenLink(link)
	if !errors.Is(err, workshop.ErrNoLink) {
		if err == nil {
			a.openShared(seed, names)
		}
		return err
	}
	to, err := launch.ParseLink(link)
	if to.Seed != nil {
		a.options.Seed, a.options.FixedSeed = *to.Seed, true
	}
	if to.Fight != nil {
		a.play(*to.Fight)
	}
	if to.Lesson == "" {
		return err
	}
	at := slices.IndexFunc(a.lessons, func(l lesson.Lesson) bool { return l.ID == to.Lesson })
	if number, err := strconv.Atoi(to.Lesson); err == nil && number <= len(a.lessons) {
		at = number - 1
	}
	if at < 0 {
		return fmt.Errorf("the link asks for the lesson %.30q, but there is none of that name", to.Lesson)
	}
	a.teach(at)
	return nil
}

// openShared shows a link's enemies in the sandbox, or with none, plays its seed.
func (a *App) openShared(seed uint64, names []string) {
	a.options.Seed, a.options.FixedSeed = seed, true
	if len(names) == 0 {
		a.play(world.Setup{})
		return
	}
	a.studio.Reload()
	a.play(world.Setup{Mode: world.Sandbox})
	for _, name := range names {
		if a.desk.fight.arena.World.SpeciesOf(content.KindID(name)) != nil {
			a.desk.fight.spawn(a, content.KindID(name))
		}
	}
	a.notices.tell("This link brings " + strings.Join(names, ", ") + ". Nothing is kept unless you save, in the inspector.")
}
