package store

import (
	"bytes"
	"encoding/base64"
	"strings"
	"unicode/utf8"
)

// A browser stores only text. Plain UTF-8 is stored as it is, and anything else
// as this mark, which has the version of the encoding, and then base64.
const base64Mark = "\x00thicket-base64-1:"

// asText encodes a file so that it passes through a JavaScript string unchanged.
func asText(data []byte) string {
	// The way into JavaScript drops a byte order mark.
	plain := utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\ufeff")) && !bytes.HasPrefix(data, []byte(base64Mark))
	if plain {
		return string(data)
	}
	return base64Mark + base64.StdEncoding.EncodeToString(data)
}

// fromText undoes asText.
func fromText(text string) ([]byte, error) {
	if encoded, marked := strings.CutPrefix(text, base64Mark); marked {
		return base64.StdEncoding.DecodeString(encoded)
	}
	return []byte(text), nil
}
