package screen

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/world"
)

// A tour starts at a link, and goes from screen to screen. Each call of look checks the one on show.
type tour struct {
	link string
	walk func(r *rig, look func(name string))
}

// tours visit every screen. A new screen gets a line here.
func tours() []tour {
	return []tour{
		{"", tourTitle},
		{"#play", tourRun},
		{"#sandbox", tourSandbox},
		{"#crowd=100", func(_ *rig, look func(string)) { look("crowd") }},
		{"#lesson=1", tourLessons},
		{"#sandbox", tourInspector},
		{"", tourMyTrees},
		{"", tourViewer},
		{"#trials", tourTrials},
		{"#trials", tourHardTrials},
		{"#duels", tourDuels},
	}
}

func phoneSizes() []ui.Point {
	return []ui.Point{{X: 320, Y: 568}, {X: 375, Y: 553}, {X: 390, Y: 664}, {X: 750, Y: 340}, {X: 800, Y: 600}}
}

// With THICKET_SHOTS=DIR it keeps a picture of each screen.
func TestEveryControlCanBeUsedOnEverySmallScreen(t *testing.T) {
	walk := func(device string, size ui.Point) {
		for _, each := range tours() {
			t.Run(fmt.Sprintf("%.0fx%.0f-%s/%s", size.X, size.Y, device, each.link), func(t *testing.T) {
				t.Parallel()
				r := newRig(t, each.link)
				r.size = size
				if device == "touch" {
					r.onPhone(size)
				}
				each.walk(r, func(name string) {
					r.wait(3)
					r.keepShot(fmt.Sprintf("%s-%.0fx%.0f-%s", name, size.X, size.Y, device))
					r.expectUsable(name)
				})
			})
		}
	}
	for _, size := range phoneSizes() {
		walk("touch", size)
	}
	walk("mouse", ui.Pt(800, 600))
	walk("mouse", ui.Pt(1280, 720))
}

func (r *rig) keepShot(name string) {
	if dir := os.Getenv("THICKET_SHOTS"); dir != "" {
		file := must(os.Create(filepath.Join(dir, name+".png")))
		must(0, png.Encode(file, r.picture()))
		must(0, file.Close())
	}
}

// picture has the interface over the arena.
func (r *rig) picture() image.Image {
	r.arena.Begin(r.size.X, r.size.Y, 1)
	r.arena.Fill(r.arena.Bounds(), ui.Backdrop)
	if scene, ok := r.Arena(0); ok {
		r.arena.Clip(scene.Camera.View, func() {
			r.Art.Ground(&r.arena, scene.Camera, scene.World.Arena)
			r.Art.Action(&r.arena, scene)
		})
	}
	picture := r.arena.Rasterize()
	draw.Draw(picture, picture.Rect, r.Canvas.Rasterize(), image.Point{}, draw.Over)
	return picture
}

// expectUsable scrolls through the screen, and fails on a control that is unreachable, covered, cut or too small.
func (r *rig) expectUsable(screen string) {
	r.t.Helper()
	faults := map[string]bool{}
	// seen has each control, and whether all of it has been in view.
	seen := map[string]bool{}
	r.browse(func() bool {
		for i, p := range r.parts {
			if p.Role != ui.Control {
				continue
			}
			seen[p.Name] = seen[p.Name] || isWhole(p)
			if fault := r.faultOf(p, r.parts[i+1:]); fault != "" {
				faults[fmt.Sprintf("%q %s", p.Name, fault)] = true
			}
		}
		return true
	})
	for name, whole := range seen {
		if !whole {
			faults[fmt.Sprintf("%q is left out, or never wholly in view", name)] = true
		}
	}
	if len(seen) == 0 {
		faults["there are no controls"] = true
	}
	for fault := range faults {
		r.t.Errorf("%s: %s", screen, fault)
	}
}

// faultOf says what is wrong with a control as it lies now, given the parts that were painted after it.
func (r *rig) faultOf(p ui.Part, later []ui.Part) string {
	const rounding = 0.5
	if least := r.input.Target(12) - rounding; !p.Area.Empty() && min(p.Area.W, p.Area.H) < least {
		return fmt.Sprintf("is only %.0f by %.0f", p.Area.W, p.Area.H)
	}
	inner := p.Area.Intersect(p.Clip).Inset(rounding, rounding)
	if inner.Empty() {
		return ""
	}
	for _, other := range later {
		if other.Role != ui.Scroller && !other.Area.Intersect(other.Clip).Intersect(inner).Empty() {
			return fmt.Sprintf("is covered by %.40q", other.Name)
		}
	}
	for _, text := range r.texts[r.firstOnTop:] {
		start, cut := strings.CutSuffix(text.Text, "…")
		if cut && text.Text != p.Name && strings.HasPrefix(p.Name, start) && inner.Overlaps(text.Area) {
			return fmt.Sprintf("is cut to %q", text.Text)
		}
	}
	return ""
}

// has reports whether there is a control of a name, in view or not.
func (r *rig) has(name string) bool {
	for _, p := range r.partsIn(ui.Control) {
		if p.Name == name {
			return true
		}
	}
	return false
}

