package widget_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
)

func noX(text string) error {
	if strings.Contains(text, "x") {
		return errors.New("it has an x")
	}
	return nil
}

func logText(r *rig, text string) { r.note("took ", text) }

// typingIn returns a rig whose field has just been opened.
func typingIn(t *testing.T, f *field) *rig {
	f.Check = noX
	f.Commit = logText
	r := newRig(t, func(p *painter) {
		if f.Commit != nil {
			p.Field("field", line(0), *f)
		}
		p.Button("other", line(1), button{Do: logs("other")})
		p.Button("save", line(2), button{Do: logs("save"), NeedsTyping: true})
	})
	r.click("field")
	return r
}

func TestKeysEditALine(t *testing.T) {
	const left, right = ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	for want, keys := range map[string][]ebiten.Key{
		"é":    nil,
		"éabc": {left},
		"aébc": {ebiten.KeyHome, right},
		"abé":  {ebiten.KeyEnd, ebiten.KeyBackspace},
		"ébc":  {ebiten.KeyHome, ebiten.KeyBackspace, ebiten.KeyDelete},
		"abcé": {right, right, ebiten.KeyDelete},
	} {
		r := typingIn(t, &field{Text: "abc"})
		r.press(keys...)
		r.write("é\x07")
		r.press(ebiten.KeyEnter)
		r.expect("took " + want)
	}
}

func TestAPressInAnOpenFieldMovesTheCursor(t *testing.T) {
	r := typingIn(t, &field{Text: "abcd"})
	r.drag(ui.Pt(line(0).X+7+r.canvas.Measure("ab", ui.Style{Size: 13, Font: ui.Mono}), line(0).Center().Y))
	r.write("-")
	r.press(ebiten.KeyTab)
	r.expect("took ab-cd")
}

func TestALineIsBounded(t *testing.T) {
	r := typingIn(t, &field{})
	r.write(strings.Repeat("a", 3000))
	r.press(ebiten.KeyEnter)
	r.expect("took " + strings.Repeat("a", 2000))
}

func TestAShortcutsLetterIsNotTypedButWhatCameBeforeItIs(t *testing.T) {
	control := []ebiten.Key{ebiten.KeyControlLeft}
	r := typingIn(t, &field{})
	r.tick(ui.Devices{Held: control, Struck: []ebiten.Key{ebiten.KeyDigit7, ebiten.KeyControlLeft, ebiten.KeyS}, Typed: []rune("77s")})
	r.tick(ui.Devices{Held: control, Struck: []ebiten.Key{ebiten.KeyDigit1}, Typed: []rune("1")})
	r.tick(ui.Devices{Held: append(control, ebiten.KeyAltRight), Typed: []rune("{")})
	r.press(ebiten.KeyEnter)
	r.expect("took 77{")
}

func TestEachWayOutOfAField(t *testing.T) {
	const refusal = "“x” was not taken: it has an x"
	clickOn := func(name string) func(*rig, *field) { return func(r *rig, _ *field) { r.click(name) } }
	press := func(key ebiten.Key) func(*rig, *field) { return func(r *rig, _ *field) { r.press(key) } }
	vanish := func(r *rig, f *field) {
		f.Commit = nil
		r.wait(2)
	}
	for name, test := range map[string]struct {
		text    string
		lenient bool
		leave   func(*rig, *field)
		want    []string
		stays   bool
	}{
		"unchanged":                  {text: "old", leave: press(ebiten.KeyEnter)},
		"Escape":                     {text: "new", leave: press(ebiten.KeyEscape)},
		"a click":                    {text: "new", leave: clickOn("save"), want: []string{"took new", "save"}},
		"no longer painted":          {text: "new", leave: vanish, want: []string{"took new"}},
		"refused, Enter":             {text: "x", leave: press(ebiten.KeyEnter), stays: true},
		"refused, a click":           {text: "x", leave: clickOn("other"), want: []string{refusal, "other"}},
		"refused, no longer there":   {text: "x", leave: vanish, want: []string{refusal}},
		"refused, a button needs it": {text: "x", leave: clickOn("save"), want: []string{"save"}, stays: true},
		"lenient":                    {text: "x", lenient: true, leave: press(ebiten.KeyEnter), want: []string{"took x"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := &field{Text: "old", Lenient: test.lenient}
			r := typingIn(t, f)
			r.write(test.text)
			if r.shows("it has an x") != (test.text == "x") {
				t.Errorf("it shows %q", r.texts)
			}
			test.leave(r, f)
			r.expect(test.want...)
			if r.kit.Typing() != test.stays {
				t.Errorf("typing is %v", r.kit.Typing())
			}
		})
	}
}

