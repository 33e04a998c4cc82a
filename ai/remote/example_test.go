package remote_test

import (
	"log"
	"net/http"

	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
)

// An emptyWorld stands for the game's own.
type emptyWorld struct{ steps int64 }

func (w *emptyWorld) Tick() int64 { return w.steps }

func (w *emptyWorld) AppendAgents(agents []trace.Agent) []trace.Agent { return agents }

// Step reports whether the game goes on.
func (w *emptyWorld) Step() bool {
	w.steps++
	return w.steps < 600
}

func ExampleServer() {
	world := &emptyWorld{}

	server := remote.NewServer(remote.Options{Name: "Colony"})
	http.Handle("/debug/thicket/", server)
	go func() { log.Print(http.ListenAndServe("127.0.0.1:6060", nil)) }()
	for world.Step() {
		server.Observe(world)
	}
}
