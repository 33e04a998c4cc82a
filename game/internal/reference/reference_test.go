// These tests keep the pages that are generated from registries current.
package reference_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/world"
)

func TestTheNodeReferenceIsCurrent(t *testing.T) {
	types := ai.NewRegistry[struct{}]().Types()
	expectPage(t, "nodes.md",
		section("Thicket's nodes", types, func(t ai.NodeType) bool { return !t.Standard })+
			section("Standard nodes", types, func(t ai.NodeType) bool { return t.Standard }))
}

func TestTheEnemyReferenceIsCurrent(t *testing.T) {
	types := brains.NewRegistry().Types()[len(ai.NewRegistry[world.Body]().Types()):]
	page := "\n## Stats\n\n| stat | takes | default | meaning |\n|---|---|---|---|\n"
	for _, stat := range (world.Stats{}).List() {
		page += fmt.Sprintf("| `%s` | %v to %v | `%v` | %s |\n", stat.Name, stat.Least, stat.Most, stat.Usual, stat.Doc)
	}
	page += skillTable()
	page += "\n## Functions\n\nThese read the world, so a guard or a `_score` does not notice when their answers change.\n\n"
	page += "| function | gives | meaning |\n|---|---|---|\n"
	for _, f := range brains.NewRegistry().Functions() {
		if !f.BuiltIn {
			page += fmt.Sprintf("| `%s(%s)` | %s | %s |\n", f.Name, strings.Join(f.Params, ", "), f.Result, f.Doc)
		}
	}
	expectPage(t, "enemy-nodes.md", page+
		section("Services", types, func(t ai.NodeType) bool { return t.Kind == ai.KindService })+
		section("Tasks", types, func(t ai.NodeType) bool { return t.Kind == ai.KindTask })+
		section("Other nodes", types, func(t ai.NodeType) bool { return t.Kind != ai.KindService && t.Kind != ai.KindTask }))
}

func skillTable() string {
	table := "\n## Ready-made moves\n\nThe damage is multiplied by `power`. The range is the gap within which a move is worth starting.\n\n"
	table += "| sprite | task | move | damage | range | wind-up | in all |\n|---|---|---|---|---|---|---|\n"
	for _, sprite := range world.Sprites() {
		for slot, task := range []string{world.AttackSkill: "Attack", world.HyperSkill: "HyperAttack", world.HealSkill: "Heal"} {
			if s := world.SkillsOf(sprite)[slot]; s != nil {
				windUp, whole := s.Ticks()
				table += fmt.Sprintf("| `%s` | `%s` | %s | %v | %v | %d | %d |\n", sprite, task, s.Name, s.Damage, s.Range, windUp, whole)
			}
		}
	}
	return table
}

func expectPage(t *testing.T, name, generated string) {
	const marker = "<!-- The rest is generated: THICKET_UPDATE=1 go test ./game/internal/reference -->\n"
	path := "../../../docs/" + name
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := strings.ReplaceAll(string(data), "\r", "")
	preamble, _, _ := strings.Cut(page, marker)
	want := preamble + marker + generated
	if os.Getenv("THICKET_UPDATE") != "" {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if page != want {
		t.Errorf("docs/%s is out of date: run this test with THICKET_UPDATE=1", name)
	}
}

func section(title string, types []ai.NodeType, belongs func(ai.NodeType) bool) string {
	var page strings.Builder
	fmt.Fprintf(&page, "\n## %s\n", title)
	for _, t := range types {
		if !belongs(t) {
			continue
		}
		behaviour := ""
		if t.Behaviour != "" {
			behaviour = fmt.Sprintf(" that counts as `%s`", t.Behaviour)
		}
		fmt.Fprintf(&page, "\n### %s\n\nA %s%s%s. %s\n", t.Name, t.Kind, childrenText(t), behaviour, t.Doc)
		ports := slices.DeleteFunc(slices.Clone(t.Ports), func(p ai.PortInfo) bool {
			return t.Kind == ai.KindService && (p.Name == "interval" || p.Name == "deviation")
		})
		if len(ports) > 0 {
			page.WriteString("\n| parameter | takes | default | meaning |\n|---|---|---|---|\n")
		}
		for _, p := range ports {
			fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", p.Name, takesText(p), defaultText(p), p.Doc)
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
	if p.DataType != nil && p.DataType.Name != "any[]" {
		value = p.DataType.Name
	}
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
		if p.Type != ai.TypeAny {
			return value + " key"
		}
		return "key"
	case ai.RoleScript:
		return "[expression](#expressions)"
	default:
		return value
	}
}

func defaultText(p ai.PortInfo) string {
	switch {
	case p.Default != "" && p.Optional && p.Role == ai.RoleOutput:
		return "`" + p.Default + "`, if declared"
	case p.Default != "":
		return "`" + p.Default + "`"
	case p.Optional:
		return "none"
	}
	return "required"
}
