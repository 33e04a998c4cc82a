package trace_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/thicket/ai/trace"
)

func readBack(t *testing.T, r *trace.Recorder, file *bytes.Buffer) *trace.Recording {
	t.Helper()
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	rec, err := trace.Read(file)
	if err != nil || rec.Cut != "" {
		t.Fatal(err, rec)
	}
	return rec
}

func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/version1.recording")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The fixture is 70 ticks of the skirmish of two grunts. It is never rewritten.
func TestVersion1StillOpens(t *testing.T) {
	rec, err := trace.Read(bytes.NewReader(fixture(t)))
	if err != nil || rec.Cut != "" || !trace.IsRecording(fixture(t)[:32]) {
		t.Fatal(err, rec)
	}
	f := newFight(t, grunt, 2, trace.Limits{})
	f.skirmish(70)
	sameHistory(t, rec.History, f.history, 400)
	if walls := rec.History.Scenery(420); len(walls) != 1 || walls[0].Max.X != 10 {
		t.Errorf("the walls are %v", walls)
	}
}

func TestSavingTheRecentPast(t *testing.T) {
	f := newFight(t, grunt, 3, trace.Limits{Ticks: 400})
	f.skirmish(2000)
	var file bytes.Buffer
	h := readBack(t, f.history.Record(&file), &file).History
	if first, _ := h.Range(); first != 2000 {
		t.Errorf("it starts at %d", first)
	}
	if a, b := h.Moment(1, 2000, trace.AllEvents), f.history.Moment(1, 2000, trace.AllEvents); a.Current() != b.Current() || a.Keys[0] != b.Keys[0] {
		t.Errorf("it starts with %+v, want %+v", a.Keys, b.Keys)
	}
	sameHistory(t, h, f.history, 2200)
}

func TestARecordingGoesOnAfterANewGame(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{})
	var file bytes.Buffer
	r := f.history.Record(&file)
	f.skirmish(30)
	f.history.Reset()
	f.tick, f.fighters = 0, f.fighters[:1]
	f.skirmish(30)
	h := readBack(t, r, &file).History
	if first, last := h.Range(); first != 400 || last != 461 || h.Moment(2, 430, 0) == nil || h.Moment(2, 440, 0) != nil || h.Moment(1, 440, 0) == nil {
		t.Errorf("it runs from %d to %d", first, last)
	}
}

func TestACutRecordingOpensUpToTheCut(t *testing.T) {
	f := newFight(t, grunt, 2, trace.Limits{})
	f.skirmish(70)
	expectEveryCutToOpen(t, f.recorded(t))
	expectEveryCutToOpen(t, fixture(t))
}

func expectEveryCutToOpen(t *testing.T, data []byte) {
	t.Helper()
	var reached int64
	for size := 0; size < len(data); size += 7 {
		rec, err := trace.Read(bytes.NewReader(data[:size]))
		if err != nil {
			if reached > 0 {
				t.Fatalf("at %d bytes: %v", size, err)
			}
			continue
		}
		_, last := rec.History.Range()
		if last < reached || !strings.Contains(rec.Cut, "cut short at tick") {
			t.Fatalf("at %d bytes: tick %d, %q", size, last, rec.Cut)
		}
		reached = last
	}
	if reached != 470 {
		t.Errorf("the longest cut reached tick %d", reached)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	const header = "THICKET RECORDING\n\x01"
	record := func(kind, payload string) string { return kind + string(rune(len(payload))) + payload }
	for data, want := range map[string]string{
		"<root/>":                            "not a recording",
		"THICKET RECORDING\n\x03":            "version 3",
		header + "f\xff\xff\xff\xff\xff\x01": "limit of 32 MiB",
		header + record("T", `{"id":1,"nodes":[{"parent":-1},{"parent":1}]}`): "does not hold together",
		header + record("t", "\x02") + record("f", "\x02\x20\x01\x08"):        "unknown node",
	} {
		if _, err := trace.Read(strings.NewReader(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

// Each of these small frames would make the reader build the state of a large tree.
func TestASmallFileCannotUnpackWithoutLimit(t *testing.T) {
	data := []byte("THICKET RECORDING\n\x01")
	add := func(kind byte, payload string) {
		data = append(binary.AppendUvarint(append(data, kind), uint64(len(payload))), payload...)
	}
	add('T', `{"id":1,"nodes":[{"parent":-1}`+strings.Repeat(`,{"parent":0}`, 5000)+`]}`)
	add('t', "\x02")
	add('f', "\x02"+strings.Repeat("\x01\x04\x02", 100_000))
	if _, err := trace.Read(bytes.NewReader(data)); err == nil || !strings.Contains(err.Error(), "once unpacked") {
		t.Errorf("got %v", err)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAFailedWriteIsReported(t *testing.T) {
	f := newFight(t, grunt, 1, trace.Limits{})
	r := f.history.Record(fullDisk{})
	f.skirmish(61)
	if !errors.Is(r.Err(), os.ErrClosed) || !errors.Is(r.Close(), os.ErrClosed) {
		t.Errorf("got %v", r.Err())
	}
}

func FuzzRead(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		rec, err := trace.Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		first, last := rec.History.Range()
		for _, lane := range rec.History.AppendLanes(nil) {
			for _, tick := range []int64{first, (first + last) / 2, last} {
				rec.History.Steps(lane.ID, tick)
				m := rec.History.Moment(lane.ID, tick, trace.AllEvents)
				for node := 0; m != nil && node < len(m.Nodes); node++ {
					if len(m.Why(node)) == 0 {
						t.Errorf("no reason for node %d", node)
					}
				}
			}
		}
	})
}
