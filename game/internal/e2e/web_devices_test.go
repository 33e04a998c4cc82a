//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/thicket/ai/inspector/ui"
)

// standIns gives the page a gamepad with no standard layout, and notes which keys were left to the browser.
const standIns = `
	window.pad = { id: "Odd", index: 0, connected: true, mapping: "", axes: [0, 0, -1], buttons: [{ pressed: false, value: 0 }] };
	navigator.getGamepads = () => [pad];
	window.left = [];
	addEventListener("keydown", event => setTimeout(() => { if (!event.defaultPrevented) left.push(event.code) }), true);`

// One visit serves them all, since loading the game takes longer than any of them.
func TestThePageKeepsUpWithTheBrowserAndItsDevices(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.shrink()
	v.prepare(standIns)
	v.open(origin + subPath + "#sandbox")
	v.awaitTrue("thicketAudio.state == 'running'")
	v.expectBrowsersKeysToPass()
	v.expectHidingToPause()
	v.expectAnOddPadToSteer()
	v.expectQuickAndCancelledTouches()
	v.expectZoomToStaySharp()
	v.expectTidy(origin)
}

func (v *visitor) run(script string) {
	v.Helper()
	must(v.ask("(() => { " + script + "; return '' })()"))
}

func (v *visitor) expectBrowsersKeysToPass() {
	const control = 2
	for _, key := range []input.DispatchKeyEventParams{
		{Code: "F5", Key: "F5"}, {Code: "F11", Key: "F11"}, {Code: "F12", Key: "F12"}, {Code: "KeyL", Key: "д", Modifiers: control},
		{Code: "Equal", Key: "=", Modifiers: control}, {Code: "NumpadSubtract", Key: "-", Modifiers: control}, {Code: "Digit0", Key: "à", Modifiers: control},
		{Code: "Equal", Key: "="}, {Code: "KeyZ", Key: "z", Modifiers: control}, {Code: "Tab", Key: "Tab"},
	} {
		for _, key.Type = range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
			must(chromedp.Call(v.ctx, input.DispatchKeyEvent, key))
		}
	}
	v.playOn(2)
	if left := must(v.ask("left.join(' ')")); left != "F5 F11 F12 KeyL Equal NumpadSubtract Digit0" {
		v.Errorf("the browser was left these keys: %s", left)
	}
}

// expectHidingToPause hides the page and shows it again between two frames, since a hidden one gets none.
func (v *visitor) expectHidingToPause() {
	v.run(`Object.defineProperty(document, "hidden", { value: true, configurable: true });
		document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
		delete document.hidden`)
	v.until("a pause", func() bool { return v.Inspector.Paused })
	v.run(`for (const kind of ["keydown", "keyup"]) document.querySelector("canvas").dispatchEvent(new KeyboardEvent(kind, { code: "KeyP" }))`)
	v.until("a key shorter than a frame", func() bool { return !v.Inspector.Paused })
}

func (v *visitor) expectAnOddPadToSteer() {
	v.run("pad.buttons[0] = { pressed: true, value: 1 }")
	v.await("no standard layout")
	v.run("pad.buttons[0] = { pressed: false, value: 0 }")
	v.playOn(20) // for the dash to end
	from := v.Player.InArena
	v.run("pad.axes[0] = -1")
	v.until("a walk", func() bool { return v.Player.InArena.X < from.X-20 })
	v.shot("web-odd-pad")
	v.run("pad.axes[0] = 0")
}

// tapWithinAFrame ends a touch with touchend or touchcancel before the game can have looked.
func (v *visitor) tapWithinAFrame(at ui.Point, ending string) {
	v.run(fmt.Sprintf(`const target = document.querySelector("canvas");
		const finger = [new Touch({ identifier: 7, target, clientX: %v, clientY: %v })];
		target.dispatchEvent(new TouchEvent("touchstart", { changedTouches: finger, targetTouches: finger }));
		target.dispatchEvent(new TouchEvent(%q, { changedTouches: finger }))`, at.X, at.Y, ending))
}

func (v *visitor) expectQuickAndCancelledTouches() {
	v.do(chromedp.EmulateViewport(720, 450, chromedp.EmulateTouch))
	v.tap(v.Player.At)
	stick := v.spot("Drag")
	from := v.Player.InArena
	v.touch("touchStart", stick)
	v.touch("touchMove", stick.Add(ui.Pt(50, 0)))
	v.until("a walk", func() bool { return v.Player.InArena.X > from.X+10 })
	v.touch("touchCancel")
	v.await("Drag") // which shows only while no finger steers

	v.press(kb.Escape)
	help := v.spot("Controls and help")
	v.tapWithinAFrame(help, "touchcancel")
	for range 4 {
		v.look()
	}
	if !v.shows("Controls and help") || v.shows("Drag in the arena") {
		v.Error("a cancelled touch has pressed a button")
	}
	v.tapWithinAFrame(help, "touchend")
	v.until("the help", func() bool { return !v.shows("Resume") })
	v.press(kb.Escape)
}

func (v *visitor) expectZoomToStaySharp() {
	// The first is a zoom, and the second another monitor.
	for _, scale := range []float64{1.5, 1.25} {
		v.do(chromedp.EmulateViewport(480, 300, chromedp.EmulateScale(scale)))
		v.until("the new scale", func() bool { return v.Scale == scale })
		v.awaitTrue(fmt.Sprintf("(c => c.width == %v && c.clientWidth == 480)(document.querySelector('canvas'))", 480*scale))
	}
	v.shot("web-zoomed")
}
