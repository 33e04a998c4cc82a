//go:build !js

package inspector_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/rewind"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treeset"
)

// A barn is a world whose trees are files: an owl and a bat, which rest in the same way.
type barn struct {
	tick  int64
	minds []*ai.Instance[struct{}]
}

func barnKinds() []string { return []string{"owl", "bat"} }

func (b *barn) Tick() int64 { return b.tick }

func (b *barn) AppendAgents(agents []trace.Agent) []trace.Agent {
	for n, mind := range b.minds {
		agents = append(agents, trace.Agent{ID: ai.Entity(n), Kind: barnKinds()[n], View: mind.View()})
	}
	return agents
}

// doing names the task that each agent runs.
func (b *barn) doing() string {
	var tasks []string
	for _, mind := range b.minds {
		tasks = append(tasks, mind.View().Outline().Nodes[mind.View().Current()].Label())
	}
	return strings.Join(tasks, " ")
}

func resting(task string) string {
	return `<root BTCPP_format="4">
  <BehaviorTree ID="Rest">
    <When test="1 < 2 && true">
      <Sleep name="` + task + `" msec="900000"/>
    </When>
  </BehaviorTree>
</root>`
}

// A keeper uses an inspector on a barn.
type keeper struct {
	*uitest.User
	barn  *barn
	trees *treeset.Set[struct{}]
	dir   string
}

func (k keeper) must(err error) {
	k.Helper()
	if err != nil {
		k.Fatal(err)
	}
}

func (k keeper) write(name, text string) {
	k.must(os.WriteFile(filepath.Join(k.dir, name), []byte(text), 0o600))
}

func (k keeper) expect(doing, saved string) {
	k.Helper()
	k.Wait(2)
	text, err := os.ReadFile(filepath.Join(k.dir, "rest.xml"))
	k.must(err)
	if k.barn.doing() != doing || string(text) != resting(saved) {
		k.Fatalf("they run %s, and the file is\n%s\nwant %s and %s", k.barn.doing(), text, doing, saved)
	}
}

func (k keeper) rename(from, to string) {
	k.Helper()
	k.Click("node:" + from)
	k.Press(ebiten.KeyF2)
	k.Press(ebiten.KeyControlLeft, ebiten.KeyA)
	k.Enter(to)
}

func newBarnFolder(t *testing.T) string {
	k := keeper{User: &uitest.User{TB: t}, dir: t.TempDir()}
	for _, kind := range barnKinds() {
		k.write(kind+".xml", `<root BTCPP_format="4"><include path="rest.xml"/><BehaviorTree ID="T"><SubTree ID="Rest"/></BehaviorTree></root>`)
	}
	k.write("rest.xml", resting("Doze"))
	return k.dir
}

// keepBarn gives the inspector the set itself, or with disguise a workshop that it does not know for one.
func keepBarn(t *testing.T, dir string, disguise func(*treeset.Set[struct{}], *barn) inspector.Workshop) keeper {
	k := keeper{User: &uitest.User{TB: t}, barn: &barn{}, dir: dir}
	var err error
	k.trees, err = treeset.Open(ai.NewRegistry[struct{}](), treeset.Options{Dir: dir})
	k.must(err)
	t.Cleanup(func() { k.must(k.trees.Close()) })
	for _, kind := range barnKinds() {
		mind, err := k.trees.NewInstance(kind, ai.Options{})
		k.must(err)
		k.barn.minds = append(k.barn.minds, mind)
	}
	options := inspector.Options{Workshop: k.trees, Rewinder: rewind.New(k.barn, 100, func(b barn) barn {
		b.minds = slices.Clone(b.minds)
		return b
	})}
	if disguise != nil {
		options.Workshop = disguise(k.trees, k.barn)
	}
	k.User = uitest.New(t, inspector.New(k.barn, options), func() {
		k.barn.tick++
		for _, mind := range k.barn.minds {
			if disguise == nil {
				k.trees.Sync(nil, mind)
			}
			mind.Tick(nil)
		}
	})
	return k
}

func TestAnEditOfASharedFileIsSaved(t *testing.T) {
	k := keepBarn(t, newBarnFolder(t), nil)
	k.rename("Doze", "Roost")
	k.expect("Roost Roost", "Doze")
	k.Press(ebiten.KeyControlLeft, ebiten.KeyS)
	k.Read("Saved ")
	k.expect("Roost Roost", "Roost")
	k.Click("Undo")
	k.expect("Doze Doze", "Roost")
	k.Click("action:Files")
	k.Click("menu:Drop the edits of rest.xml")
	k.expect("Roost Roost", "Roost")
}

