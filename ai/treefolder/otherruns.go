package treefolder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
)

// otherRuns reads the autosaves that other runs of the program, ended or not, have made of one folder.
type otherRuns struct {
	state       Store
	folderID    string
	ownAutosave string
	saved       Reader
	// ended has the autosaves whose runs are known to have ended, since asking can be slow.
	ended map[string]bool
}

func (r otherRuns) hasEnded(o Offer) bool {
	if !r.ended[o.file] {
		r.ended[o.file] = !r.state.IsHeld(o.file)
	}
	return r.ended[o.file]
}

func (r otherRuns) autosaves() (offers []Offer, problems error) {
	for _, name := range r.state.List(autosaveFolder) {
		file := autosaveFolder + "/" + name
		if file == r.ownAutosave {
			continue
		}
		work, err := readAutosave(r.state, file)
		switch {
		case errors.Is(err, fs.ErrNotExist): // its run has just saved
		case err != nil:
			problems = errors.Join(problems, fmt.Errorf("the autosave %s cannot be read: %w", r.state.Where(file), err))
		case work.Dir == r.folderID:
			all := len(work.Files)
			maps.DeleteFunc(work.Files, func(name string, e editedFile) bool { return same(nonNil(e.Data), r.saved.Content(name)) })
			offers = append(offers, Offer{
				When: work.When, Names: work.names(), LastGood: work.LastGood,
				file: file, work: work, savedSince: len(work.Files) < all,
			})
		}
	}
	slices.SortStableFunc(offers, func(a, b Offer) int { return a.When.Compare(b.When) })
	return offers, problems
}

// takeSavedOffOffer keeps edits that have been saved from being offered again once the file has moved on.
// If it fails, they are only offered needlessly.
func (r otherRuns) takeSavedOffOffer() {
	offers, _ := r.autosaves()
	for _, o := range offers {
		if !o.savedSince || !r.hasEnded(o) {
			continue
		}
		if len(o.Names) == 0 {
			_ = r.state.Remove(o.file)
		} else if rest, err := json.Marshal(o.work); err == nil {
			_ = r.state.Write(o.file, rest)
		}
	}
}

// edits lists the unsaved work of all other runs, ended or not, newest first.
func (r otherRuns) edits() []Version {
	var versions []Version
	offers, _ := r.autosaves() // Offers tells of those that cannot be read
	for _, o := range slices.Backward(offers) {
		why := leftUnsaved
		if !r.hasEnded(o) {
			why = openElsewhere
		}
		versions = append(versions, o.versions(why)...)
	}
	return versions
}
