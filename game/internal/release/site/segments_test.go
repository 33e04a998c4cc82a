package site

import "testing"

func TestJoinedSegmentsFillMemoryAsTheSeparateOnesDid(t *testing.T) {
	const (
		before = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
		after  = "\x00\x02\x01x"
		// "ab" at 5, and then "c" at 1.
		apart  = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02ab" + "\x00\x41\x01\x0b\x01c" + after
		joined = before + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00c\x00\x00\x00ab" + after
	)
	got, err := joinSegments([]byte(apart))
	if err != nil || string(got) != joined {
		t.Errorf("got %q, %v\nwant %q", got, err, joined)
	}
	for name, module := range map[string]string{
		"cut short":         apart[:len(apart)-len(after)-1],
		"a passive segment": before + "\x0b\x04\x01\x01\x01c",
		"no header":         "\x00as",
	} {
		if _, err := joinSegments([]byte(module)); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
