package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

const (
	// sendInterval is how often an outbox is emptied. The game wakes no one, which would cost it more than a tick's feed.
	sendInterval = 10 * time.Millisecond
	// writeSize is how much a viewer must take within the server's patience.
	writeSize      = 32 << 10
	maxRequestBody = 64 << 10
)

// ServeHTTP streams the world in answer to a GET, and takes a viewer's requests as POSTs.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch err := s.checkSender(r); {
	case err != nil:
		http.Error(w, err.Error(), http.StatusForbidden)
	case s.closed.Err() != nil:
		http.Error(w, errStopped.Error(), http.StatusServiceUnavailable)
	case r.Method == http.MethodGet:
		s.serveStream(w, r)
	case r.Method == http.MethodPost:
		s.serveRequest(w, r)
	default:
		w.Header().Set("Allow", "GET, POST")
		http.Error(w, "only GET and POST are allowed", http.StatusMethodNotAllowed)
	}
}

var errStopped = errors.New("the game has stopped serving")

func (s *Server) serveStream(w http.ResponseWriter, r *http.Request) {
	v := newViewer()
	if !s.admit(v) {
		http.Error(w, fmt.Sprintf("it has its limit of %d viewers", maxViewers), http.StatusServiceUnavailable)
		return
	}
	defer s.dismiss(v)
	shutdown := s.shutdownOf(r)

	out := stream{writer: w, control: http.NewResponseController(w)}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Accel-Buffering", "no") // for nginx
	if errors.Is(out.control.Flush(), http.ErrNotSupported) {
		http.Error(w, "the host's middleware hides Flush: its ResponseWriter needs an Unwrap method", http.StatusNotImplemented)
		return
	}
	err := out.write(s.greeting(v, r))
	ticker := time.NewTicker(sendInterval)
	defer ticker.Stop()
	var batch []byte
	for err == nil {
		select {
		case <-ticker.C:
			batch = v.collect(batch)
			err = out.writeOrBeat(batch)
		case <-s.closed.Done():
			v.leave(errStopped)
		case <-shutdown:
			v.leave(errStopped)
		case <-r.Context().Done():
			return
		case <-v.stay.Done():
			// The stream ends here, whether or not this arrives.
			_ = out.write(appendMessage(v.collect(nil), messageGoodbye, []byte(context.Cause(v.stay).Error())))
			return
		}
	}
}

func (s *Server) greeting(v *viewer, r *http.Request) []byte {
	h := hello{Viewer: v.id, Name: s.options.Name, TickRate: s.options.TickRate}
	if err := s.checkToken(r); err != nil {
		h.ReadOnly = err.Error()
	}
	text, _ := json.Marshal(h) // strings and a number cannot fail
	return appendMessage(append([]byte(magic), version), messageHello, text)
}

// A stream is a response that goes on for as long as its viewer takes it in.
type stream struct {
	writer    http.ResponseWriter
	control   *http.ResponseController
	lastWrite time.Time
}

func (s *stream) write(data []byte) error {
	s.lastWrite = time.Now()
	for part := range slices.Chunk(data, writeSize) {
		// This also lifts the host's own WriteTimeout. Without it, a dead viewer only holds its place for longer.
		_ = s.control.SetWriteDeadline(time.Now().Add(patience))
		if _, err := s.writer.Write(part); err != nil {
			return err
		}
	}
	return s.control.Flush()
}

// writeOrBeat writes data, or with none a heartbeat if one is due.
func (s *stream) writeOrBeat(data []byte) error {
	switch {
	case len(data) > 0:
		return s.write(data)
	case time.Since(s.lastWrite) >= heartbeatInterval:
		return s.write(appendMessage(nil, messageHeartbeat, nil))
	}
	return nil
}

func (s *Server) serveRequest(w http.ResponseWriter, r *http.Request) {
	var body request
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequestBody)).Decode(&body); err != nil {
		http.Error(w, "the request cannot be read: "+err.Error(), http.StatusBadRequest)
		return
	}
	status, err := http.StatusBadRequest, errors.New("the request asks for nothing that this server knows")
	switch {
	case body.Change != nil:
		status, err = s.askForChange(r, *body.Change)
	case body.Watch != nil:
		status, err = s.askToWatch(*body.Watch)
	}
	if err != nil {
		http.Error(w, err.Error(), status)
		return
	}
	w.WriteHeader(status)
}

func (s *Server) askToWatch(r watchRequest) (status int, err error) {
	for _, v := range *s.connected.Load() {
		if v.id == r.Viewer {
			v.wanted.Store(&r.Agent)
			return http.StatusNoContent, nil
		}
	}
	return http.StatusNotFound, errors.New("there is no such viewer")
}

// changePatience is less than a viewer's own, so that it hears what became of its change.
const changePatience = patience / 2

var errNotStepping = errors.New("the game is not stepping, so the change was not made")

func (s *Server) askForChange(r *http.Request, change changeRequest) (status int, err error) {
	if err := s.checkToken(r); err != nil {
		return http.StatusForbidden, err
	}
	waiting := &waitingChange{request: change, result: make(chan error, 1)}
	select {
	case s.changes <- waiting:
	default:
		return http.StatusServiceUnavailable, errNotStepping
	}
	wait, stop := context.WithTimeout(r.Context(), changePatience)
	defer stop()
	select {
	case err = <-waiting.result:
	case <-wait.Done():
		if waiting.claim() {
			return http.StatusServiceUnavailable, errNotStepping
		}
		return http.StatusAccepted, nil // the game is making it now
	}
	if err != nil {
		return http.StatusUnprocessableEntity, err
	}
	return http.StatusNoContent, nil
}
