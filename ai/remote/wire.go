package remote

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/thicket/ai/internal/printable"
)

// The answer to a GET is the magic, the version, and then messages: a type, a
// length and that many bytes. docs/attach.md has the whole protocol.
const (
	magic   = "THICKET FEED\n"
	version = 1

	messageHello     = 'H' // JSON, once and first
	messageWorld     = 'W' // what a feed has appended
	messageHeartbeat = 'B' // empty
	messageGoodbye   = 'E' // why the server ends the stream
)

const (
	// versionHeader is on every request. A browser lets no page set a header
	// that starts with Sec-, whatever its origin, so no page can make a request.
	versionHeader = "Sec-Thicket-Version"
	tokenHeader   = "Thicket-Token"
	contentType   = "application/x-thicket-feed"
)

const (
	maxMessage = 64 << 20
	// heartbeatInterval is the longest that a server is silent.
	heartbeatInterval = time.Second
	// patience is how long either end waits for the other.
	patience = 5 * time.Second
)

type hello struct {
	// Viewer is the secret by which later requests name this stream.
	Viewer   string `json:"viewer"`
	Name     string `json:"name,omitempty"`
	TickRate int    `json:"tick_rate"`
	// ReadOnly says why this viewer's changes would be refused, or is empty.
	ReadOnly string `json:"read_only,omitempty"`
}

func appendMessage(buf []byte, kind byte, payload []byte) []byte {
	buf = binary.AppendUvarint(append(buf, kind), uint64(len(payload)))
	return append(buf, payload...)
}

var errNotAGame = errors.New("what answers there is not a Thicket server")

func readMagic(in io.Reader) error {
	start := make([]byte, len(magic)+1)
	if _, err := io.ReadFull(in, start); err != nil || !bytes.HasPrefix(start, []byte(magic)) {
		return errNotAGame
	}
	if theirs := start[len(magic)]; theirs != version {
		return fmt.Errorf("the server speaks version %d, and this release only version %d", theirs, version)
	}
	return nil
}

// readMessage takes memory as the bytes arrive, and not on the word of the length.
func readMessage(in *bufio.Reader) (kind byte, payload []byte, err error) {
	kind, err = in.ReadByte()
	if err != nil {
		return 0, nil, err
	}
	size, err := binary.ReadUvarint(in)
	if err != nil {
		return 0, nil, err
	}
	if size > maxMessage {
		return 0, nil, errors.New("the server sent a message of more than 64 MiB")
	}
	payload, err = io.ReadAll(io.LimitReader(in, int64(size)))
	if err == nil && uint64(len(payload)) < size {
		err = io.ErrUnexpectedEOF
	}
	return kind, payload, err
}

// maxQuoted is how many bytes are shown of anything that the other end says.
const maxQuoted = 300

// quoted makes what the other end says fit to show, on a screen or in a terminal.
func quoted(text string) string {
	text = text[:min(len(text), maxQuoted)]
	return printable.Line(strings.TrimSpace(strings.ToValidUTF8(text, "")))
}
