package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// A Draft is a file, with those that it includes, open for editing.
type Draft struct {
	// File is the one to edit. Call [Draft.Commit] after each change.
	File *treefile.File

	workshop *Workshop
	parts    []*part
}

type part struct {
	file *treefile.File
	// The file as it was read, as it would be written with no edits, and as the workshop was last given it.
	read, unedited, latest []byte
}

// Edit opens a file's latest version. The error, if any, is an [ai.Diagnostics].
func (w *Workshop) Edit(name string) (*Draft, error) {
	trees := w.Trees()
	file, err := treefile.Load(trees, name)
	if err != nil {
		return nil, err
	}
	d := &Draft{File: file, workshop: w}
	for _, each := range append([]*treefile.File{file}, file.Included...) {
		p := &part{file: each, read: contentOf(trees, each.Name)}
		p.unedited, err = each.Bytes()
		if err != nil {
			return nil, content.Diagnose(each.Name, err)
		}
		p.latest, d.parts = p.read, append(d.parts, p)
	}
	return d, nil
}

// Commit gives the draft's edits, valid or not, to the workshop as unsaved work.
// It returns the files that changed: other kinds may include them.
func (d *Draft) Commit() (changed []string, err error) {
	for _, p := range d.parts {
		data, err := p.file.Bytes()
		if err != nil {
			return changed, err
		}
		if bytes.Equal(data, p.unedited) {
			data = p.read
		}
		if bytes.Equal(data, p.latest) {
			continue
		}
		// A stale draft is about to replace edits that it has not seen.
		if other, ok := d.workshop.unsaved[p.file.Name]; ok && !bytes.Equal(other.Data, p.latest) {
			if err := d.workshop.setAside(p.file.Name); err != nil {
				return changed, err
			}
		}
		d.workshop.put(p.file.Name, data, p.latest, false)
		p.latest, changed = data, append(changed, p.file.Name)
	}
	return changed, nil
}

// Stale reports whether something else has changed one of the draft's files,
// so that it should be opened again. It reads the disk, so do not ask every tick.
func (d *Draft) Stale() bool {
	trees := d.workshop.Trees()
	return slices.ContainsFunc(d.parts, func(p *part) bool { return !bytes.Equal(contentOf(trees, p.file.Name), p.latest) })
}

func wordsOf(title string) []string {
	return strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
}

// NameFor returns the file that a new enemy would have, or why it cannot have that title.
func (w *Workshop) NameFor(title string) (name string, err error) {
	words := wordsOf(title)
	if len(words) == 0 {
		return "", errors.New("an enemy needs a name")
	}
	name = strings.ToLower(strings.Join(words, "-")) + ".xml"
	if err := checkName(name); err != nil {
		return "", err
	}
	if slices.ContainsFunc(w.Trees().Names(), func(taken string) bool { return strings.EqualFold(taken, name) }) {
		return "", fmt.Errorf("there is already an enemy called %s", content.KindID(name))
	}
	return name, nil
}

// Create starts a new enemy with the usual keys and nothing but ghosts in its
// tree, as unsaved work. It returns the name of its file.
func (w *Workshop) Create(title string) (name string, err error) {
	name, err = w.NameFor(title)
	if err != nil {
		return "", err
	}
	id := ""
	for _, word := range wordsOf(title) {
		letters := []rune(word)
		id += string(unicode.ToUpper(letters[0])) + string(letters[1:])
	}
	file := &treefile.File{Extras: []*ai.Node{ai.Use(world.StatsElement).Named(strings.TrimSpace(title))}}
	editor, _ := w.NewEditor(&file.Definition, nil)
	tree, err := editor.AddTree(id)
	if err != nil {
		return "", err
	}
	model, err := treefile.Load(content.Trees{}, "grunt.xml")
	if err != nil {
		return "", err
	}
	tree.Keys, file.Definition.Main = model.Definition.MainTree().Keys, tree.ID
	data, err := file.Bytes()
	if err != nil {
		return "", err
	}
	w.put(name, data, nil, false)
	return name, nil
}
