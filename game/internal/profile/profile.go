// Package profile keeps the player's settings and best scores.
package profile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"example.com/thicket/game/internal/store"
)

const (
	fileName = "profile.json"
	version  = 1
)

// A Profile is what is kept between sittings. The zero Profile is a new player's.
type Profile struct {
	Muted   bool `json:"muted"`
	NoShake bool `json:"no_shake"`
	// BestRun and BestEndless are scores.
	BestRun     int `json:"best_run"`
	BestEndless int `json:"best_endless"`
	// Lessons lists the IDs of those that are done.
	Lessons []string `json:"lessons"`

	store store.Store
	// frozen is why the file must be left as it is, if it must.
	frozen error
}

type file struct {
	Version int `json:"version"`
	*Profile
}

// Load always returns a profile to play with. Its error is a message for the
// player: the file could not be used, and has not been overwritten.
func Load(s store.Store) (*Profile, error) {
	data, err := s.Read(fileName)
	if errors.Is(err, fs.ErrNotExist) {
		return &Profile{store: s}, nil
	}
	if err != nil {
		return frozen(fmt.Errorf("settings and scores will not be saved: %w", err))
	}
	read := file{Profile: &Profile{store: s}}
	switch err := json.Unmarshal(data, &read); {
	case read.Version > version:
		return frozen(fmt.Errorf("%s is from a later release, so settings and scores will not be saved", s.Where(fileName)))
	case err == nil && read.Version == version:
		return read.Profile, nil
	}
	aside := freeName(s)
	if err := s.Write(aside, data); err != nil {
		return frozen(fmt.Errorf("%s is damaged, so settings and scores will not be saved: %w", s.Where(fileName), err))
	}
	return &Profile{store: s}, fmt.Errorf("the settings file was damaged, and has been set aside as %s", s.Where(aside))
}

func frozen(why error) (*Profile, error) { return &Profile{frozen: why}, why }

func freeName(s store.Store) string {
	for n := 1; ; n++ {
		name := fmt.Sprintf("profile.damaged-%d.json", n)
		if _, err := s.Read(name); err != nil {
			return name
		}
	}
}

// Save writes the profile, unless Load found a file that must be left alone.
func (p *Profile) Save() error {
	if p.frozen != nil {
		return nil
	}
	data, err := json.MarshalIndent(file{version, p}, "", "  ")
	if err == nil {
		err = p.store.Write(fileName, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("settings and scores were not saved: %w", err)
	}
	return nil
}
