// Package companion is the mind that joins the player in a fight. It starts as
// the best tree of a trial that was passed. Edits go to a copy, which may use
// every fair node, and leave the trial's own tree as it is.
package companion

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/kept"
	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/trial"
	"example.com/thicket/game/internal/world"
)

// KindID has a slash, which the ID of no enemy can have.
const KindID = "ally/companion"

// maxNodes keeps a companion's tree small beside those of a wave.
const maxNodes = 200

// BestName is that on the shelf of the best tree with which a trial was passed.
func BestName(t *trial.Trial) string { return t.ID + ".best.xml" }

// EditedName is that of the copy which has the edits made to it as a companion.
func EditedName(t *trial.Trial) string { return t.ID + ".companion.xml" }

// Available reports whether a trial has given the player a mind to take along.
func Available(t *trial.Trial, shelf *kept.Shelf) bool {
	return t.Companion() && shelf.Get(BestName(t)) != nil
}

// Edited reports whether a trial's companion has come to differ from its best tree.
func Edited(t *trial.Trial, shelf *kept.Shelf) bool {
	edited := shelf.Get(EditedName(t))
	return edited != nil && !bytes.Equal(edited, shelf.Get(BestName(t)))
}

// A Companion is one mind, open for editing.
type Companion struct {
	// Kind is the last tree that compiled.
	Kind   *world.Kind
	Editor *edit.Editor
	Trial  *trial.Trial

	shelf *kept.Shelf
	file  *treefile.File
}

// Open returns a trial's companion. If only the edited copy is unusable, it
// returns the best tree, and an error too.
func Open(t *trial.Trial, shelf *kept.Shelf) (*Companion, error) {
	if !Available(t, shelf) {
		return nil, fmt.Errorf("you have no companion from %s, since you have not passed it", t.Title)
	}
	c := &Companion{Trial: t, shelf: shelf}
	if err := c.openBest(); err != nil {
		return nil, fmt.Errorf("your companion from %s cannot join you: %w", t.Title, err)
	}
	edited := shelf.Get(EditedName(t))
	if edited == nil {
		return c, nil
	}
	err := c.open(edited)
	if err == nil {
		err = c.compile().Err()
	}
	if err != nil {
		return c, fmt.Errorf("your companion runs the tree that passed %s, since its edited one has a fault: %w", t.Title, err)
	}
	return c, nil
}

// openBest also gives it the body of the trial's ally.
func (c *Companion) openBest() error {
	if err := c.open(c.shelf.Get(BestName(c.Trial))); err != nil {
		return err
	}
	entry, err := c.Trial.Enter(&c.file.Definition)
	if err == nil {
		c.Kind = world.NewKind(KindID, entry.Kind.Stats, entry.Kind.Program).OnSide(world.PlayerSide)
	}
	return err
}

func (c *Companion) open(text []byte) error {
	file, err := c.Trial.Read(EditedName(c.Trial), text)
	if err == nil {
		err = allow(&file.Definition)
	}
	if err != nil {
		return err
	}
	c.file = file
	c.Editor = edit.New(&file.Definition, edit.Options{Types: Types(), Language: c.Trial.Language(), Allow: c.allowEdit})
	return nil
}

// allowEdit also refuses one after which the file could not be opened again.
func (c *Companion) allowEdit(def *ai.Definition) error {
	if err := allow(def); err != nil {
		return err
	}
	_, err := trial.Write(c.file)
	return err
}

// Types lists the nodes that a companion may use.
func Types() []ai.NodeType { return palette.Full().Types() }

var errTooLarge = fmt.Errorf("a companion may have no more than %d nodes", maxNodes)

func allow(def *ai.Definition) error {
	switch {
	case def.MainTree() == nil:
		return errors.New("it has no tree to run")
	case trial.Nodes(def) > maxNodes:
		return errTooLarge
	}
	return palette.FirstReason(palette.Full().Check(def))
}

func (c *Companion) program() (*ai.Program[world.Body], ai.Diagnostics) {
	name := EditedName(c.Trial)
	if err := allow(&c.file.Definition); err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	program, err := c.Trial.Language().Compile(&c.file.Definition)
	// Subtrees may multiply what is written.
	if err == nil && len(program.Outline().Nodes) > 1+maxNodes {
		err = errTooLarge
	}
	if err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	return program, program.Warnings()
}

// Check returns the faults and warnings of the tree as it is being edited.
func (c *Companion) Check() ai.Diagnostics {
	_, found := c.program()
	return found
}

func (c *Companion) compile() ai.Diagnostics {
	program, found := c.program()
	if program != nil {
		c.Kind = world.NewKind(KindID, c.Kind.Stats, program).OnSide(world.PlayerSide)
	}
	return found
}

// Apply keeps the edits, and makes them its Kind if they have no fault.
func (c *Companion) Apply() ai.Diagnostics {
	text, err := c.file.Bytes()
	if err != nil {
		return treefolder.Diagnose(EditedName(c.Trial), err)
	}
	c.shelf.Put(EditedName(c.Trial), text)
	return c.compile()
}
