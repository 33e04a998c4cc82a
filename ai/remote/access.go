package remote

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// checkSender refuses all that a web page could send. The version header alone
// does that, even after DNS rebinding or behind middleware that allows any
// origin. The other checks stand in case a proxy adds it.
func (s *Server) checkSender(r *http.Request) error {
	fromBrowser := r.Header.Get("Origin") != "" || r.Header.Get("Sec-Fetch-Site") != ""
	if fromBrowser || r.Header.Get(versionHeader) == "" {
		return errors.New("this is a game's behaviour trees, and not for a browser: open this address with thicket view")
	}
	if cameByLoopback(r) && !s.answersTo(r.Host) {
		return errors.New("it does not answer to that name: use localhost, or have the game list the name in Options.Hosts")
	}
	return nil
}

func cameByLoopback(r *http.Request) bool {
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ok && local.IP.IsLoopback()
}

// answersTo allows only names that no stranger can point at this machine.
func (s *Server) answersTo(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	is := func(name string) bool { return strings.EqualFold(name, strings.TrimSuffix(host, ".")) }
	return is("localhost") || slices.ContainsFunc(s.options.Hosts, is)
}

// checkToken says why a request may change nothing, if so.
func (s *Server) checkToken(r *http.Request) error {
	given := r.Header.Get(tokenHeader)
	// Hashes are compared, so that the time taken does not show even the token's length.
	theirs, ours := sha256.Sum256([]byte(given)), sha256.Sum256([]byte(s.options.Token))
	switch {
	case s.options.Token == "":
		return errors.New("the game allows no changes")
	case given == "":
		return errors.New("changes need the game's token")
	case subtle.ConstantTimeCompare(theirs[:], ours[:]) != 1:
		return errors.New("the token is wrong")
	}
	return nil
}
