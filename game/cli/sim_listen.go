package cli

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"math"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/sim"
	"example.com/thicket/game/internal/timeline"
	"example.com/thicket/game/internal/world"
)

// tokenVariable keeps a token off command lines, which other users of a machine can read.
const tokenVariable = "THICKET_TOKEN"

// A service is a world that is being served.
type service struct {
	address netip.AddrPort
	observe func(trace.World)
	stop    func()
}

// listenAddress puts an address with no host on loopback, where Go would put it on every network.
func listenAddress(given string) (string, error) {
	if !strings.Contains(given, ":") {
		given = ":" + given
	}
	host, port, err := net.SplitHostPort(given)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", usageError("-listen takes PORT or HOST:PORT, such as 7070, or 0 for any free port")
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), nil
}

// playServed plays in real time, until it is interrupted unless -ticks says otherwise.
func (f *simFlags) playServed(e env, rules *world.Rules, options sim.Options) error {
	address, err := listenAddress(f.listen)
	if err != nil {
		return err
	}
	var token string
	if f.allowChanges {
		token = cmp.Or(os.Getenv(tokenVariable), rand.Text())
	}
	served, err := serve(address, "thicket sim", token, world.TicksPerSecond)
	if err != nil {
		return err
	}
	defer served.stop()
	f.announce(e, served.address, token)

	var pace pacer
	options.Ticks = cmp.Or(options.Ticks, math.MaxInt)
	options.Observe = func(w *world.World) {
		served.observe(timeline.Observed{World: w})
		pace.wait()
	}
	return f.playOne(e, rules, options)
}

// announce leaves standard output to -json, and prints no token that the user already has.
func (f *simFlags) announce(e env, at netip.AddrPort, token string) {
	host := at.Addr().Unmap()
	if !host.IsLoopback() {
		e.complain("warning: anyone who can reach " + at.String() + " can watch, and nothing is encrypted")
	}
	if host.IsUnspecified() {
		host = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	address := url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, at.Port()).String(), Path: "/"}
	if token != "" && token != os.Getenv(tokenVariable) {
		address.Fragment = "token=" + token
	}
	out := e.stdout
	if f.json {
		out = e.stderr
	}
	fmt.Fprintf(out, "Serving. Watch it with thicket view or thicket trace at %s\n", &address)
}

// A pacer holds steps to real time. One that is far behind does not rush to catch up.
type pacer struct{ due time.Time }

func (p *pacer) wait() {
	const step, mostBehind = time.Second / world.TicksPerSecond, time.Second / 4
	if time.Since(p.due) > mostBehind {
		p.due = time.Now()
	}
	p.due = p.due.Add(step)
	time.Sleep(time.Until(p.due))
}
