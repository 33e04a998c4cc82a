package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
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
	types   map[string]ai.NodeType
	editor  *edit.Editor // to read lists of weights
	byID    map[string]*ai.Tree
	queue   []*ai.Tree       // the trees to draw, in order
	numbers map[*ai.Tree]int // their places in the queue
	nodes   int              // how many have been drawn
}

func mermaid(file *treefile.File) ([]byte, error) {
	c := newChart(file)
	trees := file.OwnTrees()
	if len(trees) == 0 {
		trees = file.Definition.Trees
	}
	if len(trees) == 0 {
		return nil, errors.New(file.Name + " has no tree to draw")
	}
	for _, tree := range trees {
		c.enqueue(tree)
	}
	c.WriteString("flowchart TD\n  classDef off stroke-dasharray:4 4,opacity:0.5\n")
	for i := 0; i < len(c.queue); i++ { //nolint:intrange // the queue grows meanwhile
		fmt.Fprintf(c, "  t%d([\"%s\"])\n", i, plain(cmp.Or(c.queue[i].ID, "Tree")))
		c.children(fmt.Sprint("t", i), c.queue[i].Children, nil)
	}
	return c.Bytes(), nil
}

func newChart(file *treefile.File) *chart {
	types := brains.NewRegistry().Types()
	c := &chart{
		types:   map[string]ai.NodeType{},
		editor:  edit.New(&file.Definition, edit.Options{Types: types}),
		byID:    map[string]*ai.Tree{},
		numbers: map[*ai.Tree]int{},
	}
	for _, t := range types {
		c.types[t.Name] = t
	}
	for _, modelled := range file.Model {
		t := c.types[modelled.Name]
		t.Kind = modelled.Kind
		c.types[modelled.Name] = t
	}
	for _, tree := range slices.Backward(file.Definition.Trees) {
		c.byID[tree.ID] = tree
	}
	return c
}

// enqueue sees that a tree is drawn, and returns its number.
func (c *chart) enqueue(tree *ai.Tree) int {
	if _, queued := c.numbers[tree]; !queued {
		c.numbers[tree] = len(c.queue)
		c.queue = append(c.queue, tree)
	}
	return c.numbers[tree]
}

func (c *chart) children(parent string, nodes []*ai.Node, weights []string) {
	for i, n := range nodes {
		c.nodes++
		id := fmt.Sprint("n", c.nodes)
		arrow := "-->"
		if weights != nil && weights[i] != "" {
			arrow += `|"` + plain(weights[i]) + `"|`
		}
		box := c.box(n)
		if n.Presence != ai.Enabled {
			box += ":::off"
		}
		fmt.Fprintf(c, "  %s %s %s%s\n", parent, arrow, id, box)
		t := c.types[n.Type]
		if used, _ := n.Attr("ID"); t.Kind == ai.KindSubTree && c.byID[used] != nil {
			fmt.Fprintf(c, "  %s -.-> t%d\n", id, c.enqueue(c.byID[used]))
		}
		c.children(id, n.Children, c.editor.Entries(n, t.Traits.Weights))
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
	t, known := c.types[n.Type]
	switch kind := t.Kind; {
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
	for i, r := range runes {
		if !unicode.IsGraphic(r) {
			r = ' '
		}
		if isPlainAt(runes, i) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

func isPlainAt(text []rune, i int) bool {
	wordAt := func(i int) bool {
		return i >= 0 && i < len(text) && (unicode.IsLetter(text[i]) || unicode.IsDigit(text[i]))
	}
	follows := func(word string) bool { return strings.EqualFold(string(text[max(0, i-len(word)):i]), word) }
	switch r := text[i]; {
	case unicode.IsSpace(r) || !unicode.IsGraphic(r):
		// Even in quotes, "direction TB" makes a statement of its whole line. Markdown has rules for spaces at the start.
		return i > 0 && !follows("direction")
	case r == '°' || r == '¶':
		return false // Mermaid marks its own codes with these
	case r == '.' && follows("www"):
		return false // a link
	case strings.ContainsRune("-._", r):
		return wordAt(i-1) && wordAt(i+1)
	case r == ')':
		return i == 0 || !unicode.IsDigit(text[i-1]) || i == len(text)-1 // "1) " starts a list
	default:
		return r > unicode.MaxASCII || wordAt(i) || strings.ContainsRune("=,?(", r)
	}
}
