package duel_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/link"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture() []byte { return must(os.ReadFile("testdata/squad1.xml")) }

// squadFile has its Squad on line 2, its roles on line 3, and the nodes of its tree T on line 5.
func squadFile(roles, keys, nodes string) string {
	return fmt.Sprintf("<root>\n<Squad name='S' version='1'>\n%s</Squad>\n<Blackboard>%s</Blackboard><BehaviorTree ID='T'>\n%s</BehaviorTree></root>", roles, keys, nodes)
}

const oneGrunt = `<Role body="grunt" tree="T"/>`

func admit(t testing.TB, l *duel.League, text string) *duel.Team {
	t.Helper()
	_, team, err := l.Admit("s.xml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return team
}

func TestVersion1OpensWholeAndSavesTheSame(t *testing.T) {
	s, _, err := must(duel.NewLeague()).Admit("s.xml", fixture())
	if err != nil || s.Name != "Old & bold 隊" || s.Size() != 3 || s.Roles[1].Body != "archer" || s.Roles[1].Mind.Main != "Back" {
		t.Fatalf("got %+v, %v", s, err)
	}
	s.Roles[0].Count = 3
	got := string(must(s.Bytes()))
	if want := strings.Replace(string(fixture()), `count="2"`, `count="3"`, 1); got != want {
		t.Errorf("got %s", got)
	}
}

func TestVersion1OfLinks(t *testing.T) {
	address := strings.TrimSpace(string(must(os.ReadFile("testdata/link1.txt"))))
	fresh := must(must(duel.Read("s.xml", fixture())).Link())
	for _, each := range []string{address, fresh} {
		if data, err := duel.FileInLink(each); err != nil || string(data) != string(fixture()) {
			t.Errorf("got %s, %v", data, err)
		}
	}
	for end := strings.Index(address, "=") + 1; end < len(address); end++ {
		if _, err := duel.FileInLink(address[:end]); !errors.Is(err, link.ErrDamaged) {
			t.Fatalf("cut at %d: %v", end, err)
		}
	}
}

func TestEditingASharedSubtreeChangesOnlyThatRole(t *testing.T) {
	s := must(duel.Read("s.xml", fixture()))
	s.Roles[1].Mind.Trees[1].Children[0].Children[1].Type = "GoToFlag"
	again, _, err := must(duel.NewLeague()).Admit("s.xml", must(s.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	for role, want := range []string{"Chase", "GoToFlag"} {
		if got := again.Roles[role].Mind.Trees[1].Children[0].Children[1].Type; got != want {
			t.Errorf("role %d has %s, want %s", role, got, want)
		}
	}
}

// Whatever is bought, sold or copied, the file plays as the squad that it was written from.
func TestASquadComesBackFromItsFile(t *testing.T) {
	l := must(duel.NewLeague())
	rivals := must(duel.Rivals())
	rng := rand.New(rand.NewPCG(1, 2))
	s := must(duel.Read("s.xml", fixture()))
	for step := range 60 {
		role := s.Roles[rng.IntN(len(s.Roles))]
		switch rng.IntN(3) {
		case 0:
			_ = l.AddRole(s, l.Bodies[rng.IntN(len(l.Bodies))].ID) // it may be too dear
		case 1:
			role.Mind = rivals[rng.IntN(len(rivals))].Roles[0].CopyOfMind()
		case 2:
			if len(s.Roles) > 1 {
				s.Remove(role)
			}
		}
		again, team, err := l.Admit("s.xml", must(s.Bytes()))
		if err != nil {
			t.Fatalf("step %d: %v\n%s", step, err, must(s.Bytes()))
		}
		if standingAfter(l, team, 150) != standingAfter(l, l.Enter(s), 150) {
			t.Fatalf("step %d: it plays differently\n%s", step, must(s.Bytes()))
		}
		if step%4 == 0 {
			s = again
		}
	}
}

func TestEachBrokenRuleIsRefusedWithItsLine(t *testing.T) {
	l := must(duel.NewLeague())
	good := squadFile(oneGrunt, "", "<Chase/>")
	with := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	clash := with("</root>", `<Blackboard tree="U"><Key name="k" type="bool" shared="true"/></Blackboard><BehaviorTree ID="U"><Wait/></BehaviorTree></root>`)
	clash = strings.NewReplacer(oneGrunt, oneGrunt+`<Role body="toad" tree="U"/>`, "<Blackboard>", `<Blackboard><Key name="k" type="int" shared="true"/>`).Replace(clash)
	nested := ""
	for depth := range 60 {
		nested += strings.Repeat(fmt.Sprintf("<SubTree ID='T%d'/>", depth), 2) + fmt.Sprintf("</BehaviorTree><BehaviorTree ID='T%d'>", depth)
	}
	nested += "<Wait/></BehaviorTree>"
	for _, c := range []struct{ text, line, words string }{
		{"<root><BehaviorTree><Wait/></BehaviorTree></root>", "", "not a squad"},
		{good + strings.Repeat(" ", duel.MaxBytes), "", "limit of 128 KiB"},
		{with("</Squad>", ""), ":5", "Squad"},
		{with("version='1'", "version='2' colour='red'"), ":2", "reads version 1: update it"},
		{with("version='1'", "version='one'"), ":2", "must be 1"},
		{with("name='S'", ""), ":2", "needs a name"},
		{with("name='S'", "name='a&#x202e;b'"), ":2", "does not show"},
		{with("name='S'", "name='"+strings.Repeat("é", 25)+"'"), ":2", "at most 24"},
		{with("<root>", "<root><Enemy health='999'/>"), ":1", "the stats come with the bodies"},
		{with("</Squad>", "</Squad><Squad/>"), ":3", "it has one Squad"},
		{with("<root>", "<root><include path='grunt.xml'/>"), ":1", "a squad is one file"},
		{with("<root>", "<root><include path='s.xml'/>"), ":1", "includes itself"},
		{with(oneGrunt, ""), ":2", "no one in it"},
		{with("body=", "health='999' body="), ":3", "cannot have health"},
		{with("grunt", "boss"), ":3", `no body called "boss"`},
		{with("body=", "count='-1' body="), ":3", "from 1 to 8"},
		{with("body=", "count='99999999999999999999' body="), ":3", "from 1 to 8"},
		{with("body=", "count='7' body="), ":2", "costs 21, but the budget is 20"},
		{with(oneGrunt, strings.Repeat(oneGrunt, 5)), ":3", "at most 4 roles"},
		{with(`tree="T"`, `tree="U"`), ":3", `none called "U"`},
		{with("</root>", "<BehaviorTree ID='T'><Wait/></BehaviorTree></root>"), ":5", "already"},
		{with("<Chase/>", "<Hit damage='999'/>"), ":5", "not yours to set"},
		{with("<Chase/>", "<Summon/>"), ":5", "ready-made"},
		{with("<Chase/>", "<Retreat pace='4'/>"), ":5", "pace"},
		{with("<Chase/>", "<Chaze/>"), ":5", "did you mean Chase"},
		{with("<Chase/>", strings.Repeat("<Wait/>", 251)), ":4", "limit of 250"},
		{with("<Chase/></BehaviorTree>", nested), ":4", "limit of 250"},
		{clash, ":5", "k"},
	} {
		_, _, err := l.Admit("s.xml", []byte(c.text))
		if err == nil || !strings.HasPrefix(err.Error(), "s.xml"+c.line+":") || !strings.Contains(err.Error(), c.words) {
			t.Errorf("got %v, want %q at s.xml%s", err, c.words, c.line)
		}
	}
}

func FuzzAnySquadThatIsAdmittedCanBeSavedAndPlayed(f *testing.F) {
	l := must(duel.NewLeague())
	f.Add(fixture())
	for _, rival := range must(duel.Rivals()) {
		f.Add(must(rival.Bytes()))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, team, err := l.Admit("s.xml", data)
		if s == nil {
			return
		}
		before := standingAfter(l, team, 30)
		if saved, saveErr := s.Bytes(); err == nil && saveErr == nil && standingAfter(l, admit(t, l, string(saved)), 30) != before {
			t.Errorf("it plays differently once it is saved:\n%s", saved)
		}
	})
}
