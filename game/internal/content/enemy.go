package content

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/world"
)

// IsEnemy reports whether a file, which is nil if it could not be read, has
// stats of its own or the name of a shipped enemy.
func IsEnemy(name string, file *treefile.File) bool {
	return file != nil && StatsOf(file) != nil || ShippedStats(name) != nil
}

// StatsOf returns a file's Enemy element, or nil.
func StatsOf(file *treefile.File) *ai.Node {
	if i := slices.IndexFunc(file.Extras, func(n *ai.Node) bool { return n.Type == world.StatsElement }); i >= 0 {
		return file.Extras[i]
	}
	return nil
}

// ShippedStats returns the Enemy element of the shipped file of a name, in any capitals, or nil.
func ShippedStats(name string) *ai.Node {
	if shipped, err := treefile.Load(Shipped(), strings.ToLower(path.Base(name))); err == nil {
		return StatsOf(shipped)
	}
	return nil
}

// UnreadStats warns of each element that seems meant as a file's stats, but is not read as them.
func UnreadStats(file *treefile.File) ai.Diagnostics {
	var warnings ai.Diagnostics
	stats := StatsOf(file)
	for _, element := range file.Extras {
		var message string
		switch {
		case element == stats:
			continue
		case element.Type == world.StatsElement:
			message = fmt.Sprintf("this second %s is ignored: a file is one enemy, and has its stats on line %d", world.StatsElement, stats.Pos.Line)
		case nearlySpells(element.Type, world.StatsElement) || stats == nil && hasStat(element):
			message = fmt.Sprintf("the element %.40s is ignored: did you mean %s?", element.Type, world.StatsElement)
		default:
			continue
		}
		warnings = append(warnings, ai.Diagnostic{Pos: element.Pos, Warning: true, Message: message})
	}
	return warnings
}

func hasStat(element *ai.Node) bool {
	stats := append(world.StatNames(), "sprite")
	return slices.ContainsFunc(element.Attrs, func(a ai.Attr) bool { return slices.Contains(stats, a.Name) })
}

// nearlySpells reports whether two words have nearly the same letters, in any order or capitals.
func nearlySpells(a, b string) bool {
	const mostDifferences = 2
	surplus := map[rune]int{}
	for _, r := range strings.ToLower(a) {
		surplus[r]++
	}
	for _, r := range strings.ToLower(b) {
		surplus[r]--
	}
	differences := 0
	for _, count := range surplus {
		differences += max(count, -count)
	}
	return differences <= mostDifferences
}