// tapIfThere is for a control that only some layouts have.
func (r *rig) tapIfThere(name string) (tapped bool) {
	r.t.Helper()
	tapped = r.has(name)
	if tapped {
		r.tap(name)
	}
	return tapped
}

func tourTitle(r *rig, look func(string)) {
	look("title")
	for _, section := range []string{"Lessons", "Crowd"} {
		r.tap(section)
		look("title-" + section)
		r.tap("Back")
	}
	r.tap("Settings and help")
	look("settings")
	r.tap("Controls and help")
	look("help")
	for r.tapIfThere("More") {
		look("help-more")
	}
}

// tourTabs looks at each tab of the panel, if it has any.
func tourTabs(r *rig, look func(string), prefix string) {
	for _, tab := range []string{"Keys", "Weights", "Scores", "Trace", "Sleepers", "Pick", "Machine"} {
		if r.tapIfThere(tab) {
			look(prefix + "-" + tab)
		}
	}
}

func tourRun(r *rig, look func(string)) {
	r.wait(150)
	look("run")
	if !r.has("Next") {
		r.tap("Panel")
	}
	r.tap("Pause")
	tourTabs(r, look, "run")
	r.tap("Menu")
	look("menu")
	r.tap("Resume")
	r.world().Player.Health = 1
	r.until("the result", func() bool { return r.shows("The thicket has you") })
	look("result")
}

func tourSandbox(r *rig, look func(string)) {
	look("sandbox")
	r.tap("Invulnerable", "Pause")
	for _, kind := range r.trees.Rules().Kinds {
		if !r.has(kind.Name) {
			r.tap("Spawn")
		}
		if kind.Boss {
			look("sandbox-spawn")
		}
		r.tap(kind.Name)
		look("sandbox-" + kind.ID)
		r.tapIfThere("Weights")
		look("sandbox-weights-" + kind.ID)
	}
}

func tourLessons(r *rig, look func(string)) {
	for i, l := range must(lesson.All()) {
		name := fmt.Sprint("lesson-", i+1)
		r.wait(2)
		if r.has("Try it") {
			look(name + "-sheet")
			r.expect(l.Text)
			r.tap("Try it")
		}
		look(name)
		r.expect(l.Try)
		tourTabs(r, look, name)
		r.tap("Inspect")
		look(name + "-inspector")
		r.tap("cross")
		r.tapIfThere("Read")
		r.tapIfThere("Next lesson")
	}
}

func tourInspector(r *rig, look func(string)) {
	must(0, r.stage().Do(world.Spawn("archer", r.world().Player.At.Add(world.Vec{X: 200}))))
	r.wait(40)
	r.tap("Pause", "Inspect")
	look("inspector")
	for _, menu := range []string{"menu", "Agent"} {
		r.tap(menu)
		look("inspector-" + menu)
		r.press(ebiten.KeyEscape)
	}
	// The root has the declarations, and the rest have each kind of parameter.
	for _, node := range []string{"Archer", "When", "WeightedRandom", "PickBest", "WindUp"} {
		r.press(ebiten.KeySlash)
		r.enter(node)
		r.wait(2)
		narrow := !r.has("tab:Node") && r.tapIfThere("eye")
		r.tap("tab:Node")
		look("editor-" + node)
		if narrow {
			r.tap("eye")
		}
	}
	r.press(ebiten.KeyN)
	look("editor-add")
	r.press(ebiten.KeyEscape, ebiten.KeyF2)
	look("editor-rename")
	r.press(ebiten.KeyEscape, ebiten.KeyB)
	if !r.has("tab:Node") {
		r.tap("eye")
	}
	for _, p := range r.partsIn(ui.Control) {
		if strings.HasPrefix(p.Name, "tab:") {
			r.tap(p.Name)
			look("inspector-" + strings.TrimPrefix(p.Name, "tab:"))
		}
	}
}

func tourMyTrees(r *rig, look func(string)) {
	r.tap("My trees")
	r.drop("crab.xml", crab)
	r.notices.Take()
	look("mytrees")
	r.tap("crab.xml")
	look("mytrees-file")
	r.tap("Edit as text")
	look("mytrees-text")
	r.write("<!-- a change -->")
	r.tap("Save", "Back")
	r.notices.Take()
	look("mytrees-versions")
	r.tap(r.trees.Files().Versions("crab.xml")[0].When.Local().Format("2 Jan 2006, 15:04:05"))
	look("mytrees-version")
	r.tap("Back", "Back", "New enemy")
	look("question-field")
}

func tourViewer(r *rig, look func(string)) {
	r.drop("door.xml", `<root><BehaviorTree ID="Door"><Fallback><IsOpen/><Knock/></Fallback></BehaviorTree></root>`)
	r.wait(10)
	look("viewer")
	r.press(ebiten.KeySlash)
	r.enter("Knock")
	if !r.has("tab:Node") {
		r.tap("eye")
	}
	r.tap("tab:Node")
	look("viewer-node")
}
