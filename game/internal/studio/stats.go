package studio

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// spritesOf lists the looks that shipped kinds have.
func spritesOf(shipped *world.Rules) []string {
	sprites := []string{shipped.Bot.Sprite}
	for _, k := range shipped.Kinds {
		sprites = append(sprites, k.Sprite)
	}
	slices.Sort(sprites)
	return slices.Compact(sprites)
}

// statsType describes the Enemy element, so that the editor gives each stat its widget.
func statsType(sprites []string) ai.NodeType {
	t := ai.NodeType{Spec: ai.Spec{Name: world.StatsElement}, Kind: ai.KindRoot}
	add := func(of ai.Type, port ai.Port) {
		t.Ports = append(t.Ports, ai.PortInfo{Port: port, Type: of, Role: ai.RoleSetting})
	}
	usual, _ := world.ParseStats(&ai.Node{})
	add(ai.TypeString, ai.Port{Name: "sprite", Doc: "Whose look it takes.", Default: usual.Sprite, Choices: sprites})
	for _, stat := range usual.List() {
		add(ai.TypeFloat, ai.Port{Name: stat.Name, Doc: stat.Doc, Default: strconv.FormatFloat(stat.Usual, 'f', -1, 64), Min: stat.Least, Max: stat.Most})
	}
	add(ai.TypeString, ai.Port{Name: "about", Doc: "What the sandbox says of it.", Optional: true})
	add(ai.TypeBool, ai.Port{Name: "boss", Doc: "Whether it is a boss.", Default: "false"})
	return t
}

// checkSprite warns of a look that there is no picture for.
func (s *Studio) checkSprite(k *world.Kind) ai.Diagnostics {
	if slices.Contains(s.sprites, k.Sprite) {
		return nil
	}
	message := fmt.Sprintf("there is no sprite %.30q, so it looks like a grunt: the sprites are %s", k.Sprite, strings.Join(s.sprites, ", "))
	return ai.Diagnostics{{Message: message, Warning: true}}
}
