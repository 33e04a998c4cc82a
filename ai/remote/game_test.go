package remote_test

import (
	"net"
	"net/http"
	"testing"
	"time"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const guardTree = `<root BTCPP_format="4">
	<Blackboard><Key name="alarm" type="bool" default="false"/><Key name="post" type="vector"/><Key name="note" type="string"/></Blackboard>
	<BehaviorTree ID="Guard"><Selector>
		<When test="alarm" aborts="both"><Sleep name="Fight" msec="60000"/></When>
		<WeightedRandom weights="1;1"><Sleep name="Walk" msec="50"/><Sleep name="Look" msec="50"/></WeightedRandom>
	</Selector></BehaviorTree></root>`

// A game is a world of guards, whose IDs count from 1.
type game struct {
	tick   int64
	guards []*ai.Instance[struct{}]
	server *remote.Server
}

func newGame(guards int, options remote.Options) *game {
	file := must(treefile.Parse("guard.xml", []byte(guardTree)))
	program := must(ai.NewRegistry[struct{}]().Compile(&file.Definition))
	g := &game{server: remote.NewServer(options)}
	for i := range guards {
		g.guards = append(g.guards, must(program.NewInstance(ai.Options{Seed: uint64(i)})))
	}
	return g
}

func (g *game) Tick() int64 { return g.tick }

func (g *game) FindAgent(id ai.Entity) (trace.Agent, bool) {
	if id < 1 || int(id) > len(g.guards) {
		return trace.Agent{}, false
	}
	return trace.Agent{ID: id, Kind: "guard", Position: ai.Vector{X: float64(id), Y: float64(g.tick % 100)}, View: g.guards[id-1].View()}, true
}

func (g *game) AppendAgents(agents []trace.Agent) []trace.Agent {
	for i := range g.guards {
		agent, _ := g.FindAgent(ai.Entity(i + 1))
		agents = append(agents, agent)
	}
	return agents
}

func (g *game) step() {
	g.tick++
	for _, guard := range g.guards {
		guard.Tick(&struct{}{})
	}
	g.server.Observe(g)
}

func (g *game) valueOfFirst(key int) ai.Value { return g.guards[0].View().Value(key) }

// The indexes of the guard's keys.
const (
	alarm = iota
	post
	note
)

const anyPort = "127.0.0.1:0"

// serve listens until the test ends, and returns the server with its Addr set.
func serve(t testing.TB, address string, handler http.Handler) *http.Server {
	listener := must(net.Listen("tcp", address))
	host := &http.Server{Addr: listener.Addr().String(), Handler: handler}
	go func() { _ = host.Serve(listener) }()
	t.Cleanup(func() { _ = host.Close() })
	return host
}

func urlOf(host *http.Server) string { return "http://" + host.Addr + "/" }

// A viewer is a link, with its latest news.
type viewer struct {
	*remote.Link
	trace.News
	holding bool
	hits    []*trace.Hit
	refusal error
}

func dial(t testing.TB, address string) *viewer {
	t.Helper()
	link, err := remote.Dial(t.Context(), address, remote.DialOptions{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(link.Close)
	v := &viewer{Link: link}
	v.receive()
	return v
}

func (v *viewer) receive() {
	v.News = v.Receive(v.holding)
	if v.Hit != nil {
		v.hits = append(v.hits, v.Hit)
	}
	if v.Refusal != nil {
		v.refusal = v.Refusal
	}
}

func (v *viewer) last() int64 {
	_, last := v.History.Range()
	return last
}

// sees returns an agent at the end of the history, or nil.
func (v *viewer) sees(id ai.Entity) *trace.Moment {
	return v.History.Moment(id, v.last(), trace.AllEvents)
}

// until does some things over and over, and fails the test if what it waits for does not come.
func until(t testing.TB, what string, done func() bool, meanwhile ...func()) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s never came", what)
		}
		for _, do := range meanwhile {
			do()
		}
	}
}

// attached returns a viewer that has seen a game's first guard.
func attached(t testing.TB, g *game, address string) *viewer {
	t.Helper()
	v := dial(t, address)
	until(t, "the first tick", func() bool { return v.sees(1) != nil }, g.step, v.receive)
	return v
}
