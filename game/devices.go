package game

import (
	"fmt"
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/page"
	"example.com/thicket/game/internal/screen/kit"
	"example.com/thicket/game/internal/world"
)

// readPad merges all the gamepads that have the standard layout.
func readPad() (pad kit.Pad) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		stick := func(x, y ebiten.StandardGamepadAxis) world.Vec {
			const deadZone = 0.25
			if v := (world.Vec{X: ebiten.StandardGamepadAxisValue(id, x), Y: ebiten.StandardGamepadAxisValue(id, y)}); v.Len() > deadZone {
				return v
			}
			return world.Vec{}
		}
		pad.Move = pad.Move.Add(stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical))
		pad.Aim = pad.Aim.Add(stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical))
		for button := range pad.Buttons {
			pad.Buttons[button] = pad.Buttons[button] || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button))
		}
	}
	return pad
}

// readDropped reads the files dropped on the window in this tick.
func readDropped() []page.File {
	const most = 64
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return []page.File{{Name: "what was dropped", Err: err}}
	}
	var files []page.File
	for i, entry := range entries {
		if i == most {
			err := fmt.Errorf("one drop takes no more than the limit of %d files", most)
			return append(files, page.File{Name: fmt.Sprintf("%s, with all after it,", entry.Name()), Err: err})
		}
		data, err := readBounded(dropped, entry)
		files = append(files, page.File{Name: entry.Name(), Data: data, Err: err})
	}
	return files
}

func readBounded(folder fs.FS, entry fs.DirEntry) ([]byte, error) {
	info, err := entry.Info()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("it is a folder: drop the files in it")
	case info.Size() > trace.MaxRecording:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", trace.MaxRecording>>20)
	}
	file, err := folder.Open(entry.Name())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, trace.MaxRecording))
}
