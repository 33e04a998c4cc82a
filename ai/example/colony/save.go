package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"

	"example.com/thicket/ai/treeset"
)

type savedGame struct {
	Colony *colony
	Shared []byte
	Minds  [][]byte
}

func (c *colony) save(path string) error {
	shared, err := c.shared.MarshalBinary()
	if err != nil {
		return err
	}
	saved := savedGame{Colony: c, Shared: shared}
	for _, s := range c.Settlers {
		mind, err := s.mind.MarshalBinary()
		if err != nil {
			return err
		}
		saved.Minds = append(saved.Minds, mind)
	}
	data, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	// A crash in the middle of writing must not cost the last save.
	if err := os.WriteFile(path+".new", data, 0o666); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// openColony goes on from a save, or starts afresh if there is none.
func openColony(trees *treeset.Set[settler], path string) (*colony, error) {
	c, err := newColony(trees)
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err == nil {
		err = c.load(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c *colony) load(data []byte) error {
	settlers := len(c.Settlers)
	saved := savedGame{Colony: c}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if len(saved.Minds) != settlers || len(c.Settlers) != settlers {
		return errors.New("it is of another colony")
	}
	dropped, err := c.shared.Load(saved.Shared)
	if err != nil {
		return err
	}
	for i, s := range c.Settlers {
		lost, err := s.mind.Load(saved.Minds[i])
		if err != nil {
			return err
		}
		dropped = append(dropped, lost...)
	}
	for _, lost := range dropped {
		log.Print("the trees have changed since the save, so a settler loses ", lost)
	}
	return nil
}
