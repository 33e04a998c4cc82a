package usertrees

import (
	"strconv"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/world"
)

// statsType describes the Enemy element, so that the editor gives each stat its widget.
func statsType() ai.NodeType {
	t := ai.NodeType{Spec: ai.Spec{Name: world.StatsElement}, Kind: ai.KindRoot}
	add := func(of ai.Type, port ai.Port) {
		t.Ports = append(t.Ports, ai.PortInfo{Port: port, Type: of, Role: ai.RoleSetting})
	}
	usual, _ := world.ParseStats(&ai.Node{})
	add(ai.TypeString, ai.Port{Name: "sprite", Doc: "Whose look it takes.", Default: usual.Sprite, Choices: world.Sprites()})
	for _, stat := range usual.List() {
		add(ai.TypeFloat, ai.Port{Name: stat.Name, Doc: stat.Doc, Default: strconv.FormatFloat(stat.Usual, 'f', -1, 64), Min: stat.Least, Max: stat.Most})
	}
	add(ai.TypeString, ai.Port{Name: "about", Doc: "What the sandbox says of it.", Optional: true})
	add(ai.TypeBool, ai.Port{Name: "boss", Doc: "Whether it is a boss.", Default: "false"})
	return t
}
