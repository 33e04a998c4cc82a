//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/release/site"
)

func TestTheWebBuildPlaysWithTheSameKeys(t *testing.T) {
	origin, v := serve(t, site.Handler), browse(t)
	v.open(origin + subPath + "#seed=1")
	v.await("ten waves to the boss")
	v.press(kb.Enter)
	v.await("Wave 1 of 10")
	from := v.Player.At
	v.key("keyDown", "KeyD")
	v.until("a walk", func() bool { return v.Player.At.X > from.X+60 })
	v.key("keyUp", "KeyD")
	v.press("==")
	v.until("the weight", func() bool { return v.weight("Hyper-attack").odds == 40 })
	v.await("Fight >")
	v.shot("web")
	v.expectTidy(origin)
}

func TestTheWebBuildPlaysInAFrame(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.window = "frames[0]"
	v.open(origin)
	v.press("n")
	v.until("an enemy", func() bool { return len(v.Enemies) == 1 })
	v.press(kb.Tab)
	v.awaitTrue("document.activeElement.tagName == 'IFRAME'")
	v.press(kb.Escape + kb.Tab)
	v.awaitTrue("document.activeElement.innerText == 'After'")
	v.expectTidy(origin)
}

func TestLinksOpenTheirScreensSharplyAtEachScale(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	for _, test := range []struct {
		scale       float64
		link, words string
	}{
		{1, "#crowd=300", "300 minds"},
		{1.25, "#lesson=aborts", "both sleepers"},
		{2, "#share=1.damaged", "the link is damaged"},
	} {
		v.do(chromedp.EmulateViewport(800, 520, chromedp.EmulateScale(test.scale)))
		v.open(origin + subPath + test.link)
		v.await(test.words)
		size := must(v.ask("(c => [c.width, c.height, c.clientWidth, c.clientHeight].join())(document.querySelector('canvas'))"))
		if want := fmt.Sprintf("%v,%v,800,520", 800*test.scale, 520*test.scale); size != want || v.Scale != test.scale {
			t.Errorf("at %v the canvas is %s, want %s, and the game's scale is %v", test.scale, size, want, v.Scale)
		}
		v.shot(fmt.Sprint("web-scale-", test.scale))
	}
	v.await("ten waves to the boss")
	v.expectTidy(origin)
}

func TestTheWebBuildPlaysByTouchOnAPhone(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.do(chromedp.EmulateViewport(390, 760, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(origin+subPath+"#play"))
	v.awaitPage("Play")
	v.shot("web-cover")
	v.do(chromedp.TapXY(195, 380))
	// The link opens with the touch controls, though the game has seen no finger.
	stick := v.spot("Drag")
	from := v.Player.InArena
	v.touch("touchStart", stick)
	v.look()
	v.touch("touchMove", stick.Add(ui.Pt(0, -50)))
	v.until("a walk", func() bool { return v.Player.InArena.Y < from.Y-43 })
	v.shot("web-phone")
	v.touch("touchEnd")
	v.until("an enemy", func() bool { return len(v.Enemies) > 0 })
	// The top bar's buttons have only icons here.
	inspect, menu := ui.Pt(326, 21), ui.Pt(363, 21)
	v.tap(inspect)
	v.tap(v.spot("Pause"))
	v.shot("web-phone-inspector")
	v.tap(v.spot("Panels"))
	v.await("Blackboard")
	v.tap(v.spot("Close"))
	v.tap(menu)
	v.tap(v.spot("Controls and help"))
	v.await("Drag in the arena")
	v.shot("web-phone-help")
	v.expectTidy(origin)
}

func TestThePageShowsProgressAndSaysWhatWentWrong(t *testing.T) {
	resume := make(chan struct{})
	origin := serve(t, func(dir string) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path != "/thicket.wasm" {
				staticHost(dir).ServeHTTP(w, r)
				return
			}
			wasm := must(os.ReadFile(filepath.Join(dir, "thicket.wasm")))
			must(w.Write(wasm[:len(wasm)*405/1000]))
			check(http.NewResponseController(w).Flush())
			select {
			case <-resume:
			case <-r.Context().Done():
			}
		})
	})
	v := browse(t)
	v.do(chromedp.Navigate(origin + subPath))
	v.awaitPage("Loading… 40%")
	close(resume)
	v.awaitPage("The download failed")

	v = browse(t, chromedp.Flag("disable-3d-apis", true))
	v.do(chromedp.Navigate(origin + subPath))
	v.awaitPage("Thicket needs WebGL")
}

