package edit_test

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/thicket/ai/edit"
)

func TestATreeGrowsFromGhosts(t *testing.T) {
	b := open(t, `<root BTCPP_format="4"/>`, edit.DefaultGhosts())
	check := func(want string) {
		t.Helper()
		if got := open(t, b.saved(), nil).sketch(); got != want {
			t.Fatalf("got %s\nwant %s", got, want)
		}
		if _, err := b.registry.Compile(b.Definition()); err != nil {
			t.Fatal(err)
		}
	}
	tree, err := b.AddTree("New")
	b.must(err)
	check("New: ~Selector")
	top := tree.Children[0]
	if edit.Hint(top) == "" {
		t.Error("the ghost has no hint")
	}
	b.must(b.Realise(top))
	check("New: Selector[~When(true)(both)[~Sequence] ~Sleep(1000)]")
	b.must(b.Set(top.Children[1], "msec", "5"))
	b.made(b.Add(edit.Place{Parent: top.Children[0].Children[0]}, "Work"))
	check("New: Selector[When(true)(both)[Sequence[Work]] Sleep(5)]")
	b.made(b.Add(edit.Place{Parent: b.made(b.Add(edit.Place{Parent: top}, "Inverter"))}, "Work"))
	check("New: Selector[Inverter[Work] When(true)(both)[Sequence[Work]] Sleep(5)]")
	if strings.Contains(b.saved(), "_hint") {
		t.Errorf("a hint outlived its ghost:\n%s", b.saved())
	}
}

// ghostsUnder applies a user's file, and shows what a Selector and a Sequence then come with.
func ghostsUnder(t *testing.T, ini string) (sketched, faults string) {
	t.Helper()
	ghosts := edit.DefaultGhosts()
	faults = ghosts.Apply("my.ini", []byte(ini), newRegistry().Types()).Error()
	b := open(t, source, ghosts)
	for _, nodeType := range []string{"Selector", "Sequence"} {
		sketched += "[" + sketch(b.made(b.Add(b.under("top", 0), nodeType)).Children) + "]"
	}
	return sketched, faults
}

func TestVersion1OfTheGhostsFile(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.ini")
	if err != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
	for _, text := range []string{string(data), string(wide), "\ufeff" + strings.ReplaceAll(string(data), "\n", " \r\n")} {
		got, faults := ghostsUnder(t, text)
		if want := "[~When(true)(both)[~Sequence] ~Cooldown(90)[~Taunt]][~AlwaysFailure]"; got != want || faults != "" {
			t.Errorf("got %s %s\nwant %s", got, faults, want)
		}
	}
}

func TestTheDefaultGhostsFileIsSound(t *testing.T) {
	data, err := os.ReadFile("ghosts.ini")
	if faults := new(edit.Ghosts).Apply("ghosts.ini", data, newRegistry().Types()); err != nil || faults != nil {
		t.Error(err, faults)
	}
}

func TestABadLineIsReportedAndTheRestApply(t *testing.T) {
	got, faults := ghostsUnder(t, `+ Work
[Selector]
+ Wrok
+ Sleep msce="1"
+ Sleep msec="1
+ Work > Work
- Work
Work
- When > Sequence
[Sequense]
+ Work
[sequence]
+ work
version =
version = 2
- *`)
	if want := "[~Sleep(1000)][~ScriptCondition(true) ~Sleep(1000) ~Work]"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	const want = `my.ini:1:1: warning: this line is not under a known [Section]
my.ini:3:1: warning: unknown node Wrok: did you mean Work?
my.ini:4:1: warning: Sleep has no parameter msce: did you mean msec?
my.ini:5:1: warning: expected name="value" in straight quotes, or >, but found msec="1
my.ini:6:1: warning: Work is not a decorator or a service, so it cannot come before >
my.ini:7:1: warning: [Selector] has no ghost Work to remove
my.ini:8:1: warning: expected [Section], + to add a ghost, or - to remove one
my.ini:10:1: warning: unknown node Sequense: did you mean Sequence?
my.ini:11:1: warning: this line is not under a known [Section]
my.ini:14:1: warning: "" is not a version: write version = 1
my.ini:15:1: warning: version 2: this release reads version 1, so the rest of the file is ignored`
	if faults != want {
		t.Errorf("got\n%s", faults)
	}
}

func TestASemicolonInABareValueIsNoComment(t *testing.T) {
	for written, want := range map[string]string{
		`WeightedRandom weights=70;30`:                          "WeightedRandom(70;30)",
		`WeightedRandom weights=70;{rage};5% ; a comment`:       "WeightedRandom(70;{rage};5%)",
		`WeightedRandom weights=70; 30 on_failure=redraw`:       "WeightedRandom(70; 30)(redraw)",
		`WeightedRandom weights = 70 ; 30`:                      "WeightedRandom(70 ; 30)",
		`WeightedRandom weights=70;30;two choices`:              "WeightedRandom(70;30)",
		`WeightedRandom weights=70;30 ; 2 choices`:              "WeightedRandom(70;30)",
		`WeightedRandom weights=70;30# it's a comment`:          "WeightedRandom(70;30)",
		`LoopString queue=a;b ;why`:                             "LoopString(a;b)",
		`Script code=a:=1;b:=2;why`:                             "Script(a:=1;b:=2)",
		`SetBlackboard value=3;4 output_key=spot`:               "SetBlackboard(3;4)(spot)",
		`Cooldown ticks=90 > Sleep msec=5;10`:                   "Cooldown(90)[~Sleep(5)]",
		`Cooldown ticks=90 > Work;a comment with msec=5 > Work`: "Cooldown(90)[~Work]",
	} {
		got, faults := ghostsUnder(t, "[Sequence]\n- *\n+ "+written)
		if !strings.HasSuffix(got, "[~"+want+"]") || faults != "" {
			t.Errorf("%s gives %s %s", written, got, faults)
		}
	}
}

func TestAGhostKeepsItsWeightsWhenItIsMadeReal(t *testing.T) {
	ghosts := edit.DefaultGhosts()
	if faults := ghosts.Apply("my.ini", []byte("[Sequence]\n- *\n+ WeightedRandom weights=70;20;10"), newRegistry().Types()); faults != nil {
		t.Fatal(faults)
	}
	b := open(t, source, ghosts)
	draw := b.made(b.Add(b.under("top", 0), "Sequence")).Children[0]
	b.must(b.Realise(draw))
	if weights, _ := draw.Attr("weights"); weights != "70;20;10" || len(draw.Children) != 3 {
		t.Errorf("it has the weights %s for %d children", weights, len(draw.Children))
	}
}