func TestTheKeyThatLeavesAFieldIsNotTheGames(t *testing.T) {
	r := typingIn(t, &field{})
	r.press(ebiten.KeyEscape)
	if r.keysFree || !r.kit.TookKeys() {
		t.Error("Escape went on")
	}
	r.wait(1)
	if !r.keysFree || r.kit.TookKeys() {
		t.Error("the keys were not given back")
	}
}

func TestFinishCommitsOrSaysWhyNot(t *testing.T) {
	inField := typingIn(t, &field{Text: "old"})
	inQuestion := newRig(t, func(*painter) {})
	inQuestion.kit.Open(menu{Text: "old", Check: noX, Submit: logText})
	for _, r := range []*rig{inField, inQuestion} {
		r.write("7x")
		if commit, err := r.kit.Finish(); commit != nil || err == nil || !r.kit.Typing() {
			t.Fatalf("with refused text: %v", err)
		}
		r.press(ebiten.KeyBackspace)
		commit, err := r.kit.Finish()
		if err != nil || r.kit.Typing() {
			t.Fatalf("with good text: %v", err)
		}
		commit(r)
		r.expect("took 7")
	}
}

func TestWordsAreSelectedCopiedAndPasted(t *testing.T) {
	const control, shift, left, right = ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	for want, chords := range map[string][][]ebiten.Key{
		"sees_it && _":       {{ebiten.KeyEnd}, {control, shift, left}},
		"sees_it_ && 見張り":    {{ebiten.KeyHome}, {control, right}},
		"sees_it && 見_":      {{ebiten.KeyEnd}, {shift, left}, {shift, left}},
		"_見張り":               {{ebiten.KeyEnd}, {control, left}, {control, ebiten.KeyBackspace}},
		" && 見張りsees_it_":    {{ebiten.KeyHome}, {control, shift, right}, {control, ebiten.KeyX}, {ebiten.KeyEnd}, {control, ebiten.KeyV}},
		"見張り_sees_it && 見張り": {{ebiten.KeyEnd}, {control, shift, left}, {control, ebiten.KeyC}, {ebiten.KeyHome}, {control, ebiten.KeyV}},
		"_":                  {{ebiten.KeyEnd}, {control, ebiten.KeyA}},
	} {
		r := typingIn(t, &field{Text: "sees_it && 見張り"})
		for _, chord := range chords {
			r.tick(ui.Devices{Struck: chord})
			r.wait(1)
		}
		r.write("_")
		r.press(ebiten.KeyEnter)
		r.expect("took " + want)
	}
}

func TestAnInputMethodKeepsItsKeysUntilItsTextIsFinished(t *testing.T) {
	r := typingIn(t, &field{Text: "old"})
	r.tick(ui.Devices{Composing: "みh"})
	r.tick(ui.Devices{Composing: "みはり"})
	if !r.shows("みはり") {
		t.Errorf("it shows %q", r.texts)
	}
	r.tick(ui.Devices{Composing: "見張り", Struck: []ebiten.Key{ebiten.KeyEnter}})
	r.write("見張り")
	r.expect()
	r.press(ebiten.KeyEnter)
	r.expect("took 見張り")
}
