package cli

import (
	"flag"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/standin"
)

func setupExport(e env, flags *flag.FlagSet) func([]string) error {
	format := flags.String("format", "xml", "`FORMAT` is xml, mermaid, or model, which needs no file")
	return func(paths []string) error {
		write := map[string]func(*treefile.File) ([]byte, error){
			"xml": (*treefile.File).Bytes, "mermaid": mermaid, "model": nodeModel,
		}[*format]
		switch {
		case write == nil:
			return usageError(fmt.Sprintf("-format is %q, but must be xml, mermaid or model", *format))
		case len(paths) > 1 || len(paths) == 0 && *format != "model":
			return usageError("name one tree file")
		}
		file := &treefile.File{}
		if len(paths) == 1 {
			var err error
			file, err = standin.Load(paths[0], content.Trees{})
			faults := standin.ReadFaults(file, err, true)
			if faults.Err() != nil {
				return faults
			}
			e.printFaults(faults)
		}
		data, err := write(file)
		if err == nil {
			_, err = e.stdout.Write(data)
		}
		return err
	}
}

// nodeModel describes the game's types, and any others that the file does.
func nodeModel(file *treefile.File) ([]byte, error) {
	registry := brains.NewRegistry()
	others := slices.DeleteFunc(file.Model, func(t ai.NodeType) bool {
		_, known := registry.Type(t.Name)
		return known
	})
	return treefile.NodeModel(append(registry.Types(), others...))
}
