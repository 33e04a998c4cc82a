package trial

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// The limits on a tree for a trial, which keep its judging quick.
const (
	maxBytes = 256 << 10
	maxNodes = 200
	// maxExpanded counts keys and disabled nodes too, in each use of a subtree.
	maxExpanded = 2000
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d KiB for a trial", maxBytes>>10)

// An Entry is a tree that a trial allows, compiled.
type Entry struct {
	Kind *world.Kind
	// Nodes counts those that run, and Edits how far it is from a Sabotage's starter.
	Nodes, Edits int

	trial *Trial
	rules *world.Rules
}

// Read reads a tree file for the trial, and refuses what only a file can change.
// Its error is an [ai.Diagnostics]. The tree itself is for Check or Enter.
func (t *Trial) Read(name string, data []byte) (*treefile.File, error) {
	refuse := func(at ai.Pos, message string) error { return ai.Diagnostics{{Pos: at, Message: message}} }
	if len(data) > maxBytes {
		return nil, refuse(ai.Pos{File: name}, errTooLarge.Error())
	}
	file, err := treefile.Parse(name, data)
	if err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	element := content.StatsOf(file)
	if element == nil {
		return file, nil
	}
	stats, faults := world.ParseStats(element)
	if faults.Err() != nil {
		return nil, faults
	}
	if changed := changedStat(t.stats(), stats); changed != "" {
		return nil, refuse(element.Pos, "stats are not yours to edit: "+changed)
	}
	return file, nil
}

// Write returns a file's text, unless that is too large for Read to take back.
func Write(file *treefile.File) ([]byte, error) {
	text, err := file.Bytes()
	if len(text) > maxBytes {
		return nil, errTooLarge
	}
	return text, err
}

// starterFile is read afresh each time, since a caller may edit it.
func (t *Trial) starterFile() *treefile.File {
	file, err := treefile.Parse(t.KindID()+".xml", t.Starter())
	if err != nil {
		return &treefile.File{} // Enter then refuses every tree, which the trials' tests would find
	}
	return file
}

func (t *Trial) stats() world.Stats {
	element := content.StatsOf(t.starterFile())
	if element == nil {
		element = &ai.Node{}
	}
	stats, _ := world.ParseStats(element)
	return stats
}

// changedStat says what differs, or returns "". A name and a description may.
func changedStat(want, got world.Stats) string {
	if got.Sprite != want.Sprite {
		return fmt.Sprintf("sprite is %.30q, but in this trial it is %q", got.Sprite, want.Sprite)
	}
	for i, stat := range got.List() {
		if own := want.List()[i]; stat.Value != own.Value {
			return fmt.Sprintf("%s is %v, but in this trial it is %v", stat.Name, stat.Value, own.Value)
		}
	}
	return ""
}

// Check returns what the trial does not allow in a definition, with reasons. The definition need not be finished.
func (t *Trial) Check(def *ai.Definition) ai.Diagnostics {
	if t.Kind == Sabotage {
		_, refused := t.compareWithStarter(def)
		return refused
	}
	if Nodes(def) > maxNodes {
		return ai.Diagnostics{tooManyNodes(def)}
	}
	// A few lines of nested subtrees could take seconds to compile.
	if size, _ := content.ExpandedSize(def); size > maxExpanded {
		message := fmt.Sprintf("with its subtrees expanded, it has more nodes and keys than the limit of %d for a trial", maxExpanded)
		return ai.Diagnostics{refusalOf(def, message)}
	}
	return t.palette.Check(def)
}

func tooManyNodes(def *ai.Definition) ai.Diagnostic {
	return refusalOf(def, fmt.Sprintf("it has more nodes than the limit of %d for a trial", maxNodes))
}

// refusalOf is an error about a whole definition.
func refusalOf(def *ai.Definition, message string) ai.Diagnostic {
	d := ai.Diagnostic{Message: message}
	if main := def.MainTree(); main != nil {
		d.Pos = main.Pos
	}
	return d
}

// Nodes counts the nodes of a definition that are enabled, in all its trees.
func Nodes(def *ai.Definition) int {
	count := 0
	for _, tree := range def.Trees {
		count += countEnabled(tree.Children)
	}
	return count
}

func countEnabled(nodes []*ai.Node) int {
	count := 0
	for _, n := range nodes {
		switch {
		case n.Presence == ai.Enabled:
			count += 1 + countEnabled(n.Children)
		case len(n.Children) == 1: // it may be a decorator, whose child still runs
			count += countEnabled(n.Children)
		}
	}
	return count
}

// Enter checks and compiles a definition. Its error is an [ai.Diagnostics].
func (t *Trial) Enter(def *ai.Definition) (*Entry, error) {
	if refused := t.Check(def); len(refused) > 0 {
		return nil, refused
	}
	registry := t.Language()
	program, err := registry.Compile(def)
	if err != nil {
		return nil, treefolder.Diagnose(t.KindID()+".xml", err)
	}
	// Subtrees may multiply what is written.
	if len(program.Outline().Nodes) > 1+maxNodes {
		return nil, ai.Diagnostics{tooManyNodes(def)}
	}
	kind := world.NewKind(t.KindID(), t.stats(), program).OnSide(t.scene.sideOf(t.KindID()))
	rules, err := t.scene.rules(registry, kind)
	if err != nil {
		return nil, ai.Diagnostics{refusalOf(def, err.Error())}
	}
	return &Entry{Kind: kind, Nodes: Nodes(def), Edits: t.Edits(def), trial: t, rules: rules}, nil
}

// World returns the fight of a seed. Step it until its Outcome is no longer Playing.
func (e *Entry) World(seed uint64) *world.World {
	return world.New(e.rules, world.Setup{Mode: world.Bout, Seed: seed, Cores: 1})
}

// mayEdit reports whether a Sabotage lets something be changed.
func (t *Trial) mayEdit(what string) bool { return slices.Contains(t.editable, what) }
