package treefile_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

func FuzzParse(f *testing.F) {
	f.Add([]byte(fixture(f)))
	for _, c := range forms() {
		f.Add([]byte(c.text))
	}
	registry := ai.NewRegistry[struct{}]()
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := treefile.Parse("t.xml", data)
		if file != nil {
			_, _ = registry.Compile(&file.Definition)
		}
		if err != nil {
			return
		}
		checkWriting(t, file)
		// Moving nodes takes the printer's other paths.
		ids := map[string]bool{}
		for _, tree := range file.Definition.Trees {
			ids[tree.ID] = true
			slices.Reverse(tree.Keys)
			for _, n := range tree.Children {
				slices.Reverse(n.Children)
				tree.Children, n.Children = append(tree.Children, n.Children...), nil
			}
		}
		if len(ids) == len(file.Definition.Trees) {
			slices.Reverse(file.Definition.Trees)
		}
		checkWriting(t, file)
	})
}

// checkWriting checks that f is written well-formed, with the same meaning, and the same again.
func checkWriting(t *testing.T, f *treefile.File) {
	t.Helper()
	first := write(t, f)
	checkWellFormed(t, []byte(first))
	again, err := treefile.Parse("t.xml", []byte(first))
	if err != nil {
		t.Fatalf("wrote %q, which does not read: %v", first, err)
	}
	if dump(again) != dump(f) {
		t.Fatalf("wrote %q\nwhich means %q\nnot %q", first, dump(again), dump(f))
	}
	patched, err := f.Patch()
	if err != nil || write(t, parse(t, string(patched))) != first {
		t.Fatalf("patched to %q, which is not %q: %v", patched, first, err)
	}
	if second := write(t, again); second != first {
		t.Fatalf("wrote %q\nand then %q", first, second)
	}
}

// beyondGo matches what encoding/xml refuses in names although XML 1.0, fifth edition, allows it.
var beyondGo = regexp.MustCompile(`[^\x00-\x7f]|:`)

func checkWellFormed(t *testing.T, data []byte) {
	t.Helper()
	plain := beyondGo.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("_"))
	for d := xml.NewDecoder(bytes.NewReader(plain)); ; {
		if _, err := d.Token(); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("wrote %q, which is not well-formed: %v", data, err)
		}
	}
}
