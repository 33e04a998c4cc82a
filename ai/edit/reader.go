package edit

import "example.com/thicket/ai"

// A reader answers questions about a definition, and never changes it. An [Editor] adds the edits.
type reader struct {
	catalogue
	def      *ai.Definition
	language Language
}

func newReader(def *ai.Definition, options Options) reader {
	r := reader{catalogue: newCatalogue(options.Types), def: def, language: options.Language}
	if r.language == nil {
		r.language = ai.NewRegistry[struct{}]()
	}
	return r
}
