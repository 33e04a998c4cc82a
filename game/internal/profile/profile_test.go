package profile_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/thicket/game/internal/profile"
	"example.com/thicket/game/internal/store"
)

func storeWith(t *testing.T, text string) store.Store {
	s := store.At(t.TempDir())
	if err := s.Write("profile.json", []byte(text)); err != nil {
		t.Fatal(err)
	}
	return s
}

func expectFile(t *testing.T, s store.Store, name, want string) {
	t.Helper()
	if got, err := s.Read(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestVersion1OpensWholeAndSavesTheSame(t *testing.T) {
	fixture, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	s := storeWith(t, string(fixture))
	p, err := profile.Load(s)
	if err != nil || !p.Muted || !p.NoShake || p.BestRun != 12340 || p.BestEndless != 5670 || !slices.Equal(p.Lessons, []string{"sequence", "weights"}) {
		t.Fatalf("got %+v, %v", p, err)
	}
	p.Muted = false
	if err := p.Save(); err != nil {
		t.Fatal(err)
	}
	expectFile(t, s, "profile.json", strings.Replace(string(fixture), `"muted": true`, `"muted": false`, 1))
}

func TestEachDamagedFileIsSetAside(t *testing.T) {
	s := storeWith(t, "")
	damaged := []string{`{"version":1,"best_run":9`, `{"version":1,"best_run":"many"}`, `{}`}
	for _, text := range damaged {
		if err := s.Write("profile.json", []byte(text)); err != nil {
			t.Fatal(err)
		}
		p, err := profile.Load(s)
		if err == nil || !strings.Contains(err.Error(), "set aside") || p.BestRun != 0 || p.Save() != nil {
			t.Fatalf("%s: got %+v, %v", text, p, err)
		}
	}
	for i, name := range s.List("")[:3] {
		expectFile(t, s, name, damaged[i])
	}
}

func TestALaterReleasesFileIsLeftAlone(t *testing.T) {
	const later = `{"version":2,"best_run":{"easy":5}}`
	s := storeWith(t, later)
	p, err := profile.Load(s)
	p.BestRun = 9
	if err == nil || !strings.Contains(err.Error(), "later release") || p.Save() != nil {
		t.Fatalf("got %v", err)
	}
	expectFile(t, s, "profile.json", later)
}

func load(t *testing.T, s store.Store) *profile.Profile {
	t.Helper()
	p, err := profile.Load(s)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAByteOrderMarkIsNoDamage(t *testing.T) {
	const text = `{"version":1,"best_run":7,"run_wave":4}`
	wide := "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
	for _, saved := range []string{"\ufeff" + text, wide} {
		if p := load(t, storeWith(t, saved)); p.BestRun != 7 || p.RunWave != 4 {
			t.Errorf("%q gives %+v", saved, p.Values)
		}
	}
}

func TestTwoGamesKeepEachOthersChanges(t *testing.T) {
	s := storeWith(t, `{"version":1,"no_shake":true,"best_endless":50,"run_wave":3}`)
	first, second := load(t, s), load(t, s)
	first.Values = profile.Values{BestRun: 900, BestEndless: 70, Lessons: []string{"aborts"}, RunWave: 6}
	second.Muted = true
	second.BestEndless = 60
	second.Lessons = []string{"weights"}
	for _, err := range []error{first.Save(), second.Save(), first.Refresh()} {
		if err != nil {
			t.Fatal(err)
		}
	}
	want := profile.Values{Muted: true, BestRun: 900, BestEndless: 70, Lessons: []string{"aborts", "weights"}, RunWave: 6}
	for _, p := range []*profile.Profile{first, second, load(t, s)} {
		if !reflect.DeepEqual(p.Values, want) {
			t.Errorf("got %+v, want %+v", p.Values, want)
		}
	}
}

func TestAFileThatIsDamagedMeanwhileIsWrittenAgain(t *testing.T) {
	s := storeWith(t, `{"version":1,"best_run":900}`)
	p := load(t, s)
	if s.Write("profile.json", []byte("{")) != nil || p.Refresh() == nil || p.Save() != nil || load(t, s).BestRun != 900 {
		t.Error("the score is lost")
	}
}
