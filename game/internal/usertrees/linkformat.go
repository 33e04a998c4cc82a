package usertrees

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A link's fragment is #share=VERSION.DATA, where DATA is a shared value as
// JSON, compressed with zlib, in unpadded URL-safe base64.
const (
	linkPrefix  = "#share="
	linkVersion = "1"

	maxLink     = 64 << 10
	maxUnpacked = 1 << 20
	maxShared   = 32 // files
)

type shared struct {
	Seed  uint64            `json:"seed,string"`
	Trees map[string]string `json:"trees"`
}

// ErrNoLink is the error of opening an address that carries nothing. It needs no message.
var ErrNoLink = errors.New("this is not a shared link")

var errDamaged = errors.New("the link is damaged: it may have been cut short when it was copied")

func pack(text []byte) string {
	var packed bytes.Buffer
	z, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes any write
	_, _ = z.Write(text)
	_ = z.Close()
	return linkPrefix + linkVersion + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func unpack(address string) (link shared, err error) {
	_, fragment, isLink := strings.Cut(address, linkPrefix)
	// Mail wraps lines, and a sentence may end right after a link.
	version, data, whole := strings.Cut(strings.TrimRight(strings.TrimSpace(fragment), ".,)>=/"), ".")
	switch {
	case !isLink:
		return link, ErrNoLink
	case len(fragment) > maxLink:
		return link, fmt.Errorf("the link is longer than the limit of %d KiB", maxLink>>10)
	case !whole || version == "" || strings.Trim(version, "0123456789") != "":
		return link, errDamaged
	case version != linkVersion:
		return link, fmt.Errorf("the link has version %.8s, but this release reads version %s: update it", version, linkVersion)
	}
	z, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data)))
	if err != nil {
		return link, errDamaged
	}
	switch text, err := io.ReadAll(io.LimitReader(z, maxUnpacked+1)); {
	case len(text) > maxUnpacked:
		return link, fmt.Errorf("the link's trees are larger than the limit of %d MiB", maxUnpacked>>20)
	case err != nil || json.Unmarshal(text, &link) != nil:
		return link, errDamaged
	case len(link.Trees) > maxShared:
		return link, fmt.Errorf("the link has more files than the limit of %d", maxShared)
	}
	return link, nil
}
