package game

import (
	"fmt"
	"io"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/thicket/ai/inspector/ui"
	"example.com/thicket/ai/trace"
	"example.com/thicket/game/internal/page"
)

// readDevices reads the keyboard, the mouse and the fingers.
func (w *window) readDevices() ui.Devices {
	// A browser gives positions in the page's pixels, and a desktop in the display's.
	pixelsPerUnit := w.scale / page.PixelRatio()
	devices := ui.ReadDevices(pixelsPerUnit)
	if page.InBrowser {
		devices.Touches = nil
		var fingers []page.Finger
		fingers, devices.TouchCancelled = w.fingers.Advance()
		for _, finger := range fingers {
			devices.Touches = append(devices.Touches, ui.Touch{ID: finger.ID, At: ui.Pt(finger.X, finger.Y).Mul(1 / pixelsPerUnit)})
		}
	}
	return devices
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
