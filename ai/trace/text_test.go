package trace_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/thicket/ai"
	"example.com/thicket/ai/trace"
)

// writeText runs a tree for some ticks, and returns what flushing its trace gives.
func writeText(t *testing.T, out io.Writer, ticks int, keys []ai.KeyDecl, children ...*ai.Node) error {
	t.Helper()
	r := ai.NewRegistry[int]()
	r.Service(ai.Spec{Name: "Watch"}, func(s *ai.Setup) ai.Service[int] {
		alarm := ai.Output[bool](s, ai.Port{Name: "alarm", Default: "{=}"})
		return ai.Service[int]{Run: func(_ *int, c ai.Context) { alarm.Set(c, c.Now() == 3) }}
	})
	program, err := r.Compile(ai.Define("Main", keys, children...))
	if err != nil {
		t.Fatal(err)
	}
	in, err := program.NewInstance(ai.Options{})
	if err != nil {
		t.Fatal(err)
	}
	text := trace.NewText(out, in.View())
	in.SetTracer(text)
	for range ticks {
		in.Tick(new(int))
	}
	return text.Flush()
}

func expectText(t *testing.T, want string, ticks int, keys []ai.KeyDecl, children ...*ai.Node) {
	t.Helper()
	var out strings.Builder
	if err := writeText(t, &out, ticks, keys, children...); err != nil || out.String() != want[1:] {
		t.Errorf("got %v and\n%swant%s", err, &out, want)
	}
}

func TestTextIndentsByDepth(t *testing.T) {
	expectText(t, `
tick 1
  Main
    Selector
      Sequence
        A: failure
      Sequence: failure
      Sequence
        move: success
      Sequence: success
    Selector: success
    B: failure
  Main: failure
`, 1, nil,
		ai.Use("Selector",
			ai.Use("Sequence", ai.Use("AlwaysFailure").Named("A"), ai.Use("AlwaysSuccess").Named("act")),
			ai.Use("Sequence", ai.Use("AlwaysSuccess").Named("move"))),
		ai.Use("AlwaysFailure").Named("B"))
}

func TestTextGivesTheGuardAndKeyBehindAnAbort(t *testing.T) {
	wait := func(name string) *ai.Node { return ai.Use("Sleep").Named(name).With("msec", "9000") }
	expectText(t, `
tick 1
  Main
    Watch
      Watch runs
      Watch: alarm is now false
      Selector
        When (alarm): failure
        idle
tick 3
      Watch runs
      Watch: alarm is now true
        When (alarm) takes over: alarm is now true
        idle: aborted
        When (alarm)
          TimeLimit
            flee
tick 4
          TimeLimit aborts its branch: its time is up
            flee: aborted
          TimeLimit: failure
        When (alarm): failure
        idle
`, 4, []ai.KeyDecl{{Name: "alarm", Type: ai.TypeBool}},
		ai.Use("Watch", ai.Use("Selector",
			ai.Use("When", ai.Use("TimeLimit", wait("flee")).With("ticks", "1")).With("test", "alarm").With("aborts", "both"),
			wait("idle"))).With("interval", "2"))
}

func TestTextKeepsNamesAndValuesPlain(t *testing.T) {
	expectText(t, `
tick 1
  Main
    見張り\x1b[2J\ntick 9
      見張り\x1b[2J\ntick 9: word is now "a\tb"
    見張り\x1b[2J\ntick 9 has a problem: division by zero
    見張り\x1b[2J\ntick 9: failure
  Main: failure
`, 1, nil, ai.Use("Script").Named("見張り\x1b[2J\ntick 9").With("code", "word := 'a\tb'; 1/0"))
}

func TestTextReportsAWriteError(t *testing.T) {
	reader, writer := io.Pipe()
	full := errors.New("the disk is full")
	reader.CloseWithError(full)
	if err := writeText(t, writer, 1, nil, ai.Use("AlwaysSuccess")); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}
