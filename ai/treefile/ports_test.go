package treefile_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

const modelledSubtree = `<root BTCPP_format="4">
  <TreeNodesModel>
    <SubTree ID="Go" editable="true">
      <input_port name="pace" default="2">How fast</input_port>
      <input_port name="goal"/>
    </SubTree>
  </TreeNodesModel>
  <include path="go.xml"/>
</root>`

func loadModelled(t *testing.T) *treefile.File {
	t.Helper()
	file, err := treefile.Load(fstest.MapFS{
		"top.xml": {Data: []byte(modelledSubtree)},
		"go.xml": {Data: []byte(`<root BTCPP_format="4"><BehaviorTree ID="Go"><Walk/></BehaviorTree>
			<TreeNodesModel><SubTree ID="Go"><input_port name="pace" default="1"/><inout_port name="log" default="{=}"/></SubTree></TreeNodesModel></root>`)},
	}, "top.xml")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheIncludingFilesDefaultsWin(t *testing.T) {
	file := loadModelled(t)
	want := []ai.Attr{{Name: "pace", Value: "2"}, {Name: "log", Value: "{=}"}}
	if got := file.Definition.Trees[0].PortDefaults; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if data, err := file.Bytes(); err != nil || string(data) != modelledSubtree {
		t.Errorf("with no edit it is written as %s, %v", data, err)
	}
}

func TestTheModelFollowsItsTree(t *testing.T) {
	file := loadModelled(t)
	tree := file.Definition.Trees[0]
	tree.ID = "Stroll"
	tree.PortDefaults[0].Value = "9"
	want := strings.NewReplacer(`ID="Go"`, `ID="Stroll"`, `default="2"`, `default="9"`).Replace(modelledSubtree)
	if data, err := file.Bytes(); err != nil || string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestDefaultsGivenInGoAreWritten(t *testing.T) {
	def := ai.Define("Go", nil, ai.Use("Walk"))
	def.Trees[0].PortDefaults = []ai.Attr{{Name: "pace", Value: "2"}}
	data, err := (&treefile.File{Definition: *def}).Bytes()
	if err != nil {
		t.Fatal(err)
	}
	again, err := treefile.Parse("t.xml", data)
	if err != nil || !slices.Equal(again.Definition.Trees[0].PortDefaults, def.Trees[0].PortDefaults) {
		t.Errorf("got %s, %v", data, err)
	}
}
