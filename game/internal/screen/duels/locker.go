package duels

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/screen/kit"
)

// A locker has the player's squads, of which one is in use. Every change is kept at once.
type locker struct {
	shelf   *kept.Shelf
	marks   *kept.Marks
	notices *kit.Notices
	league  *duel.League
	// starter is the file of the squad that a new player has.
	starter []byte

	// squad is the one in use, and team what it compiles to.
	squad *duel.Squad
	team  *duel.Team
	// file is its name on the shelf, which has no such file until the starter is changed.
	file string
	// data is what the file held when it was last read or written here.
	data []byte
}

// shownName is what messages call a squad of the player's, since the names on the shelf mean nothing.
const shownName = "your squad"

func openLocker(needs Needs, league *duel.League, starter *duel.Squad) *locker {
	l := &locker{shelf: needs.Squads, marks: needs.Progress, notices: needs.Notices, league: league}
	l.starter, _ = starter.Bytes() // it has just been read
	l.useLatest()
	return l
}

// newFileName is one that no other window will think of.
func newFileName() string { return "squad-" + strings.ToLower(rand.Text()[:8]) + ".xml" }

// turn orders the squads by when they were last put in use.
func (l *locker) turn(file string) int { return l.marks.Get("chose " + file) }

// files lists the squads on the shelf, from the last that was in use.
func (l *locker) files() []string {
	files := l.shelf.Names()
	slices.SortStableFunc(files, func(a, b string) int { return l.turn(b) - l.turn(a) })
	return files
}

// useLatest leaves alone, and passes over, any file that cannot be read.
func (l *locker) useLatest() {
	for _, file := range l.files() {
		if l.load(file, l.shelf.Get(file)) == nil {
			return
		}
		l.notices.Post(kit.Notice{Fault: true, Text: "One of your squads cannot be read, and has been left as it is. My squads says why."})
	}
	_ = l.load(newFileName(), l.starter) // it has been read before
}

func (l *locker) load(file string, data []byte) error {
	squad, err := duel.Read(shownName, data)
	if err != nil {
		return err
	}
	l.squad = squad
	l.team = l.league.Enter(squad)
	l.file = file
	l.data = l.shelf.Get(file)
	return nil
}

// catchUp takes in what another window has done to the squad in use.
func (l *locker) catchUp() {
	now := l.shelf.Get(l.file)
	if bytes.Equal(now, l.data) {
		return
	}
	if l.load(l.file, now) != nil {
		l.useLatest()
	}
}

// use puts a squad of the shelf in use.
func (l *locker) use(file string) error {
	err := l.load(file, l.shelf.Get(file))
	if err == nil {
		l.markAsLatest()
	}
	return err
}

func (l *locker) markAsLatest() {
	if latest := l.files()[0]; latest != l.file {
		l.marks.Raise("chose "+l.file, l.turn(latest)+1)
	}
}

// add keeps a file as a new squad, and puts it in use.
func (l *locker) add(data []byte) error {
	if _, err := duel.Read(shownName, data); err != nil {
		return err
	}
	file := newFileName()
	l.shelf.Put(file, data)
	return l.use(file)
}

// changed must follow any change to the squad.
func (l *locker) changed() {
	l.team = l.league.Enter(l.squad)
	data, err := l.squad.Bytes()
	if err != nil {
		l.notices.Fault(fmt.Errorf("this change is not kept: %w", err))
		return
	}
	l.shelf.Put(l.file, data)
	l.data = data
	l.markAsLatest()
}

// discard makes a change that drops a tree, once the squad has been kept as it is.
func (l *locker) discard(change func()) {
	if l.data != nil {
		if err := l.shelf.Replace(l.file, l.data); err != nil {
			l.notices.Fault(fmt.Errorf("nothing was changed: %w", err))
			return
		}
	}
	change()
	l.changed()
}

// restore brings back an earlier version of a squad, or a deleted one, and puts it in use.
func (l *locker) restore(v kept.Version) error {
	if _, err := duel.Read(shownName, v.Data); err != nil {
		return err
	}
	if err := l.shelf.Replace(v.Name, v.Data); err != nil {
		return err
	}
	return l.use(v.Name)
}

func (l *locker) delete(file string) error {
	err := l.shelf.Delete(file)
	if err == nil && file == l.file {
		l.useLatest()
	}
	return err
}
