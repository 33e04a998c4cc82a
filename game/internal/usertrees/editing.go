package usertrees

import (
	_ "embed" // for the game's ghosts

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/store"
)

// The exported methods of this file make Trees an inspector.Workshop, with kinds named by their IDs.

const ghostsFile = "ghosts.ini"

//go:embed ghosts.ini
var gameGhosts []byte

// readGhosts returns the game's ghosts as the user's ghosts.ini changes them.
func readGhosts(config store.Store) (*edit.Ghosts, ai.Diagnostics) {
	types := brains.NewRegistry().Types()
	ghosts := edit.DefaultGhosts()
	faults := ghosts.Apply(ghostsFile, gameGhosts, types)
	if own, err := config.Read(ghostsFile); err == nil {
		faults = append(faults, ghosts.Apply(config.Where(ghostsFile), own, types)...)
	}
	return ghosts, faults
}

// newEditor gives the editor a history of its own if history is nil.
func (r *roster) newEditor(def *ai.Definition, history *edit.History) *edit.Editor {
	nodeTypes := r.types[:len(r.types)-1] // the last is the Enemy element
	return edit.New(def, edit.Options{Types: nodeTypes, Language: r.registry, Ghosts: r.ghosts, History: history})
}

// editable returns a kind's file if it has an editor, and otherwise nil.
func (r *roster) editable(kind string) *file {
	if f := r.enemies[kind]; f != nil && f.Editor != nil {
		return f
	}
	return nil
}

// Kinds lists the kinds that can be edited.
func (t *Trees) Kinds() []string { return t.roster.kinds }

// Editor returns a kind's editor, or nil. All of them share one undo stack.
func (t *Trees) Editor(kind string) *edit.Editor {
	if f := t.roster.editable(kind); f != nil {
		return f.Editor
	}
	return nil
}

// FileName returns the name of a kind's file, or "".
func (t *Trees) FileName(kind string) string {
	if f := t.roster.enemies[kind]; f != nil {
		return f.Name
	}
	return ""
}

// Extras returns a kind's stats, for the editor.
func (t *Trees) Extras(kind string) []*ai.Node {
	if f := t.roster.editable(kind); f != nil {
		return f.Draft.File.Extras
	}
	return nil
}

// Types lists the game's node types, and its Enemy element.
func (t *Trees) Types(string) []ai.NodeType { return t.roster.types }

// Check returns the faults and warnings of a kind as it is being edited.
func (t *Trees) Check(kind string) ai.Diagnostics {
	f := t.roster.editable(kind)
	if f == nil {
		return nil
	}
	_, found := t.roster.compile(f.Name, f.Draft, &content.Budget{})
	return found
}

// Apply keeps a kind's edits as unsaved work, and runs them if they are valid.
func (t *Trees) Apply(kind string) ai.Diagnostics {
	f := t.roster.editable(kind)
	if f == nil {
		return nil
	}
	err := t.roster.commit(f)
	return append(f.Found, treefolder.Diagnose(f.Name, err)...)
}
