package page

import "syscall/js"

// Fragment returns the part of the page's address from its #.
func Fragment() string {
	if location := js.Global().Get("location"); location.Truthy() {
		return location.Get("hash").String()
	}
	return ""
}

// SetFragment changes the address bar. An empty fragment takes it away.
func SetFragment(fragment string) {
	location := js.Global().Get("location")
	if !location.Truthy() {
		return
	}
	address := location.Get("pathname").String() + location.Get("search").String() + fragment
	js.Global().Get("history").Call("replaceState", nil, "", address)
}

// CopyAddress puts the page's address on the clipboard, if the browser allows it.
func CopyAddress() {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		copying := clipboard.Call("writeText", js.Global().Get("location").Get("href"))
		copying.Call("catch", js.Global().Get("console").Get("warn"))
	}
}

// AskBeforeLeaving has the browser ask, or no longer ask, before the page is closed.
func AskBeforeLeaving(ask bool) {
	js.Global().Set("onbeforeunload", nil)
	if ask {
		js.Global().Set("onbeforeunload", handler(func(event js.Value) { event.Call("preventDefault") }))
	}
}
