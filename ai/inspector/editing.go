package inspector

import (
	"errors"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/inspector/internal/graph"
	"example.com/thicket/ai/inspector/internal/widget"
	"example.com/thicket/ai/inspector/ui"
)

func (c chord) commanded() chord {
	c.command, c.name = true, "Ctrl "+c.name
	return c
}

// made reports an edit's error, or selects the node that it made.
func (i *Inspector) made(n *ai.Node, err error) {
	if i.report(err) {
		i.tree.wanted, i.side = n, nodeTab
		i.kit.ScrollToTop("node")
	}
}

// undoCommands are in the toolbar, and their buttons need no labels.
func (i *Inspector) undoCommands() []command {
	d := i.shownDraft()
	if d == nil {
		return nil
	}
	h, z := d.editor.History(), letter(ebiten.KeyZ)
	_, undoes := h.NextUndo()
	_, redoes := h.NextRedo()
	tell := func(verb string, step func() (string, bool)) func() {
		return func() {
			label, _ := step()
			i.Notify(verb + label)
		}
	}
	return []command{
		{name: "Undo", icon: "undo", chord: z.commanded(), repeats: true, off: !undoes, do: tell("Undone: ", h.Undo)},
		{name: "Redo", icon: "redo", chord: letter(ebiten.KeyY).commanded(), also: z.shifted().commanded(), repeats: true, off: !redoes, do: tell("Redone: ", h.Redo)},
	}
}

func (i *Inspector) addCommand() command {
	t := &i.tree
	return command{name: "Add", icon: "plus", chord: letter(ebiten.KeyN), off: t.source.draft == nil, do: func() {
		if t.draft == nil {
			t.insists = true
		} else {
			i.openAdd(i.addTarget(), false)
		}
	}}
}

// addTarget is the selected row, or else the topmost composite.
func (i *Inspector) addTarget() *graph.Row {
	t := &i.tree
	if t.selected != nil {
		return t.selected
	}
	root := t.graph.Cards[0]
	if len(root.Children) == 1 && root.Children[0].Main().Info.Kind == ai.KindComposite {
		return root.Children[0].Main()
	}
	return root.Main()
}

