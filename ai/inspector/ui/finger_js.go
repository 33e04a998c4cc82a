package ui

import "syscall/js"

// hasTouchScreen reports whether a finger is the device's main pointer.
func hasTouchScreen() bool {
	return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}
