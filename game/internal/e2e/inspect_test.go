//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

// sandbox starts with a grunt, and a player who cannot die.
func sandbox(t *testing.T, args ...string) *player {
	p := start(t, append(args, "-seed", "1", "-link", "#sandbox")...)
	p.press(ebiten.KeyG, ebiten.KeyN)
	return p
}

// search selects a node of the open inspector.
func (p *player) search(name string) {
	p.click("Search")
	p.write(name)
	p.press(ebiten.KeyEnter)
	p.wait(30)
}

// eventually waits for something that takes real time, such as a file being seen to change.
func (p *player) eventually(words string, shown bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); p.shows(words) != shown; p.wait(1) {
		time.Sleep(10 * time.Millisecond)
		if time.Now().After(deadline) {
			p.Fatalf("%q never became %v: %s", words, shown, p.sight)
		}
	}
}

func TestABreakpointIsHitAndThePastCanBeChanged(t *testing.T) {
	p := sandbox(t)
	p.press(ebiten.KeyI, ebiten.KeyP)
	p.search("hyper")
	p.press(ebiten.KeyB, ebiten.KeyP, ebiten.KeyI)
	hit := func() bool { return p.Inspector.AtBreakpoint }
	p.until("the breakpoint", 120, hit)
	first, there := p.Tick, p.Enemies[0]
	if !p.Inspector.Open || !p.Inspector.Paused {
		t.Fatalf("at the breakpoint: %+v", p.Inspector)
	}
	p.wait(30)
	p.shot("breakpoint")
	scrub := func() {
		track := p.Controls["timeline"]
		p.clickAt(ui.Pt(track.X+track.W*0.3, track.Y+8), ebiten.MouseButtonLeft)
		if p.Tick > first/2 || p.doing("hyper-attack") {
			t.Fatalf("the arena is at tick %d after scrubbing back from %d", p.Tick, first)
		}
	}
	scrub()
	p.shot("rewound")
	p.click("Play")
	p.until("the breakpoint again", 120, hit)
	if p.Tick != first || p.Enemies[0] != there {
		t.Errorf("first at tick %d as %+v, then at %d as %+v", first, there, p.Tick, p.Enemies[0])
	}
	scrub()
	p.hold(60, ebiten.KeyMinus)
	p.click("Play")
	p.wait(first + 1200)
	if hit() || p.Tick < first {
		t.Errorf("with no weight it still hyper-attacked: %+v", p.Inspector)
	}
}

func TestAnEditedKeyIsPutDownToTheInspectorAcrossARewind(t *testing.T) {
	const why = "the inspector set staggered to true"
	p := sandbox(t)
	p.press(ebiten.KeyI)
	p.wait(200)
	p.press(ebiten.KeyP)
	p.click("pin:staggered", "key:staggered")
	edited := p.Tick
	p.press(ebiten.KeyPeriod)
	p.expect(why)
	p.shot("edited-key")
	p.press(ebiten.KeyComma)
	if p.Tick != edited {
		t.Fatalf("a step back went to tick %d, want %d", p.Tick, edited)
	}
	p.press(ebiten.KeyP, ebiten.KeyP)
	p.expect(why)
	if p.Tick <= edited {
		t.Errorf("it did not resume from tick %d", edited)
	}
}

func TestAFileIsEditedBrokenAndMendedUnderTheGame(t *testing.T) {
	trees, grunt := t.TempDir(), shippedTree("grunt.xml")
	p := sandbox(t, "-trees", trees)
	p.await("Fight > Strike >", 60)
	writeFile(trees, "grunt.xml", strings.Replace(grunt, `name="Fight"`, `name="戦う"`, 1))
	p.eventually("戦う > Strike >", true)
	writeFile(trees, "grunt.xml", strings.ReplaceAll(grunt, "Selector", "Selecter"))
	p.eventually("did you mean Selector?", true)
	p.wait(1000)
	p.await("戦う > Strike >", 10)
	p.expect("did you mean Selector?")
	p.shot("broken")
	// As editors do, by renaming a new file over the old.
	check(os.Rename(writeFile(trees, ".new", strings.Replace(grunt, "70;30", "15;85", 1)), filepath.Join(trees, "grunt.xml")))
	p.eventually("did you mean", false)
	p.await("Fight > Strike >", 10)
	if p.weight("Hyper-attack").odds != 85 {
		t.Errorf("the mended weight is %+v", p.weight("Hyper-attack"))
	}
}

func TestTunedWeightsAreUndoneSavedAndRestored(t *testing.T) {
	p := sandbox(t)
	p.press(ebiten.KeyEqual, ebiten.KeyEqual, ebiten.KeyEqual, ebiten.KeyI)
	p.hold(1, ebiten.KeyControlLeft, ebiten.KeyZ)
	p.click("action:Save")
	saved := filepath.Join(p.config, "trees", "grunt.xml")
	if got := string(must(os.ReadFile(saved))); got != strings.Replace(shippedTree("grunt.xml"), "70;30", "60;40", 1) {
		t.Errorf("saved:\n%s", got)
	}
	p.quit()

	p = startIn(t, p.config, "-link", "#sandbox")
	p.expect("Playing with your saved grunt.xml")
	if p.weight("Hyper-attack").odds != 40 {
		t.Errorf("the next time, the weight is %+v", p.weight("Hyper-attack"))
	}
	p.press(ebiten.KeyN, ebiten.KeyI)
	p.click("action:More", "Restore the shipped tree")
	p.press(ebiten.KeyI)
	if _, err := os.Stat(saved); err == nil || p.weight("Hyper-attack").odds != 30 {
		t.Errorf("after restoring, the weight is %+v", p.weight("Hyper-attack"))
	}
}

