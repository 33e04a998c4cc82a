//go:build !js

package usertrees

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

const (
	grunt  = "grunt.xml"
	statue = `<root><Enemy/><BehaviorTree><Wait name="Stand"/></BehaviorTree></root>`
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shipped(name string) string { return string(must(fs.ReadFile(content.Shipped(), name))) }

// A bench is the trees of a folder of its own.
type bench struct {
	*Trees
	t      *testing.T
	config store.Store
}

// newBench takes a name and a text for each saved file.
func newBench(t *testing.T, files ...string) *bench {
	b := &bench{Trees: &Trees{dir: filepath.Join(t.TempDir(), "trees")}, t: t, config: store.At(t.TempDir())}
	b.write(files...)
	return b.again()
}

// again is another run of the game.
func (b *bench) again() *bench {
	next := &bench{Trees: must(Open(b.dir, b.config)), t: b.t, config: b.config}
	b.t.Cleanup(func() { _ = next.Close() })
	return next
}

func (b *bench) write(namesAndTexts ...string) {
	for pair := range slices.Chunk(namesAndTexts, 2) {
		must(0, store.At(b.dir).Write(pair[0], []byte(pair[1])))
	}
}

func (b *bench) runs(kind, name string) bool {
	k := content.KindIn(b.Rules(), kind)
	return k != nil && slices.ContainsFunc(k.Program.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Name == name })
}

func (b *bench) has(name, words string) bool {
	return strings.Contains(string(treefolder.Reader(b.Files().Latest).Content(name)), words)
}

func (b *bench) hasVersion(name, words string) bool {
	return slices.ContainsFunc(b.Files().Versions(name), func(v treefolder.Version) bool { return strings.Contains(string(v.Data), words) })
}

// mark names the top node of a kind's tree.
func (b *bench) mark(kind, name string) {
	editor := b.Editor(kind)
	must(0, editor.Rename(editor.Definition().MainTree().Children[0], name))
	must(0, b.Apply(kind).Err())
}

func (b *bench) drop(namesAndTexts ...string) Arrival {
	files := treefolder.Files{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		files[pair[0]] = []byte(pair[1])
	}
	return must(b.Borrow(files, 0))
}

func TestSavingAndRestoring(t *testing.T) {
	b := newBench(t)
	b.mark("grunt", "Mine")
	editor := b.Editor("grunt")
	if !b.runs("grunt", "Mine") || b.again().has(grunt, "Mine") || !b.HasUnsaved() {
		t.Fatal("an edit should count at once, and not be saved")
	}
	must(0, b.Save(grunt, 0))
	if next := b.again(); !next.runs("grunt", "Mine") || !next.has(grunt, "<!--") || b.HasUnsaved() || b.Editor("grunt") != editor {
		t.Fatal("a save should keep the comments, and the editor")
	}
	b.mark("grunt", "Later")
	must(0, b.Delete(grunt, 0))
	if b.has(grunt, "Later") || b.has(grunt, "Mine") || !b.hasVersion(grunt, "Mine") || !b.hasVersion(grunt, "Later") {
		t.Error("restoring should bring the shipped tree back, and keep both of the user's")
	}
}

func TestUndoingLeavesNothingToSave(t *testing.T) {
	b := newBench(t, grunt, `<root><!-- -- --><BehaviorTree><Wait/></BehaviorTree></root>`)
	b.mark("grunt", "Mine")
	b.roster.undo.Undo()
	if faults := b.Apply("grunt"); faults.Err() != nil || b.HasUnsaved() {
		t.Errorf("%v are unsaved: %v", b.Files().Edited(), faults)
	}
}

func TestAFileThatChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	for _, name := range []string{grunt, "Grunt.xml"} {
		b := newBench(t)
		b.mark("grunt", "Mine")
		b.write(name, "theirs")
		refusal, _ := errors.AsType[*treefolder.Refusal](b.Save(grunt, 0))
		if refusal == nil || refusal.Risk != treefolder.Changed || !b.again().has(grunt, "theirs") || !b.has(grunt, "Mine") {
			t.Fatalf("got %v", refusal)
		}
		must(0, b.Save(grunt, treefolder.Changed))
		if !b.again().has(grunt, "Mine") || !b.hasVersion(grunt, "theirs") || !slices.Equal(store.At(b.dir).List(""), []string{name}) {
			t.Errorf("the files are %v", store.At(b.dir).List(""))
		}
	}
}

func TestAFailedSaveSaysWhyAndKeepsTheEdits(t *testing.T) {
	b := newBench(t)
	b.mark("grunt", "Mine")
	must(0, os.WriteFile(b.dir, []byte("a file where the folder should be"), 0o600))
	if err := b.Save(grunt, 0); err == nil || !strings.Contains(err.Error(), b.dir) || !b.runs("grunt", "Mine") {
		t.Errorf("got %v", err)
	}
}

