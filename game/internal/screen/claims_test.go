package screen

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/world"
)

// This file holds each lesson to what it says.

func (l learner) isDone() bool { return slices.Contains(l.settings.Profile.Lessons, l.ID) }

func (l learner) runs(tree, node string) bool {
	mind := lesson.ActorOf(l.world(), tree).Mind.View()
	for i, n := range mind.Outline().Nodes {
		if n.Label() == node && mind.Running(i) {
			return true
		}
	}
	return false
}

func (l learner) sees(tree string) bool {
	return lesson.IsSet(lesson.ActorOf(l.world(), tree).Mind.View(), "sees_player")
}

// An attempt does what a lesson asks, by way of one end of the hedge. Its claim is what the closing words say of that moment.
type attempt struct {
	try   func(l learner, aside ebiten.Key)
	claim func(l learner) bool
}

func meet(l learner, aside ebiten.Key) { l.approach(aside, 20) }

func attempts() map[string]attempt {
	return map[string]attempt{
		"sequence":   {meet, func(l learner) bool { return l.runs("sequence", "Swing") }},
		"decorators": {meet, func(l learner) bool { return l.runs("decorators", "Swipe") && !l.runs("decorators", "Slam") }},
		"blackboard": {
			func(l learner, aside ebiten.Key) {
				start := l.world().Player.At
				l.hold(45, aside)
				for tries := 0; !l.sees("blackboard") && tries < 200; tries++ {
					l.hold(1, ebiten.KeyD)
				}
				l.world().Player.At = start
			},
			func(l learner) bool { return l.runs("blackboard", "Look there") && !l.sees("blackboard") },
		},
		"aborts": {
			func(l learner, aside ebiten.Key) {
				l.hold(45, aside)
				l.hold(90, ebiten.KeyD)
				l.walkTo(lesson.ActorOf(l.world(), "heavy-sleeper"), 150)
			},
			func(l learner) bool {
				return l.runs("light-sleeper", "Chase") && l.runs("heavy-sleeper", "Nap") && l.sees("heavy-sleeper")
			},
		},
		"parallel": {
			func(l learner, aside ebiten.Key) { meet(l, aside); l.strike(3) },
			func(l learner) bool { return l.runs("parallel", "Reel") && !l.runs("parallel", "Skirmish") },
		},
		"weights": {
			func(l learner, aside ebiten.Key) { l.hold(75, ebiten.KeyEqual); meet(l, aside) },
			func(l learner) bool { return l.runs("weights", "Hyper-attack") },
		},
		"subtrees": {
			func(l learner, aside ebiten.Key) {
				meet(l, aside)
				l.wait(120)
				for l.world().Bodies[0].Health > 80 {
					l.strike(1)
				}
			},
			func(l learner) bool { return l.runs("subtrees", "Sweep") },
		},
		"machine": {
			func(l learner, aside ebiten.Key) {
				l.tap(l.Switch)
				meet(l, aside)
				l.walkTo(&l.world().Bodies[1], 20)
			},
			func(l learner) bool { return l.shows("4 states, 12 transitions") },
		},
		"edit": {
			func(l learner, aside ebiten.Key) { l.addHyperAttack(); meet(l, aside) },
			func(l learner) bool { return l.runs("pupil", "Hyper-attack") },
		},
	}
}

func (l learner) addHyperAttack() {
	l.tap("Inspect", "node:Strike")
	if !l.tapIfThere("Add") {
		l.tap("plus")
	}
	l.tap("menu:Hyper-attack", "cross")
}

func TestALessonIsDoneOnlyWhenItsClosingWordsAreSo(t *testing.T) {
	kill := func(l learner) {
		for i := range l.world().Bodies {
			l.world().Bodies[i].Health = 0
		}
		l.wait(5)
		if l.world().Bodies[0].ID == 1 {
			l.t.Fatal("it is still alive")
		}
	}
	routes := map[string]struct {
		first func(learner)
		aside ebiten.Key
	}{
		"below the hedge":   {func(learner) {}, ebiten.KeyS},
		"above the hedge":   {func(learner) {}, ebiten.KeyW},
		"after a long wait": {func(l learner) { l.wait(30 * world.TicksPerSecond) }, ebiten.KeyS},
		"after a killing":   {kill, ebiten.KeyW},
	}
	for id, each := range attempts() {
		for name, route := range routes {
			t.Run(id+"/"+name, func(t *testing.T) {
				t.Parallel()
				l := newLearner(t, id)
				route.first(l)
				l.expectDone(false)
				checked := false
				l.afterTick = func() {
					if l.isDone() && !checked && !each.claim(l) {
						t.Errorf("it is done too soon: %s", l.rig)
					}
					checked = l.isDone()
				}
				each.try(l, route.aside)
				l.until("the end", l.isDone)
				l.expectDone(true)
			})
		}
	}
}

func TestHalfOfALessonsTaskIsNotEnough(t *testing.T) {
	for name, half := range map[string]func(learner){
		"aborts/seen by the light sleeper alone": func(l learner) {
			lesson.ActorOf(l.world(), "heavy-sleeper").At = world.Vec{X: 220, Y: 180}
			l.world().Player.At = world.Vec{X: 420, Y: 180}
			l.until("the chase", func() bool { return l.runs("light-sleeper", "Chase") })
		},
		"parallel/hit before it has seen you": func(l learner) {
			archer := &l.world().Bodies[0]
			archer.Strain, archer.HurtAt = 100, l.world().Tick
			l.until("the reeling", func() bool { return l.runs("parallel", "Reel") })
		},
		"subtrees/with no Jab": func(l learner) {
			l.world().Bodies[0].Health = 60
			meet(l, ebiten.KeyS)
		},
		"weights/at the old odds": func(l learner) {
			meet(l, ebiten.KeyS)
			l.until("the blow", func() bool { return l.runs("weights", "Hyper-attack") })
		},
	} {
		t.Run(name, func(t *testing.T) {
			id, _, _ := strings.Cut(name, "/")
			l := newLearner(t, id)
			half(l)
			l.wait(200)
			l.expectDone(false)
		})
	}
}

