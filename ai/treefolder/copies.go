package treefolder

// copyNewlySeen keeps a copy of each saved file that has none, in case another
// program overwrites it while this one is not running to see. It takes a few at
// a time, so that a large folder does not hold up the start.
func (s *savedFiles) copyNewlySeen() {
	const mostAtOnce = 16
	for looked := 0; looked < mostAtOnce && len(s.unchecked) > 0; {
		name := s.unchecked[0]
		s.unchecked = s.unchecked[1:]
		data := s.seen[name].data
		if data == nil || s.copied[name] == digest(data) {
			continue
		}
		looked++
		if _, kept := s.history.findSaved(name, data); kept {
			s.copied[name] = digest(data)
		} else {
			s.copySaved(name, data)
		}
	}
}

// copySaved reports no failure, since nothing is being replaced yet.
func (s *savedFiles) copySaved(name string, data []byte) {
	if s.history.keep(Version{Name: name, Why: asSaved, Data: data}) == nil {
		s.copied[name] = digest(data)
	}
}

// wasReplacedByAnotherRun tells a change by this program, which keeps what it replaces itself, from any other.
func (s *savedFiles) wasReplacedByAnotherRun(name string, old []byte) bool {
	if kept, found := s.history.findSaved(name, old); found {
		return kept.Why != asSaved
	}
	// Only a rename takes the copy away with the file.
	return s.copied[name] == digest(old) && !s.has(name)
}
