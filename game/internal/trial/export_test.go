package trial

// Failures returns the tree files that must not pass, by name.
func (t *Trial) Failures() map[string][]byte { return t.filesOf(t.failures) }

// Passes returns those that must, beside the solution.
func (t *Trial) Passes() map[string][]byte { return t.filesOf(t.passes) }

func (t *Trial) filesOf(attempts []attempt) map[string][]byte {
	files := map[string][]byte{}
	for _, f := range attempts {
		files[f.Name] = t.mind.file(f.Text)
	}
	return files
}

// WithNodes returns the starter with other nodes in its main tree.
func (t *Trial) WithNodes(nodes string) []byte { return t.mind.file(nodes) }

// SolutionNodes returns the solution's.
func (t *Trial) SolutionNodes() string { return t.solution }
