//go:build !windows && !darwin && !js

package clipboard

import (
	"errors"
	"io"
	"sync/atomic"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

const (
	// patience is how long a paste waits for the program that holds the text.
	patience = time.Second
	// mostBytes bounds what is read.
	mostBytes = 16 << 20
	// pieceBytes fits in one request to the server.
	pieceBytes = 200_000
)

// A Clipboard is the system's. The zero Clipboard is ready to use, and connects when first used.
//
// X11 stores nothing: the program that copied last hands its text to each that
// pastes. So a Clipboard has a hidden window, which answers until the program ends.
type Clipboard struct {
	conn   *xgb.Conn
	window xproto.Window
	atoms  atoms
	// copied is what the window hands out.
	copied atomic.Pointer[string]
	// answers has the other program's replies to a paste, and pieces a signal for each part of a long one.
	answers chan xproto.SelectionNotifyEvent
	pieces  chan struct{}
}

type atoms struct{ clipboard, utf8, targets, inPieces, inbox xproto.Atom }

func (c *Clipboard) connect() error {
	if c.conn != nil {
		return nil
	}
	xgb.Logger.SetOutput(io.Discard) // it complains of a display that asks for no password
	conn, err := xgb.NewConn()
	if err != nil {
		return err
	}
	atom := func(name string) xproto.Atom {
		reply, failure := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
		if failure != nil {
			err = failure
			return 0
		}
		return reply.Atom
	}
	c.atoms = atoms{
		clipboard: atom("CLIPBOARD"),
		utf8:      atom("UTF8_STRING"),
		targets:   atom("TARGETS"),
		inPieces:  atom("INCR"),
		inbox:     atom("PASTED"),
	}
	if err == nil {
		c.window, err = hiddenWindow(conn)
	}
	if err != nil {
		conn.Close()
		return err
	}
	c.conn = conn
	c.answers = make(chan xproto.SelectionNotifyEvent, 1)
	c.pieces = make(chan struct{}, 1)
	go c.serve()
	return nil
}

func hiddenWindow(conn *xgb.Conn) (xproto.Window, error) {
	window, err := xproto.NewWindowId(conn)
	if err != nil {
		return 0, err
	}
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	events := []uint32{xproto.EventMaskPropertyChange}
	creating := xproto.CreateWindowChecked(conn, 0, window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, xproto.CwEventMask, events)
	return window, creating.Check()
}

// serve handles the window's events until the connection closes.
func (c *Clipboard) serve() {
	for {
		event, err := c.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		switch event := event.(type) {
		case xproto.SelectionRequestEvent:
			c.handOver(event)
		case xproto.SelectionNotifyEvent:
			offer(c.answers, event)
		case xproto.PropertyNotifyEvent:
			if event.State == xproto.PropertyNewValue {
				offer(c.pieces, struct{}{})
			}
		}
	}
}

func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func drain[T any](from <-chan T) {
	select {
	case <-from:
	default:
	}
}

// handOver answers another program's paste.
func (c *Clipboard) handOver(request xproto.SelectionRequestEvent) {
	answer := xproto.SelectionNotifyEvent{
		Time:      request.Time,
		Requestor: request.Requestor,
		Selection: request.Selection,
		Target:    request.Target,
		Property:  request.Property,
	}
	switch request.Target {
	case c.atoms.targets:
		list := make([]byte, 8)
		xgb.Put32(list, uint32(c.atoms.targets))
		xgb.Put32(list[4:], uint32(c.atoms.utf8))
		xproto.ChangeProperty(c.conn, xproto.PropModeReplace, request.Requestor, request.Property, xproto.AtomAtom, 32, 2, list)
	case c.atoms.utf8:
		c.store(request.Requestor, request.Property, []byte(*c.copied.Load()))
	default:
		answer.Property = xproto.AtomNone
	}
	xproto.SendEvent(c.conn, false, request.Requestor, 0, string(answer.Bytes()))
}

func (c *Clipboard) store(window xproto.Window, property xproto.Atom, text []byte) {
	var mode byte = xproto.PropModeReplace
	for {
		piece := text[:min(len(text), pieceBytes)]
		xproto.ChangeProperty(c.conn, mode, window, property, c.atoms.utf8, 8, uint32(len(piece)), piece)
		text = text[len(piece):]
		if len(text) == 0 {
			return
		}
		mode = xproto.PropModeAppend
	}
}

// Write puts text on the clipboard.
func (c *Clipboard) Write(text string) error {
	if err := c.connect(); err != nil {
		return err
	}
	c.copied.Store(&text)
	return xproto.SetSelectionOwnerChecked(c.conn, c.window, c.atoms.clipboard, xproto.TimeCurrentTime).Check()
}

var errNoAnswer = errors.New("the program that holds the clipboard does not answer")

// Read returns the text on the clipboard, which is empty if it holds none.
func (c *Clipboard) Read() (string, error) {
	if err := c.connect(); err != nil {
		return "", err
	}
	drain(c.answers)
	timeUp := time.After(patience)
	xproto.ConvertSelection(c.conn, c.window, c.atoms.clipboard, c.atoms.utf8, c.atoms.inbox, xproto.TimeCurrentTime)
	select {
	case answer := <-c.answers:
		if answer.Property == xproto.AtomNone {
			return "", nil
		}
	case <-timeUp:
		return "", errNoAnswer
	}
	drain(c.pieces)
	first, err := c.takeInbox()
	switch {
	case err != nil:
		return "", err
	case first.Type == c.atoms.inPieces:
		return c.readPieces(timeUp)
	}
	return string(first.Value), nil
}

// takeInbox empties the inbox too, which asks for the next piece.
func (c *Clipboard) takeInbox() (*xproto.GetPropertyReply, error) {
	return xproto.GetProperty(c.conn, true, c.window, c.atoms.inbox, xproto.GetPropertyTypeAny, 0, mostBytes/4).Reply()
}

// readPieces reads a long text, which ends with an empty piece.
func (c *Clipboard) readPieces(timeUp <-chan time.Time) (string, error) {
	var text []byte
	for len(text) <= mostBytes {
		select {
		case <-c.pieces:
		case <-timeUp:
			return "", errNoAnswer
		}
		piece, err := c.takeInbox()
		if err != nil || len(piece.Value) == 0 {
			return string(text), err
		}
		text = append(text, piece.Value...)
	}
	return "", errors.New("the text on the clipboard is too long")
}
