package inspector_test

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai"
	"example.com/thicket/ai/inspector"
	"example.com/thicket/ai/trace"
)

type enemy struct {
	id   ai.Entity
	at   ai.Vector
	mind *ai.Instance[enemy]
}

type game struct {
	ebiten.Game
	ticks   int64
	enemies []*enemy
}

func (g *game) Tick() int64 { return g.ticks }

func (g *game) AppendAgents(agents []trace.Agent) []trace.Agent {
	for _, e := range g.enemies {
		agents = append(agents, trace.Agent{ID: e.id, Kind: "Grunt", Position: e.at, View: e.mind.View()})
	}
	return agents
}

// Two methods and one call put the inspector over a game.
func ExampleInspector_Wrap() {
	g := &game{}
	if err := ebiten.RunGame(inspector.New(g, inspector.Options{}).Wrap(g)); err != nil {
		log.Fatal(err)
	}
}
