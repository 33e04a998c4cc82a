package duels

import (
	"fmt"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/screen/bout"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/world"
)

// A matchView shows one bout, while all of them are played unseen.
type matchView struct {
	*Screen
	opponent *opponent
	away     *duel.Team

	bout     *bout.View
	workshop inspector.Workshop
	// editing means that the plain editor has the screen.
	editing bool
	// watched is the number of the bout on show.
	watched int
	// edited means that a tree has changed since that bout was started.
	edited bool

	// judged is nil while the player's squad cannot fight.
	judged *duel.Match
	// age is the ticks since judging began, and doneFor since it ended.
	age, doneFor int
	// isCramped means that the inspector's toolbar has no room for a button of ours.
	isCramped bool
	// scroll is for the results, where there is no room for them all.
	scroll kit.Scroll
}

// fight puts a match on show, over the ladder.
func (s *Screen) fight(o *opponent) {
	s.goHome()
	s.latest = o
	if len(s.locker.squad.Roles) == 0 {
		s.openBuilder()
		return
	}
	m := s.newMatch(o)
	s.open(m)
	m.bout.Play()
}

func (s *Screen) newMatch(o *opponent) *matchView {
	m := &matchView{Screen: s, opponent: o, away: s.league.Enter(o.Squad)}
	m.workshop = newWorkshop(m)
	m.bout = bout.New(s.needs.Needs, bout.Options{Workshop: m.workshop, Actions: m.inspectorActions})
	m.judgeAgain()
	m.show(0)
	m.selectRole(world.PlayerSide, 0)
	return m
}

func (m *matchView) pairing() duel.Pairing {
	return duel.Pairing{League: m.league, Home: m.locker.team, Away: m.away}
}

func (m *matchView) show(number int) {
	m.watched = number
	m.edited = false
	m.bout.Show(func() *world.World { return m.pairing().World(duel.BoutAt(duel.FirstSeed, number)) })
}

// judgeAgain must follow any change to the player's squad.
func (m *matchView) judgeAgain() {
	m.edited = true
	m.judged = nil
	m.age = 0
	m.doneFor = 0
	if m.locker.team.Diagnostics().Err() == nil {
		m.judged = &duel.Match{Pairing: m.pairing()}
	}
}

// judge plays a slice of the match.
func (m *matchView) judge(late bool) {
	// The results come in no faster than they can be followed.
	const ticksPerBout = 12
	m.age++
	switch {
	case m.judged == nil:
	case m.judged.Done():
		m.celebrate()
	case m.age < ticksPerBout*len(m.judged.Results):
	case late:
		m.advance(duel.SliceOfWork / 4)
	default:
		m.advance(duel.SliceOfWork)
	}
}

func (m *matchView) advance(work int) {
	before := m.judged.Score
	m.judged.Advance(work)
	switch {
	case m.judged.Won > before.Won:
		m.sound(sound.SeedWon, before.Won)
	case m.judged.Score != before:
		m.sound(sound.SeedLost, 0)
	}
	if m.judged.Done() {
		m.award(m.opponent, m.judged.Stars())
	}
}

// celebrate lights the stars one by one.
func (m *matchView) celebrate() {
	lit := m.starsLit()
	m.doneFor++
	if m.starsLit() > lit {
		m.sound(sound.Star, lit)
	}
}

func (m *matchView) starsLit() int {
	const ticksPerStar = 14
	return min(m.judged.Stars(), m.doneFor/ticksPerStar)
}

// sound keeps quiet in the editor, where the match is played again after each edit.
func (m *matchView) sound(j sound.Jingle, step int) {
	if !m.needs.Settings.Muted() && !m.bout.Inspecting() && !m.editing {
		m.needs.Mixer.Play(j, step)
	}
}

func (m *matchView) update(f kit.Frame) {
	m.judge(f.Window.Late)
	m.isCramped = f.Small()
	if m.bout.Inspecting() {
		m.paintRing(f.Canvas)
		m.bout.UpdateInspector(f)
		if !m.bout.Inspecting() && m.edited {
			m.watch(m.watched)
		}
		return
	}
	if m.editing {
		m.updateEditor(f)
		return
	}
	own := m.bout.LeftOver(f)
	at := arrange(f)
	f.Canvas.Fill(at.bar, ui.Surface)
	leaving := own.TopBar(at.bar.Inset(10, 0), m.heading(f), m.updateButtons)
	m.paintRing(f.Canvas)
	m.paintStrip(f.Canvas, at.strip)
	m.updateResults(own, at.results)
	var panes *inspector.Panes
	if !at.tree.Empty() {
		m.updateRoleTabs(own, at.tabs)
		panes = &inspector.Panes{Tree: at.tree, Details: at.details, Palette: at.palette}
	}
	m.bout.Update(f, bout.Places{Arena: at.arena, Controls: at.controls, Panes: panes})
	if !m.bout.Inspecting() {
		m.paintEnding(f.Canvas, at.arena)
	}
	if leaving {
		m.Leave()
		m.back()
	}
}

