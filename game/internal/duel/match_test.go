package duel_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/duel"
	"example.com/thicket/game/internal/world"
)

// standingAfter sums up where everyone is, and how hurt, some ticks into a team's bout with itself.
func standingAfter(l *duel.League, team *duel.Team, ticks int) (bodies string) {
	w := duel.Pairing{League: l, Home: team, Away: team}.World(duel.Bout{Seed: 1})
	for range ticks {
		w.Step(world.Controls{})
	}
	for _, b := range w.Bodies {
		bodies += fmt.Sprint(b.At, b.Health, b.Node)
	}
	return bodies
}

func play(l *duel.League, seeds int, teams ...*duel.Team) []duel.Meeting {
	return duel.Tournament{League: l, Teams: teams, FirstSeed: duel.FirstSeed, Seeds: seeds, Cores: 2}.Play(context.Background())
}

func rivalTeams(t testing.TB, l *duel.League) (teams []*duel.Team) {
	for _, rival := range must(duel.Rivals()) {
		team := l.Enter(rival.Squad)
		if found := team.Diagnostics(); len(found) > 0 {
			t.Fatal(found)
		}
		teams = append(teams, team)
	}
	return teams
}

func TestTheLadderRisesAndNoRivalBeatsAllTheOthers(t *testing.T) {
	l := must(duel.NewLeague())
	teams := rivalTeams(t, l)
	lead := make([]int, len(teams))
	beaten := make([]bool, len(teams))
	for _, m := range play(l, duel.Seeds, teams...) {
		lead[m.Home] += m.Won - m.Lost
		lead[m.Away] -= m.Won - m.Lost
		beaten[m.Home] = beaten[m.Home] || m.Lost > m.Won
		beaten[m.Away] = beaten[m.Away] || m.Won > m.Lost
		if len(m.Problems) > 0 {
			t.Error(m.Problems)
		}
	}
	if at := slices.Index(beaten, false); at >= 0 {
		t.Errorf("no one beats %s", teams[at].Name)
	}
	// Neighbours are close, but each is stronger than the one two rungs down.
	for i := 2; i < len(lead); i++ {
		if lead[i] <= lead[i-2] {
			t.Errorf("the rivals lead by %v bouts", lead)
		}
	}
}

// Each body spends the whole budget, with the rival's tree that suits it best.
func TestNoBodyIsSimplyBestAndTheTreeMattersMore(t *testing.T) {
	const plain, kiter, slammer, dancer, reckoner = 0, 1, 3, 4, 6
	l := must(duel.NewLeague())
	rivals := must(duel.Rivals())
	teamOf := func(id string, rung int) *duel.Team {
		body, _ := l.Body(id)
		s := must(duel.Starter())
		s.Roles = []*duel.Role{{Body: id, Count: duel.Budget / body.Price, Mind: rivals[rung].Roles[0].CopyOfMind()}}
		return l.Enter(s)
	}
	teams := []*duel.Team{
		teamOf("grunt", slammer), teamOf("hunter", dancer), teamOf("archer", kiter),
		teamOf("sentry", reckoner), teamOf("charger", slammer), teamOf("toad", slammer),
	}
	beaten := make([]bool, len(teams))
	for _, m := range play(l, 3, teams...) {
		beaten[m.Home] = beaten[m.Home] || m.Lost > m.Won
		beaten[m.Away] = beaten[m.Away] || m.Won > m.Lost
	}
	for i, team := range teams {
		id := team.Members[0].Body.ID
		if !beaten[i] {
			t.Errorf("no other body beats the %s", id)
		}
		if m := play(l, 3, team, teamOf(id, plain))[0]; m.Won <= m.Lost {
			t.Errorf("a better tree does nothing for the %s: %+v", id, m.Score)
		}
	}
}

func TestTheStarterBeatsTheFirstRivalAndNotTheLast(t *testing.T) {
	l := must(duel.NewLeague())
	starter := l.Enter(must(duel.Starter()))
	teams := rivalTeams(t, l)
	first, last := play(l, 3, starter, teams[0])[0], play(l, 3, starter, teams[len(teams)-1])[0]
	if len(starter.Diagnostics()) > 0 || first.Stars() == 0 || last.Stars() > 0 {
		t.Errorf("got %v, %+v and %+v", starter.Diagnostics(), first.Score, last.Score)
	}
}

func TestASquadAgainstItselfComesOutEven(t *testing.T) {
	l := must(duel.NewLeague())
	for _, team := range rivalTeams(t, l) {
		if m := play(l, 3, team, team)[0]; m.Won != m.Lost || m.Won == 0 {
			t.Errorf("%s: %+v", team.Name, m.Score)
		}
	}
}

func TestNeitherSideIsFavouredByTheOrderOrTheCostOfASearch(t *testing.T) {
	l := must(duel.NewLeague())
	for _, team := range rivalTeams(t, l) {
		p := duel.Pairing{League: l, Home: team, Away: team}
		left, right := p.World(duel.Bout{Seed: 1}), p.World(duel.Bout{Seed: 1, Swapped: true})
		for left.Outcome == world.Playing {
			left.Step(world.Controls{})
			right.Step(world.Controls{})
			alike := func(a, b world.Body) bool { return a.At == b.At && a.Health == b.Health && a.Work() == b.Work() }
			if !slices.EqualFunc(left.Bodies, right.Bodies, alike) {
				t.Fatalf("%s: swapping the sides changes tick %d", team.Name, left.Tick)
			}
		}
	}
}

