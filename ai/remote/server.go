package remote

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/thicket/ai/internal/agents"
	"example.com/thicket/ai/trace"
)

// Options fits a server to its game. Every field may be left out.
type Options struct {
	// Name is what viewers call the world.
	Name string
	// TickRate is the ticks in a second, for the timeline. It is 60 unless set.
	TickRate int
	// Agents is how many each viewer watches at once, of any number in the
	// world. It is 32 unless set, and at most 256.
	Agents int

	// Token allows changes to keys, pins and tunables, by viewers that have it.
	// With none, the server is read-only. crypto/rand.Text makes a good one.
	Token string
	// Command is given each change, from within Observe, and must make it by the
	// end of the next step. With none, changes are applied at once.
	Command func(trace.Change) error

	// Hosts are names by which viewers may reach a loopback address, as through a
	// proxy on this machine. Localhost and IP addresses are always allowed.
	Hosts []string
}

const (
	usualTickRate = 60
	usualAgents   = 32
	maxViewers    = 8
	// maxWaitingChanges bounds the changes that one call of Observe makes.
	maxWaitingChanges = 64
)

// A Server serves a live world to viewers. It is an [http.Handler] that ignores
// the path, so it can be mounted anywhere.
type Server struct {
	options Options
	closed  context.Context
	close   context.CancelFunc
	changes chan *waitingChange

	// connected is replaced, and never changed, so that Observe needs no lock.
	connected atomic.Pointer[[]*viewer]
	// mutex is held to replace connected, and guards shutdowns.
	mutex     sync.Mutex
	shutdowns map[*http.Server]context.Context

	// These belong to Observe.
	feeds  []*feed
	lister agents.Lister
}

// NewServer returns a server with no viewer. It listens nowhere until it is mounted.
func NewServer(options Options) *Server {
	options.TickRate = cmp.Or(max(options.TickRate, 0), usualTickRate)
	options.Agents = cmp.Or(max(options.Agents, 0), usualAgents)
	s := &Server{
		options:   options,
		changes:   make(chan *waitingChange, maxWaitingChanges),
		shutdowns: map[*http.Server]context.Context{},
	}
	s.closed, s.close = context.WithCancel(context.Background())
	s.connected.Store(new([]*viewer))
	return s
}

// Observe shows the viewers the step that the world has just made, and makes the
// changes that they have asked for. Call it after every step, while no agent is
// ticking, from one goroutine at a time. It never waits for a viewer, and with
// none it does not look at the world.
//
// A game that is paused may go on calling it, so that new viewers see something.
// If the tick goes back, as for a new game or a rewind, the viewers start afresh.
func (s *Server) Observe(w trace.World) {
	viewers := *s.connected.Load()
	if len(viewers)+len(s.feeds)+len(s.changes) == 0 {
		return
	}
	s.matchFeedsTo(viewers)
	for _, f := range s.feeds {
		f.observe(w)
	}
	for range len(s.changes) {
		(<-s.changes).carryOut(func(r changeRequest) error { return s.change(w, r) })
	}
}

// matchFeedsTo closes the feeds of viewers that have left, and starts those of new ones.
func (s *Server) matchFeedsTo(viewers []*viewer) {
	s.feeds = slices.DeleteFunc(s.feeds, func(f *feed) bool {
		if f.viewer.hasLeft() {
			f.Close()
			return true
		}
		return false
	})
	for _, v := range viewers {
		if !v.hasLeft() && !slices.ContainsFunc(s.feeds, func(f *feed) bool { return f.viewer == v }) {
			s.feeds = append(s.feeds, newFeed(v, s.options))
		}
	}
}

func (s *Server) change(w trace.World, r changeRequest) error {
	agent, alive := s.lister.Find(w, r.Agent)
	if !alive || !agents.HasTree(agent) {
		return errors.New("the agent has gone")
	}
	change, err := r.changeOf(agent)
	if err != nil {
		return err
	}
	if s.options.Command != nil {
		err = s.options.Command(change)
	} else {
		err = s.lister.Apply(w, change)
	}
	if err != nil {
		return err
	}
	for _, f := range s.feeds {
		f.Credit(w, change)
	}
	return nil
}

// Close ends every viewer's stream, and refuses new ones. It may be called from
// any goroutine. The next Observe stops watching. [http.Server.Shutdown] needs no help from it.
func (s *Server) Close() { s.close() }

// admit reports false if there are too many viewers.
func (s *Server) admit(v *viewer) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	viewers := *s.connected.Load()
	if len(viewers) == maxViewers {
		return false
	}
	s.connected.Store(new(append(slices.Clip(viewers), v)))
	return true
}

func (s *Server) dismiss(v *viewer) {
	v.leave(errors.New("the viewer has left"))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	viewers := slices.Clone(*s.connected.Load())
	s.connected.Store(new(slices.DeleteFunc(viewers, func(other *viewer) bool { return other == v })))
}

// shutdownOf returns a channel that is closed when a request's server shuts
// down. That waits for every request, and a stream would never end.
func (s *Server) shutdownOf(r *http.Request) <-chan struct{} {
	host, ok := r.Context().Value(http.ServerContextKey).(*http.Server)
	if !ok {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.shutdowns[host] == nil {
		shutdown, begin := context.WithCancel(context.Background())
		host.RegisterOnShutdown(begin)
		s.shutdowns[host] = shutdown
	}
	return s.shutdowns[host].Done()
}
