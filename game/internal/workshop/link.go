package workshop

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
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

// Share returns a fragment, from its #, that carries the seed and every tree
// that is not as shipped, with what those include.
func (w *Workshop) Share(seed uint64) (fragment string, err error) {
	trees, link := w.Trees(), shared{seed, map[string]string{}}
	if _, _, err := content.Load(trees); err != nil {
		return "", fmt.Errorf("mend the trees before you share them: %w", err)
	}
	for _, name := range trees.Names() {
		if err := link.addIfChanged(trees, name); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(link)
	if err != nil {
		return "", err
	}
	fragment = pack(text)
	if len(fragment) > maxLink || len(text) > maxUnpacked || len(link.Trees) > maxShared {
		return "", fmt.Errorf("the trees are beyond a link's limit of %d KiB or %d files: send the files", maxLink>>10, maxShared)
	}
	return fragment, nil
}

func (s shared) addIfChanged(trees content.Trees, name string) error {
	file, err := treefile.Load(trees, name)
	if err != nil {
		return err
	}
	// An unchanged enemy may still differ, through a file of the user's that it includes: that has its own turn.
	if bytes.Equal(contentOf(trees, name), contentOf(content.Trees{}, name)) {
		return nil
	}
	for _, each := range append(file.Included, file) {
		data, err := each.Bytes()
		err = errors.Join(err, checkName(each.Name))
		if err != nil {
			return err
		}
		s.Trees[each.Name] = string(data)
	}
	return nil
}

func pack(text []byte) string {
	var packed bytes.Buffer
	z, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes any write
	_, _ = z.Write(text)
	_ = z.Close()
	return linkPrefix + linkVersion + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// OpenLink takes the trees of a link, or of its fragment, as unsaved versions,
// and returns its seed and their names. They are known to compile. On an error
// nothing changes, and it is [ErrNoLink] if the address carries nothing.
func (w *Workshop) OpenLink(address string) (seed uint64, names []string, err error) {
	link, err := unpack(address)
	if err != nil {
		return 0, nil, err
	}
	files := map[string][]byte{}
	for name, text := range link.Trees {
		files[name] = []byte(text)
	}
	trees, err := checkGuests(files)
	if err == nil {
		_, _, err = content.Load(trees)
	}
	if err != nil {
		return 0, nil, fmt.Errorf("the link's trees cannot be used: %w", err)
	}
	return link.Seed, slices.Sorted(maps.Keys(files)), w.welcome(files)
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
