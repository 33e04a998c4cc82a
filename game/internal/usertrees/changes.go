package usertrees

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/thicket/ai/treefolder"
)

// Each method here that takes accepted risks may return a [treefolder.Refusal].

// change does something to one file. Its tuned weights count as edits, so that they are kept as edits are.
func (t *Trees) change(name string, do func() error) error {
	t.roster.writeWeightsIn(name)
	t.roster.storeStandIns(name)
	err := do()
	t.roster.reload()
	_ = t.Autosave() // it stays due, so the next call tries again and reports it
	return err
}

// HasUnsaved reports whether there is anything for [Trees.WriteWeights] and [Trees.Save] to do.
func (t *Trees) HasUnsaved() bool {
	return len(t.folder.Edited()) > 0 || t.roster.weights.Any() && slices.ContainsFunc(t.roster.kinds, t.roster.isTuned)
}

// Save writes the user's edits of one of their own files.
func (t *Trees) Save(name string, accepted treefolder.Risk) error {
	return t.change(name, func() error { return t.folder.Save(name, accepted) })
}

// SetText edits a file as text.
func (t *Trees) SetText(name string, text []byte) {
	t.roster.writeWeightsIn(name)
	t.folder.Put(name, text)
	t.roster.reload()
}

// DropEdits goes back to a file as it is saved.
func (t *Trees) DropEdits(name string, accepted treefolder.Risk) error {
	return t.change(name, func() error { return t.folder.DropEdits(name, accepted) })
}

// Delete removes the user's own file. If it had a shipped name, the shipped tree runs again.
func (t *Trees) Delete(name string, accepted treefolder.Risk) error {
	return t.change(name, func() error { return t.folder.Delete(name, accepted) })
}

// Restore saves an earlier version, and gives back any borrowed file that would hide it.
func (t *Trees) Restore(v treefolder.Version, accepted treefolder.Risk) error {
	return t.change(v.Name, func() error {
		if err := t.folder.Restore(v, accepted); err != nil {
			return err
		}
		return t.folder.GiveBack(v.Name, accepted)
	})
}

// Forget removes a file's earlier versions for good.
func (t *Trees) Forget(name string) error {
	return t.change(name, func() error { return t.folder.Forget(name) })
}

// Duplicate saves a copy of the file in use under a new title, and returns its name.
func (t *Trees) Duplicate(name, title string) (copyName string, err error) {
	copyName, err = t.nameBeside(name, title)
	if err != nil {
		return "", err
	}
	return copyName, t.change(name, func() error {
		t.roster.passOnStandIn(name, copyName)
		return t.folder.Create(copyName, t.standalone(name, title))
	})
}

// Rename saves the user's own file under a new title, with its edits and earlier versions, and returns its name.
func (t *Trees) Rename(name, title string, accepted treefolder.Risk) (newName string, err error) {
	newName, err = t.nameBeside(name, title)
	if err != nil {
		return "", err
	}
	if users := t.roster.includers(name); len(users) > 0 && !t.folder.IsShipped(name) {
		return "", fmt.Errorf("%s keeps its name, since it is included by %s", name, strings.Join(users, ", "))
	}
	return newName, t.change(name, func() error {
		t.roster.passOnStandIn(name, newName)
		return t.folder.Rename(name, newName, retitled(t.folder.Own, name, title), accepted)
	})
}

// includers lists the files that include another.
func (r *roster) includers(name string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.build.Files)), func(other string) bool {
		return other == name || r.build.Files[other].Draft.Sources[name] == nil
	})
}

// Recover brings back work that an earlier run left unsaved.
func (t *Trees) Recover(offer treefolder.Offer, accepted treefolder.Risk) error {
	for _, name := range offer.Names {
		t.roster.writeWeightsIn(name)
	}
	err := t.folder.Recover(offer, accepted)
	if _, refused := errors.AsType[*treefolder.Refusal](err); !refused {
		maps.Copy(t.roster.inherited, offer.LastGood)
	}
	t.roster.reload()
	return err
}

// Discard stops offering such work. It stays among the earlier versions.
func (t *Trees) Discard(offer treefolder.Offer, accepted treefolder.Risk) error {
	defer t.roster.reload()
	return t.folder.Discard(offer, accepted)
}
