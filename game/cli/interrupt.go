package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilInterrupted returns a context that Ctrl+C or SIGTERM ends.
func untilInterrupted() (interrupt context.Context, release func()) {
	interrupt, release = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal kills the program, even if it is stuck writing to a pipe.
	context.AfterFunc(interrupt, release)
	return interrupt, release
}
