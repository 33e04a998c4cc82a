package fight

import (
	"fmt"
	"io"
	"net/url"
	"slices"

	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/render"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/settings"
	"example.com/thicket/game/internal/screen/stage"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/sound"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/usertrees"
	"example.com/thicket/game/internal/world"
)

// Needs is all that a fight can reach.
type Needs struct {
	Art       *render.Art
	Mixer     *sound.Mixer
	Notices   *kit.Notices
	Questions *kit.Questions
	Settings  *settings.Settings
	// Profile is told of scores and finished lessons. Something else saves it.
	Profile     *profile.Profile
	Lessons     []lesson.Lesson
	Trials      Trials
	Trees       *usertrees.Trees
	TreeActions *treeactions.Actions
	// Exports takes the recordings that the user saves.
	Exports store.Store
	// Seed gives that of each new fight.
	Seed func() uint64

	// These change the screen.
	Show                   func(*Fight)
	OpenTitle, OpenMyTrees func()
}

// A Request says which fight to start.
type Request struct {
	Mode world.Mode
	// Enemies is the size of a crowd, Wave the one to start at, and Lesson the index of one.
	Enemies, Wave, Lesson int
}

// A Starter starts fights, and holds what outlasts them.
type Starter struct {
	needs Needs
	host  inspectorHost
}

// NewStarter returns a starter. Close it at the end.
func NewStarter(needs Needs) *Starter { return &Starter{needs: needs} }

// Record records every fight to a file, which Close closes.
func (s *Starter) Record(file io.WriteCloser, name string) {
	s.host.recording = &recording{file: file, name: name}
}

// FinishTyping makes an edit of whatever is being typed in the inspector, if that is valid.
func (s *Starter) FinishTyping() {
	if s.host.inspector != nil {
		_ = s.host.inspector.FinishTyping() // there is no one left to tell
	}
}

// Close ends any recording.
func (s *Starter) Close() error { return s.host.closeRecording() }

// Start shows a new fight, and returns it. If it cannot, it says why and returns nil.
func (s *Starter) Start(request Request) *Fight {
	g := &Fight{needs: &s.needs, starter: s, host: &s.host, request: request, mode: modeOf(request.Mode), trees: s.needs.Trees}
	if g.mode.prepare != nil {
		var err error
		g.trees, g.part, err = g.mode.prepare(s, request)
		if err != nil {
			s.needs.Notices.Fault(err)
			return nil
		}
	} else if g.mode.newPart != nil {
		g.part = g.mode.newPart()
	}
	g.bringCompanion()
	g.seed = s.needs.Seed()
	setup := world.Setup{Mode: g.mode.world, Seed: g.seed, Enemies: request.Enemies, Wave: request.Wave, Companion: g.companionKind()}
	g.stage = stage.New(world.New(g.trees.Rules(), setup))
	if g.lesson() != nil {
		g.stage.Pin(&g.stage.World.Bodies[0])
	}
	g.score.begin(g.mode, s.needs.Profile, g.companion != nil)
	g.catchUp()
	s.host.attach(g)
	s.needs.Show(g)
	return g
}

// starting returns the Do of an item that starts a fight.
func (s *Starter) starting(request Request) func() { return func() { s.Start(request) } }

// Ways returns the ways to play, for the title's menu.
func (s *Starter) Ways() []kit.Section {
	var continued, ways []kit.Section
	for _, m := range modes() {
		way := kit.Section{Item: kit.Item{Icon: m.icon, Label: m.label, Detail: m.detail(s.needs.Profile, s.needs.Trials.HasCompanion())}, Words: m.words}
		if m.variants != nil {
			way.Items = func() []kit.Item { return m.variants(s) }
		} else {
			way.Do = s.starting(Request{Mode: m.world})
		}
		ways = append(ways, way)
		if m.wave == nil {
			continue
		}
		if wave := min(*m.wave(s.needs.Profile), len(s.needs.Trees.Rules().Waves)); wave > 1 {
			item := kit.Item{Icon: "step", Label: "Continue", Detail: fmt.Sprint("from wave ", wave), Do: s.starting(Request{Mode: m.world, Wave: wave})}
			continued = append(continued, kit.Section{Item: item})
		}
	}
	return append(continued, ways...)
}

// Follow starts the fight that a link such as #crowd=2000 names, if it names one.
func (s *Starter) Follow(link url.Values) error {
	for _, m := range slices.Backward(modes()) {
		if !link.Has(m.link) {
			continue
		}
		request := Request{Mode: m.world}
		if m.readLink != nil {
			if err := m.readLink(s, link.Get(m.link), &request); err != nil {
				return err
			}
		}
		s.Start(request)
		break
	}
	return nil
}
