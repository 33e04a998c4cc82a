//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// editTheGrunt opens the paused inspector on a grunt, with its Strike selected.
func (v *visitor) editTheGrunt(origin string) {
	v.open(origin + subPath + "#sandbox")
	v.press("nip/")
	v.insert("Strike")
	v.press(kb.Enter)
}

// compose has the input method show unfinished text.
func (v *visitor) compose(text string) {
	end := int64(len([]rune(text)))
	must(chromedp.Call(v.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end}))
}

// insert gives finished text with no keys, as an input method or a phone's keyboard does.
func (v *visitor) insert(text string) {
	v.until("a keyboard", v.hasKeyboard)
	must(chromedp.Call(v.ctx, input.InsertText, input.InsertTextParams{Text: text}))
	v.look()
	v.look()
}

// hasKeyboard reports whether the focus is where a phone would show its keyboard.
func (v *visitor) hasKeyboard() bool {
	return must(v.ask("document.activeElement.tagName")) == "TEXTAREA"
}

// control presses Control with a letter.
func (v *visitor) control(letter string) {
	const withControl = 2
	upper := strings.ToUpper(letter)
	send := func(event input.DispatchKeyEventParams) {
		must(chromedp.Call(v.ctx, input.DispatchKeyEvent, event))
		v.look()
	}
	send(input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Control", Code: "ControlLeft", Modifiers: withControl})
	key := input.DispatchKeyEventParams{Key: letter, Code: "Key" + upper, WindowsVirtualKeyCode: int64(upper[0]), Modifiers: withControl}
	for _, key.Type = range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
		send(key)
	}
	send(input.DispatchKeyEventParams{Type: "keyUp", Key: "Control", Code: "ControlLeft"})
}

// inAnotherField does something with the focus in a plain field, which stands for another program.
func (v *visitor) inAnotherField(text string, do func()) (left string) {
	must(v.ask(fmt.Sprintf(`(f => { f.id = "other"; f.value = %q; document.body.append(f); f.focus(); f.select(); return "" })
		(document.createElement("textarea"))`, text)))
	do()
	return must(v.ask(`(f => { f.remove(); document.querySelector("canvas").focus(); return f.value })(document.getElementById("other"))`))
}

func TestJapaneseIsTypedAndCardsCrossTheClipboardInABrowser(t *testing.T) {
	origin, v := serve(t, staticHost), browse(t)
	v.editTheGrunt(origin)
	v.press(kb.F2)
	v.until("a keyboard", v.hasKeyboard)
	v.compose("こうげき")
	v.await("こうげき")
	v.shot("web-composing")
	v.compose("攻撃")
	v.insert("攻撃")
	v.press(kb.Enter)
	v.spot("node:攻撃")

	v.control("c")
	v.await("Copied 攻撃")
	copied := v.inAnotherField("", func() { v.control("v") })
	if !strings.Contains(copied, `<WeightedRandom name="攻撃"`) || !strings.Contains(copied, `<Key name="distance"`) {
		t.Errorf("the clipboard has %q", copied)
	}
	v.inAnotherField(`<Wait name="休み" ticks="9"/>`, func() { v.control("c") })
	v.control("v")
	v.spot("node:休み")
	v.shot("web-pasted")
	v.expectTidy(origin)
}

func TestAFieldRaisesAPhonesKeyboardAndStaysAboveIt(t *testing.T) {
	const height, keyboardHeight = 664, 300
	origin, v := serve(t, staticHost), browse(t)
	v.do(chromedp.EmulateViewport(390, height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.editTheGrunt(origin)
	v.tap(v.spot("Add"))
	item := v.spot("menu:Sequence")
	if v.hasKeyboard() {
		t.Error("the keyboard hides the add menu")
	}
	v.shot("web-phone-add")
	v.tap(item)
	v.tap(v.spot("Panels"))
	field := v.spot("name")
	// This tap is so quick that no frame may see the finger.
	v.touch("touchStart", field)
	v.touch("touchEnd")
	for range 4 {
		v.look()
	}
	if !v.hasKeyboard() || field.Y > height-keyboardHeight {
		t.Errorf("the field is at %v, and the keyboard is up: %v", field, v.hasKeyboard())
	}
	v.insert("見張り")
	v.shot("web-phone-typing")
	v.press(kb.Enter)
	v.until("the keyboard to go", func() bool { return !v.hasKeyboard() })
	v.tap(v.spot("Panels"))
	v.spot("node:見張り")
	v.shot("web-phone-named")
	v.expectTidy(origin)
}
