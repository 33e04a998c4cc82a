package remote_test

import (
	"fmt"
	"net"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/remote"
)

func heapBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// chatter makes a step that takes about 128 kB to tell.
func (g *game) chatter() {
	text := ai.ValueOf(strconv.FormatInt(g.tick, 10) + strings.Repeat(".", 4000))
	for _, guard := range g.guards {
		_ = guard.View().Set(note, text) // it is a string key
	}
	g.step()
}

// A listed game counts how often the server looks at it.
type listed struct {
	*game
	looks int
}

func (l *listed) Tick() int64 {
	l.looks++
	return l.tick
}

func (g *game) isWatched() bool {
	l := &listed{game: g}
	g.server.Observe(l)
	return l.looks > 0
}

func TestAViewerThatReadsNothingIsDroppedAndHoldsNoMemory(t *testing.T) {
	g := newGame(32, remote.Options{})
	host := serve(t, anyPort, g.server)
	before := heapBytes()
	deaf := must(net.Dial("tcp", host.Addr))
	defer func() { _ = deaf.Close() }()
	fmt.Fprintf(deaf, "GET / HTTP/1.1\r\nHost: localhost\r\n%s: 1\r\n\r\n", versionHeader)
	until(t, "the viewer", g.isWatched)
	for step := range 1000 {
		g.chatter()
		if step%50 != 0 {
			continue
		}
		if grown := heapBytes() - before; grown > 14<<20 {
			t.Fatalf("after %d steps the game holds %d more bytes", step, grown)
		}
	}
	if g.isWatched() {
		t.Error("the game still works for the viewer")
	}
	attached(t, g, urlOf(host))
}

func TestAViewerThatFellBehindComesBack(t *testing.T) {
	g := newGame(32, remote.Options{})
	v := attached(t, g, urlOf(serve(t, anyPort, g.server)))
	until(t, "the drop", func() bool { return !g.isWatched() }, g.chatter)
	until(t, "the loss", func() bool { return v.Lost != nil }, v.receive)
	dropped := g.tick
	until(t, "the present", func() bool { return v.Lost == nil && v.last() > dropped }, g.step, v.receive)
}

func TestViewersAreCounted(t *testing.T) {
	address := urlOf(serve(t, anyPort, newGame(1, remote.Options{}).server))
	var last *viewer
	for range 8 {
		last = dial(t, address)
	}
	if _, err := remote.Dial(t.Context(), address, remote.DialOptions{}); err == nil || !strings.Contains(err.Error(), "limit of 8 viewers") {
		t.Errorf("the ninth got %v", err)
	}
	last.Close()
	until(t, "a free place", func() bool {
		link, err := remote.Dial(t.Context(), address, remote.DialOptions{})
		if err == nil {
			link.Close()
		}
		return err == nil
	})
}
