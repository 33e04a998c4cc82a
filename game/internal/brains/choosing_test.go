package brains_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func (e enemy) place(key string) vec {
	at, _ := e.key(key).Position()
	return vec(at)
}

// releasedRules have the trees of the first release, which choose nothing by score.
func releasedRules(t *testing.T) *world.Rules {
	trees, err := content.TreesIn("../content/testdata/a1ce072")
	if err != nil {
		t.Fatal(err)
	}
	return load(t, trees)
}

func TestTheArcherKeepsItsLineThroughAGapInAHedge(t *testing.T) {
	shotsBy := func(rules *world.Rules) (shots int, nearest float64) {
		f := newFightWith(t, rules, `
			################
			#+.....#.......#
			#......#.......#
			#......#.......#
			#...@..........#
			#......#.......#
			#......#.......#
			#......#.......#
			################`)
		archer := f.spawn("archer", 260, 0)
		nearest = archer.gap()
		f.play(3000, func() {
			nearest = min(nearest, archer.gap())
			if f.happened(world.Fired) {
				shots++
			}
		})
		return shots, nearest
	}
	shots, nearest := shotsBy(load(t, content.Trees{}))
	_, releasedNearest := shotsBy(releasedRules(t))
	if shots < 20 || nearest < 150 || nearest <= releasedNearest {
		t.Errorf("it shot %d times, and came within %.0f; one that strafes at random came within %.0f", shots, nearest, releasedNearest)
	}
}

func TestArchersSpreadOutAtBowRange(t *testing.T) {
	f := newFight(t, field())
	archers := []enemy{f.spawn("archer", 130, 0), f.spawn("archer", 130, 30), f.spawn("archer", 330, 0)}
	f.play(900, nil)
	const ticks = 1200
	var apart, offRange float64
	f.play(ticks, func() {
		apart += archers[0].body().At.Dist(archers[1].body().At) / ticks
		for _, archer := range archers {
			offRange = max(offRange, math.Abs(archer.body().At.Dist(f.Player.At)-240))
		}
	})
	f.expect(apart > 110 && offRange < 70, "they stood %.0f apart, and up to %.0f off their range", apart, offRange)
}

func TestTheHealerPrefersTheWorstHurtUnlessItIsFarOff(t *testing.T) {
	for name, test := range map[string]struct {
		farHealth float64
		wantFar   bool
	}{"much worse": {10, true}, "a little worse": {50, false}} {
		f := newFight(t, field())
		near, far := f.spawn("grunt", 400, 200), f.spawn("grunt", 100, 200)
		near.body().Health = 60
		far.body().Health = test.farHealth
		healer := f.spawn("healer", 450, 200)
		f.untilIn(healer, "Tend", 5)
		patient, _ := ai.As[ai.Entity](healer.key("patient"))
		f.expect((patient == far.id) == test.wantFar, "%s: its patient is %d", name, patient)
		chosen := enemy{f, patient}
		before := chosen.body().Health
		f.until("its patient is mended", 400, func() bool { return chosen.body().Health > before })
	}
}

func TestTheHealerTurnsToAnotherWhenItsPatientDies(t *testing.T) {
	f := newFight(t, field())
	doomed, other := f.spawn("grunt", 100, 0), f.spawn("grunt", 60, 40)
	doomed.body().Health = 5
	other.body().Health = 40
	healer := f.spawn("healer", 500, 0)
	f.untilIn(healer, "Locate", 5)
	doomed.body().Health = 0
	f.play(15, nil)
	f.expect(healer.in("Tend") && healer.key("patient") == ai.ValueOf(other.id), "its patient is %v", healer.key("patient"))
	f.until("the other is mended", 500, func() bool { return other.body().Health > 40 })
	f.expect(len(healer.body().Species.Problems) == 0, "%v", healer.body().Species.Problems)
}

func TestAHealerListsOnlyTheNearestOfManyWounded(t *testing.T) {
	f := newFight(t, field())
	for i := range 15 {
		f.spawn("grunt", float64(35*i-200), 200).body().Health = 10
	}
	healer := f.spawn("healer", 340, 200)
	f.play(1, nil)
	wounded := healer.key("wounded")
	f.expect(wounded.Len() == 12 && wounded.Item(0) == ai.ValueOf(ai.Entity(4)), "it lists %v", wounded)
}

const walledOff = `
	####################
	#+1...............2#
	#..................#
	#.......####.......#
	#.......#@.#.......#
	#.......####.......#
	#..................#
	#4................3#
	####################`

func TestSentriesWalkTheirListOfPostsInOppositeDirections(t *testing.T) {
	f := newFight(t, walledOff)
	sentries := []enemy{f.spawn("sentry", 300, -100), f.spawn("sentry", 300, -60)}
	var visited [2][]int
	f.play(6000, func() {
		for i, sentry := range sentries {
			if post := sentry.place("post"); sentry.body().At.Within(post, world.Tile) {
				visited[i] = slices.Compact(append(visited[i], 1+slices.Index(f.Arena.Posts, post)))
			}
		}
	})
	f.expect(slices.Equal(visited[0][:4], []int{2, 3, 4, 1}) && slices.Equal(visited[1][:4], []int{2, 1, 4, 3}), "they visited %v", visited)
}

