package content

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/world"
)

// BotID is the kind that is the player, and no enemy.
const BotID = "bot"

// KindID returns the ID of the kind in a file.
func KindID(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// Compile makes a kind of a file, and returns its warnings too. If the kind is
// nil they are errors. A file with no Enemy element has the stats of the shipped
// file of its name, or else the usual ones.
func Compile(r *ai.Registry[world.Body], name string, file *treefile.File) (*world.Kind, ai.Diagnostics) {
	element := StatsOf(file)
	if element == nil {
		element = ShippedStats(name)
	}
	if element == nil {
		element = &ai.Node{}
	}
	stats, found := world.ParseStats(element)
	program, err := r.Compile(&file.Definition)
	found = slices.Concat(file.Warnings, UnreadStats(file), found, treefolder.Diagnose(name, err))
	if found.Err() != nil {
		return nil, found
	}
	return world.NewKind(KindID(name), stats, program), append(found, program.Warnings()...)
}

// Namesake is the warning for a file, such as crab.XML, that would be the same kind as an earlier one.
func Namesake(name, earlier string) ai.Diagnostics {
	message := fmt.Sprintf("it is left out, since %s is already the enemy %s", earlier, KindID(name))
	return ai.Diagnostics{{Pos: ai.Pos{File: name}, Warning: true, Message: message}}
}

// kind reads and compiles one file. It returns no kind, and no error, for a
// file that is only there for others to include.
func (t Trees) kind(r *ai.Registry[world.Body], name string, budget *Budget) (*world.Kind, ai.Diagnostics) {
	if err := budget.MayRead(); err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	file, sources, err := treefolder.Reader(t.read).Load(name)
	budget.Read(sources.Size())
	if err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	if !IsEnemy(name, file) {
		return nil, UnreadStats(file)
	}
	if err := budget.Admit(&file.Definition); err != nil {
		return nil, treefolder.Diagnose(name, err)
	}
	return Compile(r, name, file)
}