func TestTheHeavySleeperNeverWakes(t *testing.T) {
	l := newLearner(t, "aborts")
	attempts()["aborts"].try(l, ebiten.KeyS)
	for range longWait {
		l.stage().Step(world.Controls{})
		if !l.runs("heavy-sleeper", "Nap") {
			t.Fatalf("it woke at tick %d", l.world().Tick)
		}
	}
}

func TestALessonNamesOnlyWhatIsOnShowOrBehindATabThatItNames(t *testing.T) {
	named := map[string][]string{
		"sequence":   {"Sequence", "Selector", "In reach?", "Rest", "Trace"},
		"decorators": {"When", "Cooldown", "Slam", "Swipe", "Selector"},
		"blackboard": {"Sense", "Keys", "sees_player", "last_seen"},
		"aborts":     {`aborts="lower"`, `aborts="none"`, "Nap"},
		"parallel":   {"SimpleParallel", "Hurt"},
		"weights":    {"WeightedRandom", "Strike", "Hyper-attack", "Weights"},
		"subtrees":   {"Blow", "Jab", "Sweep", `reach="95"`},
		"machine":    {"Machine", "Tree", "transitions"},
		"edit":       {"Strike", "Chase", "Rest", "Inspect"},
		"scores":     {"Utility", "margin", "Tongue", "Rage", "distance", "wounds"},
		"place":      {"PickBest", "where", "score", "300"},
	}
	asksForAKey := regexp.MustCompile(`(?i)\b(press|click|type|enter|tab)\b`)
	for _, each := range must(lesson.All()) {
		words := each.Text + " " + each.Try + " " + each.Done
		if key := asksForAKey.FindString(words); key != "" || len(named[each.ID]) == 0 {
			t.Errorf("%s says %q, or is not listed here", each.ID, key)
		}
		for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 320, Y: 568}, {X: 750, Y: 340}} {
			r := newRig(t, "#lesson="+each.ID)
			if size.X < 1280 {
				r.onPhone(size).tap("Try it")
			}
			shown := r.besideTheLesson(words)
			for _, tab := range []string{"Tree", "Keys", "Weights", "Trace"} {
				if size.X < 1280 && strings.Contains(words, tab) && r.tapIfThere(tab) {
					shown += r.besideTheLesson(words)
				}
			}
			for _, name := range named[each.ID] {
				if !strings.Contains(shown, name) {
					t.Errorf("%s at %v does not show %s: %s", each.ID, size, name, shown)
				}
			}
		}
	}
}

// besideTheLesson returns all that scrolling shows, but for the lines of a lesson's own words.
func (r *rig) besideTheLesson(words string) (shown string) {
	const longestName = 24
	r.wait(3)
	read := func() {
		for _, text := range r.texts {
			if line := strings.TrimPrefix(text.Text, "Try it: "); len(line) <= longestName || !strings.Contains(words, line) {
				shown += line + " | "
			}
		}
	}
	read()
	for _, list := range r.partsIn(ui.Scroller) {
		for _, way := range []float64{1, 1, 1, 1, -1, -1, -1, -1, -1, -1} {
			r.scroll(list.Area, way)
			read()
		}
	}
	return shown
}

func TestTheLessonsThatNeedMoreThanWalkingCanBeDoneByTouch(t *testing.T) {
	for id, prepare := range map[string]func(learner){
		"weights": func(l learner) { l.holdFinger(l.reach("Raise Hyper-attack").Center(), 100) },
		"machine": func(l learner) { l.tap(l.Switch) },
		"edit":    learner.addHyperAttack,
	} {
		t.Run(id, func(t *testing.T) {
			l := newLearner(t, id)
			l.onPhone(ui.Pt(320, 568))
			prepare(l)
			l.world().Player.At = l.world().Bodies[0].At.Add(world.Vec{X: -40, Y: -40})
			l.until("the end", l.isDone)
			l.expectDone(true)
		})
	}
}

func TestALessonGoesBackWithTheWorld(t *testing.T) {
	l := newLearner(t, "sequence")
	l.afterTick = func() { l.inspector().SetPaused(l.inspector().Paused() || l.isDone()) }
	meet(l, ebiten.KeyS)
	l.until("the end", l.isDone)
	l.expect(l.Done, "In reach?: success")
	l.press(ebiten.KeyComma)
	l.expect(l.Try, "In reach?: failure")
	l.expectNo("In reach?: success")
	l.press(ebiten.KeyPeriod)
	l.expect(l.Done, "In reach?: success")
}

func TestAnUndoBringsBackALessonsSwitch(t *testing.T) {
	const button = "Add hyper-attack"
	r := newRig(t, "#lesson=machine")
	expectAdded := func() {
		t.Helper()
		r.expect("4 states", "Hyper-attack (Sequence)")
		if r.has(button) {
			t.Fatal("the button is still there")
		}
	}
	r.press(ebiten.KeyEnter)
	expectAdded()
	r.tap("Inspect", "undo", "cross")
	r.expectNo("Hyper-attack (Sequence)")
	r.tap(button)
	expectAdded()
}
