// Package link packs data into the fragment of an address, which a browser
// sends to no server. A fragment is PREFIXVERSION.DATA, where DATA is
// compressed with zlib, in unpadded URL-safe base64.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"
)

// The limits of a fragment, and of the data in it.
const (
	MaxLength = 64 << 10
	MaxData   = 1 << 20
)

// ErrNone is the error of unpacking an address that has no link of that format. It needs no message.
var ErrNone = errors.New("this is not a shared link")

// ErrDamaged is the error of a link that is not whole.
var ErrDamaged = errors.New("the link is damaged: it may have been cut short when it was copied")

// A Format is one kind of link.
type Format struct {
	// Prefix is like "#share=", and Version like "1".
	Prefix, Version string
}

// Pack returns the fragment that carries some data.
func (f Format) Pack(data []byte) (string, error) {
	var packed bytes.Buffer
	z, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes any write
	_, _ = z.Write(data)
	_ = z.Close()
	fragment := f.Prefix + f.Version + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > MaxLength || len(data) > MaxData {
		return fragment, fmt.Errorf("that is beyond a link's limit of %d KiB", MaxLength>>10)
	}
	return fragment, nil
}

// Unpack returns the data of an address, or of its fragment.
func (f Format) Unpack(address string) ([]byte, error) {
	_, fragment, isLink := strings.Cut(address, f.Prefix)
	// Mail wraps lines, and a sentence may end right after a link.
	version, packed, whole := strings.Cut(strings.TrimRight(strings.TrimSpace(fragment), ".,)>=/"), ".")
	switch {
	case !isLink:
		return nil, ErrNone
	case len(fragment) > MaxLength:
		return nil, fmt.Errorf("the link is longer than the limit of %d KiB", MaxLength>>10)
	case !whole || version == "" || strings.Trim(version, "0123456789") != "":
		return nil, ErrDamaged
	case version != f.Version:
		return nil, fmt.Errorf("the link has version %.8s, but this release reads version %s: update it", version, f.Version)
	}
	z, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err != nil {
		return nil, ErrDamaged
	}
	data, err := io.ReadAll(io.LimitReader(z, MaxData+1))
	switch {
	case len(data) > MaxData:
		return nil, fmt.Errorf("the link's trees are larger than the limit of %d MiB", MaxData>>20)
	case err != nil:
		return nil, ErrDamaged
	}
	return data, nil
}
