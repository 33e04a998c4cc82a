package brains_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/world"
)

func (f *fight) spawnAlly(kind string, x, y float64) enemy {
	f.t.Helper()
	f.do(world.SpawnAlly(kind, f.Player.At.Add(vec{X: x, Y: y})))
	return enemy{f, f.Bodies[len(f.Bodies)-1].ID}
}

// withTree adds a kind that is the given nodes.
func withTree(trees content.Trees, id, stats, keys, nodes string) content.Trees {
	const file = `<root BTCPP_format="4"><Enemy %s/><Blackboard>%s</Blackboard><BehaviorTree ID="Main">%s</BehaviorTree></root>`
	return trees.With(id+".xml", fmt.Appendf(nil, file, stats, keys, nodes))
}

func withDummy() content.Trees {
	return withTree(content.Trees{}, "dummy", `health="100000" radius="32"`, "", `<Wait/>`)
}

// newBout has two groups face each other across the field.
func newBout(t *testing.T, rules *world.Rules, home, away []string) *fight {
	t.Helper()
	arena, err := world.ParseArena("test", field())
	if err != nil {
		t.Fatal(err)
	}
	bout := *rules
	for i, kind := range home {
		bout.Cast = append(bout.Cast, world.Actor{Kind: kind, Side: world.PlayerSide, At: vec{X: 500, Y: 400 + 50*float64(i)}, Facing: vec{X: 1}})
	}
	for i, kind := range away {
		bout.Cast = append(bout.Cast, world.Actor{Kind: kind, At: vec{X: 700, Y: 400 + 50*float64(i)}, Facing: vec{X: -1}})
	}
	return &fight{World: world.New(&bout, world.Setup{Mode: world.Bout, Seed: 1, Arena: arena}), t: t}
}

func (f *fight) lost(id ai.Entity) float64 { return f.Body(id).Species.Health - f.Body(id).Health }

func TestEveryShippedTreeFightsForEitherSide(t *testing.T) {
	rules := load(t, withTree(content.Trees{}, "prey", `health="100000" speed="2"`, "", `<Chase/>`))
	for _, kind := range rules.Kinds {
		if kind.ID == "prey" {
			continue
		}
		ally := newBout(t, rules, []string{kind.ID}, []string{"prey"})
		ally.until(kind.ID+" hurts an enemy", 1200, func() bool { return ally.lost(2) > 0 })
		foe := newBout(t, rules, []string{"prey"}, []string{kind.ID})
		foe.until(kind.ID+" hurts an ally", 1200, func() bool { return foe.lost(1) > 0 })
	}
}

func TestNoOneHurtsTheirOwnSide(t *testing.T) {
	f := newFightWith(t, load(t, withDummy()), field())
	f.do(world.SetInvulnerable(false))
	dummy := f.spawn("dummy", 70, 0)
	var allies []enemy
	for _, kind := range []string{"grunt", "archer", "charger", "hunter", "toad", "boss"} {
		allies = append(allies, f.spawnAlly(kind, -40, 0))
	}
	f.controls.Slash = true
	f.play(900, nil)
	f.expect(f.lost(dummy.id) > 200 && f.lost(world.PlayerID) == 0, "the dummy lost %v, and the player %v", f.lost(dummy.id), f.lost(world.PlayerID))
	for _, ally := range allies {
		f.expect(f.lost(ally.id) == 0, "the %s lost %v", ally.body().Species.ID, f.lost(ally.id))
	}
}

func TestAnEnemyTurnsToANearerAllyAndBackWhenItIsGone(t *testing.T) {
	f := newFightWith(t, load(t, withTree(content.Trees{}, "decoy", `health="5"`, "", `<Wait/>`)), field())
	grunt := f.spawn("grunt", 300, 0)
	decoy := f.spawnAlly("decoy", 300, 120)
	f.until("it is after the decoy", 20, func() bool { return grunt.body().Target() == decoy.body() })
	f.until("the decoy falls", 400, func() bool { return decoy.body() == nil })
	f.expect(grunt.body().Target() == &f.Player && f.Kills == 0 && f.Score == 0, "%d kills, %d points", f.Kills, f.Score)
}

func TestEachSideHasItsOwnSharedKeys(t *testing.T) {
	const key = `<Key name="count" type="int" default="0" shared="true"/>`
	rules := load(t, withTree(content.Trees{}, "teller", "", key, `<Script code="count += 1"/><Wait ticks="500"/>`))
	f := newBout(t, rules, []string{"teller"}, []string{"teller", "teller", "teller"})
	f.play(5, nil)
	home, away := enemy{f, 1}.key("count"), enemy{f, 2}.key("count")
	f.expect(home == ai.ValueOf(1) && away == ai.ValueOf(3), "they counted %v and %v", home, away)
}

