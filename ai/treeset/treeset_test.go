//go:build !js

package treeset_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefolder"
	"example.com/thicket/ai/treeset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type agent struct {
	mind *ai.Instance[agent]
	said string
}

func newRegistry() *ai.Registry[agent] {
	r := ai.NewRegistry[agent]()
	r.Task(ai.Spec{Name: "Say"}, func(s *ai.Setup) ai.Task[agent] {
		word := ai.Input[string](s, ai.Port{Name: "word"})
		return ai.Task[agent]{Tick: func(a *agent, c ai.Context) ai.Status {
			a.said = word.Get(c)
			return ai.Running
		}}
	})
	return r
}

func file(content string) string { return "<root BTCPP_format=\"4\">\n" + content + "\n</root>\n" }

func saying(word string) string {
	return file(`<BehaviorTree ID="Main"><Say word="` + word + `"/></BehaviorTree>`)
}

// shared needs a key that only the files which include it declare.
func shared(word string) string {
	return file(`<BehaviorTree ID="Greet"><When test="awake && 1 < 2">` + "\n" + `<Say word="` + word + `"/></When></BehaviorTree>`)
}

func greeter() string {
	return file(`<include path="shared.xml"/>
<Blackboard><Key name="awake" type="bool" default="true"/></Blackboard>
<BehaviorTree ID="Main"><SubTree ID="Greet" _autoremap="true"/></BehaviorTree>`)
}

type game struct {
	*testing.T
	*treeset.Set[agent]
	dir  string
	news []string
}

func (g *game) write(name, text string) {
	must(0, os.WriteFile(filepath.Join(g.dir, name), []byte(text), 0o600))
}

func (g *game) read(name string) string { return string(must(os.ReadFile(filepath.Join(g.dir, name)))) }

func start(t *testing.T, embedded fs.FS, files map[string]string) *game {
	g := &game{T: t, dir: t.TempDir()}
	for name, text := range files {
		g.write(name, text)
	}
	g.Set = must(treeset.Open(newRegistry(), treeset.Options{Dir: g.dir, Embedded: embedded}))
	g.Listen(func(c treeset.Change) { g.news = append(g.news, strings.ReplaceAll(c.String(), g.dir, "DIR")) })
	t.Cleanup(func() { must(0, g.Close()) })
	return g
}

func (g *game) spawn(kind string) *agent {
	return &agent{mind: must(g.NewInstance(kind, ai.Options{}))}
}

func (g *game) tick(a *agent) string {
	g.Sync(a, a.mind)
	a.mind.Tick(a)
	return a.said
}

func (g *game) expectSaid(want string, agents ...*agent) {
	g.Helper()
	for i, a := range agents {
		if got := g.tick(a); got != want {
			g.Errorf("agent %d said %q, want %q", i, got, want)
		}
	}
}

func (g *game) expectNews(want ...string) {
	g.Helper()
	if !slices.EqualFunc(g.news, want, strings.Contains) {
		g.Errorf("the news is %q, want %q", g.news, want)
	}
	g.news = nil
}

// edit sets the word of the first Say in a kind's last tree.
func (g *game) edit(kind, word string) {
	editor := g.Editor(kind)
	trees := editor.Definition().Trees
	node := trees[len(trees)-1].Children[0]
	for node.Type != "Say" {
		node = node.Children[0]
	}
	must(0, editor.Set(node, "word", word))
	must(0, g.Apply(kind).Err())
}

func TestASavedFileReachesLivingAgentsByItself(t *testing.T) {
	g := start(t, nil, map[string]string{"guard.xml": saying("halt"), "cook.xml": saying("soup")})
	guard, cook := g.spawn("guard"), g.spawn("cook")
	cooking := must(g.Program("cook"))
	g.expectSaid("halt", guard)
	g.write("guard.xml", saying("pass"))
	for deadline := time.Now().Add(time.Minute); len(g.news) == 0 && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
		g.Update()
	}
	g.expectNews("Reloaded guard.")
	g.expectSaid("pass", guard, g.spawn("guard"))
	g.expectSaid("soup", cook)
	if cook.mind.Program() != cooking {
		t.Error("the cook was disturbed")
	}
	if entries := must(os.ReadDir(g.dir)); len(entries) != 2 {
		t.Errorf("with nothing edited, the folder has %v", entries)
	}
}

