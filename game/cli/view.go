package cli

import (
	"flag"
	"io"
	"os"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/foreign"
	"example.com/thicket/game/internal/launch"
)

func setupView(e env, _ *flag.FlagSet) func([]string) error {
	return func(paths []string) error {
		if len(paths) != 1 {
			return usageError("name one tree file or recording")
		}
		// A tree that cannot be shown is explained here, with no window.
		if !isRecording(paths[0]) {
			file, err := foreign.Load(paths[0], content.Trees{})
			tree, err := foreign.Compile(file, err, foreign.Options{Host: brains.NewRegistry().Types()})
			if err != nil {
				return err
			}
			e.printFaults(tree.Warnings)
		}
		return e.display(launch.Options{View: paths[0]})
	}
}

func isRecording(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	start, _ := io.ReadAll(io.LimitReader(file, 32)) // a fault is met again when the file is loaded
	return file.Close() == nil && trace.IsRecording(start)
}
