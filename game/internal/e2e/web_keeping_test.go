//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/text/encoding/unicode"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/imported"
)

// Each test here is a way in which a user could lose work in a browser.

// smallWindow makes each frame of software GL cheaper.
func (v *visitor) smallWindow() { v.do(chromedp.EmulateViewport(960, 600)) }

func (v *visitor) reload() {
	v.Helper()
	v.do(chromedp.Reload())
	v.begin()
}

func (v *visitor) expectNo(words string) {
	v.Helper()
	v.look()
	if v.shows(words) {
		v.Fatalf("%q is on the screen: %s", words, v.sight)
	}
}

func (v *visitor) renameNode(from, to string) {
	v.Helper()
	v.click("Search")
	v.press(strings.ToLower(from) + kb.Enter + kb.F2 + to + kb.Enter)
	v.await(to)
}

func (v *visitor) pressCtrl(code string) {
	v.key(input.DispatchKeyEventTypeKeyDown, "ControlLeft")
	v.key(input.DispatchKeyEventTypeKeyDown, code)
	v.look()
	v.key(input.DispatchKeyEventTypeKeyUp, code)
	v.key(input.DispatchKeyEventTypeKeyUp, "ControlLeft")
	v.look()
}

// anotherTab shares the visitor's storage.
func (v *visitor) anotherTab() *visitor {
	ctx, closeTab := chromedp.NewContext(v.ctx)
	v.Cleanup(closeTab)
	tab := &visitor{T: v.T, ctx: ctx, window: "window"}
	tab.smallWindow()
	tab.comeToFront()
	return tab
}

func (v *visitor) comeToFront() {
	must(chromedp.Call(v.ctx, cdppage.BringToFront, cdp.Empty{}))
}

func (v *visitor) awaitDownload(path string) (data []byte) {
	v.Helper()
	v.poll(path, func() bool {
		data, _ = os.ReadFile(path) // it is not there at first
		return len(data) > 0
	})
	return data
}

func TestInABrowserWhatComesFromOutsideReplacesNothing(t *testing.T) {
	origin, v, dir := serve(t, staticHost), browse(t), t.TempDir()
	v.smallWindow()
	v.downloads()
	v.open(origin + subPath + "#sandbox")
	v.press("gnip")
	v.renameNode("Strike", "mine")
	v.click("action:Save")
	v.renameNode("mine", "more")

	v.drop(writeFile(dir, "grunt (1).xml", gruntWithStrike("theirs")))
	v.await("Borrowed grunt (1).xml as grunt.xml")
	v.click("action:Share")
	link := must(v.ask("location.href"))
	v.click("action:Save")
	v.shot("web-borrowed")
	v.click("Give it back")
	v.await("more")
	v.pressCtrl("KeyZ")
	v.until("the undo", func() bool { return !v.shows("more") })
	if fragment := must(v.ask("location.hash")); !strings.Contains(link, "#share=") || fragment != "" {
		t.Errorf("the address bar had %.60s, and still has %.20s", link, fragment)
	}

	v.open(link)
	v.click("Ask me next time")
	v.await("theirs")
	v.press(kb.Escape)
	v.click("Title screen", "Sandbox")
	v.press("gvnip")
	v.renameNode("Flee", "bolt")
	v.click("action:Save")
	v.await("What is borrowed is not saved")
	stored := must(v.ask("localStorage['thicket/trees/grunt.xml'] + localStorage['thicket/trees/archer.xml']"))
	if !strings.Contains(stored, `"more"`) || !strings.Contains(stored, `"bolt"`) {
		t.Errorf("it stored %.2000s", stored)
	}
	v.expectTidy(origin)
}

func TestInABrowserAReloadBringsBackWhatItShould(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.smallWindow()
	v.downloads()
	v.open(origin + subPath + "#sandbox")
	v.press("gn==")
	v.reload()
	v.click("Bring them back")
	v.until("the tuned weight", func() bool { return v.shows("60%") })

	v.press("gnip")
	v.renameNode("Strike", "good")
	v.click("Search")
	v.press("hurt" + kb.Enter)
	v.click("tab:Node", "param:test")
	v.press("(" + kb.Enter)
	v.click("action:Save")
	v.await("has a fault, so the last good tree runs")
	v.reload()
	v.until("the last good tree", func() bool { return v.shows("so the last good tree runs") && v.shows("good >") })
	v.shot("web-last-good")

	v.press("gnip")
	v.click("action:More", "Restore the shipped tree")
	v.renameNode("Strike", "shared")
	v.click("action:Share", "action:More", "Restore the shipped tree")
	v.reload()
	v.await("ten waves to the boss")
	v.expectNo("This link brings")
	v.expectTidy(origin)
}

func TestInABrowserFilesOfAnyEncodingAreKeptWhole(t *testing.T) {
	const crab = `<root BTCPP_format="4"><Enemy name="Crabé"/><BehaviorTree ID="C"><Wander name="Café"/></BehaviorTree></root>`
	origin, v, dir := serve(t, staticHost), browse(t), t.TempDir()
	files := treefolder.Files{
		"wide.xml":   must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(crab))),
		"latin.xml":  []byte(`<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.ReplaceAll(crab, "é", "\xe9")),
		"marked.xml": []byte("\ufeff" + crab),
	}
	v.smallWindow()
	downloads := v.downloads()
	v.open(origin + subPath + "#sandbox")
	v.drop(writeFile(dir, "wide.xml", string(files["wide.xml"])))
	v.await("Café")
	v.press("ip")
	v.click("action:Save", "As wide.xml")
	v.await("Saved wide.xml")
	v.click("action:More", "My trees")

	must(chromedp.Call(v.ctx, cdppage.SetInterceptFileChooserDialog, cdppage.SetInterceptFileChooserDialogParams{Enabled: true}))
	v.click("Import")
	chosen := []string{writeFile(dir, "latin.xml", string(files["latin.xml"])), writeFile(dir, "marked.xml", string(files["marked.xml"]))}
	v.do(chromedp.SetUploadFiles("#thicket-file-chooser", chosen))
	v.await("Imported and saved latin.xml, marked.xml")

	v.open(origin + subPath)
	v.click("My trees", "Download all")
	v.shot("web-mytrees")
	v.expectNo("fault")
	got := must(imported.Unzip(v.awaitDownload(filepath.Join(downloads, "thicket-trees.zip"))))
	if !files.Match(got.Read) {
		t.Errorf("the archive holds %q", got)
	}
	v.expectTidy(origin)
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	// Over plain HTTP a page has no Web Locks, and tells a live tab by other means.
	for name, prepare := range map[string]string{"secure": "0", "plain": "delete Navigator.prototype.locks"} {
		t.Run(name, func(t *testing.T) {
			address := serve(t, staticHost) + subPath
			start := func(v *visitor, link string) {
				v.prepare(prepare)
				v.open(address + link)
			}
			first := browse(t)
			first.smallWindow()
			start(first, "#sandbox")
			first.press("=")
			first.awaitTrue("Object.keys(localStorage).join().includes('autosave')")

			second := first.anotherTab()
			start(second, "")
			second.await("ten waves to the boss")
			second.expectNo("Unsaved edits")
			must(second.ask(`localStorage['thicket/profile.json'] = '{"version":1,"best_run":4321,"run_wave":4}'`))

			first.comeToFront()
			first.press("m")
			first.do(chromedp.Navigate("about:blank"))

			second.comeToFront()
			second.await("best 4321")
			start(second, "")
			second.click("Ask me next time", "Continue")
			second.await("Wave 4 of 10")
		})
	}
}
