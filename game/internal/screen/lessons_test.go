package screen

import (
	"slices"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/lesson"
	"example.com/thicket/game/internal/store"
	"example.com/thicket/game/internal/world"
)

const longWait = 70 * world.TicksPerSecond

// A learner is a rig in one lesson.
type learner struct {
	*rig
	lesson.Lesson
}

func newLearner(t *testing.T, id string) learner {
	lessons := must(lesson.All())
	at := slices.IndexFunc(lessons, func(l lesson.Lesson) bool { return l.ID == id })
	l := learner{newRig(t, "#lesson="+id), lessons[at]}
	l.wait(2)
	return l
}

func (l learner) hold(ticks int, keys ...ebiten.Key) {
	for range ticks {
		l.tick(Input{Devices: ui.Devices{Held: keys}})
	}
}

// approach walks round the hedge by one of its ends, and then to within a gap of the actor.
func (l learner) approach(aside ebiten.Key, gap float64) {
	l.hold(45, aside)
	l.hold(90, ebiten.KeyD)
	l.closeTo(gap)
}

func (l learner) closeTo(gap float64) { l.walkTo(&l.world().Bodies[0], gap) }

func (l learner) walkTo(actor *world.Body, gap float64) {
	w := l.world()
	for tries := 0; actor.Gap(&w.Player) > gap && tries < 600; tries++ {
		way := actor.At.Sub(w.Player.At)
		var keys []ebiten.Key
		for key, along := range map[ebiten.Key]float64{ebiten.KeyD: way.X, ebiten.KeyA: -way.X, ebiten.KeyS: way.Y, ebiten.KeyW: -way.Y} {
			if along > 5 {
				keys = append(keys, key)
			}
		}
		l.hold(1, keys...)
	}
}

func (l learner) strike(times int) {
	for range times {
		l.closeTo(25)
		l.hold(world.SlashTicks, ebiten.KeyJ)
	}
}

func (l learner) expectDone(done bool) {
	l.t.Helper()
	l.wait(2)
	if done {
		l.expect(l.Done)
	} else {
		l.expect(l.Try)
	}
	if slices.Contains(l.settings.Profile.Lessons, l.ID) != done {
		l.t.Fatalf("the profile has %v", l.settings.Profile.Lessons)
	}
}

func TestTheLessonOnScoresEndsByAnyRoute(t *testing.T) {
	for name, route := range map[string]func(learner){
		"below the hedge":   func(l learner) { l.approach(ebiten.KeyS, 25); l.strike(5) },
		"above the hedge":   func(l learner) { l.approach(ebiten.KeyW, 25); l.strike(5) },
		"after a long wait": func(l learner) { l.wait(longWait); l.expectDone(false); l.approach(ebiten.KeyS, 25); l.strike(5) },
		"after long beside it": func(l learner) {
			l.approach(ebiten.KeyS, 100)
			l.wait(longWait)
			l.expectDone(false)
			l.strike(5)
		},
		"hitting and running": func(l learner) { l.approach(ebiten.KeyS, 25); l.strike(2); l.hold(200, ebiten.KeyA, ebiten.KeyS) },
		"killing it":          func(l learner) { l.approach(ebiten.KeyS, 25); l.strike(25) },
		"after a rewind": func(l learner) {
			l.approach(ebiten.KeyS, 25)
			l.press(ebiten.KeyP, ebiten.KeyComma, ebiten.KeyComma, ebiten.KeyP)
			l.strike(5)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLearner(t, "scores")
			route(l)
			l.expectDone(true)
		})
	}
}

func TestTheLessonOnScoresWaitsForRageToLead(t *testing.T) {
	l := newLearner(t, "scores")
	l.approach(ebiten.KeyS, 25)
	l.strike(1)
	l.wait(600)
	l.expectDone(false)
}

