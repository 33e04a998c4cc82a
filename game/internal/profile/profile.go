// Package profile keeps the player's settings, best scores and progress.
// Several running games may share one: each saves only what it has changed.
package profile

import (
	"slices"

	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/store"
)

const (
	fileName = "profile.json"
	version  = 1
)

// Values are what is kept between sittings. The zero Values are a new player's.
type Values struct {
	Muted   bool `json:"muted"`
	NoShake bool `json:"no_shake"`
	// BestRun and BestEndless are scores.
	BestRun     int `json:"best_run"`
	BestEndless int `json:"best_endless"`
	// Lessons lists the IDs of those that are done.
	Lessons []string `json:"lessons"`
	// RunWave is the wave from which a run can be continued, or 0.
	RunWave int `json:"run_wave,omitempty"`
	// Companion is the ID of the trial whose mind joins the player, or empty.
	Companion string `json:"companion,omitempty"`
	// These are the best scores that were made with a companion.
	BestRunTogether     int `json:"best_run_together,omitempty"`
	BestEndlessTogether int `json:"best_endless_together,omitempty"`
}

type file struct {
	Version int `json:"version"`
	Values
}

// A Profile is one running game's values. Change them freely, and then Save.
type Profile struct {
	Values

	file kept.File[file]
	// stored is what the file held when it was last read or written.
	stored Values
}

// Load always returns a profile to play with. Its error is a message for the
// player: the file could not be used, and has not been overwritten.
func Load(s store.Store) (*Profile, error) {
	p := &Profile{file: kept.File[file]{Store: s, Name: fileName, Version: version, Holds: "settings and scores"}}
	return p, p.Refresh()
}

// Refresh takes in what other running games have saved. Its error is as that of Load.
func (p *Profile) Refresh() error {
	if p.file.Frozen() {
		return nil
	}
	read, err := p.file.Read()
	if read == nil {
		p.stored = Values{}
		return err
	}
	p.Values = merge(p.stored, p.Values, read.Values)
	p.stored = read.Values
	return nil
}

// merge joins two games' changes to the values that both started from.
func merge(start, mine, theirs Values) Values {
	lessons := slices.Clone(theirs.Lessons)
	for _, id := range mine.Lessons {
		if !slices.Contains(lessons, id) {
			lessons = append(lessons, id)
		}
	}
	return Values{
		Muted:       changed(start.Muted, mine.Muted, theirs.Muted),
		NoShake:     changed(start.NoShake, mine.NoShake, theirs.NoShake),
		BestRun:     max(mine.BestRun, theirs.BestRun),
		BestEndless: max(mine.BestEndless, theirs.BestEndless),
		Lessons:     lessons,
		RunWave:     changed(start.RunWave, mine.RunWave, theirs.RunWave),

		Companion:           changed(start.Companion, mine.Companion, theirs.Companion),
		BestRunTogether:     max(mine.BestRunTogether, theirs.BestRunTogether),
		BestEndlessTogether: max(mine.BestEndlessTogether, theirs.BestEndlessTogether),
	}
}

// changed returns my value if I have changed it, and otherwise theirs.
func changed[T comparable](start, mine, theirs T) T {
	if mine != start {
		return mine
	}
	return theirs
}

func (v Values) equal(w Values) bool {
	return v.Muted == w.Muted && v.NoShake == w.NoShake && v.RunWave == w.RunWave && v.Companion == w.Companion &&
		v.BestRunTogether == w.BestRunTogether && v.BestEndlessTogether == w.BestEndlessTogether &&
		v.BestRun == w.BestRun && v.BestEndless == w.BestEndless && slices.Equal(v.Lessons, w.Lessons)
}

// Save writes what has changed, unless the file must be left alone. With no change it costs nothing.
func (p *Profile) Save() error {
	if p.file.Frozen() || p.equal(p.stored) {
		return nil
	}
	message := p.Refresh()
	if p.file.Frozen() {
		return message
	}
	if err := p.file.Write(file{Version: version, Values: p.Values}); err != nil {
		return err
	}
	p.stored = p.Values
	p.stored.Lessons = slices.Clone(p.Lessons)
	return message
}
