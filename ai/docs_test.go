package ai_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/thicket/ai"
)

func TestTheLibraryGuideQuotesTheExamples(t *testing.T) {
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	examples := words(string(must(os.ReadFile("example_test.go"))) + string(must(os.ReadFile("example_nodes_test.go"))))
	guide := strings.ReplaceAll(string(must(os.ReadFile("../docs/library.md"))), "\r", "")
	blocks := regexp.MustCompile("(?s)```(?:go|xml)\n(.*?)```").FindAllStringSubmatch(guide, -1)
	if len(blocks) == 0 {
		t.Error("the guide has no code")
	}
	for _, block := range blocks {
		if !strings.Contains(examples, words(block[1])) {
			t.Errorf("no example has this code:\n%s", block[1])
		}
	}
}

func TestTheNodeReferenceIsCurrent(t *testing.T) {
	const path, marker = "../docs/nodes.md", "<!-- The rest is generated: THICKET_UPDATE=1 go test ./ai -run NodeReference -->\n"
	page := strings.ReplaceAll(string(must(os.ReadFile(path))), "\r", "")
	preamble, _, _ := strings.Cut(page, marker)
	want := preamble + marker + nodeReference(ai.NewRegistry[spy]().Types())
	if os.Getenv("THICKET_UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if page != want {
		t.Errorf("%s is out of date: run this test with THICKET_UPDATE=1", path)
	}
}

func nodeReference(types []ai.NodeType) string {
	var page strings.Builder
	for _, family := range []string{"Thicket's nodes", "Standard nodes"} {
		fmt.Fprintf(&page, "\n## %s\n", family)
		for _, t := range types {
			if t.Standard != (family == "Standard nodes") {
				continue
			}
			fmt.Fprintf(&page, "\n### %s\n\nA %s%s. %s\n", t.Name, t.Kind, childrenText(t), t.Doc)
			if len(t.Ports) > 0 {
				page.WriteString("\n| parameter | takes | default | meaning |\n|---|---|---|---|\n")
			}
			for _, p := range t.Ports {
				fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", p.Name, takesText(p), defaultText(p), p.Doc)
			}
		}
	}
	return page.String()
}

// childrenText is empty for the number that is usual for the kind.
func childrenText(t ai.NodeType) string {
	switch {
	case t.MaxChildren == math.MaxInt || t.MaxChildren <= 1 && t.MinChildren == t.MaxChildren:
		return ""
	case t.MinChildren == t.MaxChildren:
		return fmt.Sprintf(" with %d children", t.MinChildren)
	}
	return fmt.Sprintf(" with %d or %d children", t.MinChildren, t.MaxChildren)
}

func takesText(p ai.PortInfo) string {
	if len(p.Choices) > 0 {
		return "`" + strings.Join(p.Choices, "`, `") + "`"
	}
	value := strings.Replace(p.Type.String(), "any", "literal", 1)
	if p.Min < p.Max && p.Max < math.MaxInt32 {
		value += fmt.Sprintf(" from %v to %v", p.Min, p.Max)
	} else if p.Min < p.Max {
		value += fmt.Sprintf(" from %v", p.Min)
	}
	switch p.Role {
	case ai.RoleInput:
		return value + ", or `{key}`"
	case ai.RolePerChild:
		return value + ", or `{key}`, parted by `;`"
	case ai.RoleOutput:
		return "key"
	case ai.RoleScript:
		return "[expression](#expressions)"
	default:
		return value
	}
}

func defaultText(p ai.PortInfo) string {
	switch {
	case p.Default != "":
		return "`" + p.Default + "`"
	case p.Optional:
		return "none"
	}
	return "required"
}
