//go:build e2e

package game

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/game/internal/launch"
	"example.com/thicket/game/internal/screen"
	"example.com/thicket/game/internal/store"
)

type emptyWindow struct{}

func (emptyWindow) Update() error              { return nil }
func (emptyWindow) Draw(*ebiten.Image)         {}
func (emptyWindow) Layout(w, h int) (int, int) { return w, h }

// A relay shows games in turn in one window, and counts the frames of each turn.
type relay struct {
	games  []ebiten.Game
	rates  [][]float64
	turn   int
	frames int
	since  time.Time
}

const (
	turnLength = 2 * time.Second
	rounds     = 6
)

func (r *relay) current() ebiten.Game { return r.games[r.turn%len(r.games)] }

func (r *relay) Update() error {
	if elapsed := time.Since(r.since); elapsed >= turnLength {
		at := r.turn % len(r.games)
		r.rates[at] = append(r.rates[at], float64(r.frames)/elapsed.Seconds())
		r.turn, r.frames, r.since = r.turn+1, 0, time.Now()
		// An empty window is cleared, as Ebitengine has it unless told otherwise.
		ebiten.SetScreenClearedEveryFrame(r.turn%len(r.games) == 0)
	}
	if r.turn == rounds*len(r.games) {
		return ebiten.Termination
	}
	return r.current().Update()
}

func (r *relay) Draw(target *ebiten.Image) {
	r.frames++
	r.current().Draw(target)
}

func (r *relay) Layout(width, height int) (int, int) { return width, height }

// BenchmarkFrameRate can run only once in a process, as a window can: use -benchtime 1x.
func BenchmarkFrameRate(b *testing.B) {
	r := &relay{games: []ebiten.Game{emptyWindow{}}, rates: make([][]float64, 3), since: time.Now()}
	for _, link := range []string{"#endless", "#crowd=1000"} {
		app, err := screen.New(launch.Options{Seed: 1, FixedSeed: true, Mute: true, Link: link}, store.At(b.TempDir()))
		if err != nil {
			b.Fatal(err)
		}
		w := newWindow(app)
		// The bot plays, and is given time for a fight to start.
		for tick := range 600 {
			in := screen.Input{Size: w.size, Scale: 1}
			if tick == 0 {
				in.Struck = []ebiten.Key{ebiten.KeyB}
			}
			app.Update(in)
		}
		r.games = append(r.games, w)
	}
	ebiten.SetWindowSize(designWidth, designHeight)
	ebiten.SetVsyncEnabled(false)
	if err := ebiten.RunGame(r); err != nil {
		b.Fatal(err)
	}
	var empty float64
	for i, name := range []string{"empty", "play", "1000"} {
		slices.Sort(r.rates[i])
		median := r.rates[i][rounds/2]
		b.ReportMetric(median, name+"-fps")
		if i == 0 {
			empty = median
		} else {
			b.ReportMetric(100*median/empty, name+"-%")
		}
	}
}
