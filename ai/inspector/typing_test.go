package inspector_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/internal/uitest"
	"example.com/thicket/ai/inspector/ui"
)

// withSave returns a user at the first weight's field, and the odds that an agent ran at each Save.
func withSave(t *testing.T) (u *uitest.User, save func(), saved *[]string) {
	f := newFlock(t, sleeper(), 1)
	saved = &[]string{}
	save = func() { *saved = append(*saved, f.minds[0].View().Describe(4)) }
	u = watch(t, f, inspector.Options{
		Workshop: f.workshop(sleeper),
		Actions:  func(string) []inspector.Action { return []inspector.Action{{Label: "Save", Do: save}} },
	})
	u.Click("node:WeightedRandom")
	u.Click("param:weights:1")
	return u, save, saved
}

func TestWhatIsBeingTypedIsCommittedBeforeASave(t *testing.T) {
	for name, how := range map[string]func(u *uitest.User, save func()){
		"by its button": func(u *uitest.User, _ func()) { u.Click("action:Save") },
		"from the menu": func(u *uitest.User, _ func()) {
			u.Click("Commands")
			u.Enter("save")
		},
		"by the game's own key": func(u *uitest.User, save func()) {
			u.Frame(ui.Devices{Struck: []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyS}, Typed: []rune("s")})
			if u.FinishTyping() == nil {
				save()
			}
		},
	} {
		u, save, saved := withSave(t)
		u.Type("3")
		how(u, save)
		if !slices.Equal(*saved, []string{"25% / 75%"}) {
			t.Errorf("%s: saved %q", name, *saved)
		}
	}
}

func TestRefusedTextStopsASaveAndStaysToBeMended(t *testing.T) {
	u, _, saved := withSave(t)
	u.Type("3x")
	u.Click("action:Save")
	u.Read("“3x” was not taken")
	if err := u.FinishTyping(); err == nil || len(*saved) > 0 {
		t.Fatalf("saved %q, and finishing gave %v", *saved, err)
	}
	u.Press(ebiten.KeyBackspace)
	u.Click("action:Save")
	if !slices.Equal(*saved, []string{"25% / 75%"}) {
		t.Errorf("mended, it saved %q", *saved)
	}
}

func TestANameBeingTypedIsFinishedToo(t *testing.T) {
	_, u := editable(t, sleeper)
	u.Click("node:Snore")
	u.Press(ebiten.KeyF2)
	u.Type("Dream")
	if err := u.FinishTyping(); err != nil {
		t.Fatal(err)
	}
	u.At("node:Dream", 0, 0)
}

func TestATypedWeightSurvivesAPressOnAnothersSlider(t *testing.T) {
	u, _, _ := withSave(t)
	u.Type("50")
	u.Drag(u.At("slider:weights:0", 0.5, 0.5))
	u.Read("50% / 50%")
}
