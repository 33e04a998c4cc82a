package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
)

// A chart is a Mermaid flowchart of a file's trees, and the included ones that they use.
type chart struct {
	bytes.Buffer
	kinds map[string]ai.Kind
	lists *edit.Editor
	byID  map[string]*ai.Tree
	queue []*ai.Tree
	roots map[*ai.Tree]int
	nodes int
}

func mermaid(file *treefile.File) ([]byte, error) {
	types := brains.NewRegistry().Types()
	c := chart{
		kinds: map[string]ai.Kind{}, byID: map[string]*ai.Tree{}, roots: map[*ai.Tree]int{},
		lists: edit.New(&file.Definition, edit.Options{Types: types}),
	}
	for _, t := range append(types, file.Model...) {
		c.kinds[t.Name] = t.Kind
	}
	own := file.OwnTrees()
	for _, tree := range file.Definition.Trees {
		c.byID[tree.ID] = cmp.Or(c.byID[tree.ID], tree)
		if len(own) == 0 {
			c.root(tree)
		}
	}
	for _, tree := range own {
		c.root(tree)
	}
	if len(c.queue) == 0 {
		return nil, errors.New(file.Name + " has no tree to draw")
	}
	c.WriteString("flowchart TD\n  classDef off stroke-dasharray:4 4,opacity:0.5\n")
	for i := 0; i < len(c.queue); i++ { //nolint:intrange // the queue grows meanwhile
		fmt.Fprintf(&c, "  t%d([\"%s\"])\n", i, plain(cmp.Or(c.queue[i].ID, "Tree")))
		c.children(fmt.Sprint("t", i), c.queue[i].Children, nil)
	}
	return c.Bytes(), nil
}

// root returns a tree's number, and sees that it is drawn.
func (c *chart) root(tree *ai.Tree) int {
	if _, ok := c.roots[tree]; !ok {
		c.roots[tree], c.queue = len(c.queue), append(c.queue, tree)
	}
	return c.roots[tree]
}

func (c *chart) children(parent string, nodes []*ai.Node, weights []string) {
	for i, n := range nodes {
		c.nodes++
		id, arrow, class := fmt.Sprint("n", c.nodes), "-->", ""
		if weights != nil && weights[i] != "" {
			arrow += `|"` + plain(weights[i]) + `"|`
		}
		if n.Presence != ai.Enabled {
			class = ":::off"
		}
		fmt.Fprintf(c, "  %s %s %s%s%s\n", parent, arrow, id, c.box(n), class)
		if used, _ := n.Attr("ID"); n.Type == "SubTree" && c.byID[used] != nil {
			fmt.Fprintf(c, "  %s -.-> t%d\n", id, c.root(c.byID[used]))
		}
		c.children(id, n.Children, c.lists.Entries(n, "weights"))
	}
}

// box returns a node's label in the brackets that give its shape.
func (c *chart) box(n *ai.Node) string {
	lines := []string{plain(n.Type)}
	if n.Name != "" {
		lines[0] = plain(n.Name + " (" + n.Type + ")")
	}
	for _, a := range n.Attrs {
		lines = append(lines, plain(a.Name+" = "+a.Value))
	}
	shape := `("%s")`
	switch kind, known := c.kinds[n.Type]; {
	case kind == ai.KindSubTree:
		shape = `[["%s"]]`
	case kind == ai.KindDecorator || kind == ai.KindService || kind == ai.KindCondition:
		shape = `{{"%s"}}`
	case kind == ai.KindComposite || !known && len(n.Children) > 0:
		shape = `["%s"]`
	}
	return fmt.Sprintf(shape, strings.Join(lines, "<br/>"))
}

// plain spells as codes whatever Mermaid could take for syntax, HTML or Markdown.
func plain(text string) string {
	var out strings.Builder
	runes := []rune(text)
	wordAt := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		switch {
		case !unicode.IsGraphic(r):
			out.WriteByte(' ')
		case r > unicode.MaxASCII || wordAt(i) || strings.ContainsRune(" =,?()", r), strings.ContainsRune("-._", r) && wordAt(i-1) && wordAt(i+1):
			out.WriteRune(r)
		default:
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
