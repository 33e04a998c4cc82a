package usertrees

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func wordsOf(title string) []string {
	return strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
}

// CheckTitle says why a new enemy cannot have a title, if it cannot.
func (t *Trees) CheckTitle(title string) error {
	_, err := t.nameBeside("", title)
	return err
}

// nameBeside returns the name of a new file in the folder of another, from which its includes still work.
func (t *Trees) nameBeside(other, title string) (string, error) {
	words := wordsOf(title)
	if len(words) == 0 {
		return "", errors.New("an enemy needs a name")
	}
	name := path.Join(path.Dir(other), strings.ToLower(strings.Join(words, "-"))+".xml")
	err := t.folder.CheckNewName(name)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("there is already an enemy called %s", content.KindID(name))
	}
	return name, err
}

// Create starts a new enemy with the usual keys and nothing but ghosts in its
// tree, as unsaved work. It returns the name of its file.
func (t *Trees) Create(title string) (name string, err error) {
	name, err = t.nameBeside("", title)
	if err != nil {
		return "", err
	}
	model, err := treefile.Load(content.Shipped(), "grunt.xml")
	if err != nil {
		return "", err
	}
	file := &treefile.File{Extras: []*ai.Node{ai.Use(world.StatsElement).Named(strings.TrimSpace(title))}}
	tree, err := t.roster.newEditor(&file.Definition, nil).AddTree(treeID(title))
	if err != nil {
		return "", err
	}
	tree.Keys = model.Definition.MainTree().Keys
	file.Definition.Main = tree.ID
	data, err := file.Bytes()
	if err != nil {
		return "", err
	}
	_ = t.folder.SetLastGood(name, nil) // if it stays, a deleted enemy of this name may stand in for it
	t.SetText(name, data)
	return name, nil
}

// treeID gives MudCrab for "mud crab".
func treeID(title string) string {
	var id strings.Builder
	for _, word := range wordsOf(title) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		id.WriteString(string(letters))
	}
	return id.String()
}

// retitled returns a file with a new title in its stats. One that is no enemy, or cannot be read, stays as it is.
func retitled(read treefolder.Reader, name, title string) []byte {
	file, _, err := read.Load(name)
	if err != nil || !setTitle(file, title) {
		return read.Content(name)
	}
	return bytesOr(file, read.Content(name))
}

// setTitle reports whether the file is an enemy. One that had stats only by its shipped name gets them written in.
func setTitle(file *treefile.File, title string) bool {
	stats := content.StatsOf(file)
	if shipped := content.ShippedStats(file.Name); stats == nil && shipped != nil {
		stats = &ai.Node{Type: shipped.Type, Attrs: shipped.Attrs}
		file.Extras = append(file.Extras, stats)
	}
	if stats != nil {
		stats.Name = strings.TrimSpace(title)
	}
	return stats != nil
}

func bytesOr(file *treefile.File, otherwise []byte) []byte {
	data, err := file.Patch()
	if err != nil {
		return otherwise
	}
	return data
}

// standalone returns the file in use as it must be saved to work with no
// borrowed file. The title, unless it is empty, replaces its own.
func (t *Trees) standalone(name, title string) []byte {
	read := treefolder.Reader(t.folder.Read)
	file, _, err := read.Load(name)
	if err != nil {
		return read.Content(name)
	}
	changed := title != "" && setTitle(file, title)
	if slices.ContainsFunc(file.Included, func(included *treefile.File) bool { return t.folder.IsBorrowed(included.Name) }) {
		// A new file has no includes, and so is written with every tree that it uses.
		file = &treefile.File{Definition: ai.Definition{Main: mainID(file), Trees: file.Definition.Trees, Enums: file.Definition.Enums}, Extras: file.Extras}
		changed = true
	}
	if !changed {
		return read.Content(name)
	}
	return bytesOr(file, read.Content(name))
}

func mainID(file *treefile.File) string {
	if main := file.Definition.MainTree(); main != nil {
		return main.ID
	}
	return file.Definition.Main
}
