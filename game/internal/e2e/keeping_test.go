//go:build e2e

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/trace"
)

// Each test here is a way in which a user could lose work on a desktop.

func gruntWithStrike(strike string) string {
	return strings.Replace(shippedTree("grunt.xml"), `name="Strike"`, `name="`+strike+`"`, 1)
}

func (p *player) expectNo(words string) {
	p.Helper()
	if p.shows(words) {
		p.Fatalf("%q is on the screen: %s", words, p.sight)
	}
}

func (p *player) expectInFile(path, words string) {
	p.Helper()
	if text := string(must(os.ReadFile(path))); !strings.Contains(text, words) {
		p.Fatalf("%s lacks %q: %s", path, words, p.sight)
	}
}

func (p *player) save() { p.hold(1, ebiten.KeyControlLeft, ebiten.KeyS) }

func (p *player) kill() {
	check(p.process.Process.Kill())
	_ = p.process.Wait() // it was killed
}

func TestTwoWindowsKeepEachOthersWork(t *testing.T) {
	first := start(t, "-seed", "1", "-link", "#endless")
	first.guest.PressKey(ebiten.KeyJ)
	first.until("a kill", 120, func() bool { return !first.shows("Inspect 0 ") })
	first.guest.ReleaseKey(ebiten.KeyJ)
	second := startIn(t, first.config)
	first.press(ebiten.KeyEqual, ebiten.KeyEscape)
	first.click("Title screen")
	first.wait(40)
	first.expect("Endless best ")

	second.click("Settings", "Screen shake")
	second.quit()
	third := startIn(t, first.config)
	third.expect("Endless best ")
	third.expectNo("Unsaved edits")

	first.kill()
	startIn(t, first.config).expect("Unsaved edits")
}

func TestARunIsContinuedAfterAKill(t *testing.T) {
	p := start(t, "-seed", "1", "-link", "#play")
	p.press(ebiten.KeyB)
	p.await("Wave 2 of 10", 120)
	p.wait(40)
	p.press(ebiten.KeyI)
	p.click("action:More", "New enemy")
	p.expect("That ends this run.", "from wave 2")
	p.shot("leaving-a-run")
	p.kill()

	p = startIn(t, p.config)
	p.shot("title-continue")
	p.click("Continue")
	p.expect("Wave 2 of 10")
}

func TestWithNowhereToKeepACopyASaveAsksFirst(t *testing.T) {
	trees := t.TempDir()
	config := writeFile(t.TempDir(), "config", "a file, so that not even root can write below it")
	p := startIn(t, config, "-trees", trees, "-link", "#sandbox")
	p.press(ebiten.KeyN, ebiten.KeyP, ebiten.KeyI)
	p.rename("strike", "mine")
	theirs := writeFile(trees, "grunt.xml", gruntWithStrike("theirs"))
	check(os.Chmod(theirs, 0o444))
	p.save()
	p.click("Keep mine")
	p.expect("It is read-only")
	p.click("Change it anyway")
	p.expect("No copy can be kept")
	p.shot("no-copy")
	p.expectInFile(theirs, "theirs")
	p.click("Go on without a copy")
	p.expectInFile(theirs, "mine")
}

func TestAStartTakesAMarkedProfileAndSweepsUpAfterKills(t *testing.T) {
	config, trees := t.TempDir(), t.TempDir()
	writeFile(config, "profile.json", "\ufeff"+`{"version":1,"best_run":4321}`)
	left := []string{writeFile(config, ".profile.json.123.tmp", "{"), writeFile(trees, ".grunt.xml.456.tmp", "<")}
	startIn(t, config, "-trees", trees).expect("best 4321")
	for _, file := range left {
		if _, err := os.Stat(file); err == nil {
			t.Errorf("%s is still there", file)
		}
	}
}

func TestARequestToEndKeepsTheRecordingAndTheWeights(t *testing.T) {
	file := filepath.Join(t.TempDir(), "fight")
	p := sandbox(t, "-record", file)
	p.wait(100)
	p.press(ebiten.KeyEqual)
	check(p.process.Process.Signal(syscall.SIGTERM))
	// The game acts on a signal in a tick, and then takes no more.
	for deadline := time.Now().Add(patience); p.guest.WaitTicks(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the game never ended")
		}
		p.guest.AdvanceTicks(1)
	}
	p.quit()
	if recording := must(trace.Read(bytes.NewReader(must(os.ReadFile(file))))); recording.Cut != "" {
		t.Error(recording.Cut)
	}
	startIn(t, p.config).expect("You changed the odds or the tree in grunt.xml")
}

func TestABrokenFileIsMendedInMyTrees(t *testing.T) {
	trees := t.TempDir()
	file := writeFile(trees, "grunt.xml", strings.Replace(gruntWithStrike("mine"), "<Selector>", "<Selector", 1))
	p := start(t, "-trees", trees)
	p.expect("grunt.xml has a fault, so the shipped tree runs")
	p.shot("title-fault")
	p.click("My trees")
	p.shot("mytrees")
	p.click("grunt.xml", "Mend as text")
	p.press(ebiten.KeyArrowUp, ebiten.KeyEnd)
	p.write(">")
	p.expect("It has no fault.")
	p.save()
	p.shot("mytrees-mended")
	p.expectInFile(file, gruntWithStrike("mine"))
	p.press(ebiten.KeyEscape)
	p.expect("Saved, replaced by a save")
	p.click("Open")
	p.wait(30)
	p.expect("mine")
	p.expectNo("has a fault")
	p.shot("mytrees-opened")
}
