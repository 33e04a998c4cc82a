package usertrees

import (
	"encoding/json"
	"fmt"

	"example.com/thicket/game/internal/link"
)

// maxShared is the most files in a link.
const maxShared = 32

// linkFormat is that of a link whose data is a shared value, as JSON.
func linkFormat() link.Format { return link.Format{Prefix: "#share=", Version: "1"} }

type shared struct {
	Seed  uint64            `json:"seed,string"`
	Trees map[string]string `json:"trees"`
}

func (s shared) pack() (string, error) {
	text, err := json.Marshal(s)
	if err != nil {
		return "", err
	}
	fragment, err := linkFormat().Pack(text)
	if err != nil || len(s.Trees) > maxShared {
		return "", fmt.Errorf("the trees are beyond a link's limit of %d KiB or %d files: send the files", link.MaxLength>>10, maxShared)
	}
	return fragment, nil
}

func unpack(address string) (carried shared, err error) {
	text, err := linkFormat().Unpack(address)
	switch {
	case err != nil:
		return carried, err
	case json.Unmarshal(text, &carried) != nil:
		return carried, link.ErrDamaged
	case len(carried.Trees) > maxShared:
		return carried, fmt.Errorf("the link has more files than the limit of %d", maxShared)
	}
	return carried, nil
}
