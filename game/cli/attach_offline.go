//go:build js || offline

package cli

import (
	"context"
	"errors"

	"example.com/thicket/ai/trace"
)

// The tag offline is for tests that only want a hash on another processor: it halves what they compile.

var errNoNetwork = errors.New("this build can neither attach nor listen")

func dial(context.Context, string) (world trace.Remote, hangUp func(), err error) {
	return nil, nil, errNoNetwork
}

func serve(_, _, _ string, _ int) (*service, error) { return nil, errNoNetwork }
