package page

import (
	"errors"
	"fmt"
	"syscall/js"
)

// Download has the browser save a file.
func Download(name string, data []byte) {
	const longEnoughToStart = 60_000 // milliseconds
	document := js.Global().Get("document")
	if !document.Truthy() {
		return
	}
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	options := js.Global().Get("Object").New()
	options.Set("type", "application/octet-stream")
	blob := js.Global().Get("Blob").New(js.Global().Get("Array").Call("of", bytes), options)

	urls := js.Global().Get("URL")
	address := urls.Call("createObjectURL", blob)
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), longEnoughToStart)
}

// ChooseFiles opens the browser's file chooser. What the user picks arrives on
// the channel. A file of more than maxSize bytes is not read.
func ChooseFiles(maxSize int) <-chan []File {
	const id = "thicket-file-chooser"
	document := js.Global().Get("document")
	if earlier := document.Call("getElementById", id); earlier.Truthy() {
		earlier.Call("remove")
	}
	input := document.Call("createElement", "input")
	input.Set("id", id)
	input.Set("type", "file")
	input.Set("multiple", true)
	input.Set("hidden", true)
	// Safari opens the chooser only for an element that is in the page.
	document.Get("body").Call("append", input)

	chosen := make(chan []File, 1)
	read := func() {
		var files []File
		list := input.Get("files")
		for i := range list.Length() {
			files = append(files, readFile(list.Index(i), maxSize))
		}
		input.Call("remove")
		chosen <- files
	}
	// Reading waits for the browser, which a handler may not do.
	input.Set("onchange", handler(func(js.Value) { go read() }))
	input.Call("click")
	return chosen
}

func readFile(file js.Value, maxSize int) File {
	name := file.Get("name").String()
	if file.Get("size").Float() > float64(maxSize) {
		return File{Name: name, Err: fmt.Errorf("it is larger than the limit of %d MiB", maxSize>>20)}
	}
	buffer, ok := await(file.Call("arrayBuffer"))
	if !ok {
		return File{Name: name, Err: errors.New("the browser could not read it")}
	}
	bytes := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return File{Name: name, Data: data}
}
