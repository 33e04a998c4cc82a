package cli

import (
	"context"
	"flag"
	"os"

	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/launch"
)

func setupView(e env, flags *flag.FlagSet) func([]string) error {
	loadModel := modelFlag(flags)
	return func(paths []string) error {
		if len(paths) != 1 {
			return usageError("name one tree file or recording, or the URL of a running process")
		}
		if isURL(paths[0]) {
			return e.viewProcess(flags, paths[0])
		}
		model, err := loadModel()
		if err != nil {
			return err
		}
		file, err := os.Open(paths[0])
		if err != nil {
			return err
		}
		load := func() (*treefile.File, error) { return loadTrees(paths[0], model) }
		viewing, err := launch.View(paths[0], file, load, model)
		_ = file.Close() // it was only read
		if err != nil {
			return err
		}
		if viewing.Tree != nil {
			e.printFaults(viewing.Tree.Warnings)
		}
		return e.display(launch.Options{Viewing: viewing, Mute: true})
	}
}

func (e env) viewProcess(flags *flag.FlagSet, url string) error {
	if err := onlyFlags(flags); err != nil {
		return err
	}
	world, hangUp, err := dial(context.Background(), url)
	if err != nil {
		return err
	}
	defer hangUp()
	return e.display(launch.Options{Viewing: &launch.Viewing{Remote: world}, Mute: true})
}
