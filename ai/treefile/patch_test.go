package treefile_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
)

const untidy = "<?xml version='1.0' encoding='latin1'?>\r\n" + `<root BTCPP_format="4">
  <!-- caf` + "\xe9" + ` -- and tea --->
  <BehaviorTree ID="T">
    <Selector>` + "\r" + `
      <When test="a && b < 3" aborts="both">
        <Sleep msec="100"/>
      </When>
      <When test='a &amp;&amp; b &lt; 4'><Sleep msec="200"/></When>
      <Script code="c := a&&b<5"/>
    </Selector>
  </BehaviorTree>
</root>`

func patch(t *testing.T, f *treefile.File) string {
	t.Helper()
	data, err := f.Patch()
	if err != nil {
		t.Fatal(err)
	}
	if got, want := dump(parse(t, string(data))), dump(f); got != want {
		t.Fatalf("patched to %q\nwhich means %q\nnot %q", data, got, want)
	}
	return string(data)
}

func TestAPatchWithNoEditsIsTheFileAsItWas(t *testing.T) {
	for _, c := range forms() {
		if got := patch(t, parse(t, c.text)); got != c.text {
			t.Errorf("patched to %q, want %q", got, c.text)
		}
	}
}

func TestAPatchLeavesUntouchedLinesAlone(t *testing.T) {
	const script = `      <Script code="c := a&&b<5"/>` + "\n"
	for _, c := range []struct {
		name    string
		edit    func(selector *ai.Node)
		changes []string // pairs of old and new text
	}{
		{"another line", func(s *ai.Node) { s.Children[0].Children[0].With("msec", "1") }, []string{`"100"/>`, `"1"/>` + "\r"}},
		{"beside a raw value", func(s *ai.Node) { s.Children[0].With("aborts", "self") }, []string{`"both">`, `"self">` + "\r"}},
		{"a raw value", func(s *ai.Node) { s.Children[2].With("code", "c := b<6&&a") }, []string{`a&&b<5"/>`, `b<6&&a"/>` + "\r"}},
		{"one that cannot stay raw", func(s *ai.Node) { s.Children[2].With("code", "&lt;") }, []string{`c := a&&b<5"/>`, `&amp;lt;"/>` + "\r"}},
		{"an escaped value", func(s *ai.Node) { s.Children[1].With("test", "b < 1") },
			[]string{`a &amp;&amp; b &lt; 4`, `b &lt; 1`, "/></When>", "/></When>\r"}},
		{"a moved node", func(s *ai.Node) { s.Children = slices.Concat(s.Children[2:], s.Children[:2]) },
			[]string{script, "", `      <When test="a`, script + `      <When test="a`}},
	} {
		f := parse(t, untidy)
		c.edit(f.Definition.Trees[0].Children[0])
		want := strings.NewReplacer(c.changes...).Replace(untidy)
		if got := patch(t, f); got != want {
			t.Errorf("%s: patched to\n%q\nwant\n%q", c.name, got, want)
		}
	}
}

func TestAPatchRewritesWhatCannotHoldTheEdit(t *testing.T) {
	wide := encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), inTree(`<Script code="c := a&&b"/>`))
	for _, text := range []string{untidy, wide} {
		f := parse(t, text)
		f.Definition.Trees[0].Children[0].Named("敵")
		if got := patch(t, f); !strings.Contains(got, `name="敵"`) || !strings.Contains(got, "a&&b") {
			t.Errorf("patched to %q", got)
		}
	}
}
