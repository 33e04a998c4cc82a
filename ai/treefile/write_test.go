package treefile_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

func write(t *testing.T, f *treefile.File) string {
	t.Helper()
	data, err := f.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAnUneditedFileIsWrittenAsItWas(t *testing.T) {
	for _, text := range []string{
		fixture(t),
		"\ufeff" + strings.ReplaceAll(fixture(t), "\n", "\r\n"),
		`<root BTCPP_format='4' project_name="P"><include path="a.xml" /><?tool x?>
	<BehaviorTree ID="T" _uid="3"><Action x="&#65;>" name="" ID = "A" _disabled="0"></Action></BehaviorTree>
	<TreeNodesModel><Action ID="A"><input_port name="x">a &lt; b > c</input_port></Action></TreeNodesModel></root>`,
	} {
		if got := write(t, parse(t, text)); got != text {
			t.Errorf("wrote\n%s\nwant\n%s", got, text)
		}
	}
}

func TestEditsChangeOnlyTheirOwnLines(t *testing.T) {
	type parts struct {
		*treefile.File
		guard                  *ai.Tree
		selector, when, strike *ai.Node
	}
	const (
		light = `          <Sleep msec="100"/> <!-- light -->` + "\n"
		heavy = `          <Sleep msec='300' _colour="red"/> <!-- heavy -->` + "\n"
		ghost = `      <AlwaysSuccess _disabled="ghost"/>` + "\n"
	)
	text := fixture(t)
	between := func(from, to string) string { return text[strings.Index(text, from):strings.Index(text, to)] }
	fight, rest := between("      <!-- Fight", "      <Inverter"), between("\n  <Blackboard tree", "</root>")
	for _, c := range []struct {
		name    string
		edit    func(parts)
		changes []string // pairs of old and new text
	}{
		{"a weight", func(p parts) { p.strike.With("weights", "60;40") }, []string{"70;30", "60;40"}},
		{"a value to escape", func(p parts) { p.when.With("test", "a<1 &&\nb==\"c\"") }, []string{`"alarm" ab`, `"a&lt;1 &amp;&amp;&#10;b==&quot;c&quot;" ab`}},
		{"a name and presence", func(p parts) { p.when.Named("Fight").Presence = ai.Disabled },
			[]string{`<When test="alarm" aborts="both">`, `<When name="Fight" test="alarm" aborts="both" _disabled="true">`}},
		{"swapped children", func(p parts) { slices.Reverse(p.strike.Children) }, []string{light + heavy, heavy + light}},
		{"a deleted branch", func(p parts) { p.selector.Children = p.selector.Children[1:] }, []string{fight, ""}},
		{"a node moved out", func(p parts) {
			p.selector.Children, p.strike.Children = append(p.selector.Children, p.strike.Children[0]), p.strike.Children[1:]
		}, []string{light, "", ghost, ghost + light[4:]}},
		{"a wrapped branch", func(p parts) { p.selector.Children[0] = ai.Use("Inverter", p.when) },
			[]string{fight, "      <Inverter>\n  " + strings.ReplaceAll(fight, "\n", "\n  ") + "    </Inverter>\n"}},
		{"a child for a leaf", func(p parts) { p.selector.Children[2].Children = []*ai.Node{ai.Use("Go on")} },
			[]string{`"ghost"/>`, "\"ghost\">\n        <Action ID=\"Go on\"/>\n      </AlwaysSuccess>"}},
		{"a copy", func(p parts) {
			twin := *p.strike.Children[0]
			p.strike.Children = append(p.strike.Children, &twin)
		}, []string{heavy, heavy + `          <Sleep msec="100"/>` + "\n"}},
		{"keys", func(p parts) {
			p.guard.Keys = append(p.guard.Keys[1:], ai.KeyDecl{Name: "n", Type: ai.TypeInt, Default: "2", Shared: true})
			p.guard.Keys[0].Default = ""
		}, []string{
			between(`    <Key name="alarm"`, "    <!-- Where"), "",
			` default="3;4" description="In tiles."/>`, ` description="In tiles."/>` + "\n" + `    <Key name="n" type="int" default="2" shared="true"/>`,
		}},
		{"a deleted tree", func(p parts) { p.Definition.Trees = p.Definition.Trees[:1] }, []string{rest, ""}},
		{"a new tree", func(p parts) {
			p.Definition.Trees = append(p.Definition.Trees, &ai.Tree{ID: "N", Keys: []ai.KeyDecl{{Name: "k"}}})
		}, []string{"</root>", "  <Blackboard tree=\"N\">\n    <Key name=\"k\" type=\"any\"/>\n  </Blackboard>\n  <BehaviorTree ID=\"N\"/>\n</root>"}},
		{"a renamed tree", func(p parts) { p.Definition.Trees[1].ID = "Nap" }, []string{`tree="Rest"`, `tree="Nap"`, `Tree ID="Rest">`, `Tree ID="Nap">`}},
		{"extras", func(p parts) { p.Extras = append(p.Extras, ai.Use("Loot")); p.Extras[0].With("health", "45") },
			[]string{`health="30"/>`, "health=\"45\"/>\n  <Loot/>"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := parse(t, text)
			guard := f.Definition.Trees[0]
			when := guard.Children[0].Children[0]
			c.edit(parts{f, guard, guard.Children[0], when, when.Children[0]})
			if got, want := write(t, f), strings.NewReplacer(c.changes...).Replace(text); got != want {
				t.Errorf("wrote\n%s\nwant\n%s", got, want)
			}
			checkWriting(t, f)
		})
	}
}

func TestANewFile(t *testing.T) {
	f := &treefile.File{
		Definition: *ai.Define("T", []ai.KeyDecl{{Name: "k", Type: ai.TypeBool}}, ai.Use("Selector", ai.Use("A").Named("a"))),
		Extras:     []*ai.Node{ai.Use("Enemy")},
	}
	const want = `<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4" thicket_format="1">
  <Enemy/>
  <Blackboard>
    <Key name="k" type="bool"/>
  </Blackboard>
  <BehaviorTree ID="T">
    <Selector>
      <A name="a"/>
    </Selector>
  </BehaviorTree>
</root>
`
	if got := write(t, f); got != want {
		t.Errorf("wrote\n%s", got)
	}
}

func TestWhatNoFileCanHoldIsRefused(t *testing.T) {
	loop := ai.Use("Inverter")
	loop.Children = []*ai.Node{loop, loop}
	for _, n := range []*ai.Node{
		ai.Use("A").Named("bell\a"), ai.Use("A").With("x", "\xff"), ai.Use("A").With("two words", ""), ai.Use(""),
		ai.Use("A").Named("a").With("name", "b"), loop,
	} {
		f := treefile.File{Definition: *ai.Define("T", nil, n)}
		if data, err := f.Bytes(); err == nil {
			t.Errorf("wrote %.200s", data)
		}
	}
	twins := treefile.File{Definition: ai.Definition{Trees: []*ai.Tree{{ID: "T"}, {ID: "T", Keys: []ai.KeyDecl{{Name: "k"}}}}}}
	if data, err := twins.Bytes(); err == nil {
		t.Errorf("wrote %s, which gives the key to the wrong tree", data)
	}
}

func TestAnInvalidEnumIsNotWritten(t *testing.T) {
	for want, def := range map[string]*ai.Definition{
		"invalid Presence": ai.Define("T", nil, &ai.Node{Type: "Go", Presence: 9}),
		"invalid type":     ai.Define("T", []ai.KeyDecl{{Name: "k", Type: 99}}, ai.Use("Go")),
	} {
		if _, err := (&treefile.File{Definition: *def}).Bytes(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
