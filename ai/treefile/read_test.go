package treefile_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

// dump gives all that a file means, and none of its layout.
func dump(f *treefile.File) string {
	var parts []string
	if f.Definition.Main != "" {
		parts = append(parts, "main "+f.Definition.Main)
	}
	for _, tree := range f.Definition.Trees {
		text := tree.ID + ":"
		for _, k := range tree.Keys {
			text += fmt.Sprintf(" <%s %s %q %v>", k.Name, k.Type, k.Default, k.Shared)
		}
		parts = append(parts, text+" "+dumpNodes(tree.Children))
	}
	if len(f.Extras) > 0 {
		parts = append(parts, "extras "+dumpNodes(f.Extras))
	}
	return strings.Join(parts, "; ")
}

func dumpNodes(nodes []*ai.Node) string {
	var parts []string
	for _, n := range nodes {
		text := [...]string{"", "off ", "ghost "}[n.Presence] + n.Type
		if n.Name != "" {
			text += "#" + n.Name
		}
		for _, a := range n.Attrs {
			text += " " + a.Name + "=" + a.Value
		}
		if len(n.Children) > 0 {
			text += "[" + dumpNodes(n.Children) + "]"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ", ")
}

func inTree(nodes string) string {
	return `<root BTCPP_format="4"><BehaviorTree ID="T">` + nodes + `</BehaviorTree></root>`
}

func inOldTree(nodes string) string {
	return strings.Replace(inTree(nodes), ` BTCPP_format="4"`, "", 1)
}

func encoded(e encoding.Encoding, text string) string {
	out, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return out
}

func parse(t *testing.T, text string) *treefile.File {
	t.Helper()
	f, err := treefile.Parse("t.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func fixture(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.xml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

type form struct{ name, text, want, warning string }

func forms() []form {
	const declared = `<?xml version="1.0" encoding="%s"?>`
	named := inTree(`<A name="é敵"/>`)
	return []form{
		{"raw < and &", inTree(`<When test="a<1 && b>2"/>`), "T: When test=a<1 && b>2", ""},
		{"references", inTree(`<A x="&lt;&#65;&#x42;&#150;&amp;amp; &nbsp;&#0;"/>`), "T: A x=<AB\u0096&amp; &nbsp;&#0;", ""},
		{"dashes in a comment", inTree(`<!-- a -- b ---><A/><!------>`), "T: A", ""},
		{"a comment with one dash", inTree(`<!- <Old/> --><A/><!- b -><B/><!- c ><C/>`), "T: A, B, C", ""},
		{"a comment before the declaration", "<!-- licence -->\n" + `<?xml version="1.0"?>` + inTree(`<A/>`), "T: A", ""},
		{"a DOCTYPE", `<!DOCTYPE root SYSTEM "tree.dtd">` + inTree(`<A/>`), "T: A", ""},
		{"a byte order mark", "\ufeff" + named, "T: A#é敵", ""},
		{"UTF-16", encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), fmt.Sprintf(declared, "UTF-16")+named), "T: A#é敵", ""},
		{"big-endian UTF-16", encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), named), "T: A#é敵", ""},
		{"UTF-16 with no mark", encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), named), "T: A#é敵", ""},
		{"Latin-1", fmt.Sprintf(declared, "ISO-8859-1") + inTree("<A name='caf\xe9'/>"), "T: A#café", ""},
		{"UTF-8 declared as Latin-1", fmt.Sprintf(declared, "ISO-8859-1") + named, "T: A#é敵", ""},
		{"undeclared Latin-1", inTree("<A name='caf\xe9 敵'/>"), "T: A#café 敵", "not valid UTF-8"},
		{"CRLF and CR", inTree("\r\n<A\r\nx='1\r\n2'/>\r<B/>"), "T: A x=1\n2, B", ""},
		{"Ctrl-Z at the end", inTree(`<A/>`) + "\r\n\x1a", "T: A", ""},
		{"quotes and spaces", inTree("<A x = '\"'y=\"'\"\u00a0/>"), `T: A x=" y='`, ""},
		{"names in any script", inTree(`<攻撃 対象="{敵}" name="Удар"/><nav::Go/>`), "T: 攻撃#Удар 対象={敵}, nav::Go", ""},
		{"explicit kinds", inTree(`<Control ID="Sequence"><Action x="1" ID="Go on" name="n"/><Condition ID=" C "/></Control>`),
			"T: Sequence[Go on#n x=1, C]", ""},
		{"several trees", `<root main_tree_to_execute=" B"><BehaviorTree ID="A "><X/></BehaviorTree><BehaviorTree ID="B"><Y/></BehaviorTree></root>`,
			"main B; A: X; B: Y", ""},
		{"a tree with no ID", `<root><BehaviorTree><X/></BehaviorTree></root>`, ": X", ""},
		{"only a model", `<root><TreeNodesModel><Action ID="X"><input_port name="p">a > b & c</input_port></Action></TreeNodesModel></root>`, "", ""},
		{"an include with nothing to read from", `<root><include path="other.xml"/></root>`, "", "other.xml is not included"},
		{"disabled", inTree(`<A _disabled=" True"/><B _disabled="Ghost"/><C _disabled="false"/>`), "T: off A, ghost B, C", ""},
		{"a tag with no <", inTree("<A/>\n  B/>"), "T: A", "t.xml:2:3: warning: this text is outside any tag"},
		{"text above the root", "My tree\n" + inTree(`<A/>`), "T: A", "outside any tag"},
		{"a capital on the root", `<Root><BehaviorTree><X/></BehaviorTree></Root>`, ": X", "<Root> is read as <root>"},
		{"British spelling", `<root><BehaviourTree/></root>`, "extras BehaviourTree", "did you mean BehaviorTree?"},
		{"SequenceStar", inTree(`<SequenceStar><A/></SequenceStar>`), "T: SequenceWithMemory[A]", "new spelling is SequenceWithMemory"},
		{"RetryUntilSuccesful", inOldTree(`<Decorator ID="RetryUntilSuccesful" num_attempts="2"/>`),
			"T: RetryUntilSuccessful num_attempts=2", "new spelling is RetryUntilSuccessful"},
		{"SubTreePlus", inOldTree(`<SubTreePlus ID="S" a="word" __autoremap="1"/>`), "T: SubTree ID=S a=word _autoremap=1", "new spelling is SubTree"},
		{"a shared blackboard", inTree(`<SubTree ID="S" __shared_blackboard="true"/>`), "T: SubTree ID=S _autoremap=true", "new spelling is _autoremap"},
		{"version 3 remapping", inOldTree(`<SubTree ID="S" a="key" b="1;2"/>`), "T: SubTree ID=S a={key} b=1;2", `new spelling is a="{key}"`},
		{"a key with a dollar", inOldTree(`<A to="${goal}" say="${a} and ${b}"/>`), "T: A to={goal} say=${a} and ${b}", "new spelling is {goal}"},
		{"a dollar in version 4", inTree(`<A path="${HOME}"/>`), "T: A path=${HOME}", ""},
		{"a check for any value", inOldTree(`<BlackboardCheckInt value_A="{k}" value_B="*"/>`), "T: Precondition if=isset(k) else=FAILURE", "version 3"},
		{"version 4 literals", inTree(`<SubTree ID="S" a="word"/>`), "T: SubTree ID=S a=word", ""},
		{"thresholds", inOldTree(`<Parallel failure_threshold="1" success_threshold="2"/><Parallel threshold="1"/>`),
			"T: Parallel failure_count=1 success_count=2, Parallel success_count=1 failure_count=-1", "new spelling is success_count"},
		{"BlackboardCheckString", inOldTree(`<BlackboardCheckString value_A="{k}" value_B="it's" return_on_mismatch=""><A/></BlackboardCheckString>`),
			`T: Precondition if=k == "it's" else=FAILURE[A]`, "new spelling is <Precondition"},
		{"BlackboardCheckInt", inTree(`<BlackboardCheckInt value_A="{k}" value_B="3" return_on_mismatch="SUCCESS"/>`),
			"T: Precondition if=k == 3 else=SUCCESS", "version 3"},
	}
}

