package duel

import (
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

// A Team is a squad, compiled. It never changes, so bouts on many goroutines may share it.
type Team struct {
	Name string
	// Members has one for each of the squad's roles, in order.
	Members []Member
	// Faults are those of the squad as a whole.
	Faults ai.Diagnostics

	warnings ai.Diagnostics // of reading
	pos      ai.Pos         // of its Squad element
}

// A Member is a role, compiled.
type Member struct {
	Body  Body
	Count int
	// Faults are its errors and warnings. With an error its bodies only stand
	// there, which is enough to open its tree in the editor.
	Faults ai.Diagnostics

	program *ai.Program[world.Body]
}

// Diagnostics returns all of the team's errors and warnings. A team with an error may not play a match.
func (t *Team) Diagnostics() ai.Diagnostics {
	all := slices.Concat(t.warnings, t.Faults)
	for _, m := range t.Members {
		all = append(all, m.Faults...)
	}
	return content.Distinct(all)
}

// Health returns what all of its bodies start with.
func (t *Team) Health() (sum float64) {
	for _, m := range t.Members {
		sum += float64(m.Body.Health * float64(m.Count))
	}
	return sum
}

// Enter checks a squad against the rules, and compiles it.
func (l *League) Enter(s *Squad) *Team {
	t := &Team{Name: s.Name, Faults: l.checkPurchase(s), warnings: s.file.Warnings, pos: s.element.Pos}
	// Each side has a group of its own, so only the squad's own roles can disagree about a shared key.
	shared := &ai.Group{}
	for _, role := range s.Roles {
		t.Members = append(t.Members, l.compile(role, shared, s.file.Name))
	}
	return t
}

// Admit reads and enters a squad file. Its error is an [ai.Diagnostics].
func (l *League) Admit(name string, data []byte) (*Squad, *Team, error) {
	s, err := Read(name, data)
	if err != nil {
		return nil, nil, err
	}
	t := l.Enter(s)
	return s, t, t.Diagnostics().Err()
}

func (l *League) checkPurchase(s *Squad) (faults ai.Diagnostics) {
	at := s.element.Pos
	if len(s.Roles) == 0 {
		faults = append(faults, fault(at, "the squad has no one in it"))
	}
	if cost := l.Cost(s); cost > Budget {
		faults = append(faults, fault(at, "the squad costs %d, but the budget is %d", cost, Budget))
	}
	if s.Size() > MostBodies {
		faults = append(faults, fault(at, "the squad has %d bodies, but the limit is %d", s.Size(), MostBodies))
	}
	return faults
}

func (l *League) compile(role *Role, shared *ai.Group, file string) Member {
	body, forSale := l.Body(role.Body)
	m := Member{Body: body, Count: role.Count, Faults: l.Palette.Check(role.Mind)}
	if !forSale {
		m.Body.Stats = l.Bodies[0].Stats
		m.Faults = append(m.Faults, fault(role.pos, "there is no body called %.30q: the bodies are %s", role.Body, l.bodyIDs()))
	}
	program, faults := l.compileMind(role.Mind, shared, file)
	m.Faults = append(m.Faults, faults...)
	m.program = program
	if m.Faults.Err() != nil {
		m.program = l.standingStill()
	}
	return m
}

func (l *League) compileMind(mind *ai.Definition, shared *ai.Group, file string) (*ai.Program[world.Body], ai.Diagnostics) {
	refuse := func(format string, values ...any) ai.Diagnostics {
		return ai.Diagnostics{fault(mind.MainTree().Pos, "tree %.40s: %s", mind.Main, fmt.Sprintf(format, values...))}
	}
	// A few lines of nested subtrees could take seconds to compile.
	if nodes, text := content.ExpandedSize(mind); nodes > mostNodes || text > MaxBytes {
		return nil, refuse("with its subtrees it is beyond a role's limit of %d nodes and keys, or %d KiB", mostNodes, MaxBytes>>10)
	}
	program, err := l.Registry.Compile(mind)
	if err != nil {
		return nil, treefolder.Diagnose(file, err)
	}
	if _, err := program.NewInstance(ai.Options{Group: shared}); err != nil {
		return nil, refuse("%s", err)
	}
	return program, program.Warnings()
}

func (l *League) standingStill() *ai.Program[world.Body] {
	program, err := l.Registry.Compile(ai.Define("Broken", nil, ai.Use("Wait")))
	if err != nil {
		panic("duel: " + err.Error())
	}
	return program
}

// KindID returns what a bout calls the kind of one member, on a side. It has none of the user's text, so no two clash.
func (t *Team) KindID(side world.Side, member int) string {
	id := "their " + t.Members[member].Body.ID
	if side == world.PlayerSide {
		id = "your " + t.Members[member].Body.ID
	}
	earlier := 0
	for _, other := range t.Members[:member] {
		if other.Body.ID == t.Members[member].Body.ID {
			earlier++
		}
	}
	if earlier > 0 {
		return fmt.Sprint(id, " ", earlier+1)
	}
	return id
}

// Kind returns the kind of one member, on a side.
func (t *Team) Kind(side world.Side, member int) *world.Kind {
	m := t.Members[member]
	return world.NewKind(t.KindID(side, member), m.Body.Stats, m.program).OnSide(side)
}
