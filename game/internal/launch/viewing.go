package launch

import (
	"bufio"
	"fmt"
	"io"

	"example.com/thicket/ai/trace"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/standin"
)

// A Viewing is something to inspect: a recording, a running process, or else anyone's tree.
type Viewing struct {
	Name      string
	Recording *trace.Recording
	Remote    trace.Remote
	Tree      *standin.Tree
}

// View reads a file if it is a recording, and otherwise compiles what load reads.
// model is nil unless the tree is another game's.
func View(name string, file io.Reader, load func() (*treefile.File, error), model *standin.Model) (*Viewing, error) {
	const enough = 32
	v := &Viewing{Name: name}
	buffered := bufio.NewReader(file)
	var err error
	if start, _ := buffered.Peek(enough); trace.IsRecording(start) {
		v.Recording, err = trace.Read(buffered)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return v, nil
	}
	parsed, err := load()
	options := standin.HostedBy(brains.NewRegistry())
	options.Model = model
	v.Tree, err = standin.Compile(parsed, err, options)
	return v, err
}