func TestAConflictIsAskedAboutAndTheLoserIsKept(t *testing.T) {
	for answer, names := range map[string][2]string{"Keep mine, and overwrite it": {"Mine", "Theirs"}, "Take the saved one": {"Theirs", "Mine"}} {
		winner, loser := names[0], names[1]
		k := keepBarn(t, newBarnFolder(t), nil)
		k.rename("Doze", "Mine")
		k.write("rest.xml", resting("Theirs"))
		k.trees.Reload()
		k.Click("action:Save")
		k.Read("rest.xml has changed")
		k.Click("menu:Decide later")
		k.expect("Mine Mine", "Theirs")
		k.Click("action:Save")
		k.Click("menu:" + answer)
		k.expect(winner+" "+winner, winner)

		k.Click("action:Files")
		k.Click("menu:Earlier versions of rest.xml")
		k.Press(ebiten.KeyEnter)
		k.expect(loser+" "+loser, loser)
	}
}

func TestUnsavedEditsAreOfferedInTheNextRun(t *testing.T) {
	k := keepBarn(t, newBarnFolder(t), nil)
	k.rename("Doze", "Roost")
	k.must(k.trees.Close())
	k = keepBarn(t, k.dir, nil)
	k.Read("You changed rest.xml")
	k.Click("menu:Bring them back")
	k.expect("Roost Roost", "Doze")
}

func TestAPausedGameReloadsAndShowsFaults(t *testing.T) {
	k := keepBarn(t, newBarnFolder(t), nil)
	k.SetPaused(true)
	k.write("rest.xml", "<root>")
	k.Until("the reload", func(s inspector.State) bool {
		time.Sleep(10 * time.Millisecond)
		return s.Notice != ""
	})
	k.Click("action:Faults")
	k.Read("The last good trees run on")
	k.Click("menu:Close")
	k.write("rest.xml", resting("Roost"))
	k.trees.Reload()
	k.SetPaused(false)
	k.expect("Roost Roost", "Roost")
}

func TestTheSoundPartOfABrokenReloadIsStillShownRunning(t *testing.T) {
	k := keepBarn(t, newBarnFolder(t), nil)
	before := k.State().Running
	text, err := os.ReadFile(filepath.Join(k.dir, "owl.xml"))
	k.must(err)
	k.write("owl.xml", strings.Replace(string(text), "</BehaviorTree>", "<Mistyped/></BehaviorTree>", 1))
	k.trees.Reload()
	k.Wait(3)
	k.Read("unknown node Mistyped")
	k.Read("Why " + before + "?")
}

func TestABrokenReloadStillShowsWhatRunsUnderADisabledDecorator(t *testing.T) {
	const tree = `<root BTCPP_format="4"><BehaviorTree ID="Owl"><Inverter _disabled="true"><Sleep name="Nap" msec="9000"/></Inverter>%s</BehaviorTree></root>`
	k := keepBarn(t, newBarnFolder(t), nil)
	for _, fault := range []string{"", "<Mistyped/>"} {
		k.write("owl.xml", fmt.Sprintf(tree, fault))
		k.trees.Reload()
		k.Wait(3)
		k.Click("node:Nap")
		k.Read("Why Nap?")
	}
}

func TestAFingerCanDismissTheListOfCommands(t *testing.T) {
	k := keepBarn(t, newBarnFolder(t), nil)
	k.Press(ebiten.KeyM)
	k.Read("Commands")
	k.Touch(k.At("menu:Dismiss", 0.5, 0.5))
	k.Wait(2)
	if _, open := k.Controls()["menu:Dismiss"]; open || !k.IsOpen() {
		t.Error("the list is still there, or the inspector has gone with it")
	}
}

// An ownWorkshop is a game's own, which swaps its agents when it is told to and at no other time.
type ownWorkshop struct {
	trees *treeset.Set[struct{}]
	barn  *barn
}

func (w ownWorkshop) Kinds() []string                  { return w.trees.Kinds() }
func (w ownWorkshop) Editor(kind string) *edit.Editor  { return w.trees.Editor(kind) }
func (w ownWorkshop) Types(kind string) []ai.NodeType  { return w.trees.Types(kind) }
func (w ownWorkshop) Check(kind string) ai.Diagnostics { return w.trees.Check(kind) }

func (w ownWorkshop) Apply(kind string) ai.Diagnostics {
	found := w.trees.Apply(kind)
	w.trees.Sync(nil, w.barn.minds[slices.Index(barnKinds(), kind)])
	return found
}

func TestAReloadOutlastsARewind(t *testing.T) {
	own := func(trees *treeset.Set[struct{}], b *barn) inspector.Workshop { return ownWorkshop{trees, b} }
	for _, disguise := range []func(*treeset.Set[struct{}], *barn) inspector.Workshop{nil, own} {
		k := keepBarn(t, newBarnFolder(t), disguise)
		k.trees.Listen(func(treeset.Change) {})
		k.Wait(20)
		k.write("rest.xml", resting("Roost"))
		k.trees.Reload()
		for _, mind := range k.barn.minds {
			k.trees.Sync(nil, mind)
		}
		k.expect("Roost Roost", "Roost")
		k.SeekTo(10)
		k.expect("Doze Doze", "Roost")
		k.SetPaused(false)
		k.expect("Roost Roost", "Roost")
		if s := k.State(); s.Running != "Roost" || s.Last != 12 {
			t.Errorf("resumed to %+v", s)
		}
	}
}
