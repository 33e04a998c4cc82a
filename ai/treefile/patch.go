package treefile

import (
	"bytes"
	"slices"
)

// Patch returns the file as it was read, with the edits made since. It is for
// saving over someone's file: unlike [File.Bytes] it mends nothing, so a line
// that no edit has touched keeps every byte, such as a raw && or <.
//
// Where the old lines and the new would not read as the same file together, all
// are brought up to date, and only the values keep their spelling. That is so of
// UTF-16, and may be so of another encoding or of version 3.
func (f *File) Patch() ([]byte, error) {
	edited, err := f.render(asTyped)
	if err != nil || f.source == nil {
		return edited, err
	}
	original := f.source.original
	unedited := reprint(f.Name, original)
	switch {
	case bytes.Equal(unedited, original):
		return edited, nil
	case bytes.Equal(unedited, edited):
		return bytes.Clone(original), nil
	}
	patched := withOriginalLines(edited, unedited, original)
	if bytes.Equal(reprint(f.Name, patched), edited) {
		return patched, nil
	}
	return edited, nil
}

// reprint reads a file and prints it with no edits. It is nil if either fails.
func reprint(name string, data []byte) []byte {
	file, _ := Parse(name, data)
	if file == nil {
		return nil
	}
	printed, _ := file.render(asTyped)
	return printed
}

// withOriginalLines replaces each line of edited that is also in unedited with
// the line of original that it was printed from.
func withOriginalLines(edited, unedited, original []byte) []byte {
	printed := slices.Collect(bytes.Lines(unedited))
	written := slices.Collect(bytes.Lines(original))
	if len(printed) != len(written) {
		return edited
	}
	lines := slices.Collect(bytes.Lines(edited))

	// Many lines look alike, such as end tags, so those after the last edit are matched from the end.
	tail := 0
	for tail < min(len(lines), len(printed)) && bytes.Equal(lines[len(lines)-1-tail], printed[len(printed)-1-tail]) {
		tail++
	}
	places := map[string][]int{}
	for i, line := range printed[:len(printed)-tail] {
		places[string(line)] = append(places[string(line)], i)
	}
	var patched []byte
	for _, line := range lines[:len(lines)-tail] {
		if unused := places[string(line)]; len(unused) > 0 {
			places[string(line)] = unused[1:]
			line = written[unused[0]]
		}
		patched = append(patched, line...)
	}
	return append(patched, bytes.Join(written[len(written)-tail:], nil)...)
}
