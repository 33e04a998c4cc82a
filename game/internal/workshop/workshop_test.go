//go:build !js

package workshop

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

const grunt = "grunt.xml"

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func fresh(t *testing.T) *Workshop { return Open("", store.At(t.TempDir())) }

// again is the next run of the game.
func again(w *Workshop) *Workshop { return Open(w.dir, w.config) }

// mark names the top node of the grunt's tree, and commits that.
func mark(t *testing.T, w *Workshop, text string) *Draft {
	t.Helper()
	d, err := w.Edit(grunt)
	must(t, err)
	d.File.Definition.MainTree().Children[0].Name = text
	_, err = d.Commit()
	must(t, err)
	return d
}

func has(w *Workshop, name, text string) bool {
	return strings.Contains(string(contentOf(w.Trees(), name)), text)
}

func backedUp(w *Workshop, name, text string) bool {
	data, _ := w.config.Read(backupFolder + "/" + name)
	return strings.Contains(string(data), text)
}

func TestSavingAndRestoring(t *testing.T) {
	for _, dir := range []string{"", t.TempDir()} {
		w := Open(dir, store.At(t.TempDir()))
		d := mark(t, w, "Mine")
		if !has(w, grunt, "Mine") || has(again(w), grunt, "Mine") || len(w.Unsaved()) != 1 {
			t.Fatal("an edit should count at once, and not be saved")
		}
		where, err := w.Save(grunt)
		must(t, err)
		if where != filepath.Join(w.Dir(), grunt) || !has(again(w), grunt, "Mine") || !has(again(w), grunt, "<!--") ||
			len(w.Unsaved()) > 0 || d.Stale() || !slices.Equal(w.Saved(), []string{grunt}) {
			t.Fatalf("saved to %s", where)
		}
		mark(t, w, "Later")
		must(t, w.Restore(grunt))
		if has(w, grunt, "Later") || has(w, grunt, "Mine") || !d.Stale() || !backedUp(w, grunt, "Mine") || !backedUp(w, grunt+".unsaved", "Later") {
			t.Error("restoring should bring the shipped tree back, and keep both of the user's")
		}
	}
}

func TestUndoingLeavesNothingToSave(t *testing.T) {
	w := fresh(t)
	must(t, w.config.Write("trees/"+grunt, []byte(`<root><!-- -- --><BehaviorTree><Wait/></BehaviorTree></root>`)))
	d := mark(t, w, "Mine")
	d.File.Definition.MainTree().Children[0].Name = ""
	if changed, err := d.Commit(); err != nil || len(changed) != 1 || len(w.Unsaved()) > 0 {
		t.Errorf("changed %v, unsaved %v, %v", changed, w.Unsaved(), err)
	}
}

func TestAFileThatChangedOnDiskIsNotOverwrittenUnasked(t *testing.T) {
	w := Open(t.TempDir(), store.At(t.TempDir()))
	mark(t, w, "Mine")
	must(t, os.WriteFile(filepath.Join(w.Dir(), grunt), []byte("theirs"), 0o600))
	if _, err := w.Save(grunt); !errors.Is(err, ErrChanged) || !has(again(w), grunt, "theirs") || !has(w, grunt, "Mine") {
		t.Fatalf("got %v", err)
	}
	if _, err := w.Overwrite(grunt); err != nil || !has(again(w), grunt, "Mine") || !backedUp(w, grunt, "theirs") {
		t.Errorf("got %v", err)
	}
}

func TestAFailedSaveSaysWhyAndKeepsTheEdits(t *testing.T) {
	w := fresh(t)
	mark(t, w, "Mine")
	must(t, w.config.Write(treesFolder, []byte("a file where the folder should be")))
	if _, err := w.Save(grunt); err == nil || !strings.Contains(err.Error(), w.Dir()) || !has(w, grunt, "Mine") {
		t.Errorf("got %v", err)
	}
}

func TestAnEditToAnIncludedTreeGoesToItsOwnFile(t *testing.T) {
	w := fresh(t)
	must(t, w.Receive(map[string][]byte{"twin.xml": []byte(`<root><include path="grunt.xml"/><BehaviorTree><SubTree ID="Grunt"/></BehaviorTree></root>`)}))
	own, err := w.Edit(grunt)
	must(t, err)
	twin, err := w.Edit("twin.xml")
	must(t, err)
	editor, _ := w.NewEditor(&twin.File.Definition, nil)
	_, err = editor.Extract(twin.File.Definition.Trees[1].Children[0], "Part")
	must(t, err)
	if changed, err := twin.Commit(); err != nil || !slices.Equal(changed, []string{grunt}) || !has(w, grunt, `<BehaviorTree ID="Part">`) || !own.Stale() {
		t.Errorf("changed %v, %v", changed, err)
	}
}