func TestASentryLooksIntoEachNoiseOnce(t *testing.T) {
	f := newFight(t, walledOff)
	sentry := f.spawn("sentry", -200, 0)
	investigate, _ := sentry.body().Species.Program.Outline().FindNode("Investigate")
	moves := func() int { return sentry.body().Species.Entered(investigate + 1) }
	for dashes := 1; dashes <= 2; dashes++ {
		f.play(world.DashRest, nil)
		f.Step(world.Controls{Dash: true})
		f.play(6, nil)
		f.expect(sentry.in("Investigate") && moves() == dashes, "after %d dashes it has set out %d times", dashes, moves())
	}
	f.untilIn(sentry, "Patrol", 900)
	f.play(600, nil)
	f.expect(moves() == 2, "it has set out %d times", moves())
}

func TestASentryForgetsANoiseThatItHadNoTimeFor(t *testing.T) {
	for fightTicks, remembers := range map[int]bool{20: true, 400: false} {
		f := newFight(t, field())
		sentry := f.spawn("sentry", 40, 0)
		sentry.body().Facing = vec{X: -1}
		f.untilIn(sentry, "Spotted", 5)
		f.Step(world.Controls{Dash: true, Move: vec{X: -1}})
		f.play(fightTicks, func() { f.Player.At = sentry.body().At.Add(vec{X: -35}) })
		f.Player.At = vec{X: 60, Y: 60}
		f.until("its fight ends", 300, func() bool { return sentry.in("Investigate") || sentry.in("Patrol") })
		f.expect(sentry.in("Investigate") == remembers, "after %d ticks, remembering is not %v", fightTicks, remembers)
	}
}

func TestTheToadWaddlesUpDragsThePlayerInAndTires(t *testing.T) {
	f := newFight(t, field())
	toad := f.spawn("toad", 300, 0)
	f.untilIn(toad, "Waddle", 5)
	f.untilIn(toad, "Lash", 300)
	before := toad.gap()
	f.play(14, nil)
	f.expect(toad.gap() < before-40, "the gap went from %.0f to %.0f", before, toad.gap())
	f.untilIn(toad, "Nap", 400)
	f.play(1, nil)
	f.expect(toad.body().Open(), "it is not open as it naps")
	f.untilIn(toad, "Tongue", 160)
	f.play(3000, func() { f.expect(!toad.in("Rampage"), "it rampages unprovoked") })
}

func TestAThirdHitWakesANappingToad(t *testing.T) {
	for hits, wakes := range map[int]bool{2: false, 3: true} {
		f := newFight(t, field())
		toad := f.spawn("toad", 50, 0)
		f.untilIn(toad, "Nap", 400)
		for range hits {
			f.Step(world.Controls{Slash: true})
			f.play(world.SlashTicks, nil)
		}
		f.expect(toad.in("Rampage") == wakes && toad.in("Nap") != wakes, "after %d hits, waking is not %v", hits, wakes)
		if !wakes {
			continue
		}
		leaps := 0
		f.until("it naps again", 400, func() bool {
			if f.happened(world.Struck) {
				leaps++
			}
			return toad.in("Nap")
		})
		f.expect(leaps == 3, "it leapt %d times", leaps)
	}
}

func TestScoresShowWhatRunsAndHowNearTheRestAre(t *testing.T) {
	f := newFight(t, field())
	toad, grunt := f.spawn("toad", 331, 0), f.spawn("grunt", -400, 0)
	f.play(1, nil)
	scores := toad.body().Species.Scores(toad.body().Mind.View())
	for i := range scores {
		scores[i].Node = 0
	}
	want := []world.Score{
		{Formula: "3 * (wounds - avenged)", Behaviour: world.HyperAttack},
		{Formula: "80 - distance / 4", Value: 5, Part: 5.0 / 35, Behaviour: world.Attack},
		{Formula: "tired", Behaviour: world.Idle},
		{Formula: "35", Value: 35, Part: 1, Running: true, Behaviour: world.Move},
	}
	f.expect(slices.Equal(scores, want), "got %+v", scores)
	f.expect(grunt.body().Species.Scores(grunt.body().Mind.View()) == nil, "the grunt has scores")
}

func TestListsEventsAndScoresSurviveARewind(t *testing.T) {
	f := newFight(t, strings.Replace(field(), "+....", "+1..2", 1))
	f.do(world.SetAutopilot(true))
	for i, kind := range []string{"toad", "toad", "archer", "archer", "sentry", "sentry", "healer", "healer"} {
		f.spawn(kind, float64(90*i-300), -250)
	}
	for range 40 {
		var saved world.Snapshot
		f.Save(&saved)
		f.play(37, nil)
		again := &fight{World: saved.Restore(), t: t}
		again.play(37, nil)
		f.expect(again.Hash() == f.Hash(), "the restored fight went another way")
	}
	for kind, label := range map[string]string{"toad": "Rampage", "archer": "PickBest", "sentry": "ForEach", "healer": "PickBest"} {
		node, _ := f.SpeciesOf(kind).Program.Outline().FindNode(label)
		f.expect(f.SpeciesOf(kind).Entered(node) > 0, "no %s ran its %s", kind, label)
	}
}
