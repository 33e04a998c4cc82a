package treefolder

import "encoding/json"

const (
	lastGoodFolder  = "last-good"
	lastGoodVersion = 1
)

// lastGood is a tree file, with all that it includes, as it last compiled.
type lastGood struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Files   Files  `json:"files"`
}

func lastGoodFile(folderID, name string) string {
	return lastGoodFolder + "/" + shortDigest(folderID) + "/" + shortDigest(name) + ".json"
}

// LastGood returns what [Folder.SetLastGood] was last given for a file, in any run, or nil.
func (f *Folder) LastGood(name string) Files {
	var stored lastGood
	data, err := f.options.State.Read(lastGoodFile(f.options.ID, name))
	if err != nil || json.Unmarshal(data, &stored) != nil || stored.Version != lastGoodVersion {
		return nil
	}
	return stored.Files
}

// SetLastGood stores a file and its includes, which compile, to be run if the
// file is ever found broken. With no files, or only shipped ones, none is needed.
func (f *Folder) SetLastGood(name string, files Files) error {
	if files.Match(f.Shipped) {
		return f.options.State.Remove(lastGoodFile(f.options.ID, name))
	}
	if files.equal(f.LastGood(name)) {
		return nil
	}
	data, err := json.Marshal(lastGood{Version: lastGoodVersion, Name: name, Files: files})
	if err != nil {
		return err
	}
	return f.options.State.Write(lastGoodFile(f.options.ID, name), data)
}
