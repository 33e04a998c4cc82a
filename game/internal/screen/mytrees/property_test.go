package mytrees

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/thicket/ai/treefolder"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/screen/treeactions"
	"example.com/thicket/game/internal/usertrees"
)

// Every piece of work in this test leaves a mark in the text that no other has:
// an edit a node's name, and tuning a pair of weights.
var (
	editMark   = regexp.MustCompile(`name="mark\d+"`)
	tuningMark = regexp.MustCompile(`weights="\d+;9999"`)
)

func marksIn(text []byte) []string {
	return append(editMark.FindAllString(string(text), -1), tuningMark.FindAllString(string(text), -1)...)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A window is one running game.
type window struct {
	*treeactions.Actions
	id int
	// fresh has the marks of its latest edits that have not yet been autosaved.
	fresh map[string]bool
}

// A play is a user at random, with two windows open.
type play struct {
	t       *testing.T
	rng     *rand.Rand
	machine *machine
	windows [2]*window
	// onlooker changes nothing, and must be able to reach all that is stored.
	onlooker *window
	// saved has the marks that have ever been saved, and autosaved those of the latest edits.
	saved, autosaved map[string]bool
	counter          int
	log              []string
}

func newPlay(t *testing.T, seed uint64) *play {
	p := &play{t: t, rng: rand.New(rand.NewPCG(seed, 0)), saved: map[string]bool{}, autosaved: map[string]bool{}}
	p.machine = &machine{files: map[string][]byte{}, holders: map[string]int{}, written: func(name string, data []byte) {
		if strings.HasPrefix(name, "config/trees/") {
			for _, mark := range marksIn(data) {
				p.saved[mark] = true
			}
		}
	}}
	p.windows = [2]*window{p.open(false), p.open(false)}
	p.onlooker = p.open(true)
	return p
}

func (p *play) next() int {
	p.counter++
	return p.counter
}

func (p *play) open(looksOnly bool) *window {
	config := folder{machine: p.machine, root: "config", window: p.next(), looksOnly: looksOnly}
	actions := &treeactions.Actions{Trees: must(usertrees.Open("", config)), Notices: &kit.Notices{}, Questions: &kit.Questions{}, Exports: config}
	return &window{Actions: actions, id: config.window, fresh: map[string]bool{}}
}

func pick[T any](p *play, from []T) T { return from[p.rng.IntN(len(from))] }

func (p *play) note(format string, values ...any) {
	p.log = append(p.log, fmt.Sprintf(format, values...))
}

// newText has a fault one time in four.
func (p *play) newText(weights string) (text []byte, mark string) {
	mark = fmt.Sprintf(`name="mark%d"`, p.next())
	leaf := pick(p, []string{"<Wait/>", "<Wait/>", "<Wait/>", "<Wait/>", "<Wait/>", "<Wait/>", "<Wiat/>", "<Wait"})
	return fmt.Appendf(nil, `<root><Enemy/><BehaviorTree><WeightedRandom %s><Wander %s/>%s</WeightedRandom></BehaviorTree></root>`, weights, mark, leaf), mark
}

// supersede is for a mark that the user's own next edit of the same file overwrites.
func (p *play) supersede(w *window, old *regexp.Regexp, text []byte, mark string) {
	delete(w.fresh, string(old.Find(text)))
	delete(p.autosaved, string(old.Find(text)))
	w.fresh[mark] = true
}

func (p *play) edit(w *window, name string) {
	before := treefolder.Reader(w.Trees.Files().Latest).Content(name)
	weights := `weights="1;1"`
	if tuned := tuningMark.Find(before); tuned != nil {
		weights = string(tuned)
	}
	text, mark := p.newText(weights)
	p.note("edit %s: %s", name, mark)
	p.supersede(w, editMark, before, mark)
	w.Trees.SetText(name, text)
}

func (p *play) tune(w *window, name string) {
	status := w.Trees.Status(name)
	before := treefolder.Reader(w.Trees.Files().Latest).Content(name)
	if status.Running != usertrees.Itself || !editMark.Match(before) {
		return
	}
	weight := p.next()
	mark := fmt.Sprintf(`weights="%d;9999"`, weight)
	p.note("tune %s: %s", name, mark)
	p.supersede(w, tuningMark, before, mark)
	w.Trees.Weights().Set(usertrees.NodeNames(content.KindIn(w.Trees.Rules(), status.Kind))[0], []float64{float64(weight), 9999})
}

func (p *play) drop(w *window, name string) {
	text, mark := p.newText(`weights="1;1"`)
	dropped := pick(p, []string{name, strings.ToUpper(name), strings.Replace(name, ".", " (1).", 1)})
	p.note("drop %s: %s", dropped, mark)
	w.Borrow(treefolder.Files{dropped: text}, func([]string) {})
}

// link returns one from a stranger, which carries a file.
func (p *play) link(name string) string {
	stranger := &play{rng: p.rng, machine: &machine{files: map[string][]byte{}, holders: map[string]int{}, written: func(string, []byte) {}}}
	trees := stranger.open(true).Trees
	text, _ := p.newText(`weights="1;1"`)
	trees.SetText(name, text)
	return must(trees.Share(1)).Fragment
}

// useMyTrees does something on a file's page, chosen from all that is there.
func (p *play) useMyTrees(w *window) {
	s := screenOf(w)
	files := fileRows(s)
	used := len(w.Trees.Files().Entries()) // those are listed first
	pick(p, files[:max(used, 1)]).Do()
	page := s.shownList().columns()
	rows := slices.DeleteFunc(slices.Concat(page.left, page.right), func(r kit.Row) bool { return r.Do == nil || isForget(r) })
	if len(rows) == 0 {
		return
	}
	row := pick(p, rows)
	p.note("My trees, %s: %s", s.shownList().title, row.Label)
	row.Do()
	if version, opened := s.views[len(s.views)-1].(*versionView); opened {
		version.restore()
	}
	p.answer(w)
	page = s.shownList().columns()
	if undo := slices.IndexFunc(page.left, func(r kit.Row) bool { return r.Label == "Undo" }); undo >= 0 && p.rng.IntN(2) == 0 {
		p.note("undo")
		page.left[undo].Do()
	}
}

// answer gives any answer but the one that knowingly throws work away.
func (p *play) answer(w *window) {
	for w.Questions.Any() {
		q := w.Questions.Take()
		if q.Field != nil {
			title := pick(p, []string{"crab", "wasp", "moth"})
			p.note("  %s: %s", q.Heading, title)
			if q.Field.Check(title) == nil {
				q.Field.Submit(title)
			}
			continue
		}
		answer := pick(p, slices.DeleteFunc(q.Answers, func(i kit.Item) bool { return i.Label == "Go on without a copy" }))
		p.note("  %s: %s", q.Heading, answer.Label)
		answer.Do()
	}
}

// restart ends a window as a kill does, and opens another.
func (p *play) restart(slot int, link string) {
	maps.DeleteFunc(p.machine.holders, func(_ string, id int) bool { return id == p.windows[slot].id })
	w := p.open(false)
	p.windows[slot] = w
	_, _ = w.OpenLink(link) // most have none
	w.OfferUnsavedWork()
}

func (p *play) act(slot int) {
	w := p.windows[slot]
	name := pick(p, []string{"grunt.xml", "grunt.xml", "crab.xml", "wasp.xml"})
	switch roll := p.rng.IntN(100); {
	case roll < 24:
		p.edit(w, name)
	case roll < 31:
		p.tune(w, name)
	case roll < 46:
		p.note("save, showing %s", name)
		w.SaveAll(name)
	case roll < 56:
		p.drop(w, name)
	case roll < 60:
		p.note("open a link with %s", name)
		p.restart(slot, p.link(name))
	case roll < 64:
		p.note("restart")
		p.restart(slot, "")
	case roll < 72:
		p.note("see the other window's saves")
		w.Refresh()
	default:
		p.useMyTrees(w)
	}
	w = p.windows[slot]
	p.answer(w)
	p.checkMessages(w)
	if w.Trees.Autosave() == nil {
		maps.Copy(p.autosaved, w.fresh)
		clear(w.fresh)
	}
}

func (p *play) step() {
	slot := p.rng.IntN(len(p.windows))
	switch p.rng.IntN(8) {
	case 0:
		p.machine.failing = "config/" + pick(p, []string{"", "trees", "versions", "autosave", "last-good"})
	case 1:
		p.machine.untilKill = 1 + p.rng.IntN(5)
	}
	p.note("window %d, failing %q, killed at change %d:", slot, p.machine.failing, p.machine.untilKill)
	defer func() {
		p.machine.failing = ""
		p.machine.untilKill = 0
		if thrown := recover(); thrown == (killed{}) {
			p.note("killed")
			p.restart(slot, "")
			p.answer(p.windows[slot])
			p.windows[slot].Notices.Take()
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	p.act(slot)
}

func (p *play) fail(format string, values ...any) {
	p.t.Helper()
	p.t.Fatalf("%s\n%s", strings.Join(p.log, "\n"), fmt.Sprintf(format, values...))
}

var savedFile = regexp.MustCompile(`config/trees/([\w-]+\.xml)`)

// checkMessages fails if a file is said to be saved, and is not.
func (p *play) checkMessages(w *window) {
	for _, notice := range w.Notices.Take() {
		for _, match := range savedFile.FindAllStringSubmatch(notice.Text, -1) {
			stored, there := p.machine.files[match[0]]
			if !notice.Fault && (!there || !bytes.Equal(stored, treefolder.Reader(w.Trees.Files().Saved).Content(match[1]))) {
				p.fail("it is not true that %q", notice.Text)
			}
		}
	}
}

func screenOf(w *window) *Screen {
	return New(Needs{Trees: w.Trees, Actions: w.Actions, Edit: func(string) {}})
}

func (s *Screen) shownList() *listView {
	for _, v := range slices.Backward(s.views) {
		if list, ok := v.(*listView); ok {
			return list
		}
	}
	return nil
}

func isForget(r kit.Row) bool { return strings.HasPrefix(r.Label, "Forget") }

func fileRows(s *Screen) []kit.Row {
	home := s.shownList().columns()
	return slices.DeleteFunc(slices.Concat(home.left, home.right), func(r kit.Row) bool { return !treefolder.IsTreeFile(r.Label) })
}

// reachable opens every text that My trees leads to, and returns their marks.
func reachable(w *window) map[string]bool {
	marks := map[string]bool{}
	s := screenOf(w)
	for _, file := range fileRows(s) {
		file.Do()
		page := s.shownList().columns()
		asText := slices.DeleteFunc(slices.Clone(page.left), func(r kit.Row) bool { return !strings.HasSuffix(r.Label, "as text") })
		for _, row := range append(asText, page.right...) {
			if row.Do == nil || isForget(row) {
				continue
			}
			row.Do()
			var lines []string
			switch v := s.views[len(s.views)-1].(type) {
			case *editor:
				lines = v.buffer.lines
			case *versionView:
				lines = v.lines
			}
			for _, mark := range marksIn([]byte(strings.Join(lines, "\n"))) {
				marks[mark] = true
			}
			s.back()
		}
		s.back()
	}
	return marks
}

func (p *play) expectToReach(w *window, what string, wanted ...map[string]bool) {
	if !slices.ContainsFunc(wanted, func(marks map[string]bool) bool { return len(marks) > 0 }) {
		return
	}
	found := reachable(w)
	for _, marks := range wanted {
		for mark := range marks {
			if !found[mark] {
				p.fail("%s is lost: %s", what, mark)
			}
		}
	}
}

// TestNothingIsEverLost plays too few steps to outrun the history. THICKET_SEEDS asks for more plays.
func TestNothingIsEverLost(t *testing.T) {
	const steps = 70
	seeds, err := strconv.Atoi(os.Getenv("THICKET_SEEDS"))
	if err != nil {
		seeds = 12
	}
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := newPlay(t, seed)
			for range steps {
				p.step()
				p.onlooker.Refresh()
				p.expectToReach(p.onlooker, "saved or autosaved work", p.saved, p.autosaved)
				for _, w := range p.windows {
					p.expectToReach(w, "an edit that could not be autosaved", w.fresh)
				}
			}
			if len(p.saved) == 0 || len(p.autosaved) == 0 {
				t.Error("the play did no work that could be lost")
			}
		})
	}
}