func TestASubtreeIsEditedInItsOwnFileAndReachesAllWhoIncludeIt(t *testing.T) {
	b := newBench(t)
	editor := b.Editor("boss")
	volley := slices.IndexFunc(editor.Definition().Trees, func(tree *ai.Tree) bool { return tree.ID == "Volley" })
	must(0, editor.Rename(editor.Definition().Trees[volley].Children[0], "Hail"))
	faults := b.Apply("boss")
	if faults != nil || !b.runs("archer", "Hail") || !b.runs("boss", "Hail") || !slices.Equal(b.Files().Edited(), []string{"archer.xml"}) {
		t.Errorf("%v are edited, and the faults are %v", b.Files().Edited(), faults)
	}
}

func TestAnIncludeOutsideTheFolderIsEditedAndReloaded(t *testing.T) {
	const roam = `<root><BehaviorTree ID="Roam"><Wander name="Roaming"/></BehaviorTree></root>`
	b := newBench(t, "../lib/roam.xml", roam,
		"crab.xml", `<root main_tree_to_execute="M"><Enemy/><include path="../lib/roam.xml"/><BehaviorTree ID="M"><SubTree ID="Roam"/></BehaviorTree></root>`)
	b.write("../lib/roam.xml", strings.Replace(roam, "Roaming", "Theirs", 1))
	if change := must(b.Refresh()); !slices.Equal(change.Reloaded, []string{"crab"}) || !b.runs("crab", "Theirs") {
		t.Fatalf("got %+v", change)
	}
	editor := b.Editor("crab")
	must(0, editor.Rename(editor.Definition().Trees[1].Children[0], "Mine"))
	must(0, b.Apply("crab").Err())
	must(0, b.Close())
	b = b.again()
	must(0, b.Recover(must(b.Files().Offers())[0], 0))
	must(0, b.Save("../lib/roam.xml", 0))
	if !b.again().runs("crab", "Mine") {
		t.Error("the edit was not saved")
	}
}

func TestABrokenFileAtTheStartLeavesTheShippedTreeUntilItIsMended(t *testing.T) {
	b := newBench(t, grunt, "<root>")
	if faults := b.Faults(); len(faults) != 1 || faults[0].Running != ShippedTree || !b.runs("grunt", "Strike") {
		t.Fatalf("the faults are %v", faults)
	}
	b.write(grunt, strings.Replace(shipped(grunt), `name="Strike"`, `name="Smite"`, 1))
	if change := must(b.Refresh()); !slices.Equal(change.Reloaded, []string{"grunt"}) || b.Faults() != nil || !b.runs("grunt", "Smite") {
		t.Errorf("%v changed, and the faults are %v", change, b.Faults())
	}
}

func TestAFileThatBreaksWhileTheGameIsClosedRunsAsItLastDid(t *testing.T) {
	b := newBench(t, "statue.xml", statue)
	must(0, b.Close())
	b.write("statue.xml", "<root")
	b = b.again()
	if !b.runs("statue", "Stand") || b.Status("statue.xml").Running != LastGood {
		t.Errorf("got %+v", b.Status("statue.xml"))
	}
}

func TestAKindComesAndGoesWithItsFile(t *testing.T) {
	b := newBench(t)
	before := b.Rules()
	b.write("statue.xml", statue)
	must(b.Refresh())
	if !b.runs("statue", "Stand") || !slices.Equal(b.Rules().Kinds[:len(before.Kinds)], before.Kinds) {
		t.Fatal("just the new kind should be new")
	}
	must(0, os.Remove(filepath.Join(b.dir, "statue.xml")))
	must(b.Refresh())
	if slices.Contains(b.Kinds(), "statue") || b.runs("statue", "Stand") || !b.hasVersion("statue.xml", "Stand") {
		t.Error("it should be gone, and kept as a version")
	}
}

func TestABorrowedTreeDoesNotRunOnOnceItIsGivenBack(t *testing.T) {
	b := newBench(t, "statue.xml", "<root><Enemy")
	b.drop("statue.xml", statue)
	must(0, b.Autosave())
	must(0, b.GiveBack("statue.xml", 0))
	if b.runs("statue", "Stand") || b.again().runs("statue", "Stand") {
		t.Error("it runs in place of the broken one")
	}
}

