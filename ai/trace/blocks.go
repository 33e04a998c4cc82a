package trace

import (
	"bufio"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
)

// From version 2 on, a recording's records are a stream of bytes cut into
// blocks: a 16-bit length, that many bytes, and a checksum. The checksum covers
// all the blocks so far, so it also shows one that is missing or out of place.
const (
	maxBlock      = 1024 // small, so that little is lost with a damaged one
	lengthSize    = 2
	checksumSize  = 4
	blockOverhead = lengthSize + checksumSize
)

var errDamaged = errors.New("it is damaged there")

// A blockWriter cuts what is written to it into blocks.
type blockWriter struct {
	out      *bufio.Writer
	block    []byte // the bytes of the block in the making
	checksum uint32
	written  int // to out
}

// sizeWith returns the most that the blocks can take once more bytes are added.
func (w *blockWriter) sizeWith(more int) int {
	waiting := len(w.block) + more
	return w.written + waiting + (waiting/maxBlock+1)*blockOverhead
}

func (w *blockWriter) write(data []byte) error {
	for len(w.block)+len(data) >= maxBlock {
		room := maxBlock - len(w.block)
		w.block = append(w.block, data[:room]...)
		data = data[room:]
		if err := w.endBlock(); err != nil {
			return err
		}
	}
	w.block = append(w.block, data...)
	return nil
}

func (w *blockWriter) endBlock() error {
	whole := binary.LittleEndian.AppendUint16(w.out.AvailableBuffer(), uint16(len(w.block)))
	whole = append(whole, w.block...)
	w.checksum = crc32.Update(w.checksum, crc32.IEEETable, whole)
	whole = binary.LittleEndian.AppendUint32(whole, w.checksum)
	w.block = w.block[:0]
	w.written += len(whole)
	_, err := w.out.Write(whole)
	return err
}

func (w *blockWriter) flush() error {
	if len(w.block) > 0 {
		if err := w.endBlock(); err != nil {
			return err
		}
	}
	return w.out.Flush()
}

// A blockReader gives the bytes of each block once its checksum has been found right.
type blockReader struct {
	in       io.Reader
	buffer   [maxBlock + blockOverhead]byte
	unread   []byte
	checksum uint32
	cut      bool // the file ends within a block, whose bytes are given unchecked
}

func (r *blockReader) Read(into []byte) (int, error) {
	if len(r.unread) == 0 {
		if err := r.nextBlock(); err != nil {
			return 0, err
		}
	}
	n := copy(into, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

func (r *blockReader) nextBlock() error {
	if _, err := io.ReadFull(r.in, r.buffer[:lengthSize]); err != nil {
		return err
	}
	length := int(binary.LittleEndian.Uint16(r.buffer[:]))
	if length == 0 || length > maxBlock {
		return errDamaged
	}
	end := lengthSize + length
	n, err := io.ReadFull(r.in, r.buffer[lengthSize:end+checksumSize])
	if errors.Is(err, io.ErrUnexpectedEOF) {
		r.cut = true
		r.unread = r.buffer[lengthSize:][:min(n, length)]
		return nil
	}
	if err != nil {
		return err
	}
	r.checksum = crc32.Update(r.checksum, crc32.IEEETable, r.buffer[:end])
	if r.checksum != binary.LittleEndian.Uint32(r.buffer[end:]) {
		return errDamaged
	}
	r.unread = r.buffer[lengthSize:end]
	return nil
}
