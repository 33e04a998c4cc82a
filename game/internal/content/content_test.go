package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/balance"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// folderOf writes files, and returns the trees of their folder "trees".
func folderOf(t *testing.T, files map[string]string) content.Trees {
	dir := filepath.Join(t.TempDir(), "trees")
	for name, text := range files {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return must(content.TreesIn(dir))
}

func enemy(head, body string) string {
	return `<root BTCPP_format="4" main_tree_to_execute="M">` + head + `<BehaviorTree ID="M">` + body + `</BehaviorTree></root>`
}

const released = "testdata/a1ce072"

// playEveryKind fails if a kind has a problem, or never attacks or heals, in a minute against the bot.
func playEveryKind(t *testing.T, rules *world.Rules) {
	t.Helper()
	w := world.New(rules, world.Setup{Mode: world.Sandbox, Seed: 1, Autopilot: true})
	must(0, world.SetInvulnerable(true)(w))
	for range 60 * world.TicksPerSecond {
		for _, s := range w.Species {
			if s.Alive == 0 {
				must(0, world.Spawn(s.ID, world.Vec{})(w))
			}
		}
		w.Step(world.Controls{})
		for _, b := range append(slices.Clone(w.Bodies), w.Player) {
			if problems := b.Mind.Problems(); len(problems) > 0 {
				t.Fatal(problems)
			}
		}
	}
	if w.Kills == 0 || w.BehaviourTicks[world.Attack] == 0 || w.BehaviourTicks[world.HyperAttack] == 0 {
		t.Errorf("%d kills, and the behaviours took %v ticks", w.Kills, w.BehaviourTicks)
	}
}

func TestTheReleasedTreesRunAsAUsersFolder(t *testing.T) {
	rules, warnings, err := content.Load(must(content.TreesIn(released)))
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	playEveryKind(t, rules)
}

// A user's copy of one tree includes the shipped subtrees of today.
func TestEachReleasedTreeRunsAmongTodays(t *testing.T) {
	for _, entry := range must(os.ReadDir(released)) {
		text := must(os.ReadFile(filepath.Join(released, entry.Name())))
		rules, warnings, err := content.Load(content.Trees{}.With(entry.Name(), text))
		if err != nil || len(warnings) > 0 {
			t.Fatal(entry.Name(), err, warnings)
		}
		playEveryKind(t, rules)
	}
}

func TestEveryReleasedParameterKeepsItsName(t *testing.T) {
	for name, trees := range map[string]content.Trees{"shipped": {}, "released": must(content.TreesIn(released))} {
		rules, _, err := content.Load(trees)
		params := balance.Params(must(rules, err))
		for want := range strings.FieldsSeq(string(must(os.ReadFile("testdata/a1ce072-params.txt")))) {
			if !slices.ContainsFunc(params, func(p balance.Param) bool { return p.Name == want }) {
				t.Errorf("the %s trees have no %s", name, want)
			}
		}
	}
}

func TestAShippedNameOverridesInAnyCapitals(t *testing.T) {
	for _, name := range []string{"Grunt.xml", "grunt.XML", "GRUNT.Xml"} {
		rules, warnings, err := content.Load(folderOf(t, map[string]string{name: enemy(`<Enemy health="33"/>`, "<Wander/>")}))
		if err != nil || len(warnings) > 0 || len(rules.Kinds) != 8 || content.KindIn(rules, "grunt").Health != 33 {
			t.Errorf("%s: %v, %v", name, err, warnings)
		}
	}
	archer := strings.Replace(string(must(os.ReadFile(released+"/archer.xml"))), `<BehaviorTree ID="Volley">`, `<BehaviorTree ID="Volley"><Wait name="Mine"/>`, 1)
	rules, _, err := content.Load(folderOf(t, map[string]string{"Archer.xml": archer}))
	if !strings.Contains(fmt.Sprint(content.KindIn(must(rules, err), "boss").Program.Outline().Nodes), "Mine") {
		t.Error("the boss does not include Archer.xml")
	}
}

func TestTwoFilesOfOneKindAreWarnedOf(t *testing.T) {
	text := []byte(enemy("<Enemy/>", "<Wander/>"))
	rules, warnings, err := content.Load(content.Trees{}.With("crab.xml", text).With("crab.XML", text))
	if err != nil || len(rules.Kinds) != 9 || !strings.Contains(warnings.Error(), "already the enemy crab") {
		t.Errorf("got %v, %v", err, warnings)
	}
}

func TestAnIncludeMayLeaveTheUsersFolder(t *testing.T) {
	const roam = `<root BTCPP_format="4"><BehaviorTree ID="Roam"><Wander/></BehaviorTree></root>`
	far := filepath.Join(t.TempDir(), "far.xml")
	must(0, os.WriteFile(far, []byte(roam), 0o600))
	for _, path := range []string{"../lib/roam.xml", `..\lib\roam.xml`, "../trees/parts/roam.xml", filepath.ToSlash(far)} {
		crab := enemy(`<include path="`+path+`"/><Enemy/>`, `<SubTree ID="Roam"/>`)
		rules, _, err := content.Load(folderOf(t, map[string]string{"crab.xml": crab, "../lib/roam.xml": roam, "parts/roam.xml": roam}))
		if err != nil || content.KindIn(rules, "crab") == nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestStatsThatAreNotReadAreWarnedOf(t *testing.T) {
	for head, want := range map[string]string{
		`<Enemey health="33"/>`:     "did you mean Enemy?",
		`<enemy/>`:                  "did you mean Enemy?",
		`<Enmey/>`:                  "did you mean Enemy?",
		`<Monster speed="2"/>`:      "did you mean Enemy?",
		`<Enemy/><Enemy/>`:          "second Enemy",
		`<Enemy/><Notes about=""/>`: "",
		`<Metadata/>`:               "",
	} {
		for _, name := range []string{"crab.xml", "grunt.xml"} {
			_, warnings, err := content.Load(content.Trees{}.With(name, []byte(enemy(head, "<Wander/>"))))
			if err != nil || !strings.Contains(warnings.Error(), want) || want == "" && len(warnings) > 0 {
				t.Errorf("%s in %s: %v, %v", head, name, err, warnings)
			}
		}
	}
}

// fan returns trees S0, S1 and so on, each of which uses the next ten times.
func fan(depth int, leaf string) string {
	var text strings.Builder
	for i := range depth {
		fmt.Fprintf(&text, `<BehaviorTree ID="S%d"><Sequence>%s</Sequence></BehaviorTree>`, i, strings.Repeat(fmt.Sprintf(`<SubTree ID="S%d"/>`, i+1), 10))
	}
	return fmt.Sprintf(`<root BTCPP_format="4">%s<BehaviorTree ID="S%d">%s</BehaviorTree></root>`, &text, depth, leaf)
}

func TestAFolderIsBoundedAsAWhole(t *testing.T) {
	for want, test := range map[string]struct {
		library string
		users   int
	}{
		"more nodes than the limit":   {fan(4, "<AlwaysSuccess/>"), 31},
		"limit of 250000":             {fan(30, "<AlwaysSuccess/>"), 1},
		"more text than the limit":    {fan(2, `<Wait name="`+strings.Repeat("x", 30_000)+`"/>`), 8},
		"limit of 32 MiB":             {fan(0, "<Wait/><!--"+strings.Repeat(" ", 4<<20)+"-->"), 12},
		"more enemies than the limit": {fan(0, "<Wait/>"), 1000},
	} {
		trees := content.Trees{}.With("lib.xml", []byte(test.library))
		for i := range test.users {
			trees = trees.With(fmt.Sprintf("e%d.xml", i), []byte(enemy(`<Enemy/><include path="lib.xml"/>`, `<SubTree ID="S0"/>`)))
		}
		if _, _, err := content.Load(trees); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.300v, want %s", err, want)
		}
	}
}
