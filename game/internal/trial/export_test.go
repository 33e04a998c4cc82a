package trial

// Failures returns the tree files that must not pass, by name.
func (t *Trial) Failures() map[string][]byte {
	files := map[string][]byte{}
	for _, f := range t.failures {
		files[f.Name] = t.mind.file(f.Text)
	}
	return files
}

// WithNodes returns the starter with other nodes in its main tree.
func (t *Trial) WithNodes(nodes string) []byte { return t.mind.file(nodes) }

// SolutionNodes returns the solution's.
func (t *Trial) SolutionNodes() string { return t.solution }
