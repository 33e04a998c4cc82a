package trace

import "example.com/thicket/ai"

// An Agent is something in a [World] that tools can show.
type Agent struct {
	// ID stays the same for the agent's life, also across a rewind. Entity keys
	// are taken to hold these.
	ID ai.Entity
	// Kind names the agents that share a tree.
	Kind     string
	Position ai.Vector
	// View is zero for something with no mind, such as the player, of which
	// only the position is kept.
	View ai.View
}

// A World is a game as tools see it.
type World interface {
	// Tick returns the number of steps taken.
	Tick() int64
	// AppendAgents appends the living agents. In a crowd, the first are watched.
	AppendAgents(agents []Agent) []Agent
}

// A Finder is a [World] that can find one agent without listing them all. Then
// the cost of watching does not grow with the crowd.
type Finder interface {
	// FindAgent returns the agent with an ID, if it is alive.
	FindAgent(id ai.Entity) (Agent, bool)
}

// A Namer is a [World] whose agents have names of their own, which tools show.
type Namer interface {
	// NameOf returns an agent's name, or "". A history asks when it begins to watch the
	// agent, and a census asks of every agent. Tools may also ask of an ID that is not alive.
	NameOf(id ai.Entity) string
}

// A Box is a wall or other fixed thing that a recording shows.
type Box struct {
	Min, Max ai.Vector
}

// A Scene is a [World] with walls to show in recordings.
type Scene interface {
	// AppendScenery appends the walls. It is asked about once a second.
	AppendScenery(boxes []Box) []Box
}

// Lone returns a world of one instance, with the ID 1 and the instance's clock.
func Lone(kind string, v ai.View) World { return lone{ID: 1, Kind: kind, View: v} }

type lone Agent

func (l lone) Tick() int64 {
	if l.View == (ai.View{}) {
		return 0
	}
	return l.View.Now()
}

func (l lone) AppendAgents(agents []Agent) []Agent { return append(agents, Agent(l)) }
