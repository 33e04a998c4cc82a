package inspector_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
)

// A flock is a world that cannot rewind. Its agents stand in a line, and the dead are nil.
type flock struct {
	tick  int64
	minds []*ai.Instance[struct{}]
}

func nap(name string, msec int) *ai.Node {
	return ai.Use("Sleep").Named(name).With("msec", fmt.Sprint(msec))
}

func sleeper() *ai.Definition {
	keys := []ai.KeyDecl{{Name: "tired", Type: ai.TypeBool}, {Name: "bed", Type: ai.TypeVector, Default: "30;5"}}
	return ai.Define("Sleeper", keys, ai.Use("Selector",
		ai.Use("When", nap("Snore", 9000)).With("test", "tired").With("aborts", "both"),
		ai.Use("WeightedRandom", nap("Doze", 200), nap("Blink", 100)).With("weights", "1;0")))
}

func bush(size int) *ai.Node {
	if size < 3 {
		return nap("Leaf", 100)
	}
	n := ai.Use("Sequence")
	for range 3 {
		n.Children = append(n.Children, bush((size-1)/3))
	}
	return ai.Use("ForceSuccess", n)
}

func newFlock(t testing.TB, def *ai.Definition, size int) *flock {
	p, err := ai.NewRegistry[struct{}]().Compile(def)
	f := &flock{minds: make([]*ai.Instance[struct{}], size)}
	for n := 0; n < size && err == nil; n++ {
		f.minds[n], err = p.NewInstance(ai.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (f *flock) Tick() int64 { return f.tick }

func (f *flock) AppendAgents(agents []trace.Agent) []trace.Agent {
	for n, mind := range f.minds {
		if mind != nil {
			agents = append(agents, trace.Agent{ID: ai.Entity(n), Kind: "Sleeper", Position: ai.Vector{X: 50 * float64(n)}, View: mind.View()})
		}
	}
	return agents
}

func (f *flock) step() {
	f.tick++
	for _, mind := range f.minds {
		if mind != nil {
			mind.Tick(nil)
		}
	}
}

func watch(t testing.TB, f *flock, options inspector.Options) *uitest.User {
	return uitest.New(t, inspector.New(f, options), f.step)
}

func TestThePastOfAWorldThatCannotRewind(t *testing.T) {
	f := newFlock(t, sleeper(), 2)
	u := watch(t, f, inspector.Options{})
	u.Wait(30)
	u.Click("key:tired")
	u.Wait(40)
	u.Press(ebiten.KeyPageUp)
	now := f.tick
	if _, pinnable := u.Controls()["key:tired"]; u.State().Running != "Doze" || pinnable {
		t.Errorf("a second ago: %+v", u.State())
	}
	u.Press(ebiten.KeyP)
	if s := u.State(); s.Running != "Snore" || s.Tick != now+1 {
		t.Errorf("resumed: %+v", s)
	}
}

func TestAnEditedKeyIsPutDownToTheInspector(t *testing.T) {
	u := watch(t, newFlock(t, sleeper(), 1), inspector.Options{})
	u.Wait(30)
	u.Click("key:tired")
	u.Wait(2)
	u.Read("the inspector set tired to true")
	u.Read("bool · the inspector, tick 35")
}

func TestAWeightIsTunedForTheWholeKind(t *testing.T) {
	f := newFlock(t, sleeper(), 2)
	u := watch(t, f, inspector.Options{})
	u.Click("node:WeightedRandom")
	u.Click("param:weights:1")
	u.Enter("3")
	u.Read("25% / 75%")
	if line := f.minds[1].View().Describe(4); line != "25% / 75%" {
		t.Errorf("the other agent has %s", line)
	}
}

func TestChangesGoThroughTheGamesCommands(t *testing.T) {
	f := newFlock(t, sleeper(), 1)
	var sent []trace.Change
	u := watch(t, f, inspector.Options{Command: func(c trace.Change) error {
		sent = append(sent, c)
		if c.Action == trace.PinKey {
			return errors.New("no pins in this game")
		}
		return nil
	}})
	u.Click("key:tired")
	u.Click("pin:bed")
	u.Read("no pins in this game")
	want := []trace.Change{
		{Action: trace.SetKey, Kind: "Sleeper", Key: "tired", Value: ai.ValueOf(true)}, {Action: trace.PinKey, Kind: "Sleeper", Key: "bed"},
	}
	if !slices.Equal(sent, want) || f.minds[0].View().Value(0).IsSet() {
		t.Errorf("sent %+v", sent)
	}
}

func TestABreakpointOpensTheInspector(t *testing.T) {
	f := newFlock(t, sleeper(), 3)
	u := watch(t, f, inspector.Options{})
	u.Click("break:tired")
	u.Press(ebiten.KeyEscape)
	if u.IsOpen() || u.HasPointer() || u.Arena(ui.Rect{W: 9, H: 9}).W != 9 {
		t.Fatal("it did not close")
	}
	if err := f.minds[2].View().Set(0, ai.ValueOf(true)); err != nil {
		t.Fatal(err)
	}
	u.Wait(3)
	u.Read("Breakpoint: tired changes")
	if s := u.State(); !s.Open || !s.Paused || s.Agent != 2 || s.Running != "Doze" {
		t.Errorf("%+v", s)
	}
	u.Click("tab:Breakpoints")
	u.Click("breakpoint:0:remove")
	if left := u.History().Breakpoints(); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestEscapeIsHeardThoughABreakpointHasJustStoppedPlay(t *testing.T) {
	f := newFlock(t, sleeper(), 1)
	u := watch(t, f, inspector.Options{})
	u.Click("break:tired")
	u.Press(ebiten.KeyEscape)
	u.Press(ebiten.KeyW)
	if err := f.minds[0].View().Set(0, ai.ValueOf(true)); err != nil {
		t.Fatal(err)
	}
	u.Wait(3)
	u.Read("Breakpoint: tired changes")
	u.Press(ebiten.KeyEscape)
	u.Press(ebiten.KeyEscape)
	if u.IsOpen() {
		t.Error("it is still open")
	}
}

func TestAgentsInACrowdAndDeadOnes(t *testing.T) {
	f := newFlock(t, sleeper(), 500)
	u := watch(t, f, inspector.Options{Limits: trace.Limits{Agents: 4}})
	u.SetPaused(true)
	u.Select(400)
	u.Wait(1)
	u.Read("Doze was already running when watching began")
	u.SetPaused(false)
	u.Wait(20)
	u.Read("Doze started again")
	f.minds[400] = nil
	u.Wait(2)
	if id, _ := u.Selected(); id == 400 {
		t.Error("a dead agent stayed on show")
	}
	u.SetPaused(true)
	u.Select(400)
	u.Wait(1)
	u.Read("Sleeper #400 is not alive")
}

func TestTheGamesActionsAndPrompts(t *testing.T) {
	mind := newFlock(t, sleeper(), 1).minds[0]
	var done []string
	act := func(label string) inspector.Action {
		return inspector.Action{Label: label, Do: func() { done = append(done, label) }}
	}
	u := uitest.New(t, inspector.New(trace.Lone("Sleeper", mind.View()), inspector.Options{
		NoArena: true,
		Actions: func(kind string) []inspector.Action { return []inspector.Action{act("Save " + kind)} },
		NodeActions: func(_ ai.Entity, node int) []inspector.Action {
			return []inspector.Action{act(fmt.Sprint("Fail ", node))}
		},
		NodeWarning: func(_ ai.Entity, node int) string { return map[int]string{4: "not runnable"}[node] },
	}), func() { mind.Tick(nil) })
	u.Read("not runnable")
	u.Click("action:Save Sleeper")
	u.Click("node:Doze")
	u.Click("action:Fail 5")
	u.Ask(inspector.Prompt{Title: "The file changed", Choices: []inspector.Action{act("Keep mine"), act("Take theirs")}})
	u.Ask(inspector.Prompt{Title: "Name", Submit: func(text string) { done = append(done, text) }})
	u.Ask(inspector.Prompt{Title: "Sure?", Cancel: act("cancelled").Do})
	u.Click("menu:Take theirs")
	u.Enter("Wasp")
	u.Press(ebiten.KeyEscape)
	if want := []string{"Save Sleeper", "Fail 5", "Take theirs", "Wasp", "cancelled"}; !slices.Equal(done, want) || !u.IsOpen() {
		t.Errorf("done: %q", done)
	}
}

func replay(t *testing.T) *uitest.User {
	live := watch(t, newFlock(t, sleeper(), 2), inspector.Options{})
	live.Wait(10)
	live.Click("key:tired")
	live.Wait(60)
	var file bytes.Buffer
	if err := live.History().Record(&file).Close(); err != nil {
		t.Fatal(err)
	}
	file.Truncate(file.Len() - 1)
	r, err := trace.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	return uitest.New(t, inspector.Replay(r, inspector.Options{}), nil)
}

func TestARecordingPlaysAndCannotBeChanged(t *testing.T) {
	u := replay(t)
	u.Read("The recording was cut short at tick")
	u.Press(ebiten.KeyP)
	u.Until("the end", func(s inspector.State) bool { return s.Paused && s.Tick == s.Last })
	u.Read("Snore took over from WeightedRandom")
	for name := range u.Controls() {
		if strings.HasPrefix(name, "key:") || strings.HasPrefix(name, "pin:") {
			t.Errorf("it offers %s", name)
		}
	}
	u.Drag(u.At("arena", 0.96, 0.45))
	if s := u.State(); s.Agent != 1 || s.Running == "Snore" {
		t.Errorf("after a click on the map: %+v", s)
	}
	for rng, n := rand.New(rand.NewPCG(1, 0)), 0; n < 300; n++ {
		u.Fiddle(rng)
	}
}

// workshop edits another copy of the definition than the agents' first program came from.
func (f *flock) workshop(def func() *ai.Definition) inspector.Workshop {
	swap := func(kind string, p *ai.Program[struct{}]) (err error) {
		for _, mind := range f.minds {
			if mind != nil && kind == "Sleeper" {
				err = errors.Join(err, mind.Swap(nil, p, nil))
			}
		}
		return err
	}
	definitions := map[string]*ai.Definition{"Sleeper": def(), "Unborn": ai.Define("Unborn", nil)}
	return inspector.NewWorkshop(ai.NewRegistry[struct{}](), definitions, swap)
}

func editable(t *testing.T, def func() *ai.Definition) (*flock, *uitest.User) {
	f := newFlock(t, def(), 6)
	return f, watch(t, f, inspector.Options{Workshop: f.workshop(def)})
}

func TestTheLastGoodTreeShowsThroughAFault(t *testing.T) {
	_, u := editable(t, sleeper)
	u.Click("node:Snore")
	u.Click("param:msec")
	u.Enter("soon")
	u.Read(`Not applied: msec: "soon" is not a whole number`)
	u.Until("the old tree", func(s inspector.State) bool { return s.Running == "Doze" })
}

func TestAKindIsStartedFromNothing(t *testing.T) {
	_, u := editable(t, sleeper)
	u.Click("Agent")
	u.Enter("unborn")
	u.Read("Not applied: needs at least one child")
	u.Click("Add")
	u.Enter("sleep")
	if s := u.State(); s.Kind != "Unborn" || s.HasAgent || s.Selected != "Sleep" || u.Sees("Not applied") {
		t.Errorf("%+v", s)
	}
}

func TestFiddlingWhileAgentsDie(t *testing.T) {
	for seed := range uint64(3) {
		rng := rand.New(rand.NewPCG(seed, 1))
		f, u := editable(t, sleeper)
		for n := range 420 {
			u.Fiddle(rng)
			if n%70 == 69 {
				f.minds[n/70] = nil
				u.SelectKind([]string{"Sleeper", "Unborn", "Unknown"}[rng.IntN(3)])
			}
		}
		u.Reset(newFlock(t, sleeper(), 1))
		u.SelectKind("Sleeper")
		u.SetOpen(true)
		u.Wait(2)
		if !u.State().HasAgent {
			t.Errorf("seed %d: after a reset, %+v", seed, u.State())
		}
	}
}

func TestALargeTreeShowsItsRunningBranchInFewDrawCalls(t *testing.T) {
	f := newFlock(t, ai.Define("Bush", nil, bush(500)), 1)
	u := watch(t, f, inspector.Options{})
	u.Wait(200)
	u.SetPaused(true)
	u.Wait(40)
	if r := u.Controls()["node:"+u.State().Running]; r.H < 25 || len(f.minds[0].View().Outline().Nodes) < 480 || u.Canvas.DrawCalls() > 16 {
		t.Errorf("the running task is at %v, in %d draw calls", r, u.Canvas.DrawCalls())
	}
	u.Press(ebiten.KeySlash)
	u.Enter("leaf#240")
	u.At("node:Leaf#240", 0, 0)
	u.Read("Why not Leaf?")
}

func TestTextNeverOverlapsAtAnySize(t *testing.T) {
	for _, size := range []ui.Point{{X: 1920, Y: 1080}, {X: 1280, Y: 720}, {X: 800, Y: 600}, {X: 400, Y: 700}, {X: 640, Y: 300}, {X: 60, Y: 40}, {}} {
		u := watch(t, newFlock(t, sleeper(), 9), inspector.Options{})
		u.Size = size
		for _, key := range []ebiten.Key{ebiten.KeyP, ebiten.KeyArrowUp, ebiten.KeyV, ebiten.KeyV, ebiten.KeyJ, ebiten.KeyV} {
			u.Press(key)
			u.Wait(20)
			for a, first := range u.Texts {
				for b, second := range u.Texts {
					if a != b && a.Inset(1, 1).Overlaps(b) && !a.Inset(1, 1).Empty() {
						t.Fatalf("at %v, %q meets %q", size, first, second)
					}
				}
			}
		}
	}
}

func BenchmarkUpdate(b *testing.B) {
	for name, def := range map[string]*ai.Definition{"small": sleeper(), "500 nodes": ai.Define("Bush", nil, bush(500))} {
		b.Run(name, func(b *testing.B) {
			u := watch(b, newFlock(b, def, 20), inspector.Options{})
			u.Canvas.OnText = nil
			for u.Wait(600); b.Loop(); {
				u.Wait(1)
			}
			b.ReportMetric(float64(u.Canvas.DrawCalls()), "draws")
		})
	}
}
