//go:build unix

package cli_test

import (
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/cli"
)

// interruptSim sends this process a signal again and again, until an endless sim has ended.
func interruptSim(t *testing.T, sent syscall.Signal, args ...string) {
	t.Helper()
	// This keeps the test alive if a signal comes while sim is not listening.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, sent)
	defer signal.Stop(caught)
	var out, errs strings.Builder
	status := make(chan int)
	go func() {
		status <- cli.Main(append([]string{"sim", "-ticks", "2000000000"}, args...), nil, &out, &errs, nil)
	}()
	giveUp := time.After(2 * time.Minute)
	for {
		select {
		case got := <-status:
			if got != 1 || !strings.Contains(errs.String(), "interrupted") || out.Len() == 0 {
				t.Errorf("%v: status %d, with %s and %s", args, got, &out, &errs)
			}
			return
		case <-time.After(100 * time.Millisecond):
			if err := syscall.Kill(os.Getpid(), sent); err != nil {
				t.Fatal(err)
			}
			<-caught
		case <-giveUp:
			t.Fatalf("%v did not end", args)
		}
	}
}

func TestASignalEndsSimWithItsRecordingWhole(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		interruptSim(t, sent, "-enemies", "2500", "-runs", "1000000")
		path := filepath.Join(t.TempDir(), "run.thicket")
		interruptSim(t, sent, "-record", path)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		recording, err := trace.Read(strings.NewReader(string(data)))
		if err != nil || recording.Cut != "" {
			t.Errorf("after %v the recording is cut short: %v", sent, err)
		}
	}
}
