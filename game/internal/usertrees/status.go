package usertrees

import (
	"maps"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
)

// Running says what runs in the name of a file.
type Running uint8

// What may be running.
const (
	// Nothing is for a file that is no enemy, or that has never compiled.
	Nothing Running = iota
	Itself
	// LastGood is an earlier state of the file. LastGoodForNow is one that could not be stored for the next run.
	LastGood
	LastGoodForNow
	ShippedTree
)

// A Status is how a file in use stands.
type Status struct {
	Name string
	// Kind is its ID, or "" if it is no enemy.
	Kind    string
	Running Running
	// Editable means that the inspector can edit it.
	Editable bool
	// Found has its faults and warnings.
	Found ai.Diagnostics
}

// Fault returns the first of its faults, if it has any.
func (s Status) Fault() (fault ai.Diagnostic, broken bool) {
	at := slices.IndexFunc(s.Found, func(d ai.Diagnostic) bool { return !d.Warning })
	if at < 0 {
		return ai.Diagnostic{}, false
	}
	return s.Found[at], true
}

// Status describes a file. One in a subfolder has the faults that it gives the files that include it.
func (t *Trees) Status(name string) Status {
	s := Status{Name: name}
	f := t.roster.build.Files[name]
	if f == nil {
		s.Found = slices.DeleteFunc(t.roster.allFound(), func(d ai.Diagnostic) bool { return d.Pos.File != name })
		return s
	}
	s.Found = f.Found
	if t.roster.enemies[kindID(f)] == f {
		s.Kind = kindID(f)
		s.Editable = f.Editor != nil
		s.Running = t.roster.running(f)
	}
	return s
}

func (r *roster) running(f *file) Running {
	kind := content.KindIn(r.rules, kindID(f))
	good := r.standIn(f.Name)
	switch {
	case kind == nil:
		return Nothing
	case !isBroken(f):
		return Itself
	case good == nil || good.files.Match(r.folder.Shipped):
		return ShippedTree
	case good.state == failedToStore:
		return LastGoodForNow
	}
	return LastGood
}

func (r *roster) allFound() (all ai.Diagnostics) {
	for _, name := range slices.Sorted(maps.Keys(r.build.Files)) {
		all = append(all, r.build.Files[name].Found...)
	}
	return content.Distinct(all)
}

// Faults lists the files that came in broken. Those that the editor broke are
// not among them: it shows their faults itself.
func (t *Trees) Faults() []Status {
	var broken []Status
	for _, name := range slices.Sorted(maps.Keys(t.roster.build.Files)) {
		if f := t.roster.build.Files[name]; isBroken(f) && (f.Editor == nil || f.Editor.Revision() == 0) {
			broken = append(broken, t.Status(name))
		}
	}
	return broken
}

// Oversights lists what is passed over though it seems meant to count: a
// misspelt Enemy, a second file of one kind, a bad line of ghosts.ini.
func (t *Trees) Oversights() ai.Diagnostics {
	found := slices.Clone(t.ghostFaults)
	for _, name := range slices.Sorted(maps.Keys(t.roster.build.Files)) {
		switch f := t.roster.build.Files[name]; {
		case t.roster.enemies[kindID(f)] != f:
			found = append(found, f.Found...)
		case f.Draft.File != nil:
			found = append(found, content.UnreadStats(f.Draft.File)...)
		}
	}
	return found
}

// EnemiesIn returns the kinds of those of some files that can be spawned.
func (t *Trees) EnemiesIn(names []string) []string {
	var kinds []string
	for _, name := range names {
		if s := t.Status(name); s.Running != Nothing && s.Kind != content.BotID {
			kinds = append(kinds, s.Kind)
		}
	}
	return kinds
}
