package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/cli"
)

// unseen has a terminal's escape, marks that turn text round, a line separator, and a tag from beyond 16 bits.
const unseen = "\u009b\u202e\u2066\u2028\u200b\x7f\U000e0041"

const unseenTree = `<!-- ` + unseen + ` --><Enemy about="` + unseen + `"/>
<BehaviorTree ID="T` + unseen + `"><Sequence name="a` + unseen + `">
<Wait ticks="5" name="w` + unseen + `"/><Script code="said := '` + unseen + `'"/></Sequence></BehaviorTree>
<TreeNodesModel><Action ID="Own"><input_port name="p">about ` + unseen + `</input_port></Action></TreeNodesModel>`

func outputOf(args ...string) (stdout, stderr string) {
	var out, errs strings.Builder
	cli.Main(args, strings.NewReader(""), &out, &errs, nil)
	return out.String(), errs.String()
}

func TestNoCommandPrintsWhatCannotBeSeen(t *testing.T) {
	name := "t\u202e.xml"
	inFolder(t, name, unseenTree, "trees/grunt.xml", unseenTree)
	for _, command := range []string{
		"check FILE", "check -json FILE", "trace FILE",
		"export FILE", "export -format btcpp FILE", "export -format mermaid FILE", "export -format model FILE",
		"sim -trees trees -ticks 300", "sim -trees trees -ticks 300 -json",
		"sim -trees trees -ticks 300 -runs 2", "sim -trees trees -ticks 300 -runs 2 -json", "sim -trees trees -ticks 300 -runs 2 -csv",
	} {
		stdout, stderr := outputOf(strings.Fields(strings.Replace(command, "FILE", name, 1))...)
		if stdout+stderr == "" || strings.Contains(stderr, "-h)") || strings.ContainsAny(stdout+stderr, unseen) {
			t.Errorf("thicket %s printed %q and %q", command, stdout, stderr)
		}
	}
}

func TestWhatCannotBeSeenReadsBackTheSame(t *testing.T) {
	inFolder(t, "t.xml", unseenTree)
	stdout, _ := outputOf("export", "t.xml")
	file, err := treefile.Parse("t.xml", []byte(stdout))
	if err != nil || file.Definition.Trees[0].Children[0].Name != "a"+unseen || file.Model[0].Ports[0].Doc != "about "+unseen {
		t.Errorf("%v in %s", err, stdout)
	}

	var report struct{ File string }
	stdout, _ = outputOf("check", "-json", unseen)
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || report.File != unseen {
		t.Errorf("%v in %s", err, stdout)
	}
}
