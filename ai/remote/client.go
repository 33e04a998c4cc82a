package remote

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// A client makes a viewer's requests of one server. It never changes, so goroutines share it.
type client struct {
	http    *http.Client
	address url.URL
	token   string
}

func newClient(address string, options DialOptions) (*client, error) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("the address must be a URL, such as http://localhost:6060/debug/thicket/")
	}
	c := &client{http: &http.Client{Transport: options.Transport, CheckRedirect: stayOnServer}, token: options.Token}
	if token, given := strings.CutPrefix(u.Fragment, "token="); given {
		c.token = token
	}
	u.Fragment, u.RawFragment = "", ""
	c.address = *u
	return c, nil
}

// stayOnServer follows the redirect that adds a slash, but lets no server send the viewer, or its token, elsewhere.
func stayOnServer(next *http.Request, earlier []*http.Request) error {
	const most = 3
	if first := earlier[0].URL; next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(earlier) > most {
		return errors.New("the server redirects to " + next.URL.Redacted())
	}
	return nil
}

// do returns a response only if it is a success.
func (c *client) do(ctx context.Context, method string, to url.URL, body []byte) (*http.Response, error) {
	r, err := http.NewRequestWithContext(ctx, method, to.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header.Set(versionHeader, strconv.Itoa(version))
	r.Header.Set("Accept-Encoding", "identity") // compressing middleware would hold the stream back
	if c.token != "" {
		r.Header.Set(tokenHeader, c.token)
	}
	if body != nil {
		r.Header.Set("Content-Type", "application/json")
	}
	response, err := c.http.Do(r)
	if err != nil {
		return nil, explain(ctx, err)
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer closeBody(response)
		return nil, refusalOf(response)
	}
	return response, nil
}

func closeBody(r *http.Response) { _ = r.Body.Close() } // it was only read

func refusalOf(r *http.Response) error {
	said, _ := io.ReadAll(io.LimitReader(r.Body, maxQuoted)) // the status will do without it
	if len(said) == 0 || !strings.HasPrefix(r.Header.Get("Content-Type"), "text/plain") {
		return fmt.Errorf("the server answered %d %s", r.StatusCode, http.StatusText(r.StatusCode))
	}
	return errors.New(quoted(string(said)))
}

var errSilent = errors.New("the server does not answer")

// explain keeps the part of a network's error that a person needs. It leaves out the URL, which may hold a password.
func explain(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the server closed the connection")
	}
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	if wrapper, ok := errors.AsType[*net.OpError](err); ok {
		err = cmp.Or(errors.Unwrap(wrapper.Err), wrapper.Err)
	}
	return errors.New(quoted(err.Error()))
}

// A connection is one stream from the server.
type connection struct {
	hello
	// address is where the stream came from, after any redirect.
	address url.URL
	in      *bufio.Reader
	life    context.Context
	end     context.CancelCauseFunc
}

// connect returns once the server has said hello.
func (c *client) connect(ctx context.Context) (*connection, error) {
	conn := &connection{}
	conn.life, conn.end = context.WithCancelCause(ctx)
	greeted := conn.endIfSilent()
	defer greeted.Stop()

	response, err := c.do(conn.life, http.MethodGet, c.address, nil)
	if err == nil {
		context.AfterFunc(conn.life, func() { closeBody(response) })
		conn.address = *response.Request.URL
		conn.in = bufio.NewReader(impatientReader{body: response.Body, conn: conn})
		conn.hello, err = readHello(conn.in)
	}
	if err != nil {
		conn.end(err)
		return nil, context.Cause(conn.life)
	}
	return conn, nil
}

// endIfSilent ends the connection unless the timer is stopped in time.
func (c *connection) endIfSilent() *time.Timer {
	return time.AfterFunc(patience, func() { c.end(errSilent) })
}

// An impatientReader notices a server that has vanished without closing its connection.
type impatientReader struct {
	body io.Reader
	conn *connection
}

func (r impatientReader) Read(into []byte) (int, error) {
	defer r.conn.endIfSilent().Stop()
	return r.body.Read(into)
}

func readHello(in *bufio.Reader) (h hello, err error) {
	const maxHello, maxTickRate = 64 << 10, 10_000
	if err := readMagic(in); err != nil {
		return h, err
	}
	kind, payload, err := readMessage(in)
	if err != nil || kind != messageHello || len(payload) > maxHello || json.Unmarshal(payload, &h) != nil {
		return h, errNotAGame
	}
	h.Name = quoted(h.Name)
	h.ReadOnly = quoted(h.ReadOnly)
	h.TickRate = min(max(h.TickRate, 1), maxTickRate)
	return h, nil
}

// nextWorld returns the next part of the feed. It skips the messages of later releases.
func (c *connection) nextWorld() ([]byte, error) {
	for {
		kind, payload, err := readMessage(c.in)
		switch {
		case err != nil:
			return nil, explain(c.life, err)
		case kind == messageWorld:
			return payload, nil
		case kind == messageGoodbye:
			return nil, errors.New(quoted(string(payload)))
		}
	}
}

func (c *client) post(conn *connection, r request) error {
	body, err := json.Marshal(r)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeoutCause(conn.life, patience, errSilent)
	defer cancel()
	response, err := c.do(ctx, http.MethodPost, conn.address, body)
	if err == nil {
		closeBody(response)
	}
	return err
}
