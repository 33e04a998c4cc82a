package duels

import (
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/game/internal/palette"
	"example.com/thicket/game/internal/world"
)

// A workshop lets the inspector edit the minds of the player's squad, and none of the opponent's.
type workshop struct {
	match *matchView
	// kinds and editors have one for each role.
	kinds   []string
	editors []*edit.Editor
	types   []ai.NodeType
}

func newWorkshop(m *matchView) *workshop {
	const mostUseful = "When Attack HyperAttack Chase Dodge Flee GoToFlag Heal Follow Selector Sequence Cooldown PickBest Target Utility"
	w := &workshop{match: m, types: m.league.Palette.Types()}
	palette.PutFirst(w.types, strings.Fields(mostUseful)...)
	options := edit.Options{Types: w.types, Language: m.league.Registry, History: &edit.History{}, Allow: w.allow}
	for i, role := range m.locker.squad.Roles {
		w.kinds = append(w.kinds, m.locker.team.KindID(world.PlayerSide, i))
		w.editors = append(w.editors, edit.New(role.Mind, options))
	}
	return w
}

func (w *workshop) Kinds() []string { return w.kinds }

func (w *workshop) Types(string) []ai.NodeType { return w.types }

func (w *workshop) Editor(kind string) *edit.Editor {
	if role := slices.Index(w.kinds, kind); role >= 0 {
		return w.editors[role]
	}
	return nil
}

func (w *workshop) Check(kind string) ai.Diagnostics {
	return w.match.league.Enter(w.match.locker.squad).Members[slices.Index(w.kinds, kind)].Faults
}

// Apply keeps the edit even if it leaves the tree unfinished.
func (w *workshop) Apply(kind string) ai.Diagnostics {
	m := w.match
	role := slices.Index(w.kinds, kind)
	m.locker.changed()
	m.judgeAgain()
	faults := m.locker.team.Members[role].Faults
	if faults.Err() != nil {
		return faults
	}
	if err := m.bout.Swap(m.locker.team.Kind(world.PlayerSide, role)); err != nil {
		return append(slices.Clone(faults), ai.Diagnostic{Warning: true, Message: "it takes effect when the bout starts again: " + err.Error()})
	}
	return faults
}

// allow refuses an edit after which the squad could not be kept.
func (w *workshop) allow(*ai.Definition) error {
	_, err := w.match.locker.squad.Bytes()
	return err
}
