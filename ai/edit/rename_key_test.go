package edit_test

import (
	"strings"
	"testing"

	"example.com/thicket/ai"
)

const (
	declaresNear    = `<Blackboard><Key name="near" type="bool"/></Blackboard>`
	subDeclaresNear = `<Blackboard tree="Sub"><Key name="near" type="bool"/></Blackboard>`
	mainIs          = `<BehaviorTree ID="Main">`
	thenSub         = `</BehaviorTree><BehaviorTree ID="Sub">`
	end             = `</BehaviorTree>`
)

// wiring lists the keys that a definition compiles to.
func (b bench) wiring() string {
	program, err := b.registry.Compile(b.Definition())
	b.must(err)
	var names []string
	for _, key := range program.Outline().Keys {
		names = append(names, key.Name)
	}
	return strings.Join(names, " ")
}

func TestARenamedKeyIsFollowed(t *testing.T) {
	for trees, want := range map[string]string{
		`<Look/>`:                       "Look({close})",
		`<Look near=""/>`:               "Look({close})",
		`<Look near="{ = }"/>`:          "Look({close})",
		`<Flee/>`:                       "Flee({close})",
		`<Look near="{@near}"/>`:        "Look({@close})",
		`<Work _skipIf="!@near"/>`:      "Work(!@close)",
		`<Work _description="{near}"/>`: "Work({near})",
		`<Script code="nearer:='near'..'x';near=true"/>`:               "(nearer:='near'..'x';close=true)",
		`<UnsetBlackboard key="near"/>`:                                "UnsetBlackboard({close})",
		`<SubTree ID="Sub"/>` + thenSub + `<Work _while="@near"/>`:     "Sub: Work(@close)",
		`<SubTree ID="Sub" near="{=}"/>` + thenSub + `<Look/>`:         "SubTree(Sub)({close}) | Sub: Look",
		`<SubTree ID="Sub" _autoremap="true"/>` + thenSub + `<Look/>`:  "SubTree(Sub)(true)({close}) | Sub: Look",
		`<SubTree ID="Sub" _autoremap="true"/>` + thenSub + `<Work/>`:  "SubTree(Sub)(true) |",
		`<SubTree ID="Sub"/>` + thenSub + `<Work _post="near:=true"/>`: "Sub: Work(near:=true)",
	} {
		b := open(t, file(declaresNear+mainIs+trees+end), nil)
		before := b.wiring()
		b.must(b.ChangeKey(b.main, "near", ai.KeyDecl{Name: "close", Type: ai.TypeBool}))
		b.expect(want)
		if got := b.wiring(); got != strings.Replace(before, "near", "close", 1) {
			t.Errorf("%s had the keys %s, and now has %s", trees, before, got)
		}
	}
}

func TestASubtreesRenamedKeyIsStillHandedToIt(t *testing.T) {
	for use, want := range map[string]string{
		`near="{=}"`:        "SubTree(Sub)({near})",
		`near="true"`:       "SubTree(Sub)(true)",
		`_autoremap="true"`: "SubTree(Sub)(true)({near})",
	} {
		b := open(t, file(declaresNear+mainIs+`<SubTree ID="Sub" `+use+`/>`+thenSub+`<Flee/>`+end+subDeclaresNear), nil)
		before := b.wiring()
		b.must(b.ChangeKey(b.Definition().Trees[1], "near", ai.KeyDecl{Name: "close", Type: ai.TypeBool}))
		b.expect(want, "Flee({close})")
		if got := b.wiring(); got != strings.Replace(before, "Sub/near", "Sub/close", 1) {
			t.Errorf("with %s it had the keys %s, and now has %s", use, before, got)
		}
	}
}

func TestANameThatWouldJoinTwoKeysIsRefused(t *testing.T) {
	const sharing = `<SubTree ID="Sub" _autoremap="true"/>` + thenSub
	for trees, want := range map[string]string{
		`<Script name="count" code="n := 1"/>`:                    "count already makes a key called n",
		`<Work _onSuccess="n:=1"/>`:                               "Work already makes",
		`<SetBlackboard value="1" output_key="n"/>`:               "SetBlackboard already makes",
		`<SubTree ID="Sub"/>` + thenSub + `<Work _post="@n:=1"/>`: "Work already makes",
		sharing + `<Work _post="n:=1"/>`:                          "Work already makes",
		sharing + `<Work/></BehaviorTree><Blackboard tree="Sub"><Key name="n"  type="int"/></Blackboard><BehaviorTree ID="Spare"><Work/>`: "the tree Sub, which shares",
	} {
		b := open(t, file(declaresNear+mainIs+trees+end), nil)
		before := b.saved()
		err := b.ChangeKey(b.main, "near", ai.KeyDecl{Name: "n", Type: ai.TypeBool})
		if err == nil || !strings.Contains(err.Error(), want) || b.saved() != before {
			t.Errorf("%s: got %v, want %s", trees, err, want)
		}
	}
	b := open(t, file(declaresNear+mainIs+`<SubTree ID="Sub"/>`+thenSub+`<Work _post="n:=1"/>`+end), nil)
	b.must(b.ChangeKey(b.main, "near", ai.KeyDecl{Name: "n", Type: ai.TypeBool}))
}