func TestUnsavedWorkIsOfferedBack(t *testing.T) {
	first := fresh(t)
	mark(t, first, "First")
	must(t, first.Autosave())
	if elsewhere, _ := Open(t.TempDir(), first.config).Offers(); len(elsewhere) > 0 {
		t.Error("work was offered for another folder")
	}
	second := again(first)
	mark(t, second, "Second")
	must(t, second.Autosave())
	offers, problems := second.Offers()
	if len(offers) != 1 || problems != nil || offers[0].Names[0] != grunt {
		t.Fatalf("got %v, %v", offers, problems)
	}
	must(t, second.Recover(offers[0]))
	if _, err := second.Save(grunt); err != nil || !has(again(first), grunt, "First") {
		t.Fatalf("the recovered work was not saved: %v", err)
	}
	third := again(first)
	offers, _ = third.Offers()
	if len(offers) != 1 || third.Recover(offers[0]) != nil || !has(third, grunt, "Second") || len(third.Conflicts()) != 1 {
		t.Errorf("the replaced edits should be on offer, and in conflict with the save: %v", offers)
	}
}

func TestVersion1OfAutosaves(t *testing.T) {
	w := fresh(t)
	data, err := os.ReadFile("testdata/autosave1.json")
	must(t, err, w.config.Write("autosave/a.json", data), w.config.Write("autosave/b.json", data[:50]),
		w.config.Write("autosave/c.json", []byte(`{"version":2,"files":[]}`)))
	offers, problems := w.Offers()
	if len(offers) != 1 || len(problems) != 2 || !strings.Contains(problems[1].Error(), "version 2") {
		t.Fatalf("got %v, %v", offers, problems)
	}
	must(t, w.Recover(offers[0]))
	if !has(w, "statue.xml", "Statue") || len(w.Conflicts()) > 0 {
		t.Error("the work did not come back")
	}
}

func TestADroppedFileIncludesNothingFromTheDisk(t *testing.T) {
	w := fresh(t)
	must(t, w.config.Write("trees/private.xml", []byte("<root/>")))
	for name, text := range map[string]string{"a.xml": `<root><include path="private.xml"/></root>`, "../b.xml": "<root/>", "c.xml": ""} {
		if err := w.Receive(map[string][]byte{name: []byte(text)}); err == nil || len(w.Unsaved()) > 0 {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestANewEnemyGrowsFromGhosts(t *testing.T) {
	w := fresh(t)
	must(t, w.config.Write(ghostsFile, []byte("[Selector]\n+ Nonsense\n+ Wait")))
	name, err := w.Create(" Mud Crab! ")
	must(t, err)
	if _, err := w.Create("mud crab"); name != "mud-crab.xml" || err == nil {
		t.Errorf("created %s, then %v", name, err)
	}
	d, err := w.Edit(name)
	must(t, err)
	editor, faults := w.NewEditor(&d.File.Definition, nil)
	if len(faults) != 1 || faults[0].Pos.Line != 2 {
		t.Errorf("the ghosts had the faults %v", faults)
	}
	card := editor.Card(d.File.Definition.MainTree().Children[0])
	must(t, editor.Realise(card[0]))
	for _, ghost := range card[len(card)-1].Children {
		must(t, editor.Realise(ghost))
	}
	_, err = d.Commit()
	must(t, err)
	kind, faults := content.Compile(brains.NewRegistry(), name, d.File)
	if kind == nil || kind.Name != "Mud Crab!" || !slices.ContainsFunc(kind.Program.Outline().Nodes, func(n ai.NodeInfo) bool { return n.Type == "Wait" }) {
		t.Errorf("got %v from\n%s", faults, contentOf(w.Trees(), name))
	}
}

func TestTunedWeightsAreSavedLikeAnyEdit(t *testing.T) {
	w := fresh(t)
	rules, _, err := content.Load(w.Trees())
	must(t, err)
	fight := world.New(rules, world.Setup{Mode: world.Sandbox})
	species := fight.SpeciesOf("grunt")
	weights := make([]float64, len(species.WeightedNodes[0].Tunables))
	weights[0], weights[1] = 100.0/3, 200.0/3
	must(t, world.SetWeights("grunt", species.WeightedNodes[0].Node, weights)(fight))
	d, err := w.Edit(grunt)
	must(t, err)
	editor, _ := w.NewEditor(&d.File.Definition, nil)
	must(t, KeepWeights(editor, species))
	if _, err := d.Commit(); err != nil || !has(w, grunt, `weights="33.33;66.67`) {
		t.Errorf("got %v and\n%s", err, contentOf(w.Trees(), grunt))
	}
}
