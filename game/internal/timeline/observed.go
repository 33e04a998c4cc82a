package timeline

import (
	"fmt"
	"slices"
	"strings"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/world"
)

// Observed shows a world to package trace.
type Observed struct{ World *world.World }

// Tick returns the number of steps taken.
func (o Observed) Tick() int64 { return int64(o.World.Tick) }

// AppendAgents appends the player and the enemies.
func (o Observed) AppendAgents(agents []trace.Agent) []trace.Agent {
	if o.World.HasPlayer() {
		agents = append(agents, agentOf(&o.World.Player))
	}
	for i := range o.World.Bodies {
		agents = append(agents, agentOf(&o.World.Bodies[i]))
	}
	return agents
}

// FindAgent returns one of them.
func (o Observed) FindAgent(id ai.Entity) (trace.Agent, bool) {
	if b := o.World.Body(id); b != nil {
		return agentOf(b), true
	}
	return trace.Agent{}, false
}

// NameOf calls an enemy what the fight does, which is not always after its file.
func (o Observed) NameOf(id ai.Entity) string {
	b := o.World.Body(id)
	if b == nil || id == world.PlayerID {
		return ""
	}
	isItsDouble := func(other world.Body) bool { return other.Side != b.Side && other.Species.Name == b.Species.Name }
	if b.Side == world.PlayerSide && slices.ContainsFunc(o.World.Bodies, isItsDouble) {
		return fmt.Sprintf("Your %s #%d", strings.ToLower(b.Species.Name), id)
	}
	return fmt.Sprintf("%s #%d", b.Species.Name, id)
}

func agentOf(b *world.Body) trace.Agent {
	agent := trace.Agent{ID: b.ID, Kind: b.Species.ID, Position: ai.Vector(b.At), View: b.Mind.View()}
	if b.ID == world.PlayerID && !b.World.Autopilot {
		agent.Kind = "player"
		agent.View = ai.View{}
	}
	return agent
}

// AppendScenery appends a box for each stretch of wall in a row.
func (o Observed) AppendScenery(boxes []trace.Box) []trace.Box {
	corner := func(col, row int) ai.Vector {
		return ai.Vector{X: float64(col * world.Tile), Y: float64(row * world.Tile)}
	}
	for row := range o.World.Arena.Rows {
		for from, to := range o.World.Arena.WallRuns(row) {
			boxes = append(boxes, trace.Box{Min: corner(from, row), Max: corner(to, row+1)})
		}
	}
	return boxes
}
