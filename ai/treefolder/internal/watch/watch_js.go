package watch

// Start returns a nil Watcher: a browser has no folder to watch.
func Start(string) (*Watcher, error) { return nil, nil }
