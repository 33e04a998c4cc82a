//go:build e2e

package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// shrink makes the window small, which software GL draws much faster.
func (v *visitor) shrink() { v.do(chromedp.EmulateViewport(720, 450)) }

// prepare has a script run in each page before the page's own.
func (v *visitor) prepare(script string) {
	must(chromedp.Call(v.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

func (v *visitor) awaitTrue(expression string) {
	v.Helper()
	v.poll(expression, func() bool { return must(v.ask("String("+expression+")")) == "true" })
}

// playOn fails unless the world takes some more ticks.
func (v *visitor) playOn(ticks int) {
	v.Helper()
	v.look()
	from := v.Tick
	v.until("more ticks", func() bool { return v.Tick >= from+ticks })
}

// listenIn keeps in window.loudest the peak of all that goes to the speaker.
const listenIn = `window.loudest = 0;
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (to) {
		if (to instanceof AudioDestinationNode) {
			const ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
			const samples = new Float32Array(ear.fftSize);
			setInterval(() => { ear.getFloatTimeDomainData(samples); loudest = Math.max(loudest, ...samples) }, 100);
		}
		return connect.call(this, to);
	};`

func TestThePagePlaysWithSoundOverPlainHTTPUnderAnyName(t *testing.T) {
	server := must(url.Parse(serve(t, staticHost)))
	origin := "http://thicket.test:" + server.Port()
	v := browse(t, chromedp.Flag("host-resolver-rules", "MAP thicket.test "+server.Hostname()), chromedp.Flag("no-proxy-server", true))
	v.shrink()
	v.prepare(listenIn)
	v.open(origin + subPath + "#sandbox")
	v.awaitTrue("!isSecureContext")
	v.poll("a slash to be heard", func() bool {
		v.press("j")
		return must(v.ask("String(loudest > 0.03 && loudest < 1)")) == "true"
	})
	v.playOn(30)
	v.expectTidy(origin)
}

func TestNoFaultOfSoundEndsTheGame(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.shrink()
	v.prepare(`window.failed = false;
		const fail = function () { failed = true; throw new Error("no sound today") };
		({
			"?missing": () => Object.defineProperty(window, "AudioContext", { get() { failed = true } }),
			"?context": () => { window.AudioContext = fail },
			"?voice": () => { AudioBufferSourceNode.prototype.start = fail },
		})[location.search]?.();`)
	for _, fault := range []string{"?missing", "?context", "?voice"} {
		v.open(origin + subPath + fault + "#sandbox")
		v.press("j")
		v.awaitTrue("failed")
		v.press("j")
		v.playOn(10)
	}
	v.expectTidy(origin)
}

func TestADroppedThingThatIsNoFileIsRefused(t *testing.T) {
	const refusal = "Only files can be dropped here"
	origin, v := serve(t, staticHost), browse(t)
	v.shrink()
	v.open(origin + subPath + "#sandbox")
	v.press("gn")
	// A picture dragged from another page is such an item: a File that is on no disk.
	must(v.ask(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["GIF89a"], "cat.gif", { type: "image/gif" }));
		return String(document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true })));
	})()`))
	v.awaitPage(refusal)
	v.playOn(10)
	v.shot("web-no-file")

	must(v.ask(`String(document.getElementById("notice").hidden = true)`))
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		text := &input.DragData{Items: []*input.DragDataItem{{MimeType: "text/plain", Data: "some words"}}, DragOperationsMask: 1}
		must(chromedp.Call(v.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 300, Y: 300, Data: text}))
	}
	v.awaitPage(refusal)

	v.drop(writeFile(t.TempDir(), "grunt.xml", strings.ReplaceAll(shippedTree("grunt.xml"), "WindUp", "WindUpp")))
	v.await("did you mean WindUp?")
	v.expectTidy(origin)
}

// pressWithCommand does as a Mac does: it never says that the letter came up.
// Command stays down for longer than a held key takes to repeat.
func (v *visitor) pressWithCommand(letter string) {
	const meta = 4
	v.key("keyDown", "MetaLeft")
	down := input.DispatchKeyEventParams{Type: "keyDown", Code: "Key" + strings.ToUpper(letter), Key: letter, Modifiers: meta}
	must(chromedp.Call(v.ctx, input.DispatchKeyEvent, down))
	v.playOn(35)
	v.key("keyUp", "MetaLeft")
	v.playOn(2)
}

func TestCommandKeysDoNotStickOnAMac(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.shrink()
	v.downloads()
	v.open(origin + subPath + "#sandbox")
	v.press("gnip")
	v.press("/strike" + kb.Enter)
	for _, name := range []string{"one", "two", "three"} {
		v.press(kb.F2 + name + kb.Enter)
	}
	v.press("p")
	for _, want := range []string{"two", "one"} {
		v.pressWithCommand("z")
		if v.Inspector.Selected != want {
			t.Fatalf("an undo went back to %q, not %q", v.Inspector.Selected, want)
		}
	}

	v.press("iui") // with no enemy, nothing else moves the player
	v.pressWithCommand("s")
	v.await("Saved")
	v.press("i")
	v.playOn(60) // for the camera to settle
	from := v.Player.At
	v.playOn(30)
	if v.Player.At.Sub(from).Len() > 2 {
		t.Errorf("the player walked on from %v to %v", from, v.Player.At)
	}
	v.key("keyDown", "KeyS")
	v.until("a walk", func() bool { return v.Player.At.Y > from.Y+20 })
	v.expectTidy(origin)
}
