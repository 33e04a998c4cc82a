package cli

import (
	"flag"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/standin"
)

// modelFlag declares -model. The function returns nil if it was not given.
func modelFlag(flags *flag.FlagSet) func() (*standin.Model, error) {
	name := flags.String("model", "", "use the nodes, types and functions that another game exported to `FILE`, in place of ours")
	return func() (*standin.Model, error) {
		if *name == "" {
			return nil, nil
		}
		return standin.LoadModel(*name)
	}
}

// loadTrees finds includes among our shipped files too, unless the trees are another game's.
func loadTrees(path string, model *standin.Model) (*treefile.File, error) {
	if model != nil {
		return standin.Load(path, nil)
	}
	return standin.Load(path, content.Trees{})
}

type modelChecker struct{ model *standin.Model }

func (c modelChecker) check(path string, lenient bool) (*treefile.File, ai.Diagnostics) {
	file, err := loadTrees(path, c.model)
	var options *standin.Options
	if lenient {
		options = &standin.Options{}
	}
	return file, standin.Check(c.model.Registry(), file, err, options)
}