func TestTunedWeightsOutlastOtherEditsButNotTheirOwn(t *testing.T) {
	b := newBench(t)
	tuned := func() []float64 {
		w := world.New(b.Rules(), world.Setup{Mode: world.Sandbox})
		for _, command := range b.Weights().MissingFrom(w) {
			must(0, command(w))
		}
		s := w.SpeciesOf("grunt")
		return s.Tuned(s.WeightedNodes[0])
	}
	b.Weights().Set(NodeNames(content.KindIn(b.Rules(), "grunt"))[0], []float64{10, 90})
	b.write(grunt, strings.Replace(shipped(grunt), "<Selector>", `<Selector><Chance probability="0"/>`, 1))
	must(b.Refresh())
	if !slices.Equal(tuned(), []float64{10, 90}) {
		t.Errorf("after another edit they are %v", tuned())
	}
	b.write(grunt, strings.Replace(shipped(grunt), "70;30", "50;50", 1))
	must(b.Refresh())
	if tuned() != nil || !b.hasVersion(grunt, "10;90") {
		t.Errorf("after their own edit they are %v", tuned())
	}
}

func TestTunedWeightsAreSavedLikeAnyEdit(t *testing.T) {
	b := newBench(t)
	b.Weights().Set(NodeNames(content.KindIn(b.Rules(), "grunt"))[0], []float64{100.0 / 3, 200.0 / 3})
	must(0, b.Autosave())
	if _, canUndo := b.roster.undo.NextUndo(); canUndo || b.Apply("grunt") != nil || len(b.Files().Edited()) > 0 {
		t.Fatal("the autosave has changed the tree")
	}
	must(0, b.Save(grunt, 0))
	if !b.again().has(grunt, `weights="33.33;66.67"`) || b.HasUnsaved() {
		t.Error("they were not saved")
	}
}