func TestATreePicksItsTargetAndKeepsIt(t *testing.T) {
	const (
		keys = `<Key name="foes" type="entity[]"/><Key name="prey" type="entity"/>`
		tree = `<Senses><Sequence><PickBest from="{foes}" into="{prey}" score="-health_of(it)"/><Target who="{prey}"/><Chase/><Attack/></Sequence></Senses>`
	)
	trees := withTree(withDummy(), "picker", `sprite="sprout" speed="3"`, keys, tree)
	f := newBout(t, load(t, withTree(trees, "weakling", `health="30"`, "", `<Wait/>`)), []string{"picker"}, []string{"dummy", "dummy", "dummy", "dummy", "weakling"})
	f.until("the weakling falls", 400, func() bool { return f.Body(6) == nil })
	f.expect(f.lost(2) == 0, "the nearest lost %v", f.lost(2))
}

func TestASummonsBringsThemToTheCallersSide(t *testing.T) {
	rules := load(t, withTree(withDummy(), "caller", "", "", `<Summon count="2"/><Wait ticks="500"/>`))
	f := newBout(t, rules, []string{"caller"}, []string{"dummy"})
	f.play(60, nil)
	f.expect(f.Standing(world.PlayerSide) == 3 && f.Standing(world.EnemySide) == 1, "%d allies", f.Standing(world.PlayerSide))
}

func TestNoTreeMakesAReadyMadeMoveQuicker(t *testing.T) {
	damage := func(sprite, tree string) float64 {
		trees := withTree(withDummy(), "tester", `sprite="`+sprite+`" speed="3"`, "", tree)
		f := newBout(t, load(t, trees), []string{"tester"}, []string{"dummy"})
		f.play(1200, nil)
		return f.lost(2)
	}
	for _, sprite := range world.Sprites() {
		skill := world.SkillsOf(sprite)[world.AttackSkill]
		windUp, whole := skill.Ticks()
		most := skill.Damage * float64(1200/whole+1)
		if honest := damage(sprite, `<Chase/><Attack/>`); honest < most/3 || honest > most {
			t.Errorf("a %s did %v, of at most %v", sprite, honest, most)
		}
		for _, cheat := range []string{
			`<Parallel><Attack/><Attack/><Attack/></Parallel>`,
			fmt.Sprintf(`<TimeLimit ticks="%d"><Attack/></TimeLimit>`, windUp+2),
			fmt.Sprintf(`<Timeout msec="%d"><Attack/></Timeout>`, (windUp+2)*1000/60),
		} {
			if got := damage(sprite, `<Chase/>`+cheat); got > most {
				t.Errorf("a %s did %v with %s, of at most %v", sprite, got, cheat, most)
			}
		}
	}
}

func TestAVolleyAndARushEachHurtOnce(t *testing.T) {
	for _, sprite := range []string{"archer", "charger"} {
		trees := withTree(withDummy(), "tester", `sprite="`+sprite+`"`, "", `<HyperAttack/><Wait ticks="900"/>`)
		f := newBout(t, load(t, trees), []string{"tester"}, []string{"dummy"})
		f.play(300, nil)
		f.expect(f.lost(2) == world.SkillsOf(sprite)[world.HyperSkill].Damage, "the %s did %v", sprite, f.lost(2))
	}
}

func TestACompanionComesAlongAndComesBack(t *testing.T) {
	rules := load(t, content.Trees{})
	companion := content.KindIn(load(t, withTree(content.Trees{}, "friend", `health="1" speed="3"`, "", `<Selector><Chase/><Follow/></Selector>`)), "friend")
	for _, mode := range []world.Mode{world.Run, world.Endless} {
		f := &fight{World: world.New(rules, world.Setup{Mode: mode, Seed: 2, Autopilot: true, Companion: companion}), t: t}
		f.do(world.SetInvulnerable(true))
		f.until("it falls", 6000, func() bool { return f.Companion().Alive == 0 })
		away := f.until("it is back", 2*world.CompanionRest, func() bool { return f.Companion().Alive == 1 })
		f.expect(away >= world.CompanionRest-1, "it was away for %d", away)
		f.until("the waves go on", 30_000, func() bool {
			isTurncoat := func(b world.Body) bool { return b.Species == f.Companion() && b.Side == world.EnemySide }
			f.expect(!slices.ContainsFunc(f.Bodies, isTurncoat), "it has joined a wave")
			return f.WaveNumber == 4
		})
	}
}

func TestABoutRewindsExactly(t *testing.T) {
	trees := withTree(content.Trees{}, "brawler", `sprite="charger"`, "", `<HyperAttack/><Chase/><Attack/>`)
	f := newBout(t, load(t, trees), []string{"hunter", "hunter", "brawler", "healer"}, []string{"archer", "hunter", "boss"})
	f.play(130, nil)
	var saved world.Snapshot
	f.Save(&saved)
	again := &fight{World: saved.Restore(), t: t}
	f.play(900, nil)
	again.play(900, nil)
	f.expect(f.Hash() == again.Hash(), "they have parted")
}
