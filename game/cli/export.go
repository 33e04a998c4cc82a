package cli

import (
	"flag"
	"fmt"
	"slices"

	"example.com/thicket/ai"
	"example.com/thicket/ai/treefile"
	"example.com/thicket/game/internal/brains"
	"example.com/thicket/game/internal/btcpp"
	"example.com/thicket/game/internal/content"
	"example.com/thicket/game/internal/standin"
)

func setupExport(e env, flags *flag.FlagSet) func([]string) error {
	format := flags.String("format", "xml", "`FORMAT` is xml, btcpp, mermaid, or model, which needs no file")
	return func(paths []string) error {
		write := map[string]exportFormat{
			"xml":     asRead((*treefile.File).Bytes),
			"btcpp":   forBehaviorTreeCPP,
			"mermaid": asRead(mermaid),
			"model":   asRead(nodeModel),
		}[*format]
		switch {
		case write == nil:
			return usageError(fmt.Sprintf("-format is %q, but must be xml, mermaid or model, or btcpp for BehaviorTree.CPP", *format))
		case len(paths) > 1 || len(paths) == 0 && *format != "model":
			return usageError("name one tree file")
		}
		file := &treefile.File{}
		var readErr error
		if len(paths) == 1 {
			file, readErr = standin.Load(paths[0], content.Trees{})
		}
		data, warnings, err := write(file, readErr)
		e.printFaults(warnings)
		if err == nil {
			_, err = e.stdout.raw.Write(data)
		}
		return err
	}
}

// An exportFormat writes what [treefile.Load] returned.
type exportFormat func(file *treefile.File, readErr error) (data []byte, warnings ai.Diagnostics, err error)

// asRead is for a format that needs a file only to have been read, and not to compile.
func asRead(write func(*treefile.File) ([]byte, error)) exportFormat {
	return func(file *treefile.File, readErr error) ([]byte, ai.Diagnostics, error) {
		faults := standin.ReadFaults(file, readErr, true)
		if faults.Err() != nil {
			return nil, nil, faults
		}
		data, err := write(file)
		return data, faults, err
	}
}

func forBehaviorTreeCPP(file *treefile.File, readErr error) ([]byte, ai.Diagnostics, error) {
	data, faults := btcpp.Export(file, readErr, standin.HostedBy(brains.NewRegistry()))
	if faults.Err() != nil {
		return nil, nil, faults
	}
	return data, faults, nil
}

// nodeModel describes the game's types, and any others that the file does.
func nodeModel(file *treefile.File) ([]byte, error) {
	registry := brains.NewRegistry()
	others := slices.DeleteFunc(file.Model, func(t ai.NodeType) bool {
		_, known := registry.Type(t.Name)
		return known
	})
	return treefile.ModelOf(registry, others...)
}
