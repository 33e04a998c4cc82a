package workshop

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"
)

const autosaveVersion = 1

// An autosave is the unsaved work of one run of the game. Each run has its own,
// so that none can replace work that has yet to be offered back.
type autosave struct {
	Version int             `json:"version"`
	When    time.Time       `json:"when"`
	Dir     string          `json:"dir"`
	Files   map[string]work `json:"files"`
}

func (w *Workshop) autosaveName() string { return autosaveFolder + "/" + w.session + ".json" }

// Autosave keeps the unsaved work where a later run will find it. It does
// nothing unless that has changed: call it every second or so, and before leaving.
func (w *Workshop) Autosave() error {
	if !w.dirty {
		return nil
	}
	files := maps.Clone(w.unsaved)
	maps.DeleteFunc(files, func(_ string, work work) bool { return work.guest })
	data, err := json.Marshal(autosave{autosaveVersion, time.Now(), w.dir, files})
	if len(files) == 0 {
		err = w.config.Remove(w.autosaveName())
	} else if err == nil {
		err = w.config.Write(w.autosaveName(), data)
	}
	w.dirty = err != nil
	if err != nil {
		return fmt.Errorf("unsaved work could not be autosaved: %w", err)
	}
	return nil
}

// An Offer is work that another run of the game left unsaved.
type Offer struct {
	When time.Time
	// Names are the files that it changes.
	Names []string

	source string
	files  map[string]work
}

// Offers returns the unsaved work for this trees folder, newest first. It stays
// on offer until recovered or discarded. An autosave that cannot be read is left
// alone, and told of in problems.
func (w *Workshop) Offers() (offers []Offer, problems []error) {
	for _, name := range w.config.List(autosaveFolder) {
		source := autosaveFolder + "/" + name
		if source == w.autosaveName() {
			continue
		}
		stored, err := w.readAutosave(source)
		if err != nil {
			problems = append(problems, fmt.Errorf("the autosave %s cannot be read: %w", w.config.Where(source), err))
		} else if stored.Dir == w.dir && len(stored.Files) > 0 {
			offers = append(offers, Offer{stored.When, slices.Sorted(maps.Keys(stored.Files)), source, stored.Files})
		}
	}
	slices.SortStableFunc(offers, func(a, b Offer) int { return b.When.Compare(a.When) })
	return offers, problems
}

func (w *Workshop) readAutosave(source string) (stored autosave, err error) {
	data, err := w.config.Read(source)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if stored.Version > autosaveVersion || err == nil && stored.Version != autosaveVersion {
		return stored, fmt.Errorf("it has version %d, but this release reads version %d", stored.Version, autosaveVersion)
	}
	for name := range stored.Files {
		if err == nil && !filepath.IsLocal(name) {
			err = fmt.Errorf("%q is outside the trees folder", name)
		}
	}
	return stored, err
}

// Recover makes an offer's files unsaved work again. They may not compile,
// since an edit can be left half done. Edits that they replace go on offer in turn.
func (w *Workshop) Recover(o Offer) error {
	if slices.ContainsFunc(o.Names, func(name string) bool { return w.unsaved[name].Data != nil && !w.unsaved[name].guest }) {
		if err := w.Autosave(); err != nil {
			return err
		}
		w.session = rand.Text()
	}
	maps.Copy(w.unsaved, o.files)
	w.dirty = true
	if err := w.Autosave(); err != nil {
		return err
	}
	return w.Discard(o)
}

// Discard deletes an offer's work.
func (w *Workshop) Discard(o Offer) error { return w.config.Remove(o.source) }
