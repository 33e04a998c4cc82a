package store

import (
	"path"
	"syscall/js"
)

// Export hands the user a file to keep, as a download, and says where it went.
func (s Store) Export(name string, data []byte) (where string, err error) {
	Download(path.Base(name), data)
	return "your downloads, as " + path.Base(name), nil
}

// Download has the browser save a file.
func Download(name string, data []byte) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return
	}
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	options := js.Global().Get("Object").New()
	options.Set("type", "application/octet-stream")
	blob, urls := js.Global().Get("Blob").New(js.Global().Get("Array").Call("of", bytes), options), js.Global().Get("URL")
	link, address := document.Call("createElement", "a"), urls.Call("createObjectURL", blob)
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	const longEnoughToStart = 60_000 // milliseconds
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), longEnoughToStart)
}