func TestABorrowedFileReadsNothingOutsideTheFolder(t *testing.T) {
	b := newBench(t, "../private.xml", "<root/>")
	for name, text := range map[string]string{
		"a.xml":    `<root><include path="../private.xml"/></root>`,
		"b.xml":    `<root><include path="` + filepath.Join(b.dir, "../private.xml") + `"/></root>`,
		"c.xml":    `<root><include path="C:\private.xml"/></root>`,
		"../d.xml": "<root/>",
	} {
		if arrival := b.drop(name, text); arrival.Refused == nil || len(b.Files().Borrowed()) > 0 {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestKeepingReplacesNoFileButTheOneNamed(t *testing.T) {
	b := newBench(t)
	b.mark("archer", "Mine")
	must(0, b.Save("archer.xml", 0))
	b.drop(
		"archer.xml", strings.Replace(shipped("archer.xml"), `<BehaviorTree ID="Volley">`, `<BehaviorTree ID="Volley"><Wait name="Theirs"/>`, 1),
		"steps.xml", `<root><BehaviorTree ID="Steps"><Wander name="Stepping"/></BehaviorTree></root>`,
		"crab.xml", `<root main_tree_to_execute="M"><Enemy/><include path="archer.xml"/><include path="steps.xml"/>
			<BehaviorTree ID="M"><SubTree ID="Volley"/><SubTree ID="Steps"/></BehaviorTree></root>`)
	must(b.Keep("crab.xml", "", 0))
	if next := b.again(); !next.runs("crab", "Theirs") || !next.runs("crab", "Stepping") || !next.runs("archer", "Mine") || next.runs("archer", "Theirs") {
		t.Errorf("the faults are %v", next.Faults())
	}
}

func TestACopyOfAFileWithNoStatsIsStillAnEnemy(t *testing.T) {
	b := newBench(t, grunt, `<root><BehaviorTree><Wait name="Mine"/></BehaviorTree></root>`)
	must(b.Duplicate(grunt, "Lazy one"))
	if k := content.KindIn(b.Rules(), "lazy-one"); k == nil || k.Name != "Lazy one" || k.Health != content.KindIn(b.Rules(), "grunt").Health {
		t.Errorf("got %+v", k)
	}
}

func TestAnIncludedFileKeepsItsName(t *testing.T) {
	b := newBench(t, "lib.xml", "<root/>", "statue.xml", strings.Replace(statue, "<Enemy/>", `<Enemy/><include path="lib.xml"/>`, 1))
	if _, err := b.Rename("lib.xml", "other", 0); err == nil || !strings.Contains(err.Error(), "included by statue.xml") {
		t.Errorf("got %v", err)
	}
}

func TestACostlyFolderBlocksNothingElse(t *testing.T) {
	wide := `<root><Enemy/><BehaviorTree><Sequence>` + strings.Repeat(`<SubTree ID="Part"/>`, 300) +
		`</Sequence></BehaviorTree><BehaviorTree ID="Part"><Sequence>` + strings.Repeat("<AlwaysSuccess/>", 300) + `</Sequence></BehaviorTree></root>`
	b := newBench(t, "a.xml", wide, "b.xml", wide, "c.xml", wide, "d.xml", wide, "statue.xml", statue)
	b.mark("grunt", "Mine")
	faults := b.Faults()
	if len(faults) != 2 || !strings.Contains(faults[0].Found.Error(), "limit") || !b.runs("statue", "Stand") || !b.runs("grunt", "Mine") {
		t.Errorf("the faults are %v", faults)
	}
}

func TestANewEnemyGrowsFromGhosts(t *testing.T) {
	b := newBench(t)
	must(0, b.config.Write(ghostsFile, []byte("[Selector]\n+ Nonsense\n+ Wait")))
	b = b.again()
	name := must(b.Create(" Mud Crab! "))
	if _, err := b.Create("mud crab"); name != "mud-crab.xml" || err == nil {
		t.Errorf("created %s, then %v", name, err)
	}
	if faults := b.Oversights(); len(faults) != 1 || faults[0].Pos.Line != 2 {
		t.Errorf("the ghosts had the faults %v", faults)
	}
	editor := b.Editor("mud-crab")
	card := editor.Card(editor.Definition().MainTree().Children[0])
	must(0, editor.Realise(card[0]))
	for _, ghost := range card[len(card)-1].Children {
		must(0, editor.Realise(ghost))
	}
	must(0, b.Apply("mud-crab").Err())
	kind := content.KindIn(b.Rules(), "mud-crab")
	if kind.Name != "Mud Crab!" || !slices.ContainsFunc(kind.Program.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Type == "Wait" }) {
		t.Errorf("got %+v", kind)
	}
}

func TestTunedWeightsFollowTheirChildrenThroughAnEdit(t *testing.T) {
	const tree = `<root><Enemy/><BehaviorTree><WeightedRandom weights="1;2;3"><Wait/><Wander/><LookAround/></WeightedRandom></BehaviorTree></root>`
	for want, change := range map[string]func(e *edit.Editor, parent *ai.Node) error{
		"10;20;70": func(e *edit.Editor, parent *ai.Node) error { return e.Rename(parent.Children[0], "Rest") },
		"70;10;20": func(e *edit.Editor, parent *ai.Node) error {
			return e.Move(parent.Children[2], edit.Place{Parent: parent})
		},
		"10;70": func(e *edit.Editor, parent *ai.Node) error { return e.Delete(parent.Children[1]) },
		"1;9;3": func(e *edit.Editor, parent *ai.Node) error { return e.SetEntry(parent.Children[1], "weights", "9") },
	} {
		b := newBench(t, "crab.xml", tree)
		b.Weights().Set(NodeNames(content.KindIn(b.Rules(), "crab"))[0], []float64{10, 20, 70})
		editor := b.Editor("crab")
		must(0, change(editor, editor.Definition().MainTree().Children[0]))
		must(0, b.Apply("crab").Err())
		if !b.has("crab.xml", `"`+want+`"`) {
			t.Errorf("want %s in %s", want, must(b.Files().Latest("crab.xml")))
		}
	}
}

func TestTwoEnemiesWeightsInOneIncludeAreBothAutosaved(t *testing.T) {
	subtree := func(id string) string {
		return `<BehaviorTree ID="` + id + `"><WeightedRandom weights="1;2"><Wander/><Wait/></WeightedRandom></BehaviorTree>`
	}
	user := func(id string) string {
		return `<root main_tree_to_execute="M"><Enemy/><include path="../lib.bt"/><BehaviorTree ID="M"><SubTree ID="` + id + `"/></BehaviorTree></root>`
	}
	b := newBench(t, "../lib.bt", "<root>"+subtree("A")+subtree("B")+"</root>", "a.xml", user("A"), "b.xml", user("B"))
	b.Weights().Set(NodeNames(content.KindIn(b.Rules(), "a"))[0], []float64{11, 89})
	b.Weights().Set(NodeNames(content.KindIn(b.Rules(), "b"))[0], []float64{22, 78})
	must(0, b.Close())
	b = b.again()
	must(0, b.Recover(must(b.Files().Offers())[0], 0))
	if !b.has("../lib.bt", "11;89") || !b.has("../lib.bt", "22;78") {
		t.Errorf("got %s", must(b.Files().Latest("../lib.bt")))
	}
}

func TestAFileThatWasOnlyReadIsKeptThoughItIsReplacedWhileTheGameIsClosed(t *testing.T) {
	b := newBench(t, "statue.xml", statue)
	must(0, b.Close())
	b.write("statue.xml", "<root/>")
	if !b.again().hasVersion("statue.xml", "Stand") {
		t.Error("it is gone")
	}
}
