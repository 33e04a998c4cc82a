// Package remote lets a viewer in another process attach to a running game. It
// links no graphics, so it suits a server. Mount a [Server] under any path, and
// show it the world after each step:
//
//	server := remote.NewServer(remote.Options{})
//	http.Handle("/debug/thicket/", server)
//	go http.ListenAndServe("127.0.0.1:6060", nil)
//	for {
//		world.Step()
//		server.Observe(world)
//	}
//
// Then "thicket view http://127.0.0.1:6060/debug/thicket/" opens the inspector on
// it. [Dial] is the viewer's end, for a tool of your own.
//
// Whoever can reach the address can read every agent's tree and blackboard, but a
// web page cannot. Changes need [Options.Token].
//
// # How it works
//
// Only [Server.Observe] touches the world, so the game needs no lock. It gives
// each viewer a [trace.Feed], and puts that feed's bytes in a bounded outbox, which
// the goroutine of the viewer's request empties. Requests go the other way
// through queues that Observe empties. At the far end, a [Link] gives the bytes
// to a [trace.Mirror].
package remote
