//go:build !js

package treefile

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
)

// namedEncoding returns nil for a name that it does not know.
func namedEncoding(name string) encoding.Encoding {
	if isLatin1(name) {
		return charmap.Windows1252
	}
	known, _ := htmlindex.Get(name)
	return known
}
