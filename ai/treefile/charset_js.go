package treefile

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// namedEncoding knows only Latin-1 here, to keep the tables of the others out of the download.
func namedEncoding(name string) encoding.Encoding {
	if isLatin1(name) {
		return charmap.Windows1252
	}
	return nil
}
