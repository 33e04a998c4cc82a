//go:build !js && !offline

package cli

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"example.com/thicket/ai/remote"
	"example.com/thicket/ai/trace"
)

// This file has all of the command line's use of net/http, which the web build must do without.

// dial attaches to a running process. Call hangUp when done with it.
func dial(ctx context.Context, url string) (world trace.Remote, hangUp func(), err error) {
	link, err := remote.Dial(ctx, url, remote.DialOptions{Token: os.Getenv(tokenVariable)})
	if err != nil {
		return nil, nil, err
	}
	return link, link.Close, nil
}

// serve serves a world at an address. With no token, it is read-only.
func serve(address, name, token string, tickRate int) (*service, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen: %w", err)
	}
	named, _, _ := net.SplitHostPort(address) // Listen has taken it
	server := remote.NewServer(remote.Options{Name: name, TickRate: tickRate, Token: token, Hosts: []string{named}})
	const patience = 10 * time.Second
	host := &http.Server{Handler: server, ReadTimeout: patience, WriteTimeout: patience}
	go func() { _ = host.Serve(listener) }() // it ends when it is shut down
	stop := func() {
		// Viewers get a moment to take the last ticks.
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		if host.Shutdown(ctx) != nil {
			_ = host.Close()
		}
	}
	return &service{address: listener.Addr().(*net.TCPAddr).AddrPort(), observe: server.Observe, stop: stop}, nil
}