func TestFormsThatPeopleSave(t *testing.T) {
	for _, c := range forms() {
		t.Run(c.name, func(t *testing.T) {
			f := parse(t, c.text)
			if got := dump(f); got != c.want {
				t.Errorf("read %q, want %q", got, c.want)
			}
			if got := f.Warnings.Error(); !strings.Contains(got, c.warning) || c.warning == "" && got != "" {
				t.Errorf("warned %q, want %q", got, c.warning)
			}
			checkWriting(t, f)
		})
	}
}

func TestVersion1(t *testing.T) {
	f := parse(t, fixture(t))
	want := `main Guard; Guard: <alarm bool "false" true> <post vector "3;4" false> Selector[When test=alarm aborts=both[` +
		`WeightedRandom#Strike weights=70;30[Sleep msec=100, Sleep msec=300 _colour=red]], off Inverter[SubTree ID=Rest until=5], ` +
		`ghost AlwaysSuccess]; Rest: <until int "" false> Sleep msec={until}; extras Enemy#Guard health=30`
	if got := dump(f); got != want {
		t.Errorf("read %s\nwant %s", got, want)
	}
	if _, err := ai.NewRegistry[struct{}]().Compile(&f.Definition); err != nil {
		t.Error(err)
	}
}

func TestMistakes(t *testing.T) {
	keys := func(text string) string { return "<root><BehaviorTree/><Blackboard>\n" + text + "</Blackboard></root>" }
	attrs := ""
	for i := range 257 {
		attrs += fmt.Sprintf(` a%d=""`, i)
	}
	for _, c := range []struct{ text, want string }{
		{"", "t.xml:1:1: there is nothing in the file"},
		{"<BehaviorTree/>", "t.xml:1:1: found <BehaviorTree>, but a tree file is one <root"},
		{"<root/>\n<root/>", "t.xml:2:1: <root> follows <root>"},
		{"<root>\n  <敵><A></敵>", "t.xml:2:9: found </敵>, but <A> from line 2 is still open"},
		{"<root>\n<A>", "t.xml:2:1: <A> is never closed"},
		{"<root>\n<<<<<<< mine\n<A/>", "t.xml:2:1: this is the marker of a merge conflict"},
		{"<root><!-- a", "t.xml:1:7: this comment has no closing -->"},
		{"<root a=“1”/>", "t.xml:1:9: a needs a value in straight quotes"},
		{"<root>\n<A x=\"1/>\n<B y=\"2\"/>", "t.xml:2:1: the value of x in <A> seems to lack its closing quote"},
		{`<root a="1" a="2"/>`, "t.xml:1:13: <root> has a twice"},
		{"<root>\n\x07</root>", "t.xml:2:1: the character U+0007"},
		{"<?xml version='1.0' encoding='klingon'?><root a='\xff'/>", "the encoding klingon cannot be read"},
		{`<!DOCTYPE a [<!ENTITY b "c">]><root/>`, "declares entities"},
		{`<root thicket_format="3"/>`, "this release reads up to version 2"},
		{`<root BTCPP_format="5"/>`, "this release reads 3 and 4"},
		{inTree(`<A _disabled="maybe"/>`), `"maybe" is not true, false or ghost`},
		{keys(`<Key name="k" type="int" defualt="1"/>`), "did you mean default?"},
		{keys(`<Key name="k"/>`), "key k: missing type"},
		{`<root><Blackboard tree="X"/></root>`, `for the tree "X", which is not in the file`},
		{strings.Repeat(" ", 16<<20+1), "limit of 16 MiB"},
		{strings.Repeat("<a>", 257), "limit of 256"},
		{"<root>" + strings.Repeat("<a/>", 200_000), "limit of 200000"},
		{"<root" + attrs + "/>", "more attributes than the limit of 256"},
		{keys(strings.Repeat(`<Key name="k" type="int"/>`, 10_001)), "limit of 10000"},
	} {
		_, err := treefile.Parse("t.xml", []byte(c.text))
		var all ai.Diagnostics
		if !errors.As(err, &all) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %s", c.text, err, c.want)
		}
	}
}

