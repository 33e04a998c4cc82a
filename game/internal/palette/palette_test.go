package palette_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/palette"
)

func TestNoFairNodeHasANumberThatMakesABodyStronger(t *testing.T) {
	unfair := []string{"pace", "speed", "damage", "amount", "push", "pull", "lunge", "braced", "kind"}
	for _, nodeType := range palette.Full().Types() {
		if nodeType.Name == "" {
			t.Fatal("the palette names a node that the game lacks")
		}
		whole, _ := brains.NewRegistry().Type(nodeType.Name)
		for _, port := range whole.Ports {
			if !slices.Contains(unfair, port.Name) {
				continue
			}
			offered := slices.ContainsFunc(nodeType.Ports, func(p ai.PortInfo) bool { return p.Name == port.Name })
			refused := palette.Full().Check(ai.Define("Main", nil, ai.Use(nodeType.Name).With(port.Name, "4")))
			if offered || len(refused) == 0 {
				t.Errorf("%s lets %s be set", nodeType.Name, port.Name)
			}
		}
	}
}

func TestWhatIsRefusedHasAReason(t *testing.T) {
	small, err := palette.Of("Sequence", "Attack")
	if err != nil {
		t.Fatal(err)
	}
	disabled := ai.Use("Inverter", ai.Use("Hit"))
	disabled.Presence = ai.Disabled
	for want, node := range map[string]*ai.Node{
		"Selector: this node is not in the palette": ai.Use("Selector", ai.Use("Attack")),
		"Hit: blows are ready-made":                 disabled,
		"Attack: _skipIf is a script":               ai.Use("Attack").With("_skipIf", "true"),
	} {
		refused := small.Check(ai.Define("Main", nil, ai.Use("Sequence", node)))
		if len(refused) != 1 || !strings.HasPrefix(refused[0].Message, want) || refused.Err() == nil {
			t.Errorf("got %v, want %s", refused, want)
		}
	}
	if _, err := palette.Of("Hit"); err == nil {
		t.Error("a palette may have Hit")
	}
}