func (m *matchView) heading(f kit.Frame) string {
	switch {
	case m.opponent.rivalID != "":
		return m.opponent.Name
	case f.Canvas.Bounds().W < kit.NarrowScreen:
		return "A challenge!"
	}
	return m.opponent.Name + " challenges you"
}

func (m *matchView) updateButtons(bar *kit.Toolbar) {
	if bar.Right(kit.Action{}, ui.Button{Icon: "menu", Label: "More", Size: 14}) {
		m.askForMore()
	}
	if bar.Right(kit.Action{}, ui.Button{Label: "Your squad", Size: 14}) {
		m.latest = m.opponent
		m.goHome()
		m.openBuilder()
	}
}

func (m *matchView) askForMore() {
	theirs := m.opponent.Squad
	m.needs.Questions.Ask(kit.Question{Heading: theirs.Name, Text: m.describe(theirs) + ". " + theirs.About, Answers: []kit.Item{
		{Icon: "copy", Label: "Challenge a friend", Do: m.challengeFriend},
		{Icon: "plus", Label: "Copy theirs to my squads", Do: func() { m.adoptCopyOf(theirs) }},
		{Icon: "save", Label: "Download theirs", Do: func() { m.download(theirs) }},
		cancel(),
	}})
}

// inspectorActions keeps the score in view while a tree is edited.
func (m *matchView) inspectorActions(string) []inspector.Action {
	if m.isCramped {
		return nil // closing the inspector does as much
	}
	label := "Watch"
	if m.judged != nil && m.judged.Done() {
		label = fmt.Sprintf("Watch: %d won, %d lost", m.judged.Won, m.judged.Lost)
	}
	watch := func() {
		m.bout.Inspect(false)
		m.edited = true
	}
	return []inspector.Action{{Label: label, Icon: "play", Lit: true, Tip: "Back to the match, and play this bout from its start", Do: watch}}
}

func (m *matchView) watch(number int) {
	kind := m.bout.Inspector().State().Kind
	m.show(number)
	m.bout.Play()
	m.bout.Inspector().SelectKind(kind)
}

// lookInto opens the inspector on a bout that was lost, just before it began to go wrong.
func (m *matchView) lookInto(number int) {
	result := m.judged.Results[number]
	m.show(number)
	m.bout.OpenAt(result.TurnedAt, result.Who)
	words := result.Reason
	if result.Fell {
		words = "This one is the first to fall, in a second. Pick a node to ask why it runs, or why not."
	}
	m.bout.Inspector().Notify(words)
}

// selectRole shows the tree of a role's first body. If all have fallen, it goes back to when they stood.
func (m *matchView) selectRole(side world.Side, role int) {
	kind := m.pairing().Team(side).KindID(side, role)
	if m.bout.Stage().World.SpeciesOf(kind).Alive == 0 {
		m.bout.Inspector().SeekTo(1)
	}
	for _, body := range m.bout.Stage().World.Bodies {
		if body.Species.ID == kind {
			m.bout.Select(body.ID)
			return
		}
	}
	m.bout.Inspector().SelectKind(kind) // a squad that is too large has roles with no room in the arena
}

// inspect opens a role's tree: in the whole inspector if the plain editor is already beside the match.
func (m *matchView) inspect(side world.Side, role int) {
	m.selectRole(side, role)
	m.bout.Inspector().SetPaused(true)
	if m.treeNeedsPage {
		m.editing = true
	} else {
		m.bout.Inspect(true)
	}
}

// chooseRole opens one of a side's trees, and asks which if there are several.
func (m *matchView) chooseRole(side world.Side, heading string) {
	squad := m.opponent.Squad
	if side == world.PlayerSide {
		squad = m.locker.squad
	}
	if len(squad.Roles) == 1 {
		m.inspect(side, 0)
		return
	}
	q := kit.Question{Heading: heading}
	for i, role := range squad.Roles {
		q.Answers = append(q.Answers, kit.Item{Icon: "root", Label: countOf(role), Detail: role.Mind.Main, Do: func() { m.inspect(side, i) }})
	}
	q.Answers = append(q.Answers, cancel())
	m.needs.Questions.Ask(q)
}
