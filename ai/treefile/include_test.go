package treefile_test

import (
	"testing"
	"testing/fstest"

	"example.com/thicket/ai/treefile"
)

func TestAFileIncludedByTwoRoutesCountsOnce(t *testing.T) {
	f, err := treefile.Load(fstest.MapFS{
		"a.xml":     {Data: []byte(`<root><include path="sub/b.xml"/><include path="./c.xml"/><BehaviorTree ID="A"/></root>`)},
		"sub/b.xml": {Data: []byte(`<root><include path="../c.xml"/><Enemy/><BehaviorTree ID="B"/></root>`)},
		"c.xml":     {Data: []byte(`<root main_tree_to_execute="C"><BehaviorTree ID="C"/></root>`)},
	}, "a.xml")
	if err != nil {
		t.Fatal(err)
	}
	if len(f.Definition.Trees) != 3 || f.Definition.MainTree().ID != "A" || len(f.Extras) != 0 {
		t.Errorf("got %+v", f)
	}
}