func TestTheDownloadIsAtMostSixMegabytes(t *testing.T) {
	origin, total := serve(t, site.Handler), int64(0)
	for _, file := range must(os.ReadDir(built("web"))) {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, origin+subPath+file.Name(), nil))
		request.Header.Set("Accept-Encoding", "gzip")
		response := must(http.DefaultClient.Do(request))
		total += must(io.Copy(io.Discard, response.Body))
		check(response.Body.Close())
		if response.Header.Get("Content-Encoding") != "gzip" {
			t.Errorf("%s came with the status %d, and not compressed", file.Name(), response.StatusCode)
		}
	}
	t.Logf("%d bytes", total)
	if total > 6_000_000 {
		t.Error("that is over the limit")
	}
}

func TestAnEditSurvivesAReloadAndALinkOpensItElsewhere(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.open(origin + subPath + "#sandbox")
	v.press("gnip")
	v.click("node:Strike")
	v.press(kb.F2 + "wallop" + kb.Enter)
	v.await("wallop")
	v.poll("the autosave", func() bool { return strings.Contains(must(v.ask("Object.keys(localStorage).join()")), "autosave") })
	v.do(chromedp.Reload())
	v.begin()
	v.click("Bring them back")
	v.await("wallop")
	v.click("Inspect", "action:Share")
	v.await("The link is in the address bar")
	v.expectTidy(origin)
	link := must(v.ask("location.href"))
	v.do(chromedp.Navigate("about:blank"))

	friend := browse(t)
	friend.open(link)
	friend.await("wallop")
	friend.await("This link brings grunt.xml")
	friend.expectTidy(origin)
}

func TestASavedTreeAndItsIncludeSurviveAReload(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.do(chromedp.Navigate(origin + subPath + "#sandbox"))
	for name, text := range map[string]string{
		"grunt.xml": `<root BTCPP_format="4" main_tree_to_execute="Grunt"><include path="parts/rest.xml"/>
			<BehaviorTree ID="Grunt"><Sequence name="Day"><SubTree ID="Rest"/></Sequence></BehaviorTree></root>`,
		"parts/rest.xml": `<root BTCPP_format="4"><BehaviorTree ID="Rest"><Wait name="Snooze"/></BehaviorTree></root>`,
	} {
		must(v.ask(fmt.Sprintf("String(localStorage.setItem(%q, %q))", "thicket/trees/"+name, text)))
	}
	v.do(chromedp.Reload())
	v.begin()
	v.press("gnip")
	v.await("Snooze")
	v.click("node:Day")
	v.press(kb.F2 + "siesta" + kb.Enter)
	download := filepath.Join(v.downloads(), "grunt.xml")
	v.click("action:Save")
	v.poll("the download", func() bool {
		data, err := os.ReadFile(download)
		return err == nil && strings.Contains(string(data), "siesta")
	})
	v.do(chromedp.Reload())
	v.begin()
	v.press("gnip")
	v.until("the saved tree", func() bool { return v.shows("siesta") && v.shows("Snooze") })
	v.shot("web-saved")
	v.expectTidy(origin)
}

func TestDroppedFilesRunOrOpen(t *testing.T) {
	origin, v, dir, grunt := serve(t, staticHost), browse(t), t.TempDir(), shippedTree("grunt.xml")
	v.open(origin + subPath + "#sandbox")
	v.press("gn")
	v.drop(writeFile(dir, "grunt.xml", strings.ReplaceAll(grunt, "WindUp", "WindUpp")))
	v.await("did you mean WindUp?")
	v.drop(writeFile(dir, "grunt.xml", strings.Replace(grunt, `name="Idle"`, `name="ぶらぶら"`, 1)))
	v.until("the mended tree", func() bool { return v.shows("ぶらぶら") && !v.shows("did you mean") })
	v.shot("web-dropped")
	goTool("run", ".", "sim", "-ticks", "300", "-record", filepath.Join(dir, "fight"))
	v.drop(filepath.Join(dir, "fight"))
	v.until("the recording", func() bool { return v.shows("replay") && v.Inspector.Last == 300 })
	v.press(kb.Escape)
	v.await("Sandbox")
	v.expectTidy(origin)
}
