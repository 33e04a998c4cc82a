package treefile_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/thicket/ai/treefile"
)

func folder(namesAndBodies ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for i := 0; i < len(namesAndBodies); i += 2 {
		files[namesAndBodies[i]] = &fstest.MapFile{Data: []byte(`<root BTCPP_format="4">` + namesAndBodies[i+1] + `</root>`)}
	}
	return files
}

func TestIncludes(t *testing.T) {
	files := folder(
		"a.xml", `<include path="sub\b.xml"/><include path="./c.xml"/><BehaviorTree ID="A"><X/></BehaviorTree>`,
		"sub/b.xml", `<include path="../c.xml"/><Enemy/><BehaviorTree ID="B"><Y/></BehaviorTree>`,
		"c.xml", `<BehaviorTree ID="C"><Z/></BehaviorTree>`,
	)
	f, err := treefile.Load(files, "a.xml")
	if err != nil {
		t.Fatal(err)
	}
	if got := dump(f); got != "A: X; C: Z; B: Y" {
		t.Errorf("read %s", got)
	}
	f.Definition.Trees[1].Children[0].Name = "edited"
	for _, each := range append(f.Included, f) {
		want := strings.Replace(string(files[each.Name].Data), "<Z/>", `<Z name="edited"/>`, 1)
		if got := write(t, each); got != want {
			t.Errorf("%s was written as %s", each.Name, got)
		}
	}
}

func TestAProjectFileRunsItsFirstTree(t *testing.T) {
	f, err := treefile.Load(folder("p.btproj", `<include path="a.xml"/><TreeNodesModel/>`, "a.xml", `<BehaviorTree ID="A"/>`), "p.btproj")
	if err != nil || len(f.OwnTrees()) != 0 || f.Definition.MainTree().ID != "A" {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestFaultsOfIncludes(t *testing.T) {
	var chain []string
	for i := range 300 {
		chain = append(chain, fmt.Sprintf("%d.xml", i), fmt.Sprintf(`<include path="%d.xml"/>`, i+1))
	}
	nineMiB := strings.Repeat(" ", 9<<20)
	manyKeys := `<BehaviorTree/><Blackboard>` + strings.Repeat(`<Key name="k" type="int"/>`, 6000) + `</Blackboard>`
	half := strings.Repeat("<a/>", 100_000)
	for _, c := range []struct {
		files   fstest.MapFS
		want    string
		missing int
	}{
		{folder(), "0.xml: there is no such file", 0},
		{folder("0.xml", `<include path="b.xml"/>`), "0.xml:1:24: cannot include b.xml: there is no such file", 1},
		{folder("0.xml", `<include path="../b.xml"/>`), "cannot include ../b.xml", 1},
		{folder("0.xml", `<include path="/b.xml"/>`, "b.xml", ""), "cannot include /b.xml", 1},
		{folder("0.xml", `<include path="d"/>`, "d/b.xml", ""), "it is not a file", 1},
		{folder("0.xml", `<include ros_pkg="nav" path="b.xml"/>`), "ROS package nav", 1},
		{folder("0.xml", `<include/>`), "needs a path", 0},
		{folder("0.xml", `<include path="b.xml"/>`, "b.xml", `<include path="0.xml"/>`), "includes itself: 0.xml > b.xml > 0.xml", 0},
		{folder("0.xml", `<include path="b.xml"/>`, "b.xml", `<A>`), "b.xml:1:27: found </root>", 0},
		{folder(chain...), "more included files than the limit of 256", 0},
		{folder("0.xml", `<include path="b.xml"/>`+half+half[8:], "b.xml", ""), "limit of 200000", 0},
		{folder("0.xml", `<include path="b.xml"/>`+nineMiB, "b.xml", nineMiB), "limit of 16 MiB", 0},
		{folder("0.xml", `<include path="b.xml"/>`+manyKeys, "b.xml", manyKeys), "limit of 10000", 0},
		{folder("0.xml", `<include path="b.xml"/>`+half, "b.xml", half), "limit of 200000", 0},
	} {
		f, err := treefile.Load(c.files, "0.xml")
		if err == nil || !strings.Contains(err.Error(), c.want) || f != nil && len(f.Missing) != c.missing {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
