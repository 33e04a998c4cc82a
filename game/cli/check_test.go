package cli_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/thicket/game/cli"
)

// inFolder writes files, given as names and the content of their root, and goes to their folder.
func inFolder(t *testing.T, namesAndBodies ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(namesAndBodies); i += 2 {
		name, text := namesAndBodies[i], "<root BTCPP_format=\"4\">\n"+namesAndBodies[i+1]+"\n</root>\n"
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// expectRun checks a command's status and standard output, and a part of its standard error.
func expectRun(t *testing.T, command string, status int, stdout, inStderr string) {
	t.Helper()
	var out, errs strings.Builder
	got := cli.Main(strings.Fields(command), strings.NewReader(""), &out, &errs, nil)
	if got != status || out.String() != stdout || !strings.Contains(errs.String(), inStderr) {
		t.Errorf("thicket %s gave status %d and\n%s%s\nwant %d and\n%s%s", command, got, &out, &errs, status, stdout, inStderr)
	}
}

func TestCheckReportsEveryMistakeAtOnce(t *testing.T) {
	inFolder(t, "bad.xml", `<Enemy health="-1"/>
<Blackboard><Key name="near" type="bol"/></Blackboard>
<BehaviorTree ID="T"><Selecter>
  <When test="naer"><Wait tics="1"/></When>
</Selecter></BehaviorTree>`, "good.xml", `<BehaviorTree><Wait/></BehaviorTree>`, "empty.xml", `<Enemy/>`)
	expectRun(t, "check bad.xml good.xml none.xml empty.xml", 1, "good.xml: ok, 1 tree, 1 node\n", `bad.xml:2:1: Enemy: health is -1, but must be from 1 to 100000
bad.xml:3:13: key near: unknown type bol: did you mean bool?
bad.xml:4:22: unknown node Selecter: did you mean Selector?
bad.xml:5:3: tree T, When: unknown key naer: did you mean near?
bad.xml:5:21: tree T, Wait: unknown parameter tics: did you mean ticks?
none.xml: there is no such file
empty.xml:2:1: this enemy has no tree to run
`)
	expectRun(t, "check", 2, "", "name the tree files")
}

func TestCheckWarnsOfASharedKeyThatClashesWithTheGames(t *testing.T) {
	inFolder(t, "e.xml", `<Enemy/><Blackboard><Key name="alarm" type="int" shared="true"/></Blackboard><BehaviorTree><Wait/></BehaviorTree>`)
	expectRun(t, "check e.xml", 0, "e.xml: ok, 1 tree, 1 node\n", "warning: it cannot join the shipped enemies: e: the shared key alarm is int")
}

func TestCheckCountsOnlyTheFileItself(t *testing.T) {
	inFolder(t,
		"a/top.xml", `<include path="../lib.xml"/><BehaviorTree ID="T"><Sequence><SubTree ID="L"/><Dance/></Sequence></BehaviorTree>`,
		"lib.xml", `<BehaviorTree ID="L"><AlwaysSuccess/></BehaviorTree>`,
		"mine.xml", `<include path="grunt.xml"/><BehaviorTree ID="Mine"><SubTree ID="Grunt"/></BehaviorTree>`)
	expectRun(t, "check -foreign -json a/top.xml lib.xml", 0,
		`{"file":"a/top.xml","ok":true,"trees":1,"nodes":3,"diagnostics":[{"file":"a/top.xml","line":2,"column":77,`+
			`"severity":"warning","message":"unknown node Dance: a stand-in takes its place"}]}
{"file":"lib.xml","ok":true,"trees":1,"nodes":1,"diagnostics":[]}
`, "")
	expectRun(t, "check a/top.xml", 1, "", "unknown node Dance")
	expectRun(t, "check mine.xml", 0, "mine.xml: ok, 1 tree, 1 node\n", "")
}

func TestCheckStopsAtTheLimitThatTheManualGives(t *testing.T) {
	var trees strings.Builder
	for i := range 999 {
		trees.WriteString(`<BehaviorTree ID="T` + strconv.Itoa(i) + `"><Wait/></BehaviorTree>`)
	}
	const two = `<BehaviorTree ID="U"><Wait/></BehaviorTree><BehaviorTree ID="V"><Wait/></BehaviorTree>`
	inFolder(t, "a.xml", trees.String()+`<BehaviorTree ID="U"><Wait/></BehaviorTree>`, "b.xml", trees.String()+two)
	expectRun(t, "check a.xml", 0, "a.xml: ok, 1000 trees, 1000 nodes\n", "")
	expectRun(t, "check b.xml", 1, "", "the limit is 1000")
}
