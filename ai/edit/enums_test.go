package edit_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/edit"
)

const declaresTypes = `<Blackboard>
  <Enum name="Alert" values="Calm;Wary;Combat"/>
  <Enum name="Sea" values="Calm;Rough"/>
  <Key name="alert" type="Alert" default="Calm"/>
  <Key name="past" type="Alert[]" default="Wary|Calm"/>
  <Key name="sea" type="Sea" default="Calm"/>
  <Key name="word" type="string"/>
  <Key name="route" type="vector[]" default="0;0|4;0"/>
  <Key name="need" type="float" default="1"/>
</Blackboard>`

func openTyped(t *testing.T, nodes string) bench {
	return open(t, file(declaresTypes+mainIs+nodes+end), nil)
}

// expectSaved checks that the definition compiles, is saved with some texts, and loads again the same.
func (b bench) expectSaved(texts ...string) {
	b.wiring()
	saved := b.saved()
	for _, text := range texts {
		if !strings.Contains(saved, text) {
			b.t.Fatalf("%s is not in\n%s", text, saved)
		}
	}
	if loaded := open(b.t, saved, nil); loaded.sketch() != b.sketch() || loaded.saved() != saved {
		b.t.Fatalf("saved %s\nloaded %s", b.sketch(), loaded.sketch())
	}
}

func TestARenamedEnumAndValueAreFollowed(t *testing.T) {
	for nodes, want := range map[string]string{
		`<Work _while="alert == Calm"/>`:                                            `"alert == Easy"`,
		`<Work _while="Alert.Calm != alert"/>`:                                      `"Mood.Easy != alert"`,
		`<Work _while="alert=='Calm' || word=='Calm'"/>`:                            `"alert=='Easy' || word=='Calm'"`,
		`<Work _while="sea == Calm || Sea.Calm == sea"/>`:                           `"sea == Calm || Sea.Calm == sea"`,
		`<Work _while="contains(past, Calm) || past[0] == Calm"/>`:                  `"contains(past, Easy) || past[0] == Easy"`,
		`<Script code="alert := Calm; sea = Calm"/>`:                                `"alert := Easy; sea = Calm"`,
		`<SetBlackboard value="Calm" output_key="alert"/>`:                          `value="Easy"`,
		`<SetBlackboard value="Calm" output_key="word"/>`:                           `value="Calm"`,
		`<Switch2 variable="{alert}" case_1="Calm"><Work/><Work/><Work/></Switch2>`: `case_1="Easy"`,
	} {
		b := openTyped(t, nodes)
		before := b.saved()
		b.must(b.ChangeEnum("Alert", ai.EnumDecl{Name: "Mood", Values: []string{"Easy", "Wary", "Combat"}}))
		b.expectSaved(want, `type="Mood" default="Easy"`, `type="Mood[]" default="Wary|Easy"`, `type="Sea" default="Calm"`)
		b.History().Undo()
		if b.saved() != before {
			t.Errorf("undone, it is\n%s", b.saved())
		}
	}
}

func TestAddingOrReorderingValuesRenamesNone(t *testing.T) {
	b := openTyped(t, `<Work _while="alert == Wary"/>`)
	b.must(b.ChangeEnum("Alert", ai.EnumDecl{Name: "Alert", Values: []string{"Asleep", "Combat", "Calm", "Wary"}}))
	b.expectSaved(`"alert == Wary"`, `type="Alert" default="Calm"`, `"Asleep;Combat;Calm;Wary"`)
}