func TestTheLessonOnPlacesEndsByAnyRoute(t *testing.T) {
	for name, route := range map[string]func(learner){
		"below the hedge":   func(l learner) { l.hold(20, ebiten.KeyS) },
		"above the hedge":   func(l learner) { l.hold(50, ebiten.KeyW); l.hold(45, ebiten.KeyD) },
		"after a long wait": func(l learner) { l.wait(longWait); l.expectDone(false); l.hold(20, ebiten.KeyS) },
		"and back again":    func(l learner) { l.hold(25, ebiten.KeyS); l.hold(25, ebiten.KeyW) },
		"with the inspector open": func(l learner) {
			l.press(ebiten.KeyI)
			l.hold(20, ebiten.KeyS)
			l.wait(120)
			l.press(ebiten.KeyI)
		},
		"with a dash": func(l learner) { l.hold(14, ebiten.KeyS, ebiten.KeySpace) },
		"after a rewind": func(l learner) {
			l.wait(30)
			l.press(ebiten.KeyP, ebiten.KeyComma, ebiten.KeyComma, ebiten.KeyP)
			l.hold(20, ebiten.KeyS)
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLearner(t, "place")
			route(l)
			l.wait(120)
			l.expectDone(true)
		})
	}
}

func TestTheLessonOnPlacesWaitsForARefusalAndForTheWalk(t *testing.T) {
	l := newLearner(t, "place")
	l.world().Player.At = world.Vec{X: 800, Y: 220}
	l.wait(150)
	l.expect(" 0 of ")
	l.expectDone(false)

	l = newLearner(t, "place")
	l.hold(20, ebiten.KeyS)
	l.until("the pick", func() bool { return !l.shows("no pick yet") })
	l.expectNo(" 0 of ")
	l.expectDone(false)
}

func TestTheLessonsOnChoosingNameOnlyWhatThePanelShows(t *testing.T) {
	for id, names := range map[string][]string{
		"scores": {"margin 10", "Tongue", "80 - distance / 4", "Rage", "5 * wounds"},
		"place":  {"PickBest", "where", "sees(it, last_seen)", "score", "300 - abs(distance(it, last_seen) - 300)"},
	} {
		for _, size := range []ui.Point{{X: 1280, Y: 720}, {X: 390, Y: 664}} {
			l := newLearner(t, id)
			l.size = size
			l.wait(2)
			for _, name := range names {
				if !slices.ContainsFunc(l.texts, func(text Text) bool { return text.Text == name }) {
					t.Errorf("%s at %v does not show %q: %s", id, size, name, l.rig)
				}
			}
		}
	}
}

func TestAnArchersSpotsAndAHealersPatientsAreMarkedInAFight(t *testing.T) {
	for _, kind := range []string{"archer", "healer"} {
		r := newRig(t, "#sandbox")
		r.press(ebiten.KeyG)
		beside := r.world().Player.At.Add(world.Vec{X: 200})
		must(0, r.stage().Do(world.Spawn("charger", beside.Add(world.Vec{Y: 60}))))
		must(0, r.stage().Do(world.Spawn(kind, beside)))
		r.stage().Pin(r.stage().NearestOf(kind))
		r.wait(3)
		r.world().Bodies[0].Health = 20
		// The winner's score is written beside it, where nothing else is a bare number.
		r.until("a score in the arena", func() bool {
			return slices.ContainsFunc(r.texts, func(text Text) bool {
				_, err := strconv.ParseFloat(text.Text, 64)
				return err == nil && r.stage().Camera.View.Contains(text.Area.Center())
			})
		})
	}
}

func TestAStoredProfileKeepsItsLessonsBesideANewOne(t *testing.T) {
	config := store.At(t.TempDir())
	must(0, config.Write("profile.json", []byte(`{"version":1,"lessons":["sequence","edit"]}`)))
	l := learner{rig: startRig(t, config, launch.Options{Link: "#lesson=place"})}
	l.hold(20, ebiten.KeyS)
	l.wait(120)
	if got := l.reopen("#lesson=9"); !slices.Equal(got.settings.Profile.Lessons, []string{"sequence", "edit", "place"}) || !got.shows("Lesson 9: Edit a mind") {
		t.Errorf("the profile has %v, and the screen %s", got.settings.Profile.Lessons, got)
	}
}