// editCommands act on the selected node of a draft.
func (i *Inspector) editCommands() []command {
	d, row := i.tree.draft, i.tree.selected
	if d == nil || row == nil {
		return nil
	}
	e, n := d.editor, row.Info.Source
	rename := command{name: "Rename", icon: "pencil", chord: letter(ebiten.KeyF2), do: func() { i.askName(row) }}
	if n == nil {
		return []command{rename, {name: "Declare a key", icon: "plus", do: func() { i.askKey(row.Inner) }}}
	}
	disable := command{name: "Disable", icon: "minus", chord: named(ebiten.KeyBackslash, `\`), do: func() { i.report(e.SetDisabled(n, n.Presence != ai.Disabled)) }}
	if n.Presence == ai.Disabled {
		disable.name, disable.icon = "Enable", "check"
	}
	arrow := func(key ebiten.Key, name string) chord { return named(key, name).commanded() }
	return []command{
		{name: "Make real", icon: "check", chord: letter(ebiten.KeyEnter), off: n.Presence != ai.Ghost, do: func() { i.made(n, e.Realise(n)) }},
		{name: "Add after", icon: "plus", chord: letter(ebiten.KeyN).shifted(), do: func() { i.openAdd(row, true) }},
		{name: "Attach", icon: "guard", chord: letter(ebiten.KeyU), do: func() { i.openAttach(row) }},
		rename,
		{name: "Duplicate", icon: "copy", chord: letter(ebiten.KeyY), do: func() { i.made(e.Duplicate(n)) }},
		disable,
		{name: "Delete", icon: "bin", chord: letter(ebiten.KeyDelete), also: letter(ebiten.KeyBackspace), do: func() { i.delete(row) }},
		{name: "Make a subtree", icon: "subtree", off: !row.Runs(), do: func() { i.askSubtree(row) }},
		{name: "Set any parameter", do: func() { i.askParam(n) }},
		{name: "Move to", do: func() { i.openMove(row) }},
		{name: "Move earlier", chord: arrow(ebiten.KeyArrowLeft, "←"), also: arrow(ebiten.KeyArrowUp, "↑"), do: func() { i.nudge(row, -1) }},
		{name: "Move later", chord: arrow(ebiten.KeyArrowRight, "→"), also: arrow(ebiten.KeyArrowDown, "↓"), do: func() { i.nudge(row, 1) }},
	}
}

// delete takes a decorator or service off its card, and anything else with all below it.
func (i *Inspector) delete(row *graph.Row) {
	e, c := i.tree.draft.editor, row.Card
	if row != c.Main() {
		i.made(c.Main().Info.Source, e.Strip(row.Info.Source))
	} else if i.report(e.Delete(row.Info.Source)) {
		i.tree.selected = c.Parent.Main()
	}
}

// placeOf returns where a card stands among its siblings.
func placeOf(c *graph.Card) edit.Place {
	at := inside(c.Parent)
	at.Index = slices.Index(c.Parent.Children, c)
	return at
}

// inside returns the place after a card's last child.
func inside(c *graph.Card) edit.Place {
	if tree := c.Main().Inner; tree != nil {
		return edit.Place{Tree: tree, Index: len(tree.Children)}
	}
	return edit.Place{Parent: c.Main().Info.Source, Index: len(c.Children)}
}

func (d *draft) accepts(c *graph.Card) bool {
	main := c.Main()
	return main.Inner != nil || main.Info.Source != nil && d.editor.Accepts(main.Info.Source)
}

// nudge moves a card past its neighbour. Sideways keys do that for any row, and
// the others move a decorator or service within its stack.
func (i *Inspector) nudge(row *graph.Row, step int) {
	e, c := i.tree.draft.editor, row.Card
	if at := slices.Index(c.Rows, row) + min(step, 0); row != c.Main() && len(c.Rows) > 2 && widget.Arrow(i.kit.Keys).Y != 0 {
		if at >= 0 && at+2 < len(c.Rows) {
			i.made(row.Info.Source, e.Lower(c.Rows[at].Info.Source))
		}
		return
	}
	to := placeOf(c)
	to.Index += step
	if step > 0 {
		to.Index++
	}
	i.made(row.Info.Source, e.Move(row.Info.Source, to))
}

// menuAt returns where a menu about a row opens.
func (i *Inspector) menuAt(row *graph.Row) ui.Point {
	r := widget.Within(i.tree.toScreen(row.Area()), i.tree.area)
	return ui.Pt(r.Right()+10, r.Y)
}

// branchName returns the name that a card has from a guard on it, or "".
func branchName(c *graph.Card) string {
	for _, row := range c.Rows[:len(c.Rows)-1] {
		if row.Info.Name != "" {
			return row.Info.Name
		}
	}
	return ""
}

func (i *Inspector) openMove(row *graph.Row) {
	d, n := i.tree.draft, row.Info.Source
	var list []widget.Item
	for _, c := range i.tree.graph.Cards {
		if d.accepts(c) && !c.Within(row.Card) {
			list = append(list, widget.Item{Label: c.Main().Name, Note: branchName(c), Icon: rowIcon(c.Main()), Do: func() { i.made(n, d.editor.Move(n, inside(c))) }})
		}
	}
	i.openMenu(widget.Menu{At: i.menuAt(row), Title: "Move " + row.Card.Main().Info.Label() + " into", Hint: "Type to find a parent", Items: list})
}

func typeItem(t ai.NodeType, do func()) widget.Item {
	row := &graph.Row{Info: ai.NodeInfo{Kind: t.Kind, Icon: t.Icon, Behaviour: t.Behaviour}}
	return widget.Item{Label: t.Name, Icon: rowIcon(row), Color: rowColor(row), Note: t.Kind.String(), Detail: t.Doc, Do: do}
}

func isWrapper(t ai.NodeType) bool { return t.Kind == ai.KindDecorator || t.Kind == ai.KindService }

// offered lists the types for a menu: the two usual composites, the game's own, and the standard's last.
func (d *draft) offered() []ai.NodeType {
	builtIn := len(ai.NewRegistry[struct{}]().Types())
	types := slices.Concat(d.listed[min(builtIn, len(d.listed)):], d.listed[:min(builtIn, len(d.listed))])
	rank := func(t ai.NodeType) int {
		switch {
		case t.Name == "Selector" || t.Name == "Sequence":
			return 0
		case t.Standard:
			return 3
		case isWrapper(t):
			return 2
		}
		return 1
	}
	slices.SortStableFunc(types, func(a, b ai.NodeType) int { return rank(a) - rank(b) })
	return slices.DeleteFunc(types, func(t ai.NodeType) bool { return t.Kind == ai.KindSubTree || t.Kind == ai.KindRoot })
}

// addItems puts a new node in a row's card if that has room, and otherwise after
// it, or in its place if it is a ghost. Decorators and services attach to it.
func (i *Inspector) addItems(row *graph.Row, after bool) (title string, list []widget.Item) {
	d, c := i.tree.draft, row.Card
	e, main := d.editor, c.Main()
	var at edit.Place
	var ghost *ai.Node
	switch {
	case c.Parent == nil || !after && d.accepts(c) && main.Info.Kind != ai.KindSubTree || !after && main.Inner != nil && len(c.Children) == 0:
		title, at = "Add to ", inside(c)
	case !after && main.Presence == ai.Ghost:
		title, ghost = "Add in place of ", main.Info.Source
		at, _ = e.Find(ghost)
	default:
		title, at = "Add after ", placeOf(c)
		at.Index++
	}
	add := func(nodeType string, params ...ai.Attr) {
		e.History().Begin()
		n, err := e.Add(at, nodeType, params...)
		if _, remains := e.Find(ghost); err == nil && remains {
			err = e.Delete(ghost)
		}
		e.History().End()
		i.made(n, err)
	}
	for _, t := range d.offered() {
		if isWrapper(t) && c.Parent != nil && !after {
			list = append(list, typeItem(t, func() { i.made(e.Wrap(row.Info.Source, t.Name)) }))
		} else {
			list = append(list, typeItem(t, func() { add(t.Name) }))
		}
	}
	for _, tree := range e.Definition().Trees {
		if tree != row.Owner && tree != e.Definition().MainTree() {
			list = append(list, widget.Item{
				Label: tree.ID, Icon: "subtree", Color: ui.Special, Note: "subtree", Detail: "Runs the tree " + tree.ID + ", which shares this one's keys.",
				Do: func() {
					add("SubTree", ai.Attr{Name: "ID", Value: tree.ID}, ai.Attr{Name: "_autoremap", Value: "true"})
				},
			})
		}
	}
	return title + main.Info.Label(), list
}

func (i *Inspector) openAdd(row *graph.Row, after bool) {
	title, list := i.addItems(row, after)
	i.openMenu(widget.Menu{At: i.menuAt(row), Title: title, Hint: "Type to find a node", Items: list})
}

func (i *Inspector) openAttach(row *graph.Row) {
	d := i.tree.draft
	var wrappers, composites []widget.Item
	for _, t := range d.offered() {
		if isWrapper(t) {
			wrappers = append(wrappers, typeItem(t, func() { i.made(d.editor.Wrap(row.Info.Source, t.Name)) }))
		} else if t.Kind == ai.KindComposite {
			composites = append(composites, typeItem(t, func() { i.made(d.editor.Wrap(row.Info.Source, t.Name)) }))
		}
	}
	i.openMenu(widget.Menu{
		At: i.menuAt(row), Title: "Put round " + row.Info.Label(), Hint: "A decorator, service or composite", Items: append(wrappers, composites...),
	})
}

func (i *Inspector) askName(row *graph.Row) {
	e, n := i.tree.draft.editor, row.Info.Source
	p := Prompt{Title: "Rename " + row.Info.Label(), Text: row.Info.Name}
	p.Submit = func(name string) {
		if n == nil {
			i.report(e.RenameTree(row.Inner, name))
		} else {
			i.report(e.Rename(n, name))
		}
	}
	i.Ask(p)
}

func needsText(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New("it needs a name")
	}
	return nil
}

func (i *Inspector) askSubtree(row *graph.Row) {
	e := i.tree.draft.editor
	i.Ask(Prompt{
		Title: "Make a subtree of " + row.Info.Label(), Message: "It behaves as before, and can then be added anywhere by this name.",
		Text: row.Info.Name, Check: needsText, Submit: func(id string) { i.made(e.Extract(row.Info.Source, id)) },
	})
}