func TestBadDeclarationsAreRefused(t *testing.T) {
	b := openTyped(t, `<PickBest from="{route}" score="it.x" into="{best}"/><Work _while="alert == Wary"/>`)
	before := b.saved()
	enum := func(name string, values ...string) ai.EnumDecl { return ai.EnumDecl{Name: name, Values: values} }
	for want, err := range map[string]error{
		"already a type called Sea":       b.ChangeEnum("Alert", enum("Sea", "A")),
		"already a type called int":       b.DeclareEnum(enum("int", "A")),
		"it has no values":                b.DeclareEnum(enum("Job")),
		"the value A twice":               b.DeclareEnum(enum("Job", "A", "A")),
		`"a b" is not a name`:             b.DeclareEnum(enum("Job", "a b")),
		"no enum called Job":              b.RemoveEnum("Job"),
		"the key sea is of type Sea":      b.RemoveEnum("Sea"),
		"unknown type Alret":              b.DeclareKey(b.main, ai.KeyDecl{Name: "k", TypeName: "Alret"}),
		`"Clam" is not a value of Alert`:  b.DeclareKey(b.main, ai.KeyDecl{Name: "k", TypeName: "Alert", Default: "Clam"}),
		"already uses the word it":        b.ChangeKey(b.main, "need", ai.KeyDecl{Name: "it", Type: ai.TypeFloat}),
		"already uses the word Wary":      b.ChangeKey(b.main, "need", ai.KeyDecl{Name: "Wary", Type: ai.TypeFloat}),
		"already makes a key called best": b.ChangeKey(b.main, "need", ai.KeyDecl{Name: "best", Type: ai.TypeFloat}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if b.saved() != before {
		t.Errorf("the file became\n%s", b.saved())
	}
}

func TestARenamedKeyIsFollowedIntoScoresListsEventsAndSlots(t *testing.T) {
	b := openTyped(t, `<Utility margin="{need}">
		<On event="need" payload="{need}" _score="need * 2"><Work/></On>
		<Cooldown seconds="{need}" deviation="{need}" tag="need"><Work _score="max(need, len(route))"/></Cooldown>
		<ForEach in="{route}" item="{stop}" _score="route[0].x"><Work/></ForEach>
		<PickBest from="{route}" where="it.x > need" score="-distance(it, route[1])" into="{best}" _score="1"/>
		<Slot slot="need" path="{route}" _autoremap="true" _score="1"/>
	</Utility>`+thenSub+`<Work _while="need > len(path)"/>`)
	b.must(b.ChangeKey(b.main, "need", ai.KeyDecl{Name: "want", Type: ai.TypeFloat}))
	b.must(b.ChangeKey(b.main, "route", ai.KeyDecl{Name: "way", TypeName: "vector[]"}))
	b.expectSaved(`margin="{want}"`, `event="need" payload="{want}" _score="want * 2"`, `seconds="{want}" deviation="{want}" tag="need"`,
		`"max(want, len(way))"`, `in="{way}" item="{stop}" _score="way[0].x"`, `from="{way}"`, `it.x > want`, `distance(it, way[1])`,
		`slot="need" path="{way}"`, `need="{want}"`)
	program, err := b.registry.Compile(b.Definition())
	b.must(err)
	_, err = program.CheckPlug("need", "Sub")
	b.must(err)
}

func TestNewNodesCompileAsTheyCome(t *testing.T) {
	for _, declared := range []string{"", declaresTypes} {
		b := open(t, file(declared+mainIs+`<Utility name="top"><Cooldown ticks="5" tag="dash"><Work name="w" _score="2"/></Cooldown></Utility>`+end), nil)
		for _, task := range []string{"PickBest", "PickBest", "Slot", "ResetCooldown"} {
			b.made(b.Add(b.under("top", 1), task))
		}
		for _, decorator := range []string{"On", "ForEach"} {
			b.made(b.Wrap(b.node("w"), decorator))
		}
		b.expectSaved(`into="{best}"`, `into="{best2}"`, `item="{item}"`, `<ResetCooldown tag="dash"`)
		if declared != "" {
			b.expectSaved(`<ForEach in="{past}"`)
		}
	}
}

func TestACopiedCardBringsItsEnum(t *testing.T) {
	from := openTyped(t, `<Work name="w" _while="alert == Wary"/>`)
	to := open(t, source, nil)
	to.must(from.copyTo(to, edit.Place{Tree: to.main}, from.node("w")))
	to.expectSaved(`<Enum name="Alert" values="Calm;Wary;Combat"/>`, `<Key name="alert" type="Alert" default="Calm"/>`)
	to.History().Undo()
	if to.saved() != source {
		t.Errorf("undone, it is\n%s", to.saved())
	}
}
