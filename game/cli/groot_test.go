package cli_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/assets"
	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/brains"
)

// spellOutPorts gives nodes every port that they leave out, as Groot2 does when
// it saves: with its default, or empty.
func spellOutPorts(nodes []*ai.Node, types []ai.NodeType) (blanks int) {
	for _, n := range nodes {
		for _, t := range types {
			for _, port := range t.Ports {
				if _, given := n.Attr(port.Name); t.Name == n.Type && !given && port.Role != ai.RolePerChild {
					n.With(port.Name, port.Default)
					if port.Default == "" {
						blanks++
					}
				}
			}
		}
		blanks += spellOutPorts(n.Children, types)
	}
	return blanks
}

func TestTheShippedTreesPlayTheSameOnceGroot2HasSavedThem(t *testing.T) {
	t.Setenv("THICKET_CONFIG", t.TempDir())
	folder := t.TempDir()
	types := brains.NewRegistry().Types()
	names, err := fs.Glob(assets.Files(), "trees/*.xml")
	if err != nil {
		t.Fatal(err)
	}
	blanks := 0
	for _, name := range names {
		file, err := treefile.Load(assets.Files(), name)
		if err != nil {
			t.Fatal(err)
		}
		for _, tree := range file.OwnTrees() {
			blanks += spellOutPorts(tree.Children, types)
		}
		data, err := file.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(name)), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	hash := func(args ...string) string {
		var out, faults strings.Builder
		if cli.Main(append([]string{"sim", "-ticks", "3000"}, args...), nil, &out, &faults, nil) != 0 || faults.Len() > 0 {
			t.Fatal(&faults)
		}
		_, hash, _ := strings.Cut(out.String(), "hash ")
		return hash
	}
	if got, want := hash("-trees", folder), hash(); got != want || got == "" || blanks == 0 {
		t.Errorf("with %d empty ports the hash is %q, not %q", blanks, got, want)
	}
}
