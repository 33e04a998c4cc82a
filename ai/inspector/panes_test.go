package inspector_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/inspector/ui"
)

// A strictWorkshop offers four types, has no ghosts, and allows what its rule does.
type strictWorkshop struct {
	inspector.Workshop
	editor *edit.Editor
	types  []ai.NodeType
}

func (w strictWorkshop) Editor(string) *edit.Editor { return w.editor }

func (w strictWorkshop) Types(string) []ai.NodeType { return w.types }

func designPlainly(t *testing.T, nodes string, allow func(*ai.Definition) error) designer {
	d := designer{file: parse(t, mainTree(nodes))}
	r := colonyRegistry()
	program, err := r.Compile(&parse(t, mainTree(`<AlwaysSuccess/>`)).Definition)
	if err == nil {
		d.mind, err = program.NewInstance(ai.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	swap := func(_ string, p *ai.Program[struct{}]) error { return d.mind.Swap(nil, p, nil) }
	w := strictWorkshop{Workshop: inspector.NewWorkshop(r, map[string]*ai.Definition{"Sleeper": &d.file.Definition}, swap)}
	for _, nodeType := range r.Types() {
		if slices.Contains([]string{"Selector", "When", "Sleep", "AlwaysFailure"}, nodeType.Name) {
			w.types = append(w.types, nodeType)
		}
	}
	w.editor = edit.New(&d.file.Definition, edit.Options{Types: w.types, Allow: allow})
	d.User = watch(t, &flock{minds: []*ai.Instance[struct{}]{d.mind}}, inspector.Options{Workshop: w})
	d.SetPanes(&inspector.Panes{
		Palette: ui.Rect{W: 200, H: 720},
		Tree:    ui.Rect{X: 200, W: 800, H: 450},
		Details: ui.Rect{X: 200, Y: 450, W: 800, H: 270},
		New:     []string{"Sleep"},

		Placeholder: &ai.Node{Type: "Sleep", Name: "Nothing"},
	})
	d.Wait(2)
	return d
}

func (d designer) expectShape(want string) {
	d.Helper()
	var shape func(nodes []*ai.Node) string
	shape = func(nodes []*ai.Node) string {
		var parts []string
		for _, n := range nodes {
			parts = append(parts, strings.TrimSuffix(n.Type+"("+shape(n.Children)+")", "()"))
		}
		return strings.Join(parts, " ")
	}
	if got := shape(d.file.Definition.MainTree().Children); got != want {
		d.Fatalf("the tree is %s, not %s", got, want)
	}
}

func TestThePaletteBuildsATreeWithAClickANode(t *testing.T) {
	d := designPlainly(t, "", nil)
	d.Read("new")
	if _, has := d.Controls()["palette:Sequence"]; has {
		t.Error("the palette has a type that the workshop does not list")
	}
	d.Click("palette:AlwaysFailure")
	d.Click("palette:When")
	d.Click("palette:Selector")
	d.expectShape("Selector(When(AlwaysFailure))")
	d.Click("palette:Sleep")
	d.awaitRunning("Sleep")
	d.Click("edit:Earlier")
	d.expectShape("Selector(Sleep When(AlwaysFailure))")
	d.Click("edit:Delete")
	d.Click("Undo")
	d.expectShape("Selector(Sleep When(AlwaysFailure))")
}

func TestANodeIsDraggedFromThePalette(t *testing.T) {
	d := designPlainly(t, `<Selector><AlwaysFailure/></Selector>`, nil)
	d.Drag(d.At("palette:Sleep", 0.5, 0.3), d.At("tree", 0.1, 0.1), d.At("node:AlwaysFailure", 0.05, 0.5))
	d.Drag(d.At("palette:When", 0.5, 0.3), d.At("tree", 0.1, 0.1), d.At("node:AlwaysFailure", 0.5, 0.5))
	d.Drag(d.At("palette:When", 0.5, 0.3), d.At("tree", 0.1, 0.1), ui.Pt(1200, 100))
	d.expectShape("Selector(Sleep When(AlwaysFailure))")
}

func TestAnEditThatIsNotAllowedIsRefusedHoweverItIsMade(t *testing.T) {
	const nodes = `<Selector><Sleep msec="900"/><AlwaysFailure/></Selector>`
	for way, try := range map[string]func(d designer){
		"palette": func(d designer) { d.Click("palette:When") },
		"button":  func(d designer) { d.Click("edit:Later") },
		"field":   func(d designer) { d.fill("param:msec", "5") },
		"key":     func(d designer) { d.Press(ebiten.KeyDelete) },
		"drag":    func(d designer) { d.Drag(d.At("node:Sleep", 0.5, 0.5), d.At("node:AlwaysFailure", 0.95, 0.5)) },
		"paste": func(d designer) {
			d.Holding(ebiten.KeyControlLeft, func() {
				d.Press(ebiten.KeyC)
				d.Press(ebiten.KeyV)
			})
		},
	} {
		t.Run(way, func(t *testing.T) {
			d := designPlainly(t, nodes, func(*ai.Definition) error { return errors.New("no edits are left") })
			before := saved(t, d.file)
			d.Click("node:Sleep")
			try(d)
			d.Read("no edits are left")
			if after := saved(t, d.file); after != before {
				t.Errorf("the tree became\n%s", after)
			}
		})
	}
}

func TestFiddlingWithThePlainEditorKeepsToItsRule(t *testing.T) {
	const mostNodes = 4
	allow := func(def *ai.Definition) error {
		var nodes []*ai.Node
		for _, tree := range def.Trees {
			nodes = append(nodes, tree.Children...)
		}
		for i := 0; i < len(nodes); i++ {
			nodes = append(nodes, nodes[i].Children...)
		}
		if len(nodes) > mostNodes {
			return errors.New("too many nodes")
		}
		return nil
	}
	d := designPlainly(t, "", allow)
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		d.Fiddle(rng)
		if err := allow(&d.file.Definition); err != nil {
			t.Fatalf("after %d things: %v", i, err)
		}
	}
}

func TestAPlaceholderGivesWayToTheFirstNodeAndComesBackWithTheLastDeletion(t *testing.T) {
	d := designPlainly(t, `<Sleep name="Nothing" msec="9"/>`, nil)
	d.Click("palette:When")
	d.Click("palette:Selector")
	d.Click("palette:AlwaysFailure")
	d.expectShape("When(Selector(AlwaysFailure))")
	d.Click("node:Selector")
	d.Click("edit:Delete")
	d.expectShape("When(Sleep)")
	d.Drag(d.At("palette:AlwaysFailure", 0.5, 0.3), d.At("tree", 0.1, 0.1))
	d.expectShape("When(AlwaysFailure)")
}

func TestACardMovesOutOfItsParentByAButton(t *testing.T) {
	d := designPlainly(t, `<Selector><Selector><Sleep msec="9"/><AlwaysFailure/></Selector></Selector>`, nil)
	d.Click("node:Sleep")
	d.Click("edit:Move out")
	d.expectShape("Selector(Selector(AlwaysFailure) Sleep)")
}

func TestATipWaitsForThePointerToMoveAfterAClick(t *testing.T) {
	const tip = "Add after"
	d := designPlainly(t, `<Selector><AlwaysFailure/></Selector>`, nil)
	d.Click("palette:Sleep")
	d.Wait(60)
	if d.Sees(tip) {
		t.Error("a tip covers what the click did")
	}
	d.Hover(d.At("palette:Sleep", 0.3, 0.3))
	d.Wait(60)
	d.Read(tip)
}
