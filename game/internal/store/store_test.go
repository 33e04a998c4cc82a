package store

import (
	"testing"
	"unicode/utf8"
)

func TestAnyBytesPassThroughABrowsersText(t *testing.T) {
	for _, data := range []string{"", "plain 敵", "\ufeffmarked", "caf\xe9", "\xff\xfe<\x00r\x00", base64Mark + "AAAA"} {
		text := asText([]byte(data))
		back, err := fromText(text)
		if err != nil || string(back) != data || !utf8.ValidString(text) {
			t.Errorf("%q came back as %q: %v", data, back, err)
		}
	}
}

func TestVersion1OfABrowsersText(t *testing.T) {
	for stored, want := range map[string]string{"<root/>": "<root/>", "\x00thicket-base64-1:Y2Fm6Q==": "caf\xe9"} {
		if got, err := fromText(stored); err != nil || string(got) != want {
			t.Errorf("%q gives %q: %v", stored, got, err)
		}
	}
}
