package brains_test

import (
	"math"
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func TestTheGruntChasesRoundAWallAndSearchesWhereItLastSawThePlayer(t *testing.T) {
	f := newFight(t, `
		###############
		#+............#
		#..........#..#
		#.######...#..#
		#......#...#..#
		#.@....#...#..#
		###############`)
	f.Player.At = vec{X: 380, Y: 60}
	grunt := f.spawn("grunt", 20, 160)
	f.untilIn(grunt, "Chase", 10)

	// It loses sight of the player, and so looks where they stood.
	seenAt := f.Player.At
	f.Player.At = f.Arena.Start
	f.untilIn(grunt, "Search", 10)
	f.untilIn(grunt, "LookAround", 200)
	f.expect(grunt.body().At.Within(seenAt, world.Tile), "it searches at %v, not at %v", grunt.body().At, seenAt)
	f.untilIn(grunt, "Idle", 100)

	// A glimpse is enough to bring it round two corners.
	view := grunt.body().Mind.View()
	lastSeen := slices.IndexFunc(view.Outline().Keys, func(k ai.KeyInfo) bool { return k.Name == "last_seen" })
	f.expect(view.Set(lastSeen, ai.ValueOf(ai.Vector(f.Player.At))) == nil && !grunt.body().Sees(&f.Player), "the player is not hidden")
	f.until("it hits the player", 800, func() bool { return f.happened(world.PlayerHurt) })
}

func TestAStaggerAbortsAWindUp(t *testing.T) {
	f := newFight(t, field())
	grunt := f.spawn("grunt", 45, 0)
	f.do(world.SetWeights("grunt", grunt.body().Species.WeightedNodes[0].Node, []float64{1, 0}))
	f.untilIn(grunt, "WindUp", 20)
	grunt.body().Strain = grunt.body().Species.Poise - 1
	f.Step(world.Controls{Slash: true})
	f.untilIn(grunt, "Stagger", 5)
	f.until("it recovers", 30, func() bool {
		f.expect(!f.happened(world.Struck) && !f.happened(world.PlayerHurt), "the blow still fell")
		return !grunt.in("Stagger")
	})
	f.expect(!grunt.body().Staggered(), "it has not got its poise back")
}

func TestTheArcherKeepsItsDistance(t *testing.T) {
	f := newFight(t, field())
	archer := f.spawn("archer", 60, 0)
	f.untilIn(archer, "Flee", 10)
	f.play(50, nil)
	f.play(1200, func() { f.expect(archer.gap() > 100, "it is only %.0f away", archer.gap()) })
}

func TestTheArcherStrafesWhileItShootsAndPacesItsVolley(t *testing.T) {
	const cooldown = 420
	f := newFight(t, field())
	archer := f.spawn("archer", 220, 0)
	var volleys []int
	shots, aiming, strafing := 0, 0, 0
	f.play(3000, func() {
		b := archer.body()
		if b.Pose == world.Warning && archer.in("Skirmish") {
			aiming++
			if math.Abs(b.Velocity.Dot(b.At.Toward(f.Player.At).Side())) > 0.5 {
				strafing++
			}
		}
		if f.happened(world.Fired) && archer.in("Volley") {
			volleys = append(volleys, f.Tick)
		} else if f.happened(world.Fired) {
			shots++
		}
	})
	f.expect(shots > 10 && strafing > aiming*8/10, "%d shots, strafing in %d of %d ticks of aiming", shots, strafing, aiming)
	f.expect(len(volleys) > 3, "volleys at %v", volleys)
	for i := range len(volleys) - 1 {
		f.expect(volleys[i+1]-volleys[i] > cooldown, "volleys at %v", volleys)
	}
}

// rushPast has a charger rush at a player who steps aside at the last moment. It
// returns how long the rush took, and the pose and length of the abort.
func rushPast(t *testing.T, playerX float64) (rushed int, pose world.Pose, stopped int) {
	f := newFight(t, field())
	f.Player.At.X = playerX
	charger := f.spawn("charger", 200, 0)
	f.untilIn(charger, "Rush", 100)
	f.Player.At.Y += 150
	rushed = f.until("the rush is aborted", 100, func() bool { return charger.body().Pose != world.Rushing })
	pose = charger.body().Pose
	stopped = f.until("the abort ends", 200, func() bool {
		f.expect(charger.body().Pose != pose || charger.body().Left == 0 || charger.in("Rush"), "another task began during the abort")
		return charger.body().Pose != pose
	})
	return rushed, pose, stopped
}

func TestTheChargerIsDazedByAWallAndSkidsAtItsTimeLimit(t *testing.T) {
	if rushed, pose, stopped := rushPast(t, 100); rushed > 30 || pose != world.Dazed || stopped < 129 {
		t.Errorf("at a wall it rushes for %d ticks, then has pose %d for %d", rushed, pose, stopped)
	}
	if rushed, pose, stopped := rushPast(t, 700); rushed != 42 || pose != world.Exposed || stopped < 29 || stopped > 30 {
		t.Errorf("in the open it rushes for %d ticks, then has pose %d for %d", rushed, pose, stopped)
	}
}

func TestTheSentrySeesOnlyInItsCone(t *testing.T) {
	for degrees, want := range map[float64]bool{0: true, 35: true, -35: true, 50: false, -90: false, 180: false} {
		f := newFight(t, field())
		sentry := f.spawn("sentry", -200, 0)
		sentry.body().Facing = world.Heading(degrees)
		f.play(1, nil)
		f.expect(sentry.in("Spotted") == want, "facing %v degrees off, spotted is not %v", degrees, want)
	}
}

func TestTheSentryHearsADashAndItsAlarmBringsAGrunt(t *testing.T) {
	f := newFight(t, `
		####################
		#+.................#
		#.....#......#.....#
		#.....#......#.....#
		#.....#......#.....#
		#.....#..@...#.....#
		####################`)
	sentry, grunt := f.spawn("sentry", -200, 0), f.spawn("grunt", 300, 0)
	f.do(world.SetWeights("grunt", grunt.body().Species.WeightedNodes[1].Node, []float64{1, 0, 0}))
	f.play(20, nil)
	f.expect(sentry.in("Patrol"), "it does not patrol")
	f.Step(world.Controls{Dash: true, Move: vec{Y: 1}})
	f.untilIn(sentry, "Investigate", 5)
	f.untilIn(sentry, "Raise alarm", 400)
	f.until("the alarm is raised", 50, func() bool {
		f.expect(grunt.key("alarm").IsSet() || grunt.in("Rest"), "the grunt stirs before the alarm")
		return grunt.key("alarm").IsSet()
	})
	f.untilIn(grunt, "Answer alarm", 2)
	f.untilIn(grunt, "Strike", 500)
}

func TestHuntersSurroundThePlayerAndTakeTurns(t *testing.T) {
	f := newFight(t, field())
	var pack []enemy
	for i := range 4 {
		pack = append(pack, f.spawn("hunter", 300, float64(30*i)))
	}
	const ticks = 3000
	struck, surrounded := map[ai.Entity]bool{}, 0
	f.play(ticks, func() {
		striking, pull := 0, vec{}
		for _, hunter := range pack {
			pull = pull.Add(f.Player.At.Toward(hunter.body().At))
			if hunter.in("Strike") {
				striking, struck[hunter.id] = striking+1, true
			}
		}
		f.expect(striking <= 1, "%d strike at once", striking)
		// All on one side would pull with a strength of nearly 4.
		if pull.Len() < 2.2 {
			surrounded++
		}
	})
	f.expect(len(struck) == len(pack) && surrounded > ticks*3/4, "%d had a turn, and the ring stood for %d ticks", len(struck), surrounded)
}

func TestTheHealerMendsAnAlly(t *testing.T) {
	f := newFight(t, field())
	grunt, healer := f.spawn("grunt", 45, 0), f.spawn("healer", 450, 100)
	grunt.body().Health = 10
	f.untilIn(healer, "Mend", 400)
	f.until("the grunt is whole", 400, func() bool { return grunt.body().Health == grunt.body().Species.Health })
	f.untilIn(healer, "Follow", 20)
}

func TestTheHealerHidesBehindAnAlly(t *testing.T) {
	f := newFight(t, field())
	sentry, healer := f.spawn("sentry", 130, 0), f.spawn("healer", 50, 45)
	f.untilIn(healer, "Hide", 20)
	f.until("the sentry is between it and the player", 120, func() bool {
		ally, at := sentry.body().At, healer.body().At
		return ally.Within(at, 3*world.Tile) && ally.Toward(at).Dot(ally.Toward(f.Player.At)) < -0.7
	})
}

// bossMoves returns the moves that a boss makes at a percentage of its health,
// each with the name of the phase that drew it.
func bossMoves(t *testing.T, percent float64) (phases, moves []string) {
	f := newFight(t, field())
	boss := f.spawn("boss", 200, 0)
	species := boss.body().Species
	boss.body().Health = species.Health * percent / 100
	nodes, seen := species.Program.Outline().Nodes, map[int]int{}
	for len(moves) < 300 {
		f.play(1, nil)
		f.expect(f.Tick < 100_000, "it has made only %d moves", len(moves))
		for _, weighted := range species.WeightedNodes {
			for _, child := range nodes[weighted.Node].Children {
				if species.Entered(child) > seen[child] {
					phase := nodes[weighted.Node].Name + nodes[nodes[weighted.Node].Parent].Name
					seen[child], phases, moves = species.Entered(child), append(phases, phase), append(moves, nodes[child].Label())
				}
			}
		}
		for i := 1; i < len(f.Bodies); i++ {
			f.Bodies[i].Health = 0 // what it summons would only slow the test
		}
	}
	return slices.Compact(phases), moves
}

func TestTheBossHasThreePhasesAndNeverRepeatsAMove(t *testing.T) {
	charges := map[float64]int{}
	for percent, phase := range map[float64]string{100: "Calm", 67: "Calm", 66: "Anger", 33: "Wrath"} {
		phases, moves := bossMoves(t, percent)
		if !slices.Equal(phases, []string{phase}) || len(slices.Compact(slices.Clone(moves))) != len(moves) {
			t.Errorf("at %v%% it is in %v, and plays %v", percent, phases, moves)
		}
		charges[percent] = len(slices.DeleteFunc(moves, func(move string) bool { return move != "Charge" }))
	}
	// Within one phase, the weight of its charge is the health that it has lost.
	if charges[100] != 0 || charges[67] < 60 {
		t.Errorf("its charges in 300 moves, by health, are %v", charges)
	}
}

func TestANewEnemyNeedsOnlyATreeFile(t *testing.T) {
	rules := load(t, content.Trees{}.With("puffball.xml", []byte(`<root BTCPP_format="4">
		<Enemy name="Puffball" health="20" speed="3" power="2"/>
		<Blackboard>
			<Key name="sees_player" type="bool" default="false"/><Key name="distance" type="int"/><Key name="last_seen" type="vector"/>
		</Blackboard>
		<BehaviorTree ID="Puffball"><Sense interval="4"><Selector>
			<When test="distance &lt; 40" aborts="lower">
				<Sequence><WindUp shape="ring"/><Shoot count="9" damage="3"/><Recover/></Sequence>
			</When>
			<Track/>
		</Selector></Sense></BehaviorTree></root>`)))
	f := newFightWith(t, rules, field())
	puffball := f.spawn("puffball", 500, 300)
	f.until("it hurts the player", 400, func() bool { return f.happened(world.PlayerHurt) })
	f.expect(puffball.body().Species.Damage[world.Attack] == 6, "it did %v", puffball.body().Species.Damage)
	f.do(world.SetAutopilot(true))
	f.until("the bot kills it", 600, func() bool { return f.Kills == 1 })
}

func TestEachEnemyFileIsSmallEnoughToRead(t *testing.T) {
	const most = 36
	for _, kind := range load(t, content.Trees{}).Kinds {
		own := map[ai.Pos]bool{}
		for _, node := range kind.Program.Outline().Nodes {
			if node.Source != nil && node.Source.Pos.File == kind.ID+".xml" {
				own[node.Source.Pos] = true
			}
		}
		if len(own) == 0 || len(own) > most {
			t.Errorf("%s.xml has %d nodes", kind.ID, len(own))
		}
	}
}
