package overlay_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector/overlay"
	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/inspector/ui/canvastest"
)

type line struct {
	text string
	area ui.Rect
}

func canvas() (*ui.Canvas, *[]line) {
	var lines []line
	c := &ui.Canvas{OnText: func(text string, area ui.Rect) { lines = append(lines, line{text, area}) }}
	c.Begin(800, 600, 1)
	return c, &lines
}

func has(lines []line, text string) bool {
	return slices.ContainsFunc(lines, func(l line) bool { return l.text == text })
}

// running returns an instance in the last of some branches, three names deep.
func running(t *testing.T, branches int) ai.View {
	top := ai.Use("Selector").Named("Top")
	for i := range branches {
		blow := ai.Use("Sequence", ai.Use("Sleep").With("msec", "999").Named(fmt.Sprint("Blow ", i))).Named("Strike")
		fight := ai.Use("When", ai.Use("Selector", blow)).With("test", fmt.Sprint("pick == ", i)).Named("Fight")
		top.Children = append(top.Children, fight)
	}
	keys := []ai.KeyDecl{{Name: "pick", Type: ai.TypeInt, Default: fmt.Sprint(branches - 1)}}
	program, err := ai.NewRegistry[int]().Compile(ai.Define("Test", keys, top))
	if err != nil {
		t.Fatal(err)
	}
	in, err := program.NewInstance(ai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	in.Tick(new(int))
	return in.View()
}

func TestAPathIsTheLastThreeNames(t *testing.T) {
	view := running(t, 1)
	if got := overlay.Path(view.Outline(), view.Current()); !slices.Equal(got, []string{"Fight", "Strike", "Blow 0"}) {
		t.Errorf("got %q", got)
	}
}

func TestLabelsOfABunchNeverOverlapAndCanBePicked(t *testing.T) {
	view := running(t, 1)
	for seed := range uint64(50) {
		rng, subjects := rand.New(rand.NewPCG(seed, 0)), make([]overlay.Subject, 8)
		for i := range subjects {
			at := ui.Pt(300+rng.Float64()*120, 200+rng.Float64()*120)
			subjects[i] = overlay.Subject{ID: ai.Entity(i), At: at, Radius: 15, Outline: view.Outline(), Node: view.Current()}
		}
		var labels overlay.Labels
		c, lines := canvas()
		labels.Draw(c, c.Bounds(), subjects)
		picked := map[ai.Entity]bool{}
		for i, a := range *lines {
			if id, ok := labels.At(a.area.Center()); ok {
				picked[id] = true
			}
			if slices.ContainsFunc((*lines)[:i], func(b line) bool { return a.area.Inset(1, 0).Overlaps(b.area) }) {
				t.Fatalf("seed %d: %v overlaps another", seed, a)
			}
		}
		if len(picked) != len(subjects) {
			t.Errorf("seed %d: %d of %d have a label with words", seed, len(picked), len(subjects))
		}
	}
}

func TestATreeThatIsTooLongFoldsAroundItsRunningBranch(t *testing.T) {
	view := running(t, 40)
	var tree overlay.Tree
	c, lines := canvas()
	tree.Draw(c, ui.Rect{W: 300, H: 200}, view, view.Current())
	if !has(*lines, "Blow 39") || has(*lines, "Blow 38") {
		t.Errorf("drew %v", *lines)
	}
}

func TestTheBlackboardShowsItsKeys(t *testing.T) {
	view := running(t, 8)
	var board overlay.Blackboard
	c, lines := canvas()
	board.Draw(c, ui.Rect{W: 300, H: board.Height(view)}, view)
	if !has(*lines, "pick") || !has(*lines, "7") {
		t.Errorf("drew %v", *lines)
	}
}

func TestTheOverlayLooksRight(t *testing.T) {
	view := running(t, 4)
	var c ui.Canvas
	c.Begin(420, 300, 1)
	c.Fill(c.Bounds(), ui.Surface)
	area := c.Bounds().Inset(8, 8)
	panel := area.CutRight(230)
	new(overlay.Blackboard).Draw(&c, panel.CutBottom(20), view)
	new(overlay.Tree).Draw(&c, panel, view, view.Current())
	agent := overlay.Subject{At: area.Center(), Radius: 12, Outline: view.Outline(), Node: view.Current(), Selected: true}
	new(overlay.Labels).Draw(&c, area, []overlay.Subject{agent})
	canvastest.Golden(t, &c, "overlay")
}