func TestAnAgentCatchesUpHoweverFarBehindItIs(t *testing.T) {
	g := start(t, nil, map[string]string{"guard.xml": saying("0")})
	var agents []*agent
	for n := 1; n <= 3; n++ {
		agents = append(agents, g.spawn("guard"))
		g.write("guard.xml", saying(fmt.Sprint(n)))
		g.Reload()
	}
	g.expectSaid("3", agents...)

	other := must(newRegistry().Compile(ai.Define("Other", nil, ai.Use("Say").With("word", "mine"))))
	g.expectSaid("mine", &agent{mind: must(other.NewInstance(ai.Options{}))})
}

func TestTheLastGoodTreeRunsOn(t *testing.T) {
	for fault, damage := range map[string]func(g *game){
		"DIR/guard.xml:2:25: unknown node Sayy": func(g *game) { g.write("guard.xml", strings.Replace(saying("x"), "Say", "Sayy", 1)) },
		"is never closed":                       func(g *game) { g.write("guard.xml", "<root>") },
		"there is no such file":                 func(g *game) { must(0, os.Remove(filepath.Join(g.dir, "guard.xml"))) },
	} {
		g := start(t, nil, map[string]string{"guard.xml": saying("halt")})
		guard := g.spawn("guard")
		damage(g)
		g.Reload()
		g.Reload()
		g.expectNews(fault)
		g.expectSaid("halt", guard, g.spawn("guard"))

		g.write("guard.xml", saying("mended"))
		g.Reload()
		g.expectSaid("mended", guard)
		if len(g.Faults()) > 0 {
			t.Errorf("after %s was mended: %v", fault, g.Faults())
		}
	}
}

func greeters(t *testing.T) (g *game, guard, cook *agent) {
	g = start(t, nil, map[string]string{"guard.xml": greeter(), "cook.xml": greeter(), "shared.xml": shared("hello")})
	return g, g.spawn("guard"), g.spawn("cook")
}

func TestAnEditOfAnIncludeReachesEveryKindThatUsesIt(t *testing.T) {
	g, guard, cook := greeters(t)
	if !slices.Equal(g.Kinds(), []string{"cook", "guard"}) {
		t.Errorf("the kinds are %q", g.Kinds())
	}
	g.edit("guard", "hail")
	g.expectSaid("hail", guard, cook)
	g.Editor("guard").History().Undo()
	must(0, g.Apply("guard").Err())
	g.expectSaid("hello", guard, cook)

	g.edit("cook", "hi")
	g.expectSaid("hi", guard, cook)
	must(0, g.Files().Save("shared.xml", 0))
	if g.read("shared.xml") != shared("hi") || len(g.Files().Edited()) > 0 {
		t.Errorf("it saved %s", g.read("shared.xml"))
	}
	editor := g.Editor("cook")
	g.Reload()
	g.expectNews()
	if g.Editor("cook") != editor {
		t.Error("saving lost the undo")
	}

	g.write("shared.xml", shared("yo"))
	g.Reload()
	g.expectNews("Reloaded cook, guard.")
	g.expectSaid("yo", guard, cook)
}

func TestAnEditThatBreaksAnotherKindIsToldOf(t *testing.T) {
	g, guard, cook := greeters(t)
	g.write("guard.xml", strings.Replace(greeter(), "<Key", `<Key name="motto" type="string" default="duty"/><Key`, 1))
	g.Reload()
	g.expectNews("Reloaded guard.")
	g.edit("guard", "{motto}")
	g.expectNews("unknown key motto")
	g.expectSaid("duty", guard)
	g.expectSaid("hello", cook)
}

func TestASaveFromOutsideDoesNotReplaceEdits(t *testing.T) {
	g := start(t, nil, map[string]string{"guard.xml": saying("halt")})
	guard := g.spawn("guard")
	g.edit("guard", "mine")
	g.write("guard.xml", saying("theirs"))
	g.Reload()
	g.expectNews("guard.xml has changed on disk")
	g.expectSaid("mine", guard)
	refusal, _ := errors.AsType[*treefolder.Refusal](g.Files().Save("guard.xml", 0))
	if refusal == nil || refusal.Risk != treefolder.Changed || g.read("guard.xml") != saying("theirs") {
		t.Errorf("saving gave %v", refusal)
	}
	if g.read(".thicket/.gitignore") != "*\n" {
		t.Error("git would see the backups")
	}
}

