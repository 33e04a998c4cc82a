package content

import (
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/world"
)

// BotID is the kind that is the player, and no enemy.
const BotID = "bot"

// KindID returns the ID of the kind in a file.
func KindID(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// StatsOf returns a file's Enemy element, or nil.
func StatsOf(file *treefile.File) *ai.Node {
	if i := slices.IndexFunc(file.Extras, func(n *ai.Node) bool { return n.Type == world.StatsElement }); i >= 0 {
		return file.Extras[i]
	}
	return nil
}

// Compile makes a kind of a file, and returns its warnings too. If the kind is
// nil they are errors. A file with no Enemy element has the stats of the shipped
// file of its name, or else the usual ones.
func Compile(r *ai.Registry[world.Body], name string, file *treefile.File) (*world.Kind, ai.Diagnostics) {
	element := StatsOf(file)
	if element == nil {
		element = shippedStats(name)
	}
	if element == nil {
		element = &ai.Node{}
	}
	stats, found := world.ParseStats(element)
	program, err := r.Compile(&file.Definition)
	found = slices.Concat(file.Warnings, found, Diagnose(name, err))
	if found.Err() != nil {
		return nil, found
	}
	return world.NewKind(KindID(name), stats, program), append(found, program.Warnings()...)
}

// IsEnemy reports whether a file, which is nil if it could not be read, has
// stats of its own or the name of a shipped enemy.
func IsEnemy(name string, file *treefile.File) bool {
	return file != nil && StatsOf(file) != nil || shippedStats(name) != nil
}

func shippedStats(name string) *ai.Node {
	if shipped, err := treefile.Load(Trees{}, path.Base(name)); err == nil {
		return StatsOf(shipped)
	}
	return nil
}

// Diagnose returns an error, which may be nil, as diagnostics that all name a file.
func Diagnose(name string, err error) ai.Diagnostics {
	found, ok := errors.AsType[ai.Diagnostics](err)
	if !ok && err != nil {
		found = ai.Diagnostics{{Message: err.Error()}}
	}
	found = slices.Clone(found)
	for i := range found {
		if found[i].Pos.File == "" {
			found[i].Pos.File = name
		}
	}
	return found
}

// Kind reads and compiles one file. It returns nil and no diagnostics for a
// file that is no enemy, and only there for others to include.
func (t Trees) Kind(r *ai.Registry[world.Body], name string) (*world.Kind, ai.Diagnostics) {
	var kind *world.Kind
	file, err := treefile.Load(t, name)
	found := Diagnose(name, err)
	if err == nil && IsEnemy(name, file) {
		kind, found = Compile(r, name, file)
	}
	for i := range found {
		found[i].Pos.File = t.Path(found[i].Pos.File)
	}
	return kind, found
}