func TestEachArenaIsTheSameFromBothSides(t *testing.T) {
	l := must(duel.NewLeague())
	team := l.Enter(must(duel.Starter()))
	for seed := range uint64(duel.Seeds) {
		a := duel.Pairing{League: l, Home: team, Away: team}.World(duel.Bout{Seed: seed}).Arena
		for tile := range a.Cols * a.Rows {
			if col, row := tile%a.Cols, tile/a.Cols; a.Wall(col, row) != a.Wall(a.Cols-1-col, row) {
				t.Fatalf("%s differs at %d, %d", a.Name, col, row)
			}
		}
	}
}

func TestTheResultIsTheSameOnAnyCoresInSlicesAndFromTheOtherSide(t *testing.T) {
	l := must(duel.NewLeague())
	teams := rivalTeams(t, l)[2:4]
	want := play(l, duel.Seeds, teams...)
	alone := duel.Tournament{League: l, Teams: teams, FirstSeed: duel.FirstSeed, Seeds: duel.Seeds, Cores: 1}
	if got := alone.Play(t.Context()); !reflect.DeepEqual(got, want) {
		t.Errorf("on one core %+v, but on two %+v", got, want)
	}
	m := duel.Match{Pairing: duel.Pairing{League: l, Home: teams[1], Away: teams[0]}}
	slices := 0
	for ; !m.Done(); slices++ {
		m.Advance(duel.SliceOfWork)
	}
	if mirrored := (duel.Score{Won: m.Lost, Lost: m.Won, Drawn: m.Drawn}); mirrored != want[0].Score || slices < 50 {
		t.Errorf("in %d slices %+v, but whole %+v", slices, mirrored, want[0].Score)
	}
}

func TestTheRivalsAreFarFromTheLimitOnWork(t *testing.T) {
	const aThird = 10_000
	l := must(duel.NewLeague())
	for _, team := range rivalTeams(t, l) {
		w := duel.Pairing{League: l, Home: team, Away: team}.World(duel.Bout{Seed: 1})
		for w.Outcome == world.Playing {
			w.Step(world.Controls{})
			if work := w.Work(); work > aThird {
				t.Fatalf("two of %s took %d at tick %d", team.Name, work, w.Tick)
			}
		}
	}
}

func TestHidingLosesAtTheBell(t *testing.T) {
	l := must(duel.NewLeague())
	hider := admit(t, l, squadFile(`<Role body="toad" count="3" tree="T"/>`, "", "<Wait/>"))
	holder := admit(t, l, squadFile(oneGrunt, "", "<GoToFlag/>"))
	if got := play(l, 1, hider, holder)[0].Score; got != (duel.Score{Lost: 2}) {
		t.Errorf("one grunt in the ring: %+v", got)
	}
	if got := play(l, 1, hider, hider)[0].Score; got != (duel.Score{Drawn: 2}) {
		t.Errorf("no one in the ring: %+v", got)
	}
}

func TestNeitherSideSeesTheOthersKeys(t *testing.T) {
	l := must(duel.NewLeague())
	// The reader goes to the ring, and so wins, for as long as no one has written its key.
	reader := admit(t, l, squadFile(oneGrunt, `<Key name="plan" type="int" shared="true"/>`,
		`<Sequence><Wait ticks="10"/><When test="!isset(plan)" aborts="self"><GoToFlag/></When></Sequence>`))
	for keyType, value := range map[string]string{"int": "1", "string": "'hide'"} {
		writer := admit(t, l, squadFile(oneGrunt, `<Key name="plan" type="`+keyType+`" shared="true"/>`, `<Script code="plan = `+value+`"/>`))
		if m := play(l, 1, reader, writer)[0]; m.Won != 2 || len(m.Problems) > 0 {
			t.Errorf("against a key of type %s: %+v", keyType, m)
		}
	}
}

func TestASquadThatThinksWithoutEndForfeitsAndCostsTheOtherNothing(t *testing.T) {
	l := must(duel.NewLeague())
	roles := strings.Repeat(oneGrunt, 3) + `<Role body="grunt" count="3" tree="T"/>`
	greedy := admit(t, l, squadFile(roles, "", `<LoopWhile test="true"><Sequence>`+strings.Repeat("<AlwaysSuccess/>", 150)+`</Sequence></LoopWhile>`))
	modest := admit(t, l, squadFile(oneGrunt, "", "<Chase/>"))
	m := play(l, 1, modest, greedy)[0]
	if m.Won != 2 || !strings.Contains(m.Problems.Error(), "s.xml:2:1: warning: it forfeits") {
		t.Errorf("got %+v", m)
	}
	w := duel.Pairing{League: l, Home: modest, Away: greedy}.World(duel.Bout{Seed: 1, Swapped: true})
	w.Step(world.Controls{})
	if own := w.SpeciesOf("your grunt"); len(own.Problems) > 0 || w.Bodies[len(w.Bodies)-1].Behaviour != world.Move {
		t.Errorf("the other side was held back: %v", own.Problems)
	}
}

func BenchmarkMatch(b *testing.B) {
	l := must(duel.NewLeague())
	teams := rivalTeams(b, l)
	slices := 0
	for b.Loop() {
		m := duel.Match{Pairing: duel.Pairing{League: l, Home: teams[4], Away: teams[6]}}
		for ; !m.Done(); slices++ {
			m.Advance(duel.SliceOfWork)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/1000/float64(slices), "ms/slice")
	b.ReportMetric(float64(slices/b.N), "slices")
}