func TestAFolderOverridesWhatIsEmbedded(t *testing.T) {
	embedded := fstest.MapFS{
		"assets/trees/guard.xml": {Data: []byte(saying("built in"))},
		"assets/trees/cook.xml":  {Data: []byte(saying("built in"))},
		"assets/trees/notes.txt": {},
		"assets/trees/model.xml": {Data: []byte(file("<TreeNodesModel/>"))},
	}
	g := start(t, embedded, map[string]string{"guard.xml": saying("on disk")})
	g.expectSaid("on disk", g.spawn("guard"))
	g.expectSaid("built in", g.spawn("cook"))

	for _, dir := range []string{"", filepath.Join(g.dir, "missing")} {
		g.Set = must(treeset.Open(newRegistry(), treeset.Options{Dir: dir, Embedded: embedded}))
		g.expectSaid("built in", g.spawn("guard"))
		must(0, g.Close())
	}
}

func TestATreeThatLivingAgentsCannotTakeIsToldOfOnce(t *testing.T) {
	sharing := func(keyType string) string {
		return strings.Replace(saying(keyType), "\n", `<Blackboard><Key name="k" type="`+keyType+`" shared="true"/></Blackboard>`, 1)
	}
	g := start(t, nil, map[string]string{"guard.xml": sharing("int")})
	guard := &agent{mind: must(g.NewInstance("guard", ai.Options{Group: &ai.Group{}}))}
	g.write("guard.xml", sharing("string"))
	g.Reload()
	for range 3 {
		g.expectSaid("int", guard)
		g.Update()
	}
	g.expectNews("Reloaded guard.", "living agents cannot take this tree: the shared key k")
}

func TestMistakes(t *testing.T) {
	g := start(t, nil, map[string]string{"guard.xml": saying("halt")})
	_, misspelt := g.Program("gaurd")
	g.write("a.xml", "<root>")
	g.write("b.xml", shared("hello"))
	open := func(dir string) error {
		_, err := treeset.Open(newRegistry(), treeset.Options{Dir: dir})
		return err
	}
	for want, err := range map[string]error{
		"did you mean guard?": misspelt,
		"name a folder":       open(""),
		"missing":             open(filepath.Join(g.dir, "missing")),
		"a.xml:1:1":           open(g.dir),
		"unknown key awake":   open(g.dir),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkSync(b *testing.B) {
	for _, mode := range []string{"none", "never reloaded", "reloaded"} {
		b.Run(mode, func(b *testing.B) {
			files := fstest.MapFS{"guard.xml": {Data: []byte(saying("halt"))}}
			trees := must(treeset.Open(newRegistry(), treeset.Options{Embedded: files}))
			trees.Listen(func(treeset.Change) {})
			a := &agent{mind: must(trees.NewInstance("guard", ai.Options{}))}
			if mode == "reloaded" {
				files["guard.xml"].Data = []byte(saying("pass"))
				trees.Reload()
			}
			syncs := mode != "none"
			for b.Loop() {
				if syncs {
					trees.Sync(a, a.mind)
				}
				a.mind.Tick(a)
			}
		})
	}
}

func TestABrokenJobLeavesTheLastGoodOneInItsSlot(t *testing.T) {
	job := func(node string) string { return file(`<BehaviorTree ID="Job">` + node + `</BehaviorTree>`) }
	g := start(t, nil, map[string]string{
		"worker.xml": file(`<include path="jobs.xml"/><BehaviorTree ID="Main"><Slot slot="job"/></BehaviorTree>`),
		"jobs.xml":   job(`<Say word="dig"/>`),
	})
	worker := g.spawn("worker")
	must(0, worker.mind.Plug(worker, "job", "Job"))
	g.write("jobs.xml", job(`<Sya word="chop"/>`))
	g.Reload()
	g.expectNews("unknown node Sya")
	worker.said = ""
	g.expectSaid("dig", worker)
	g.write("jobs.xml", job(`<Say word="chop"/>`))
	g.Reload()
	g.expectSaid("chop", worker)
}