func (p *player) rename(node, name string) {
	p.search(node)
	p.press(ebiten.KeyF2)
	p.write(name)
	p.press(ebiten.KeyEnter)
}

func TestUnsavedWorkOutlivesACrashAndAConflictIsAsked(t *testing.T) {
	trees := t.TempDir()
	p := sandbox(t, "-trees", trees)
	p.press(ebiten.KeyI)
	from := p.Player.At.Sub(p.Enemies[0].At)
	p.press(ebiten.KeyP)
	p.rename("strike", "swads")
	p.wait(40)
	if p.Player.At.Sub(p.Enemies[0].At).Sub(from).Len() > 10 {
		t.Error("typing moved the player")
	}
	check(p.process.Process.Kill())

	p = startIn(t, p.config, "-trees", trees, "-link", "#sandbox")
	p.expect("You changed the odds or the tree in grunt.xml")
	p.shot("recover")
	p.click("Bring them back")
	p.expect("swads")
	theirs := writeFile(trees, "grunt.xml", strings.Replace(shippedTree("grunt.xml"), "70;30", "50;50", 1))
	p.eventually("has changed on disk", true)
	p.press(ebiten.KeyN, ebiten.KeyI)
	p.hold(1, ebiten.KeyControlLeft, ebiten.KeyS)
	p.shot("conflict")
	if strings.Contains(string(must(os.ReadFile(theirs))), "swads") {
		t.Fatal("the file was overwritten unasked")
	}
	p.click("Keep mine")
	if !strings.Contains(string(must(os.ReadFile(theirs))), "swads") {
		t.Error("the file was not overwritten when asked")
	}
}

func TestARecordingOpensEvenIfItIsCutShort(t *testing.T) {
	dir := t.TempDir()
	p := sandbox(t, "-record", filepath.Join(dir, "fight"))
	p.press(ebiten.KeyB)
	p.wait(900)
	p.press(ebiten.KeyF9)
	last := int64(p.Tick)
	p.quit()
	whole := must(os.ReadFile(filepath.Join(dir, "fight")))
	byKey := must(filepath.Glob(filepath.Join(p.config, "recordings", "*")))[0]
	for file, cut := range map[string]bool{filepath.Join(dir, "fight"): false, byKey: false, writeFile(dir, "cut", string(whole[:len(whole)*2/3])): true} {
		p = start(t, "view", file)
		p.press(ebiten.KeyP)
		p.wait(200)
		if p.shows("cut short") != cut || (p.Inspector.Last < last-5) != cut || p.Inspector.Running == "" {
			t.Errorf("%s of %d ticks: %+v\n%s", file, last, p.Inspector, p.sight)
		}
		p.shot("recording")
	}
}

func TestAnyonesTreeCanBeSteppedThrough(t *testing.T) {
	p := start(t, "view", writeFile(t.TempDir(), "door.xml", `<root BTCPP_format="4"><BehaviorTree ID="Enter"><Fallback>
		<Sequence name="ドアを開ける"><IsUnlocked/><OpenDoor/></Sequence><Smash/><RoundRobin><Knock/></RoundRobin>
	</Fallback></BehaviorTree></root>`))
	p.wait(30)
	p.shot("view0")
	p.click("node:RoundRobin")
	p.expect("ドアを開ける", "not runnable")
	p.click("node:IsUnlocked", "tab:Node", "Fails", "node:Smash", "Keeps running")
	p.press(ebiten.KeyPeriod)
	if p.Inspector.Running != "Smash" {
		t.Errorf("after a tick: %+v", p.Inspector)
	}
	p.shot("view")
}

// touchUp clicks cards, each of which may move the others.
func (p *player) touchUp(names ...string) {
	p.Helper()
	for _, name := range names {
		p.click(name)
		p.wait(30)
	}
}

// add adds a node to the selected one, from the menu.
func (p *player) add(nodeType string) {
	p.click("Add")
	p.write(strings.ToLower(nodeType))
	p.click("menu:" + nodeType)
	p.wait(30)
}

func TestANewEnemyIsBuiltFromNothingAndShared(t *testing.T) {
	p := start(t, "-link", "#sandbox")
	p.press(ebiten.KeyG, ebiten.KeyI)
	p.click("action:More", "New enemy")
	p.write("thumper")
	p.press(ebiten.KeyEnter)
	p.wait(30)
	p.shot("new-ghosts")
	p.touchUp("node:Selector", "node:When", "node:Selector")
	p.add("Sequence")
	p.shot("new-sequence")
	p.click("param:behaviour", "menu:hyper-attack")
	p.touchUp("node:WindUp", "param:shape:ring", "node:Hit", "node:Recover")
	p.until("its hyper-attack", 30, func() bool { return p.doing("hyper-attack") })
	p.shot("new-built")
	p.click("action:Share")
	link := string(must(os.ReadFile(filepath.Join(p.config, "link.txt"))))

	p = start(t, "-link", link)
	p.expect("This link brings thumper.xml", "WindUp")
	p.until("its hyper-attack, elsewhere", 30, func() bool { return p.doing("hyper-attack") && p.Enemies[0].Kind == "thumper" })
}
