package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/usertrees"
)

// manualBlocks returns the manual's fenced blocks of one language. The library's
// pages are left out: their trees are not the game's, and package ai tests them.
func manualBlocks(t *testing.T, language string) (blocks []string) {
	t.Helper()
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	fenced := regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range fenced.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\r", ""), -1) {
			if block[1] == language && filepath.Base(page) != "library.md" && filepath.Base(page) != "types.md" {
				blocks = append(blocks, block[2])
			}
		}
	}
	if len(blocks) == 0 {
		t.Fatalf("the manual has no %q block", language)
	}
	return blocks
}

// transcript returns a command's status, and all that a terminal would show.
func transcript(command string) (status int, shown string) {
	var out strings.Builder
	status = cli.Main(strings.Fields(command), strings.NewReader(""), &out, &out, nil)
	return status, out.String()
}

// isBatch marks the slow commands, which only make soak runs.
func isBatch(command string) bool { return strings.Contains(command, "-runs") }

func TestTheManualsTreesHaveNoFaults(t *testing.T) {
	trees := manualBlocks(t, "xml")
	inFolder(t)
	for _, tree := range trees {
		if err := os.WriteFile("mine.xml", []byte(tree), 0o600); err != nil {
			t.Fatal(err)
		}
		if status, shown := transcript("check mine.xml"); status != 0 || strings.Contains(shown, "warning") {
			t.Errorf("%s\n%s", shown, tree)
		}
	}
}

func TestTheManualsGhostsHaveNoFaults(t *testing.T) {
	for _, text := range manualBlocks(t, "ini") {
		config := t.TempDir()
		if err := os.WriteFile(filepath.Join(config, "ghosts.ini"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		trees, err := usertrees.Open("", store.At(config))
		if err != nil {
			t.Fatal(err)
		}
		if faults := trees.Oversights(); len(faults) > 0 {
			t.Errorf("%v\n%s", faults, text)
		}
	}
}

func TestTheManualShowsWhatCommandsPrint(t *testing.T) {
	blocks := manualBlocks(t, "")
	inFolder(t,
		"door.xml", `<BehaviorTree ID="Door"><Recovery><Walk/><Knock/></Recovery></BehaviorTree>`,
		"good.xml", `<BehaviorTree><Sequence><Wander/><Wait/></Sequence></BehaviorTree>`,
		"bad.xml", `<Blackboard><Key name="near" type="bool"/></Blackboard>
<BehaviorTree ID="T"><Selecter>
  <When test="naer"><Wait/></When>
</Selecter></BehaviorTree>`)
	tried := 0
	for _, block := range blocks {
		line, want, _ := strings.Cut(block, "\n")
		if command, ok := strings.CutPrefix(line, "$ thicket "); ok && !isBatch(command) {
			tried++
			if _, shown := transcript(command); shown != want {
				t.Errorf("thicket %s printed\n%s\nbut the manual shows\n%s", command, shown, want)
			}
		}
	}
	if tried == 0 {
		t.Error("the manual shows no command")
	}
}
