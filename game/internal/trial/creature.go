package trial

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// A creature is a tree file as a trial writes it: its parts, with nothing round them.
type creature struct {
	ID    string `xml:"id,attr"`
	Stats struct {
		Attrs []xml.Attr `xml:",any,attr"`
	} `xml:"Enemy"`
	Keys innerXML `xml:"Blackboard"`
	// Nodes are those of its main tree, unless the player writes that.
	Nodes innerXML `xml:"Tree"`
	// Subtrees are whole BehaviorTree elements, and their Blackboards.
	Subtrees innerXML `xml:"Subtrees"`
}

// file returns the creature's tree file, with some nodes as its main tree.
func (c creature) file(nodes string) []byte {
	var text strings.Builder
	text.WriteString(xml.Header)
	version := 1
	if strings.Contains(c.Keys.Text, "[]") {
		version = 2 // which lists need
	}
	fmt.Fprintf(&text, "<root BTCPP_format=\"4\" thicket_format=\"%d\" main_tree_to_execute=\"Main\">\n  <Enemy", version)
	for _, attr := range c.Stats.Attrs {
		fmt.Fprintf(&text, ` %s="`, attr.Name.Local)
		_ = xml.EscapeText(&text, []byte(attr.Value)) // a Builder never fails
		text.WriteByte('"')
	}
	text.WriteString("/>\n\n")
	if strings.TrimSpace(c.Keys.Text) != "" {
		fmt.Fprintf(&text, "  <Blackboard>\n%s  </Blackboard>\n\n", indented(c.Keys.Text, "    "))
	}
	fmt.Fprintf(&text, "  <BehaviorTree ID=\"Main\">\n%s  </BehaviorTree>\n", indented(nodes, "    "))
	if strings.TrimSpace(c.Subtrees.Text) != "" {
		text.WriteString("\n" + indented(c.Subtrees.Text, "  "))
	}
	text.WriteString("</root>\n")
	return []byte(text.String())
}

// indented gives some lines a new margin, in place of that of the first.
func indented(text, margin string) string {
	text = strings.TrimLeft(strings.TrimRight(strings.ReplaceAll(text, "\r", ""), " \n"), "\n")
	old := text[:len(text)-len(strings.TrimLeft(text, " "))]
	var lines strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		if line != "" {
			lines.WriteString(margin + strings.TrimPrefix(line, old))
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}
