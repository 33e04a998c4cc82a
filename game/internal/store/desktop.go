//go:build !js

package store

import (
	"os"
	"path/filepath"

	"example.com/thicket/ai/treefolder"
)

// At returns the store in a folder, which need not exist yet.
func At(folder string) Store { return disk{treefolder.Disk(folder)} }

// Default returns the store in the user's config folder, or in the folder
// named by THICKET_CONFIG.
func Default() Store {
	if dir := os.Getenv("THICKET_CONFIG"); dir != "" {
		return At(dir)
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return unavailable{Store: treefolder.Disk(""), why: err}
	}
	return At(filepath.Join(dir, "thicket"))
}

type disk struct{ treefolder.Store }

func (d disk) Sub(folder string) Store { return At(d.Where(folder)) }

func (d disk) Export(name string, data []byte) (where string, err error) {
	return d.Where(name), d.Write(name, data)
}

// unavailable is the store of a user who has no config folder.
type unavailable struct {
	treefolder.Store
	why error
}

func (u unavailable) Sub(string) Store { return u }

func (u unavailable) Write(string, []byte) error { return u.why }

func (u unavailable) Export(name string, _ []byte) (where string, err error) { return name, u.why }