// Only a registry can tell a misspelt type from one of the host's.
func TestAMisspeltTypeIsFoundByCompiling(t *testing.T) {
	f := parsed(t, "<root><BehaviorTree ID='M'><AlwaysSuccess/></BehaviorTree><Blackboard>\n<Key name='k' type='flaot'/></Blackboard></root>")
	_, err := ai.NewRegistry[struct{}]().Compile(&f.Definition)
	if want := "t.xml:2:1: key k: unknown type flaot: did you mean float?"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAFileWithFaultsCanStillBeCompiled(t *testing.T) {
	f, err := treefile.Parse("t.xml", []byte(`<root><Blackboard><Key name="a" type="bool" shared="perhaps"/><Key name="b"/></Blackboard>
<BehaviorTree><Selecter><When test="a"><AlwaysSuccess/></When></Selecter></BehaviorTree></root>`))
	if err == nil || strings.Count(err.Error(), "\n") != 1 {
		t.Fatalf("want both keys' faults, got %v", err)
	}
	_, err = ai.NewRegistry[struct{}]().Compile(&f.Definition)
	if want := "t.xml:2:15: unknown node Selecter: did you mean Selector?"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestModel(t *testing.T) {
	model, err := treefile.NodeModel(ai.NewRegistry[struct{}]().Types())
	if err != nil {
		t.Fatal(err)
	}
	checkWellFormed(t, model)
	read := map[string]string{}
	for _, nodeType := range parse(t, string(model)).Model {
		read[nodeType.Name] = nodeType.Kind.String()
		for _, port := range nodeType.Ports {
			read[nodeType.Name] += " " + port.Name + "=" + port.Default
		}
	}
	if read["WeightedRandom"] != "composite weights=1 on_failure=fail" || read["TimeLimit"] != "decorator ticks= seconds= deviation=" || read["Sequence"] != "" {
		t.Errorf("read back %v", read)
	}
	if m := parse(t, inTree(`<Condition ID="Near"/>`)).Model; len(m) != 1 || m[0].Name != "Near" || m[0].Kind != ai.KindCondition {
		t.Errorf("an explicit tag gave the model %v", m)
	}
}

// BenchmarkReadAndWrite shows linear growth: the bytes a second hold as the size grows.
func BenchmarkReadAndWrite(b *testing.B) {
	for _, shape := range []struct{ name, unit string }{
		{"nodes", "\n  <When test='a<1'><A/></When> <!-- c -->"}, {"sloppy comments", "<!- c >"}, {"ampersands", "&&&&&&&&"},
	} {
		for _, n := range []int{1000, 90_000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, n), func(b *testing.B) {
				data := []byte(inTree(strings.Repeat(shape.unit, n)))
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for b.Loop() {
					f, err := treefile.Parse("t.xml", data)
					if err == nil {
						_, err = f.Bytes()
					}
					if err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
