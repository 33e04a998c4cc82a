package cli

import (
	"context"
	"errors"

	"example.com/thicket/ai/trace"
)

var errNoNetwork = errors.New("the web build can neither attach nor listen")

func dial(context.Context, string) (world trace.Remote, hangUp func(), err error) {
	return nil, nil, errNoNetwork
}

func serve(_, _, _ string, _ int) (*service, error) { return nil, errNoNetwork }
